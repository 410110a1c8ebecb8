"""Random games under a table's own rules, at the sizes and rounds where those could matter."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from tutor.analysis.moves import any_move
from tutor.analysis.scenarios import NAMES
from tutor.engine.explain import own_rules_in
from tutor.engine.fields import MAX_COUNT, Move
from tutor.engine.own.calling import Call
from tutor.engine.own.rule import OwnRule, named_by
from tutor.engine.table import Step, Table
from tutor.engine.words import fold
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.play.match import Match
from tutor.spec import rules_of

LONGEST_GAME = 2_500  # moves
_ASIDES, _CALLS, _INPUTS = 0.25, 0.03, 0.1  # how often one is made where it could be
_NEAR, _MOST_FAR_STARTS = 3, 4  # any game gets so far


def numbers_met(rules: Iterable[OwnRule], fact: str) -> set[int] | None:
    """The values of a fact at which a rule's answer can turn. None if any value could."""
    found = set()
    for rule in rules:
        if any(term.value == fact for one in rule.effects for _, term in one.fields):
            return None
        for one in rule.when:
            for own, other in ((one.left, one.right), (one.right, one.left)):
                if own.of == fact or (own.kind, own.value) == ("fact", fact):
                    if other.kind != "number":
                        return None
                    found.add(other.plus - own.plus)
    return found


def seated(setup: Setup) -> Setup:
    """With the players that its rules name in the last seats."""
    players, named = list(setup.table.players), named_by(setup.table.rules)
    free = [n for n, name in enumerate(players) if fold(name) not in map(fold, named)]
    for name in named:
        if free and fold(name) not in map(fold, players):
            players[free.pop()] = name
    return replace(setup, table=setup.table.seating(players)) if named else setup


def table_sizes(house: HouseRules) -> list[int]:
    ruleset, turns = rules_of(house.game), numbers_met(house.rules, "players")
    near = [n + step for n in turns for step in (0, 1)] if turns is not None else range(9)
    wanted = {0, ruleset.nearest_size(), len(named_by(house.rules)), *near}
    return sorted({ruleset.nearest_size(min(size, len(NAMES))) for size in wanted})


def far_starts(house: HouseRules) -> list[Mapping[str, object]]:
    """Each is just short of a number that a rule waits for, and a short game might not reach."""
    last_round = numbers_met([rule for rule in house.rules if rule.ends_the_game], "round")
    found = []
    for fact, given in rules_of(house.game).language.far.items():
        most = max(last_round) if fact == "round" and last_round else MAX_COUNT
        numbers = {n for rule in house.rules for n in numbers_met([rule], fact) or ()}
        found += [given(number - 1) for number in sorted(numbers) if _NEAR < number <= most]
    return found[:_MOST_FAR_STARTS]


def first_setup(
    house: HouseRules, players: int, given: Mapping[str, object] | None = None
) -> Setup:
    return seated(Match.start(house, NAMES[:players], given=given, deal=False).setup)


def calls(table: Table) -> list[Move]:
    kind = next(kind for kind in table.actions if issubclass(kind, Call))
    return [
        kind(by=by, rule=rule.id, target=target)
        for rule in table.rules
        if rule.kind == "call"
        for by in table.seats
        for target in (table.seats if "target" in rule.reads else [None])
    ]


def wander(
    table: Table,
    position: Any,
    dice: Random,
    *,
    plainly: bool = False,
    inputs: Callable[[Table, Any], Iterable[Move]] = lambda table, position: (),
) -> Iterator[Step]:
    """Until the game is over or stuck. Played `plainly`, it has no asides and no calls."""
    callable_ = [] if plainly else calls(table)
    while True:
        offers = table.offers(position)
        main = [offer for offer in offers if not offer.action.aside]
        if not main:
            return
        roll, told = dice.random(), list(inputs(table, position))
        if callable_ and roll < _CALLS:
            move = dice.choice(callable_)
        elif told and roll > 1 - _INPUTS:
            move = dice.choice(told)
        else:
            move = any_move(table, dice, position, main if plainly or roll > _ASIDES else offers)
        if (step := table.step(position, move, dice)).legal:
            position = step.after
            yield step


def games(setups: Sequence[Setup], dice: Random, **how: Any) -> Iterator[tuple[Setup, list[Step]]]:
    """Without end, from each setup in turn. Every other lap is played plainly."""
    plainly = True
    while True:
        for setup in setups:
            played = wander(setup.table, setup.position, dice, plainly=plainly, **how)
            yield setup, list(islice(played, LONGEST_GAME))
        plainly = not plainly


def applying(table: Table, step: Step) -> Iterator[tuple[OwnRule, Move]]:
    """Each rule that applied in a step, or ruled out a move in its place, with that move."""
    if table.own:
        yield from table.own.ruled_out(step.before)
    for rule in own_rules_in(step.events):
        yield rule, step.move
