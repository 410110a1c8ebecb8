"""The bounded tables to search: a game's own or the default one, fitted to any own rules."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.analysis.bounds import Bounds, Depth, model_of
from tutor.analysis.moves import calls
from tutor.analysis.scenarios import nearest_size
from tutor.engine.fields import MAX_COUNT, Move
from tutor.engine.own.language import TIMES
from tutor.engine.own.memory import tally
from tutor.engine.own.rule import COMPARISONS, COUNTER, OwnRule, Term, counters_in, read_by
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules
from tutor.spec import rules_of

# A rule can make a small table endless, so each is cut off at so many positions.
_POSITIONS = {"quick": 9_000, "default": 50_000, "deep": 500_000}
_DEFAULT_POSITIONS = {"quick": 1_000, "default": 10_000, "deep": 200_000}


def tables_for(house: HouseRules, depth: Depth) -> list[Bounds]:
    model, most = model_of(house.game), _POSITIONS[depth]
    usual = model.tables(depth) if model.tables else [_default_table(house.game, depth)]
    tables = [fitted(bounds, house, most) for bounds in usual]
    first = replace(usual[0], players=nearest_size(house, usual[0].players))
    if house.sizes[0] < first.players:
        fewest = replace(first, name="The fewest players", players=house.sizes[0])
        tables.append(fitted(fewest, house, most))
    if any(rule.kind == "call" and not rule.offer for rule in house.rules):
        tables.append(fitted(_with_calls(first), house, most // 3))
    if house.rules and model.tables:
        tables.append(fitted(_full_size(first, house.game), house, most // 3))
    return tables


def fitted(bounds: Bounds, house: HouseRules, most: int = _POSITIONS["quick"]) -> Bounds:
    bounds = replace(bounds, players=nearest_size(house, bounds.players))
    if not house.rules:
        return bounds
    bounds = replace(bounds, inputs=partial(_allowed_inputs, bounds))
    if bounds.most_positions:
        return bounds
    model, reads, start = model_of(house.game), read_by(house.rules), bounds.start
    if "given" in start and not model.piles.isdisjoint(reads):  # no real game's are so small
        given = {key: value for key, value in start["given"].items() if key not in model.piles}
        start = {**start, "given": given}
    return replace(
        bounds,
        limits=f"{bounds.limits} At most the nearest {most:,} positions.",
        start=start,
        abstract=_keeping_counts(bounds, house),
        within=lambda position: bounds.within(position) and not model.too_many_moves(position),
        most_positions=most,
        ends=bounds.ends and model.shrunk.isdisjoint(reads),
    )


def _allowed_inputs(bounds: Bounds, table: Table, position: Any) -> list[Move]:
    """These moves are not among the offers, so a rule may well forbid one."""
    inputs = bounds.inputs(table, position)
    return [move for move in inputs if table.step(position, move, Random(0)).legal]


def _default_table(game: str, depth: Depth) -> Bounds:
    players, most = rules_of(game).players[0], _DEFAULT_POSITIONS[depth]
    limits = f"{{players:player}}. Every position, or else the nearest {most:,}."
    return Bounds(name="From the start", limits=limits, players=players, most_positions=most)


def _highest_that_matters(rules: Iterable[OwnRule], fact: str) -> int:
    """Return the value of a count from which on no rule can tell its values apart."""
    highest = 0
    for rule in rules:
        uses = sum(_is(term, fact) for term in rule.terms())
        for comparison in (term for term in rule.terms() if term.is_a(*COMPARISONS)):
            for own, other in (comparison.parts, comparison.parts[::-1]):
                if _is(own, fact) and other.kind == "number":
                    highest, uses = max(highest, other.value), uses - 1
        if uses:  # in arithmetic, in an effect, or against something that changes
            return MAX_COUNT
    return highest + 1


def _is(term: Term, fact: str) -> bool:
    return term.kind in ("fact", "holding") and term.value == fact


def _keeping_counts(bounds: Bounds, house: HouseRules) -> Callable[[Table, Any], Any]:
    """Return the bounds' abstraction, changed to keep the counts that the rules read."""
    tops = {fact: _highest_that_matters(house.rules, fact) for fact in ("round", *TIMES)}
    reads = read_by(house.rules)
    reads_the_round = "round" in reads
    unread = {tally(name) for name in counters_in(house.rules) if COUNTER + name not in reads}

    def abstract(table: Table, position: Any) -> Any:
        alike = bounds.abstract(table, position)
        if reads_the_round:
            alike = with_fields(alike, round=min(position.round, tops["round"]))
        if not alike.house_memory:
            return alike
        kept = [
            (what, seat, min(count, tops.get(what.split()[0], count)))
            for what, seat, count in alike.house_memory
            if what not in unread
        ]
        return with_fields(alike, house_memory=tuple(kept))

    return abstract


def _with_calls(bounds: Bounds) -> Bounds:
    def inputs(table: Table, position: Any) -> list[Move]:
        return [*bounds.inputs(table, position), *calls(table)]

    limits = f"As “{bounds.name}”, and anyone may make any call at any moment."
    return replace(bounds, name="Calls", limits=limits, inputs=inputs)


def _full_size(bounds: Bounds, game: str) -> Bounds:
    return Bounds(
        name="The opening",
        limits="{players:player}, with the table's own numbers and no asides.",
        players=bounds.players,
        start={"deal": False},
        abstract=bounds.abstract,
        left_out=frozenset(action.move for action in rules_of(game).actions if action.aside),
        ends=False,
    )
