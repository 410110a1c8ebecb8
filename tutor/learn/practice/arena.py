"""Games among bots alone, straight on the engine, for measuring them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from tutor.analysis.simulation import Bots
from tutor.engine.explain import AnyTable
from tutor.engine.fields import Move
from tutor.engine.table import Step, Table
from tutor.files.packs import practice_pack
from tutor.games import RULESETS
from tutor.games.like.moves import CountdownZero
from tutor.learn.practice.bot import Bot
from tutor.learn.practice.like_bot import SENSIBLE
from tutor.learn.practice.names import BOT_NAMES
from tutor.learn.practice.phones_bot import BY_CHANCE
from tutor.learn.practice.scheduler import next_turn
from tutor.learn.practice.view import Pair, Views


def table_for(game: str, players: int, options: Mapping[str, object] | None = None) -> AnyTable:
    ruleset = RULESETS[game]
    return Table(ruleset, BOT_NAMES[:players], options, (practice_pack(ruleset),), deal=True)


def seated(table: AnyTable, bots: Sequence[Bot], dice: Random) -> Callable[[Any], Move]:
    """Gives each next move of one game. During a Countdown, each move takes a second."""
    declined: frozenset[Pair] = frozenset()
    seats, seconds = dict(enumerate(bots)), 0

    def next_move(position: Any) -> Move:
        nonlocal declined, seconds
        views = Views(table, position)
        still_declined = declined if position.phase == "discussion" else frozenset()
        turn = next_turn(views, seats, still_declined, dice)
        declined = turn.declined
        seconds = 0 if getattr(views.public, "countdown", None) is None else seconds + 1
        if turn.move is None or (seconds and seconds >= table.options.countdown_seconds):
            return CountdownZero()
        return turn.move

    return next_move


def _sensibly(table: AnyTable, dice: Random) -> Callable[[Any], Move]:
    bot = SENSIBLE if table.ruleset.key == "like" else BY_CHANCE
    return seated(table, [bot] * len(table.seats), dice)


SENSIBLE_BOTS = Bots("sensible", _sensibly, need_cards=True)


def play_out(table: AnyTable, bots: Sequence[Bot], seed: int) -> Iterator[Step[Any]]:
    """Every step of one game."""
    chance, next_move = Random(f"{seed}/chance"), seated(table, bots, Random(f"{seed}/bots"))
    position, _ = table.ruleset.start(table, None, chance)
    while position.phase != "over":
        step = table.step(position, next_move(position), chance)
        assert step.legal, step.move
        position = step.after
        yield step


def winners(table: AnyTable, bots: Sequence[Bot], seed: int) -> tuple[int, ...]:
    *_, last = play_out(table, bots, seed)
    return tuple(Views(table, last.after).public.winners)
