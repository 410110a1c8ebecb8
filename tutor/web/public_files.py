"""Which of a publisher's files may reach guests."""

import mimetypes
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tutor.files.errors import InputError
from tutor.scenario.check import SUFFIXES

_REMOVED_CELL = re.compile(rb'"remove[-_](cell|input|output)"', re.IGNORECASE)


class PublicFiles:
    """Those in `folder` that are not hidden, and those that the publisher has `named`."""

    def __init__(
        self, folder: Path, named: Sequence[Path] = (), lessons: Path | None = None
    ) -> None:
        for path in named:
            if not os.path.exists(path):
                raise InputError("there is no such file or folder to include.", file=str(path))
        self.folder = folder.resolve()
        self._lessons = lessons and lessons.resolve()
        self._named = [self._as_the_notebook_sees(path) for path in named]
        self._roots = [self.folder, *self._named, *(path.resolve() for path in named)]

    def why_private(self, path: Path) -> str | None:
        """None if the file may be published. `path` is whole, and its links are not resolved."""
        target = path.resolve()
        if why := self._why_private_by_name(path):
            return f"it is {why}"
        if why := self._why_private_by_name(target):
            return f"it links to a file that is {why}"
        is_unnamed_notebook = target.suffix == ".ipynb" and target not in self._roots
        if is_unnamed_notebook and _REMOVED_CELL.search(target.read_bytes()):
            return "it has cells that are tagged to be removed"
        return None

    def named_files(self) -> Iterator[Path]:
        """A named folder stands for the files below it that are not hidden."""
        for path in self._named:
            if path.is_file():
                yield path
            for parent, folders, files in os.walk(path):
                folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
                paths = (Path(parent, name) for name in files if not name.startswith("."))
                yield from filter(Path.is_file, paths)

    def _why_private_by_name(self, path: Path) -> str | None:
        roots = list(self._roots)
        if self._lessons and (path.suffix.lower() in SUFFIXES or picture_type(path)):
            roots.append(self._lessons)
        below = [path.relative_to(root).parts for root in roots if path.is_relative_to(root)]
        if not below:
            return "outside the folder"
        if all(any(part.startswith(".") for part in parts) for parts in below):
            return "hidden"
        return None

    def _as_the_notebook_sees(self, named: Path) -> Path:
        """Links on the way to the folder are resolved, and those from there on are not."""
        path = Path(os.path.abspath(named))
        for parent in (path, *path.parents):
            if self.folder.is_relative_to(parent.resolve()):
                return parent.resolve() / path.relative_to(parent)
        return path


def picture_type(path: Path) -> str | None:
    kind = mimetypes.guess_type(path, strict=False)[0]
    return kind if kind and kind.startswith("image/") else None


def how_to_include(path: Path) -> str:
    return f"To publish it, add --include {as_typed(path)}"


def as_typed(path: Path) -> str:
    """Returns the shorter way to name the file in a command."""
    names = [str(path)]
    with suppress(ValueError):  # it is on another drive
        names.append(os.path.relpath(path))
    name = min(names, key=len)
    return f'"{name}"' if " " in name else name
