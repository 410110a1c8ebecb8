"""The parts of a visitor's saved data, and how each is read and written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from tutor.engine.ruleset import Pack
from tutor.files.errors import InputError
from tutor.files.formats import SAVED_DATA, check_format
from tutor.files.house_rules import HouseRules, read_house_rules, write_house_rules
from tutor.files.packs import read_pack, write_pack
from tutor.files.tree import from_python
from tutor.learn.practice import resumed
from tutor.learn.practice.session import Practice
from tutor.learn.progress import Progress, read_progress
from tutor.referee.session import Referee
from tutor.referee.shelf import read_shelf, write_shelf
from tutor.spec import rules_of


@dataclass(frozen=True)
class SavedPart:
    attribute: str  # of the Visit
    label: str
    read: Callable[[Any], Any]
    write: Callable[[Any], Any]  # None when there is nothing to keep
    empty: Callable[[], Any]
    # A large part is written out only after a tap on the pages whose links start with this.
    changes_at: str = ""
    tabs: tuple[str, ...] = ()  # the sections whose screens are made from it, if not all
    by_game: bool = False  # its `games` are read one by one
    newer: bool = False  # left out of an export when empty, so that an older site can import it

    def is_shown_at(self, tab: str) -> bool:
        return not self.tabs or tab in self.tabs


def _by_game(data: Any, what: str) -> dict[str, Any]:
    check_format(data, SAVED_DATA, what)
    games = data.get("games")
    if set(data) != {"format", "games"} or not isinstance(games, dict):
        raise InputError("it is damaged.")
    return games


def _versioned(games: dict[str, Any]) -> dict[str, Any] | None:
    return {"format": SAVED_DATA, "games": games} if games else None


def _read_houses(data: Any) -> dict[str, HouseRules]:
    houses = [read_house_rules(from_python(v)) for v in _by_game(data, "house rules").values()]
    return {house.game: house for house in houses}


def _write_houses(houses: Mapping[str, HouseRules]) -> Any:
    return _versioned({game: write_house_rules(house) for game, house in houses.items()})


def _read_packs(data: Any) -> dict[str, tuple[Pack, ...]]:
    games = _by_game(data, "card packs")
    if not all(isinstance(packs, list) for packs in games.values()):
        raise InputError("it is damaged.")
    return {
        game: tuple(read_pack(from_python(pack), rules_of(game)) for pack in packs)
        for game, packs in games.items()
    }


def _write_packs(games: Mapping[str, tuple[Pack, ...]]) -> Any:
    return _versioned(
        {
            game: [write_pack(pack, rules_of(game)) for pack in packs]
            for game, packs in games.items()
            if packs
        }
    )


def _write_progress(progress: Progress) -> Any:
    return msgspec.to_builtins(progress) if progress.games else None


def _write_game(game: Practice | Referee | None) -> Any:
    return None if game is None else game.to_dict()


PARTS = {
    "progress": SavedPart(
        "progress", "progress", read_progress, _write_progress, Progress, tabs=("learn",)
    ),
    "game": SavedPart(
        "practice",
        "practice game",
        resumed,
        _write_game,
        lambda: None,
        "practice",
        ("practice", "explore"),
    ),
    # Before the game in hand, so that a full browser keeps the one that it replaces.
    "shelf": SavedPart(
        "shelf",
        "other refereed games",
        read_shelf,
        write_shelf,
        list,
        "referee",
        ("referee",),
        newer=True,
    ),
    "referee": SavedPart(
        "referee",
        "refereed game",
        Referee.from_dict,
        _write_game,
        lambda: None,
        "referee",
        ("referee", "explore"),
    ),
    "house": SavedPart(
        "own_houses", "house rules", _read_houses, _write_houses, dict, by_game=True
    ),
    "cards": SavedPart("packs", "cards", _read_packs, _write_packs, dict, "cards", by_game=True),
}
