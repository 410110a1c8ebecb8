"""Games among bots alone, straight on the engine, for measuring them."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from tutor.engine.explain import AnyTable
from tutor.engine.table import Step, Table
from tutor.files.packs import practice_pack
from tutor.games import RULESETS
from tutor.games.like.moves import CountdownZero
from tutor.learn.practice.bot import Bot
from tutor.learn.practice.names import BOT_NAMES
from tutor.learn.practice.scheduler import next_turn
from tutor.learn.practice.view import Pair, Views


def table_for(game: str, players: int, options: Mapping[str, object] | None = None) -> AnyTable:
    ruleset = RULESETS[game]
    return Table(ruleset, BOT_NAMES[:players], options, (practice_pack(ruleset),), deal=True)


def play_out(table: AnyTable, bots: Sequence[Bot], seed: int) -> Iterator[Step[Any]]:
    """Every step of one game. During a Countdown, each move takes a second."""
    chance, dice = Random(f"{seed}/chance"), Random(f"{seed}/bots")
    position, _ = table.ruleset.start(table, None, chance)
    declined: frozenset[Pair] = frozenset()
    seated, seconds = dict(enumerate(bots)), 0
    while position.phase != "over":
        views = Views(table, position)
        turn = next_turn(views, seated, declined, dice)
        move = turn.move
        seconds = 0 if getattr(views.public, "countdown", None) is None else seconds + 1
        if move is None or (seconds and seconds >= table.options.countdown_seconds):
            move = CountdownZero()
        step = table.step(position, move, chance)
        assert step.legal, move
        position = step.after
        declined = turn.declined if position.phase == "discussion" else frozenset()
        yield step


def winners(table: AnyTable, bots: Sequence[Bot], seed: int) -> tuple[int, ...]:
    *_, last = play_out(table, bots, seed)
    return tuple(Views(table, last.after).public.winners)
