"""Trying one own rule in a few random games: where it matters, and whether it stops play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any

from tutor.analysis.moves import is_stuck
from tutor.analysis.playouts import LONGEST_GAME, far_starts, first_setup, games, table_sizes
from tutor.analysis.verifier import model_of
from tutor.engine.explain import Explanation, own_rules_in
from tutor.engine.fields import Move
from tutor.engine.own.rule import OwnRule
from tutor.engine.table import Step, Table
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.play.position import Position
from tutor.play.verdict import Verdict

_MOVES = 4_000  # about a tap's worth


@dataclass(frozen=True)
class RuleExample:
    """A move that goes otherwise because of a rule."""

    setup: Setup
    earlier: list[Step]
    position: Any
    move: Move

    def verdict(self, but: OwnRule | None = None) -> Verdict:
        table = self.setup.table
        table = table.with_rules([rule for rule in table.rules if rule != but])
        return Verdict(
            Explanation(table, self.position, self.move, lambda: Random(0)), self.setup.house
        )


@dataclass(frozen=True)
class Trial:
    rule: OwnRule
    games: int
    example: RuleExample | None  # the earliest
    stuck: Position | None  # nobody can take the game on from it
    endless: bool

    @property
    def warning(self) -> str:
        if self.stuck is not None:
            table, position = self.stuck.engine_table, self.stuck.engine_position
            blamed = (
                list(dict.fromkeys(r for r, _ in table.own.ruled_out(position)))
                if table.own
                else []
            )
            place = table.graph.nodes[table.ruleset.state(table, position)]["label"]
            who = f"Your rule “{blamed[0].text}”" if blamed and self.rule not in blamed else "This"
            return f"{who} can stop the game. In a trial, nobody could go on from “{place}”."
        if self.endless:
            return f"The game may never end: none of {self.games} trial games did."
        if self.example is None:
            return f"This may never apply: it changed nothing in {self.games} trial games."
        return ""


def random_games(
    house: HouseRules, dice: Random, moves: int = _MOVES
) -> Iterator[tuple[Setup, list[Step]]]:
    """Of about so many moves in all."""
    sizes = table_sizes(house)
    setups = [first_setup(house, size) for size in sizes]
    setups += [first_setup(house, sizes[0], given) for given in far_starts(house)]
    inputs = model_of(HouseRules(house.game)).inputs
    for number, (setup, steps) in enumerate(games(setups, dice, inputs=inputs), 1):
        yield setup, steps
        moves -= len(steps) + 20  # a game that is stuck at once costs something too
        if moves <= 0 and number >= min(2 * len(setups), 8):
            return


def examples(rule: OwnRule, setup: Setup, steps: list[Step]) -> Iterator[RuleExample]:
    table = setup.table
    assert table.own
    last = steps[-1].after if steps else setup.position
    for number, position in enumerate([*(step.before for step in steps), last]):
        if rule.kind == "forbid":
            moves = [move for _, move in table.own.ruled_out(position, rule)][:1]
        else:
            moves = [
                step.move for step in steps[number : number + 1] if _changed(table, rule, step)
            ]
        yield from (RuleExample(setup, steps[:number], position, move) for move in moves)


def _changed(table: Table, rule: OwnRule, step: Step) -> bool:
    if rule not in own_rules_in(step.events):
        return False
    others = table.with_rules([other for other in table.rules if other != rule])
    usual = others.step(step.before, step.move, Random(0))
    if rule.kind == "call":
        return table.ruleset.look(table, step.after) != table.ruleset.look(table, step.before)
    return not usual.legal or usual.after != step.after


def trial(house: HouseRules, rule: OwnRule) -> Trial:
    """`rule` is one of the house's."""
    return _trial(house.game, tuple(house.options.items()), house.rules, rule)


@lru_cache(maxsize=8)  # the editor is drawn again after every tap
def _trial(game: str, options: Any, rules: tuple[OwnRule, ...], rule: OwnRule) -> Trial:
    house = HouseRules(game, options=dict(options), rules=rules)
    found: list[RuleExample] = []
    stuck, ended, played = [], 0, 0
    for setup, steps in random_games(house, Random(0)):
        table, last = setup.table, steps[-1].after if steps else setup.position
        early = steps[: len(found[-1].earlier)] if found else steps
        example = next(examples(rule, setup, early), None)
        if example and (not found or len(example.earlier) < len(found[-1].earlier)):
            found.append(example)
        played += 1
        ended += table.ruleset.is_over(last)
        if not table.ruleset.is_over(last) and is_stuck(table, last):
            stuck.append((len(steps), table, last))
    soonest = Position(*min(stuck, key=lambda one: one[0])[1:]) if stuck else None
    endless = not (ended or stuck) and _ends(replace(house, rules=()))
    return Trial(rule, played, found[-1] if found else None, soonest, endless)


def _ends(house: HouseRules) -> bool:
    return any(len(steps) < LONGEST_GAME for _, steps in random_games(house, Random(0)))
