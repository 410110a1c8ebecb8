"""The shortest game in which house rules give another verdict than the book."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile
from random import Random
from typing import Any

from tutor.analysis.chance import ways
from tutor.analysis.moves import every_move
from tutor.analysis.scenarios import NAMES, Written, as_scenario, read_back
from tutor.analysis.trial import random_games
from tutor.analysis.verifier import model_of
from tutor.analysis.work import Work
from tutor.bundle import scenarios_of
from tutor.engine.fields import Move
from tutor.engine.own.calling import Call
from tutor.engine.table import Step
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.play.match import Match
from tutor.play.position import NamedPosition
from tutor.play.verdict import Verdict
from tutor.scenario.scenario import load_scenario
from tutor.spec import rules_of

_MOST_POSITIONS = 20_000
_POSITIONS_A_PAUSE = 20
_RANDOM_MOVES = 10_000


@dataclass(frozen=True)
class DivergentGame:
    """The scenario sets no option and expects what the book says; its last move differs."""

    scenario: Written
    by_the_book: Verdict
    at_this_table: Verdict

    @property
    def start(self) -> NamedPosition:
        return Match(read_back(self.scenario, {}).setup).position

    def to_dict(self) -> dict[str, Any]:
        verdicts = {"by_the_book": self.by_the_book, "at_this_table": self.at_this_table}
        return {"scenario": self.scenario} | {key: v.to_dict() for key, v in verdicts.items()}


@dataclass(frozen=True)
class _Start:
    setup: Setup  # by the book
    inputs: tuple[Move, ...] = ()  # moves that are never offered, such as a card's effects


def shortest_difference(house: HouseRules) -> Work[DivergentGame | None]:
    """Search breadth first from a start near each changed option."""
    if house.rules:
        return (yield from _in_random_games(house))
    starts = [start for key in house.changed() for start in _starts(house, key)]
    waiting: deque[tuple[_Start, Any, tuple[Move, ...]]]
    waiting = deque((start, start.setup.position, ()) for start in starts)
    seen: set[tuple[int, Any]] = set()
    for taken in range(_MOST_POSITIONS):
        if not waiting:
            break
        if taken % _POSITIONS_A_PAUSE == 0:
            yield
        start, position, trail = waiting.popleft()
        book = start.setup.table
        own = book.variant(**house.options)
        for move in (*start.inputs, *every_move(book, position), *every_move(own, position)):
            for step, _ in ways(book, position, move):
                other = own.step(position, step.move, Random(0))
                if (other.legal, other.after) != (step.legal, step.after):
                    return (yield from _written(house, start.setup, (*trail, step.move)))
                # Talk and cards of unknown effect would only widen the search.
                leads_on = move in start.inputs or not book.actions[type(move)].aside
                if step.legal and leads_on and (id(start), step.after) not in seen:
                    seen.add((id(start), step.after))
                    waiting.append((start, step.after, (*trail, step.move)))
    return None


def _in_random_games(house: HouseRules) -> Work[DivergentGame | None]:
    """Return the shortest of many random games, since an own rule may lie too deep to search."""
    best: tuple[Setup, tuple[Move, ...]] | None = None
    for own, steps in random_games(house, Random(0), _RANDOM_MOVES):
        table = own.table.with_rules(()).variant(**dict.fromkeys(house.options))
        book = replace(own, table=table, house=HouseRules(house.game))
        shorter = steps[: len(best[1]) - 1] if best else steps
        moves = yield from _first_difference(book, own, shorter)
        if moves and (best is None or len(moves) < len(best[1])):
            best = book, moves
        yield
    return (yield from _written(house, *best)) if best else None


def _first_difference(book: Setup, own: Setup, steps: list[Step]) -> Work[tuple[Move, ...]]:
    assert own.table.own
    # The book has no calls, so the comparison stops at the first one.
    steps = list(takewhile(lambda step: not isinstance(step.move, Call), steps))
    for number, position in enumerate([own.position, *(step.after for step in steps)]):
        yield
        ruled_out = [move for _, move in own.table.own.ruled_out(position)]
        for move in (*ruled_out, *(step.move for step in steps[number : number + 1])):
            usual, here = (side.table.step(position, move, Random(0)) for side in (book, own))
            if (usual.legal, usual.after) != (here.legal, here.after):
                return (*(earlier.move for earlier in steps[:number]), usual.move)
    return ()


def _written(house: HouseRules, setup: Setup, moves: tuple[Move, ...]) -> Work[DivergentGame]:
    title = "The last move goes another way under the house rules"
    scenario = as_scenario(title, setup, moves, refusal_expected=True)
    del scenario["house_rules"]
    last_verdicts = []
    for houses in ({}, {house.game: house}):
        written = read_back(scenario, houses)
        game = Match(written.setup)
        for step in written.steps:
            verdict = game.play_move(step.move)
            yield
        last_verdicts.append(verdict)
    return DivergentGame(scenario, *last_verdicts)


def _starts(house: HouseRules, option: str) -> Iterator[_Start]:
    if reading := _reading(house.game, option):
        yield reading
        return
    ruleset = rules_of(house.game)
    players = next(size for size in ruleset.players if option in house.changed(size))
    if not ruleset.rulebook.options[option].clock:
        values = getattr(ruleset.book(players), option), house.options[option]
        numbers = [value for value in values if type(value) is int]
        given = model_of(house).where_numbers_part(min(numbers, default=0)).get(option)
        book = Match.start(HouseRules(house.game), NAMES[:players], given=given, deal=False)
        yield _Start(book.setup)


@cache
def _reading(game: str, option: str) -> _Start | None:
    path = scenarios_of(game) / "readings" / f"{option}.yaml"
    if not path.exists():
        return None
    scenario = load_scenario(path, {})
    table = scenario.setup.table
    given = scenario.setup.given
    setup = Match.start(HouseRules(game), table.players, deal=False).setup
    position, _ = table.ruleset.start(setup.table, given, Random(0))
    actions = [(step.move, table.actions[type(step.move)]) for step in scenario.steps]
    inputs = tuple(move for move, action in actions if action.aside or not action.offered)
    return _Start(replace(setup, given=given, position=position), inputs)
