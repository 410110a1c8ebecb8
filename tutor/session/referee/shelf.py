"""The refereed games that are not the one in hand. Each is replayed only when it is taken up."""

from typing import Any

import msgspec
from msgspec import Struct

from tutor.files.formats import SHELF
from tutor.session.saved import identity_of, read_saved


class Shelved(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    saved: dict[str, Any]

    @property
    def id(self) -> str:
        return identity_of(self.saved)


class _Shelf(Struct, forbid_unknown_fields=True):
    format: int
    games: list[Shelved]


def read_shelf(data: object) -> list[Shelved]:
    return read_saved(data, _Shelf, SHELF, "a list of refereed games").games


def write_shelf(games: list[Shelved]) -> Any:
    return msgspec.to_builtins(_Shelf(SHELF, games)) if games else None
