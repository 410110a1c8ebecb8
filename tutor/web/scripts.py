"""Voila's scripts, joined into one, since fetching ninety pieces one by one is slow.

webpack takes a piece that is already there, and fetches any other as usual. So a piece that is
missed here does no harm but to speed. The patterns are for the versions that pyproject.toml pins.
"""

import gzip
import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from tutor.files.errors import InputError

_ASKS_FOR = re.compile(rb"\.e\((\d+)\)")  # how webpack's code asks for a piece

# A club's notebook may show code, Markdown or maths. The tutor's own page shows only widgets.
_UNUSED = """codemirror codemirror-extension console javascript-extension json-extension
logconsole mainmenu markedparser-extension mathjax-extension mathjax2-extension notebook
vega5-extension markdownviewer-extension settingregistry datagrid""".split()  # noqa: SIM905
_LOADS_IT = rb'\(\(\)=>[^"]*?\.then\(\(\(\)=>\(\)=>\w\(\d+\)\)\)\)'
# It has no plug-ins, and any other name is a class that can be extended.
_STAND_IN = rb"\1(()=>()=>new Proxy({__esModule:1,default:[],then:0},{get:(m,k)=>m[k]??class{}}))"


def for_widgets_only(entry: bytes, needed: Container[str] = ()) -> bytes:
    """Voila's or Voici's first script, with a stand-in for each package that is not needed."""
    unused = "|".join(name for name in _UNUSED if name not in needed)
    package = f'"@(?:jupyterlab|lumino)/(?:{unused})",'.encode()
    edited, replaced = re.subn(b"(" + package + b"[^(]*)" + _LOADS_IT, _STAND_IN, entry)
    # A package is offered under its name and version, and each offer must have been replaced.
    missed = re.search(package + rb'"[\d.]+",(?!\(\(\)=>\(\)=>new Proxy)', edited)
    if missed or not replaced:
        raise unknown_version("the usual list of packages")
    return edited


def unknown_version(missing: str) -> InputError:
    return InputError(
        "the scripts of Voila or Voici are not those of the version that rules-tutor needs: "
        f"{missing} is not in them. Install rules-tutor again, with its export extra to export."
    )


@dataclass(frozen=True)
class Content:
    plain: bytes
    packed: bytes
    digest: str


def content_of(plain: bytes) -> Content:
    return Content(plain, gzip.compress(plain, 6, mtime=0), sha256(plain).hexdigest()[:16])


def joined(
    entry: bytes, pieces: Sequence[str], extensions: Iterable[Path | None], suffix: str
) -> bytes:
    """All that `entry` loads from the folders `pieces`, and the extensions' own pieces."""

    def asked_for(script: bytes) -> list[Path]:
        numbers = sorted(set(map(int, _ASKS_FOR.findall(script))))
        return [path for number in numbers if (path := first(pieces, f"{number}{suffix}"))]

    paths = asked_for(entry)
    if not paths:
        raise unknown_version("the usual list of pieces")
    # Of the pieces that those load on demand, only MathJax's are loaded on every page.
    for path in [path for path in paths if b"MathJax" in path.read_bytes()]:
        paths += [piece for piece in asked_for(path.read_bytes()) if piece not in paths]
    paths += [path for folder in extensions if folder for path in sorted(folder.glob("[0-9]*.js"))]
    return b"\n;".join(path.read_bytes() for path in paths)


def first(folders: Sequence[str], name: str) -> Path | None:
    return next(filter(Path.exists, (Path(folder, name) for folder in folders)), None)
