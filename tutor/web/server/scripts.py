"""Voila's scripts, joined into one. Fetching its ninety pieces one by one took a third of the wait.

webpack takes a piece that is already there, and fetches any other as usual. So this list may
fall out of date with no harm but to speed: it is what a browser asks Voila 0.5.13 for.
"""

import gzip
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

_VOILAS_PIECES = """73 143 225 431 457 614 630 1187 1601 1621 1670 1996 2121 2296 2772 2829 2930
3144 3249 3307 3311 3459 3649 3916 3989 3992 4041 4135 4173 4222 4371 4486 4653 4729 4875 4972
5044 5312 5688 5764 5767 5992 6008 6049 6074 6305 6382 6468 6573 7155 7245 7259 7393 7483 7556
7598 7770 7883 8017 8135 8487 8766 8773 8862 8925 9081 9151 9212 9582 9684 9890 9981"""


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
    paths = [_first(static, f"{piece}.voila.js") for piece in _VOILAS_PIECES.split()]
    for name in names:
        if folder := _first(extension_folders, f"{name}/static"):
            paths += sorted(folder.glob("[0-9]*.js"))
    return content_of(b"\n;".join(path.read_bytes() for path in paths if path))


def _first(folders: Sequence[str], name: str) -> Path | None:
    return next(filter(Path.exists, (Path(folder, name) for folder in folders)), None)
