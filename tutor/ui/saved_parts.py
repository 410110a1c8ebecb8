"""The parts of a visitor's saved data, and how each is read and written."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from secrets import token_hex
from typing import Any
from zlib import crc32

import msgspec

from tutor.engine.ruleset import Pack
from tutor.files.club import Club
from tutor.files.errors import InputError
from tutor.files.house_changes import read_changes, write_changes
from tutor.files.house_rules import HouseRules, read_house_rules
from tutor.files.packs import read_pack, write_pack
from tutor.files.tree import from_python
from tutor.learn.progress import Progress, read_progress
from tutor.session.referee.shelf import read_shelf, write_shelf
from tutor.session.saved import resumed, saved_form
from tutor.session.session import Session
from tutor.spec import rules_of

PACK_ID = re.compile("p[0-9a-f]{8}")


@dataclass(frozen=True)
class SavedPart:
    attribute: str  # of the Visit
    label: str
    read: Callable[..., Any]
    write: Callable[..., Any]  # returns None when there is nothing to keep
    empty: Callable[[], Any] = lambda: None
    # A large part is written out only after a tap on the pages whose links start with this.
    changes_at: str = ""
    tabs: tuple[str, ...] = ()  # the sections whose screens are made from it, if not all
    by_game: bool = False  # `read` and `write` then take a game's name, and that game's share

    def is_shown_at(self, tab: str) -> bool:
        return not self.tabs or tab in self.tabs


def new_pack_id() -> str:
    return f"p{token_hex(4)}"


def _read_house(club: Club, game: str, data: Any) -> HouseRules:
    if isinstance(data, dict) and data.get("game") == game:  # format 1 kept a whole copy
        return read_house_rules(from_python(data))
    return read_changes(club.house(game), data)


def _write_house(club: Club, game: str, house: HouseRules) -> Any:
    return write_changes(club.house(game), house)


def _read_packs(game: str, data: Any) -> dict[str, Pack]:
    by_id = _with_ids(data) if isinstance(data, list) else data
    if not isinstance(by_id, dict) or not all(map(PACK_ID.fullmatch, by_id)):
        raise InputError("it is damaged.")
    return {key: read_pack(from_python(pack), rules_of(game)) for key, pack in by_id.items()}


def _with_ids(packs: list[Any]) -> dict[str, Any]:
    """Gives the packs of format 1 their ids, which must be the same in every tab."""
    return {f"p{crc32(ascii(pack).encode(), at):08x}": pack for at, pack in enumerate(packs)}


def _write_packs(game: str, packs: Mapping[str, Pack]) -> Any:
    return {key: write_pack(pack, rules_of(game)) for key, pack in packs.items()}


def _write_progress(progress: Progress) -> Any:
    return msgspec.to_builtins(progress) if progress.games else None


def _write_game(game: Session | None) -> Any:
    return None if game is None else saved_form(game)


def saved_parts(club: Club, clock: Callable[[], float]) -> dict[str, SavedPart]:
    learning = partial(SavedPart, tabs=("learn",))
    practising = partial(SavedPart, changes_at="practice", tabs=("practice", "explore"))
    shelving = partial(SavedPart, changes_at="referee", tabs=("referee",))
    refereeing = partial(SavedPart, changes_at="referee", tabs=("referee", "explore"))
    per_game = partial(SavedPart, empty=dict, by_game=True)
    read_house, write_house = partial(_read_house, club), partial(_write_house, club)
    return {
        "progress": learning("progress", "progress", read_progress, _write_progress, Progress),
        "game": practising("practice", "practice game", resumed, _write_game),
        # Before the game in hand, so that a full browser keeps the one that it replaces.
        "shelf": shelving("shelf", "other refereed games", read_shelf, write_shelf, list),
        "referee": refereeing(
            "referee", "refereed game", partial(resumed, clock=clock), _write_game
        ),
        "house": per_game("own_houses", "house rules", read_house, write_house),
        "cards": per_game("packs", "cards", _read_packs, _write_packs, changes_at="cards"),
    }
