"""The shortest game in which house rules give another verdict than the book."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from random import Random
from typing import Any

from tutor.analysis.bounds import model_of
from tutor.analysis.chance import ways
from tutor.analysis.moves import every_move
from tutor.analysis.scenarios import NAMES, Written, as_scenario, read_back, restarted, seated
from tutor.analysis.trial import examples_in, random_games
from tutor.analysis.work import Work
from tutor.bundle import scenarios_of
from tutor.engine.fields import Move
from tutor.engine.own.calling import Call
from tutor.engine.own.memory import forgotten
from tutor.engine.ruleset import Pack
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from tutor.scenario.check import replay
from tutor.scenario.scenario import load_scenario
from tutor.spec import rules_of

_MOST_POSITIONS = 20_000
_POSITIONS_A_PAUSE = 20
_RANDOM_MOVES = 10_000
_Moves = tuple[Move, ...]
_Line = tuple[Setup, _Moves]  # a start by the book, and moves from it


@dataclass(frozen=True)
class DivergentGame:
    """The scenario sets no option and expects what the book says; its last move differs."""

    scenario: Written
    by_the_book: Verdict
    at_this_table: Verdict

    def to_dict(self) -> dict[str, Any]:
        verdicts = {"by_the_book": self.by_the_book, "at_this_table": self.at_this_table}
        return {"scenario": self.scenario} | {key: v.to_dict() for key, v in verdicts.items()}


def shortest_difference(
    house: HouseRules, packs: Sequence[Pack] = ()
) -> Work[DivergentGame | None]:
    if all(rule.sets_the_table_size for rule in house.rules):
        house = replace(house, rules=())
    search = _in_random_games(house, packs) if house.rules else _breadth_first(house)
    if (found := (yield from search)) is None:
        return None
    title = "The last move goes another way under the house rules"
    scenario = as_scenario(title, *found, refusal_expected=True)
    del scenario["house_rules"]
    usual = replay(read_back(scenario, {})).steps[-1].verdict
    yield
    here = replay(read_back(scenario, {house.game: house}))
    if here.ok:  # only a counter differs, and the book has none to expect
        scenario["steps"][-1]["expect"] = {"basis": usual.basis}
    return DivergentGame(scenario, usual, here.steps[-1].verdict)


def _breadth_first(house: HouseRules) -> Work[_Line | None]:
    """Search from a start near each changed option."""
    starts = filter(None, (_start_near(house, option) for option in house.changed()))
    waiting: deque[tuple[Setup, _Moves, Any, _Moves]]
    waiting = deque((setup, inputs, setup.position, ()) for setup, inputs in starts)
    seen: set[tuple[Table, Any]] = set()
    for taken in range(_MOST_POSITIONS):
        if not waiting:
            break
        if taken % _POSITIONS_A_PAUSE == 0:
            yield
        setup, inputs, position, trail = waiting.popleft()
        book, own = setup.table, setup.table.variant(**house.options)
        for move in (*inputs, *every_move(book, position), *every_move(own, position)):
            for step in ways(book, position, move):
                other = own.step(position, step.move, Random(0))
                if (other.legal, other.after) != (step.legal, step.after):
                    return setup, (*trail, step.move)
                # Talk and cards of unknown effect would only widen the search.
                leads_on = move in inputs or not book.actions[type(move)].aside
                if step.legal and leads_on and (book, step.after) not in seen:
                    seen.add((book, step.after))
                    waiting.append((setup, inputs, step.after, (*trail, step.move)))
    return None


def _in_random_games(house: HouseRules, packs: Sequence[Pack]) -> Work[_Line | None]:
    """Return the shortest of many random games, since an own rule may lie too deep to search."""
    games = []
    for setup, steps in random_games(house, _RANDOM_MOVES, packs):
        # The book has no calls, so the comparison stops at the first one.
        steps = list(takewhile(lambda step: not isinstance(step.move, Call), steps))  # noqa: PLW2901
        games += [(setup, steps)] if len(setup.table.seats) in house.ruleset.players else []
        yield
    for example in examples_in(games) if games else ():
        own = example.setup.table
        book = own.with_rules(()).variant(**dict.fromkeys(house.options))
        usual = book.step(forgotten(example.position), example.move, Random(0))
        here = own.step(example.position, example.move, Random(0))
        look = partial(own.ruleset.look, own)  # only what a scenario can expect is compared
        if usual.legal != here.legal or look(usual.after) != look(here.after):
            before = (step.move for step in example.steps[: example.number])
            return _by_the_book(example.setup), (*before, usual.move)
        yield
    return None


def _by_the_book(setup: Setup) -> Setup:
    table, book = setup.table, HouseRules(setup.house.game)
    return restarted(seated(book, table.players, table.deal, table.packs, table.roles), setup.given)


def _start_near(house: HouseRules, option: str) -> tuple[Setup, _Moves] | None:
    """Return a start by the book, and any moves to try that are never offered, such as effects."""
    ruleset, book = rules_of(house.game), HouseRules(house.game)
    reading = scenarios_of(house.game) / "readings" / f"{option}.yaml"
    if reading.exists():
        scenario = load_scenario(reading, {})
        table, given = scenario.setup.table, scenario.setup.given
        setup = Match.start(book, table.players, deal=False).setup
        position, _ = ruleset.start(setup.table, given, Random(0))
        actions = [(step.move, table.actions[type(step.move)]) for step in scenario.steps]
        inputs = tuple(move for move, action in actions if action.aside or not action.offered)
        return replace(setup, given=given, position=position), inputs
    if ruleset.rulebook.options[option].clock:
        return None
    players = next(size for size in ruleset.players if option in house.changed(size))
    values = getattr(ruleset.book(players), option), house.options[option]
    lower = min((value for value in values if type(value) is int), default=0)
    given = model_of(house.game).where_numbers_part(lower).get(option)
    return Match.start(book, NAMES[:players], given=given, deal=False).setup, ()
