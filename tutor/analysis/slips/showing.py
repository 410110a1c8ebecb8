"""Finding a small game that shows a suspected slip."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from random import Random
from typing import Any, NamedTuple

from tutor.analysis.applying import changed_by
from tutor.analysis.bounds import model_of
from tutor.analysis.moves import moves_for
from tutor.analysis.playouts import LowDice, Playout
from tutor.analysis.scenarios import cast, names_for, restarted, rules_with, seated, with_named
from tutor.analysis.verifier.goals import Goal, table_sizes
from tutor.analysis.verifier.starts import StartBuilder
from tutor.engine.fields import Move
from tutor.engine.own.language import TIMES
from tutor.engine.own.playing import may_use
from tutor.engine.own.rule import COUNTER, ON_PLAY, OwnRule, named_by
from tutor.engine.ruleset import ImpossibleStartError, Pack
from tutor.engine.table import Step, Table
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup

_GAMES, _MOVES_A_GAME, _MOVES_TO_STEER = 24, 60, 150
_ENOUGH_TO_CLEAR = 8  # times that the slip could have shown, and did not
_MOST_TO_SHORTEN = 60  # moves


class Sighting(NamedTuple):
    moves: Sequence[Move]  # none, where the slip could have shown and did not
    outcome: str = ""  # what they come to, with the players' names


class Code(str):
    """A key, an effect or a condition, as a file states it."""


class Advice(NamedTuple):
    """What goes wrong, and how to mend it."""

    template: str
    values: tuple[str, ...] = ()  # one for each {}

    def worded(self, code: Callable[[str], str] = "'{}'".format) -> str:
        """`code` words each Code, which a page shows otherwise than a file's notice does."""
        values = (code(value) if isinstance(value, Code) else value for value in self.values)
        return self.template.format(*values)


@dataclass(frozen=True)
class Suspicion:
    advice: Advice
    aim: OwnRule  # the rule, changed so that it applies where the slip would show
    # (table, position, a move that is worth trying) -> None if that is not the place for it
    sighted: Callable[[Table, Any, Move], Sighting | None]
    certain: bool = False  # it is a slip even if no game is found
    otherwise: "Suspicion | None" = None  # another way to show it


class Showing(NamedTuple):
    setup: Setup
    moves: Sequence[Move]
    outcome: str


def in_place_of(table: Table, rule: OwnRule, other: OwnRule) -> Table:
    rest = table.without([rule])
    return rest.with_rules([*rest.rules, other])


def would_apply(table: Table, rule: OwnRule, other: OwnRule, position: Any, move: Move) -> bool:
    """Whether a changed form of a rule would decide a move, or take effect in it."""
    if rule.on == (ON_PLAY,):
        is_used = changed_by(table, rule, table.step(position, move, Random(0)))
        return is_used and may_use(table, position, other, move.by, getattr(move, "target", None))
    table = in_place_of(table, rule, other)
    return changed_by(table, other, table.step(position, move, Random(0)))


def game_showing(
    house: HouseRules, packs: Sequence[Pack], rule: OwnRule, suspicion: Suspicion
) -> Showing | None:
    dice, cleared = Random(0), 0
    for number in range(_GAMES):
        setup, goal = _start(house, packs, rule, suspicion.aim, dice, number)
        table, playout = setup.table, Playout(setup.table, setup.position, dice)
        playout.move_dice = LowDice(number) if number % 3 != 2 else dice
        for played, move in _worth_trying(playout, goal, rule, suspicion.aim):
            position = playout.steps[played - 1].after if played else setup.position
            if sighting := suspicion.sighted(table, position, move):
                if sighting.moves:
                    before = [step.move for step in playout.steps[:played]]
                    return _shortened(setup, before, move, suspicion)
                if (cleared := cleared + 1) == _ENOUGH_TO_CLEAR:
                    return None
    return game_showing(house, packs, rule, suspicion.otherwise) if suspicion.otherwise else None


def _start(
    house: HouseRules, packs: Sequence[Pack], rule: OwnRule, aim: OwnRule, dice: Random, number: int
) -> tuple[Setup, Goal]:
    sizes = table_sizes(house, [aim])
    size = next((size for size in sizes if size >= house.ruleset.players[0]), sizes[-1])
    # Nobody gets a name or a role that the changed rule has dropped.
    roles = cast([aim if one == rule else one for one in rules_with(house, packs)], size)
    setup = seated(house, with_named(names_for(size), named_by([aim])), False, packs, roles)
    # The table must remember whatever the changed rule reads.
    table = setup.table.with_rules([*house.rules, aim]).with_rules(house.rules)
    setup, goal = replace(setup, table=table), Goal(table, [aim], dice)
    goal.choose_seats(setup.position, dice)
    if number % 4 == 3 and not aim.card:  # some rules apply only at the very start
        return setup, goal
    return StartBuilder(setup, goal, dice, to_show=True).build(varied=number % 2 == 1), goal


def _worth_trying(
    playout: Playout, goal: Goal, rule: OwnRule, aim: OwnRule
) -> Iterator[tuple[int, Move]]:
    """Play on, and yield moves to try, each with the number of steps that come before it."""
    table, dice = playout.table, playout.dice
    offering = in_place_of(table, rule, aim) if rule.kind == "waive" else table
    bias = playout.any_bias() if dice.random() < 1 / 2 else None
    steps: Iterator[Step] = islice(playout.play(asides=False, bias=bias), _MOVES_A_GAME)
    if any(name.startswith(COUNTER) or name in TIMES for name in aim.reads):  # no start gives these
        steps = chain(steps, islice(playout.steer(goal.distance, lambda p: 0), _MOVES_TO_STEER))
    for step in steps:
        for move in (*moves_for(offering, dice, step.before, rule), step.move):
            yield len(playout.steps) - 1, move


def _shortened(setup: Setup, moves: list[Move], last: Move, suspicion: Suspicion) -> Showing | None:
    """Start as late as a scenario can, and then leave out each move that is not needed."""

    def showing(start: Setup, moves: Sequence[Move]) -> Showing | None:
        positions = _positions(start, moves)
        found = positions[len(moves) :] and suspicion.sighted(start.table, positions[-1], last)
        if not (found and found.moves):
            return None
        return Showing(start, [*moves, *found.moves], found.outcome)

    given_at = model_of(setup.house.game).starts.given_at
    for number, position in reversed(list(enumerate(_positions(setup, moves)))):
        with suppress(ImpossibleStartError):
            given = given_at(setup.table, position)
            if given and showing(later := restarted(setup, given), moves[number:]):
                setup, moves = later, moves[number:]
                break
    for number in reversed(range(min(len(moves), _MOST_TO_SHORTEN))):
        if showing(setup, fewer := moves[:number] + moves[number + 1 :]):
            moves = fewer
    return showing(setup, moves)


def _positions(setup: Setup, moves: Sequence[Move]) -> list[Any]:
    """Return the start, and the position after each move up to any that is refused."""
    steps = steps_through(setup.table, setup.position, moves)
    return [setup.position, *(step.after for step in steps)]


def steps_through(table: Table, position: Any, moves: Sequence[Move]) -> Iterator[Step]:
    """Make the moves in turn, up to any that is refused."""
    for move in moves:
        if not (step := table.step(position, move, Random(0))).legal:
            return
        yield step
        position = step.after
