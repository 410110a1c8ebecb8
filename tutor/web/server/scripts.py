"""Voila's scripts, joined into one. Fetching its ninety pieces one by one took a third of the wait.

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


@dataclass(frozen=True)
class Content:
    plain: bytes
    packed: bytes
    digest: str


def content_of(plain: bytes) -> Content:
    return Content(plain, gzip.compress(plain, 6), sha256(plain).hexdigest()[:16])


def joined(
    static: Sequence[str], extension_folders: Sequence[str], names: Iterable[str]
) -> Content:
    paths = _pieces(static, _first(static, "voila.js"))
    # Of the pieces that those load on demand, only MathJax's are loaded on every page.
    for path in [path for path in paths if b"MathJax" in path.read_bytes()]:
        paths += [piece for piece in _pieces(static, path) if piece not in paths]
    for name in names:
        if folder := _first(extension_folders, f"{name}/static"):
            paths += sorted(folder.glob("[0-9]*.js"))
    return content_of(b"\n;".join(path.read_bytes() for path in paths))


def _pieces(static: Sequence[str], script: Path | None) -> list[Path]:
    numbers = sorted(set(map(int, _ASKS_FOR.findall(script.read_bytes() if script else b""))))
    return [path for number in numbers if (path := _first(static, f"{number}.voila.js"))]


def _first(folders: Sequence[str], name: str) -> Path | None:
    return next(filter(Path.exists, (Path(folder, name) for folder in folders)), None)
