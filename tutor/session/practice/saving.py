"""A practice game as plain data, and back."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tutor.files.errors import InputError
from tutor.files.formats import PRACTICE_GAME, check_format
from tutor.files.tree import from_python
from tutor.play.match import Match
from tutor.scenario.migration import unlisted_options
from tutor.scenario.scenario import Scenario, read_scenario

Natural = Annotated[int, Meta(ge=0, le=10**9)]


class Remark(Struct, frozen=True, forbid_unknown_fields=True):
    """Table talk, which is no move: the answer to a proposal."""

    after: Natural  # how many moves had been made
    text: str


class Talk(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """All that a session knows besides the moves."""

    offer: dict[str, Natural] | None  # the fields of a move that a bot has put to the human
    countdown: Natural | None  # seconds left to act in
    declined: list[tuple[Natural, Natural]]  # who proposed something, and who said no
    done: bool  # the human has nothing more to do, unless something changes
    rest: Annotated[int, Meta(ge=0, le=9)]  # ticks left for reading the last move
    elapsed: Natural  # seconds on the game's timer, if it has one
    remarks: list[Remark]
    choice: Natural = 0  # what the human last chose to show, in a game where the table sees it
    refused: list[tuple[str, str]] = []  # the human's moves: each rule broken, and how it last was


class _SavedPractice(Struct, forbid_unknown_fields=True):
    format: int
    game: dict[str, Any]
    talk: Talk


def damaged(cause: str) -> InputError:
    return InputError(f"this practice game is damaged: {cause}")


def as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def is_as_written(game: Match, written: dict[str, Any]) -> bool:
    replayed = as_json(game.to_dict())
    for option in unlisted_options(written, game.ruleset):
        del replayed["house_rules"][option]
    return bool(replayed == written)


def write(game: dict[str, Any], talk: Talk) -> dict[str, Any]:
    # Through JSON, so that the result shares nothing with the running game.
    data: dict[str, Any] = as_json(_SavedPractice(PRACTICE_GAME, game, talk))
    return data


def read(data: object) -> tuple[Scenario, Talk, dict[str, Any]]:
    """Return the saved game as a scenario, its talk, and the game's data as it was written."""
    check_format(data, PRACTICE_GAME, "a practice game")
    try:
        saved = msgspec.json.decode(msgspec.json.encode(data), type=_SavedPractice)
        scenario = read_scenario(from_python(saved.game), Path(), {}, uploaded=True)
    except InputError as error:
        raise damaged(error.cause) from None
    except (msgspec.MsgspecError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise damaged(f"{error}.") from None
    return scenario, saved.talk, saved.game
