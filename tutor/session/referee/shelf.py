"""The refereed games that are not the one in hand. Each is replayed only when it is taken up."""

from typing import Any

import msgspec
from msgspec import Struct

from tutor.engine.words import listed
from tutor.files.errors import InputError
from tutor.files.formats import REFEREED_GAME, check_format
from tutor.session.referee.session import Referee, identity_of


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


def about(referee: Referee) -> str:
    game = referee.game
    return f"{'Finished' if game.over else f'Round {game.position.round}'}: {listed(game.players)}"


def shelved(referee: Referee) -> Shelved:
    return Shelved(referee.game.ruleset.title, about(referee), referee.to_dict())


def read_shelf(data: object) -> list[Shelved]:
    check_format(data, REFEREED_GAME, "a list of refereed games")
    try:
        return msgspec.convert(data, _Shelf).games
    except msgspec.ValidationError as error:
        raise InputError(f"it is damaged: {error}.") from None


def write_shelf(games: list[Shelved]) -> Any:
    return msgspec.to_builtins(_Shelf(REFEREED_GAME, games)) if games else None
