"""Voila's scripts, joined into one, since fetching ninety pieces one by one is slow.

webpack takes a piece that is already there, and fetches any other as usual. So a piece that is
missed here does no harm but to speed.
"""

import gzip
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

_ASKS_FOR = re.compile(rb"\.e\((\d+)\)")  # how webpack's code asks for a piece

# A club's notebook may show code, Markdown or maths. The tutor's own page shows only widgets.
_UNUSED = """codemirror codemirror-extension console docregistry javascript-extension json-extension
logconsole mainmenu markedparser-extension mathjax-extension mathjax2-extension notebook
vega5-extension markdownviewer-extension settingregistry""".split()  # noqa: SIM905
_SHARED = re.compile(
    rf'("(?:@jupyterlab/(?:{"|".join(_UNUSED)})|@lumino/datagrid)",[^(]*)'
    r'\(\(\)=>[^"]*?\.then\(\(\(\)=>\(\)=>\w\(\d+\)\)\)\)'.encode()
)
# It has no plug-ins, and any other name is a class that can be extended.
_STAND_IN = rb"\1(()=>()=>new Proxy({__esModule:1,default:[],then:0},{get:(m,k)=>m[k]??class{}}))"


def for_widgets_only(entry: bytes) -> bytes:
    """Voila's or Voici's first script, with a stand-in for each package that is not needed."""
    return _SHARED.sub(_STAND_IN, entry)


@dataclass(frozen=True)
class Content:
    plain: bytes
    packed: bytes
    digest: str


def content_of(plain: bytes) -> Content:
    return Content(plain, gzip.compress(plain, 6), sha256(plain).hexdigest()[:16])


def joined(
    entry: bytes, static: Sequence[str], extension_folders: Sequence[str], names: Iterable[str]
) -> Content:
    paths = _pieces(static, entry)
    # Of the pieces that those load on demand, only MathJax's are loaded on every page.
    for path in [path for path in paths if b"MathJax" in path.read_bytes()]:
        paths += [piece for piece in _pieces(static, path.read_bytes()) if piece not in paths]
    for name in names:
        if folder := first(extension_folders, f"{name}/static"):
            paths += sorted(folder.glob("[0-9]*.js"))
    return content_of(b"\n;".join(path.read_bytes() for path in paths))


def _pieces(static: Sequence[str], script: bytes) -> list[Path]:
    numbers = sorted(set(map(int, _ASKS_FOR.findall(script))))
    return [path for number in numbers if (path := first(static, f"{number}.voila.js"))]


def first(folders: Sequence[str], name: str) -> Path | None:
    return next(filter(Path.exists, (Path(folder, name) for folder in folders)), None)
