"""Trying one own rule in a few random games: where it matters, and whether it stops play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count, islice
from random import Random
from typing import Any

from tutor.analysis.applying import changed_by, rules_applied
from tutor.analysis.moves import every_move, is_stuck
from tutor.analysis.playouts import LONGEST_GAME, Playout
from tutor.analysis.scenarios import nearest_size, opening
from tutor.analysis.verifier.goals import Goal, table_sizes
from tutor.analysis.verifier.starts import StartBuilder
from tutor.engine.explain import Explanation
from tutor.engine.fields import Move
from tutor.engine.own.rule import OwnRule, named_by
from tutor.engine.ruleset import Pack
from tutor.engine.table import Step
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.play.position import NamedPosition
from tutor.play.verdict import Verdict

_MOVES = 4_000  # about a tap's worth
_NEAR = 3  # any game gets this far from its opening
_MOST_SETUPS = 6
Played = tuple[Setup, list[Step]]


@dataclass(frozen=True)
class RuleExample:
    """A move that was made or ruled out in a random game, after the first `number` of its steps."""

    setup: Setup
    steps: list[Step]
    number: int
    position: Any
    move: Move
    ruled_out: bool

    def verdict(self, but: OwnRule | None = None) -> Verdict:
        table = self.setup.table
        table = table.with_rules([rule for rule in table.rules if rule != but])
        explanation = Explanation(table, self.position, self.move, lambda: Random(0))
        return Verdict(explanation, self.setup.house)


@dataclass(frozen=True)
class Trial:
    rule: OwnRule
    games: int
    example: RuleExample | None  # the earliest
    stuck: NamedPosition | None  # nobody can take the game on from it
    endless: bool

    @property
    def warning(self) -> str:
        if self.stuck is not None:
            table, position = self.stuck.engine_table, self.stuck.engine_position
            blamed = list(rules_applied(table, position))
            place = table.graph.nodes[table.ruleset.state(table, position)]["label"]
            who = f"Your rule “{blamed[0].text}”" if blamed and self.rule not in blamed else "This"
            return f"{who} can stop the game. In a trial, nobody could go on from “{place}”."
        if self.endless:
            return f"The game may never end: none of {self.games} trial games did."
        if self.example is None and not self.rule.sets_the_table_size:
            return f"This may never apply: it changed nothing in {self.games} trial games."
        return ""


def random_games(
    house: HouseRules, moves: int = _MOVES, packs: Sequence[Pack] = ()
) -> Iterator[Played]:
    """Yield whole random games, of about so many moves in all."""
    dice = Random(0)
    setups = list(islice(_setups(house, packs, dice), _MOST_SETUPS))
    for number in count():
        lap, index = divmod(number, len(setups))
        setup = setups[index]
        playout = Playout(setup.table, setup.position, dice)
        steps = list(islice(playout.play(asides=lap % 2 == 1), LONGEST_GAME))
        yield setup, steps
        moves -= len(steps) + 20  # a game that is stuck at once costs something too
        if moves <= 0 and number + 1 >= min(2 * len(setups), 8):
            return


def _setups(house: HouseRules, packs: Sequence[Pack], dice: Random) -> Iterator[Setup]:
    """Yield the usual openings, then a start for each rule that games from them might not meet."""
    usual = sorted({house.sizes[0], nearest_size(house)})
    yield from (opening(house, size, deal=bool(packs), packs=packs) for size in usual)
    for rule in reversed(house.rules):  # the last is likeliest to be the one that is being written
        size = table_sizes(house, [rule])[0]
        setup = opening(house, size, named_by([rule]), packs=packs)
        goal = Goal(setup.table, [rule], dice)
        goal.choose_seats(setup.position, dice)
        if goal.holders or max(goal.gaps(setup.position), default=0) > _NEAR:
            yield StartBuilder(setup, goal, dice).build(varied=False)
        elif size not in usual:
            yield setup


def examples_in(games: Sequence[Played], rule: OwnRule | None = None) -> Iterator[RuleExample]:
    """Yield the moves that were made, or ruled out by `rule` or else by any, earliest first."""
    for number in range(max(len(steps) for _, steps in games) + 1):
        for setup, steps in (game for game in games if number <= len(game[1])):
            assert setup.table.own
            position = steps[number - 1].after if number else setup.position
            for _, move in setup.table.own.ruled_out(position, rule):
                yield RuleExample(setup, steps, number, position, move, ruled_out=True)
            for step in steps[number : number + 1]:
                yield RuleExample(setup, steps, number, position, step.move, ruled_out=False)


def _matters(rule: OwnRule, example: RuleExample) -> bool:
    if example.ruled_out:
        return True
    table, step = example.setup.table, example.steps[example.number]
    if not changed_by(table, rule, step):
        return False
    others = table.with_rules([other for other in table.rules if other != rule])
    usual = others.step(step.before, step.move, Random(0))
    if rule.kind == "call":
        return table.ruleset.look(table, step.after) != table.ruleset.look(table, step.before)
    return not usual.legal or usual.after != step.after


def _refused_by_a_number(games: Sequence[Played], rule: OwnRule) -> Iterator[RuleExample]:
    """Yield moves that only a number which the rule sets stands in the way of, such as a price."""
    for setup, steps in games:
        table, other = setup.table, setup.table.without([rule])
        for number, step in enumerate(steps):
            if rules_applied(table, step.before, among=[rule]):
                for move in every_move(other, step.before):
                    if not table.step(step.before, move, Random(0)).legal:
                        yield RuleExample(setup, steps, number, step.before, move, ruled_out=True)


def trial(house: HouseRules, rule: OwnRule) -> Trial:
    """Try one of the house's rules, together with all its others."""
    return _trial(house.game, tuple(house.options.items()), house.rules, rule)


@lru_cache(maxsize=8)  # the editor is drawn again after every tap
def _trial(game: str, options: Any, rules: tuple[OwnRule, ...], rule: OwnRule) -> Trial:
    house = HouseRules(game, options=dict(options), rules=rules)
    games = list(random_games(house))
    example = next((one for one in examples_in(games, rule) if _matters(rule, one)), None)
    if example is None and rule.kind == "set" and not rule.sets_the_table_size:
        example = next(_refused_by_a_number(games, rule), None)
    games.sort(key=lambda game: len(game[1]))  # the shortest stuck game is shown
    ends = [(setup.table, steps[-1].after if steps else setup.position) for setup, steps in games]
    unfinished = [(table, last) for table, last in ends if not table.ruleset.is_over(last)]
    stuck = next((NamedPosition(*end) for end in unfinished if is_stuck(*end)), None)
    endless = stuck is None and unfinished == ends and _ends(replace(house, rules=()))
    return Trial(rule, len(games), example, stuck, endless)


def _ends(house: HouseRules) -> bool:
    return any(len(steps) < LONGEST_GAME for _, steps in random_games(house))
