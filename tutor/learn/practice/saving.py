"""A practice game as plain data, and back."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tutor.engine.fields import Reseating
from tutor.files.errors import InputError
from tutor.files.tree import from_python
from tutor.games.like import moves as like
from tutor.learn.practice.deal import bots_can_play
from tutor.play.game import Game
from tutor.scenario.scenario import read_scenario

FORMAT = 1
Natural = Annotated[int, Meta(ge=0, le=10**9)]
_NEVER_MADE = (like.Adjust, like.Declarations, like.Promise, like.Settle, Reseating)


class Remark(Struct, frozen=True, forbid_unknown_fields=True):
    """Table talk, which is no move: the answer to a proposal."""

    after: Natural  # how many moves had been made
    text: str


class Proposal(Struct, frozen=True, forbid_unknown_fields=True):
    """An Alliance that a bot has put to the human."""

    by: Natural
    helper: Natural
    fans: Natural
    reward: Natural

    @property
    def terms(self) -> like.Ally:
        return like.Ally(by=self.by, helper=self.helper, fans=self.fans, reward=self.reward)


class Talk(Struct, kw_only=True, forbid_unknown_fields=True):
    """All that a session knows besides the moves."""

    offer: Proposal | None
    countdown: Natural | None  # seconds left
    declined: list[tuple[Natural, Natural]]
    done: bool  # the human has nothing more to do, unless something changes
    rest: Annotated[int, Meta(ge=0, le=9)]  # ticks left for reading the last move
    elapsed: Natural  # seconds on the game's timer, if it has one
    remarks: list[Remark]


class _Saved(Struct, forbid_unknown_fields=True):
    format: int
    game: dict[str, Any]
    talk: Talk


def damaged(cause: str) -> InputError:
    return InputError(f"this practice game is damaged: {cause}")


def write(game: dict[str, Any], talk: Talk) -> dict[str, Any]:
    # Through JSON, so that the result shares nothing with the running game.
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(_Saved(FORMAT, game, talk)))
    return data


def read(data: object) -> tuple[Game, Talk]:
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is int and version > FORMAT:
        raise InputError("this practice game was saved by a newer version of rules-tutor.")
    try:
        saved = msgspec.json.decode(msgspec.json.encode(data), type=_Saved)
    except (msgspec.MsgspecError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise damaged(f"{error}.") from None
    if saved.format != FORMAT:
        raise damaged("its format is unknown.")
    return _replay(saved.game), saved.talk


def _replay(data: dict[str, Any]) -> Game:
    try:
        scenario = read_scenario(from_python(data), Path(), {}, uploaded=True)
    except InputError as error:
        raise damaged(error.cause) from None
    game = Game._from_setup(scenario.setup)
    if not bots_can_play(game):
        raise damaged("it was not dealt from packs that bots can play.")
    for number, step in enumerate(scenario.steps, 1):
        worded = isinstance(step.move, like.Ally) and bool(step.move.condition)
        if worded or isinstance(step.move, _NEVER_MADE) or not game._play(step.move):
            raise damaged(f"move {number} cannot be made.")
    if msgspec.json.decode(msgspec.json.encode(game.to_dict())) != data:
        raise damaged("its moves do not lead to the table that was saved.")
    return game
