"""Putting a site in a folder, where it replaces only the files that the last export recorded."""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Literal

import msgspec

from tutor.engine.words import listed
from tutor.files.errors import InputError

RECORD = ".rules-tutor-export.json"
_NO_JEKYLL = ".nojekyll"  # without it, GitHub Pages leaves some files out
_MOST_NAMED = 5


class ExportRecord(msgspec.Struct):
    version: Literal[1]
    files: dict[str, str]  # each one's digest, by its path in the folder


def require_room(folder: Path, names: Collection[str], subfolders: Iterable[str] = ()) -> None:
    """Raises InputError if a site with these files would overwrite anything of the user's."""
    recorded = _recorded(folder)
    parents = {parent.as_posix() for name in names for parent in Path(name).parents[:-1]}
    replaceable = {name for name in names if name in recorded and _is_plain_file(folder, name)}
    taken = {name for name in names if os.path.lexists(folder / name)} - replaceable
    blocked = {name for name in {*parents, *subfolders} if _blocks_a_folder(folder / name)}
    obstacles = sorted(taken | blocked)
    if not obstacles:
        return
    if len(obstacles) > _MOST_NAMED:
        obstacles[_MOST_NAMED:] = [f"{len(obstacles) - _MOST_NAMED} more"]
    cause = (
        f"the site would replace {listed(obstacles)}, which no export recorded. Nothing was "
        "changed. Move what is in the way, or export to another folder."
    )
    raise InputError(cause, file=str(folder))


def move_in(site: Path, folder: Path, spare: Path) -> list[Path]:
    """Returns where it put the recorded files that had been edited. The rest go into `spare`."""
    recorded = _recorded(folder)
    if _NO_JEKYLL in recorded or not os.path.lexists(folder / _NO_JEKYLL):
        (site / _NO_JEKYLL).touch()
    files = sorted(filter(Path.is_file, site.rglob("*")))
    new = {path.relative_to(site).as_posix(): _digest(path) for path in files}
    require_room(folder, new)
    (site / RECORD).write_bytes(msgspec.json.format(msgspec.json.encode(ExportRecord(1, new))))

    old = [name for name in recorded if _is_plain_file(folder, name)]
    unchanged = {name for name in old if _digest(folder / name) == recorded[name]}
    edited = [folder / name for name in old if name in new and name not in unchanged]
    set_aside = {path: _free_name(path) for path in edited}
    # In this order, an export that is killed half way leaves none of its files unrecorded.
    moves = [*set_aside.items(), *((folder / name, spare / name) for name in unchanged)]
    if (folder / RECORD).exists():
        moves.append((folder / RECORD, spare / RECORD))
    moves += [(site / name, folder / name) for name in (RECORD, *new)]
    _move_all_or_none(moves)
    _remove_empty_folders(folder, unchanged)
    return list(set_aside.values())


def _recorded(folder: Path) -> dict[str, str]:
    path = folder / RECORD
    if not os.path.lexists(path):
        return {}
    with suppress(msgspec.DecodeError, UnicodeError, OSError):
        files = msgspec.json.decode(path.read_bytes(), type=ExportRecord).files
        if all(map(_stays_inside, files)) and not path.is_symlink():
            return files
    raise InputError(
        "this record of the last export is damaged, or from a later release. Nothing was changed. "
        "Restore it, or export to a new folder.",
        file=str(path),
    )


def _stays_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # it knows both kinds of slash, and drives
    return bool(path.parts) and not path.anchor and ".." not in path.parts and "\0" not in name


def _blocks_a_folder(path: Path) -> bool:
    """A link does, since what it leads to is not the site's."""
    return path.is_symlink() or (path.exists() and not path.is_dir())


def _is_plain_file(folder: Path, name: str) -> bool:
    """It is no link, and no link leads to it."""
    path = folder.resolve() / name
    return os.path.isfile(path) and path.resolve() == path


def _digest(path: Path) -> str:
    # Git may change the ends of lines, which is no edit.
    return sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.edited-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _move_all_or_none(moves: Iterable[tuple[Path, Path]]) -> None:
    done: list[tuple[Path, Path]] = []
    made: list[Path] = []
    try:
        for source, target in moves:
            made += [parent for parent in reversed(target.parents) if not parent.exists()]
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        for parent in reversed(made):
            with suppress(OSError):
                parent.rmdir()
        raise


def _remove_empty_folders(folder: Path, names: Iterable[str]) -> None:
    parents = {parent for name in names for parent in Path(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):  # it is not empty
            (folder / parent).rmdir()
