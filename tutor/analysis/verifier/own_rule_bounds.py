"""A game's bounded tables, fitted to a table's own rules."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.analysis.playouts import calls
from tutor.analysis.verifier.bounds import Bounds, Depth, Model
from tutor.engine.fields import MAX_COUNT, Move
from tutor.engine.own.language import TIMES
from tutor.engine.own.rule import OwnRule, read_by
from tutor.engine.table import Table
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules

# A rule can make a small table endless, so each is cut off at so many positions.
_POSITIONS = {"quick": 9_000, "default": 50_000, "deep": 500_000}


def under_own_rules(model: Model, house: HouseRules) -> Model:
    trusted = model.shrunk.isdisjoint(read_by(house.rules))

    def fitted(bounds: Bounds, most: int) -> Bounds:
        if bounds.most_positions or not model.abstracts:
            return bounds
        return replace(
            bounds,
            limits=f"{bounds.limits} At most the nearest {most:,} positions.",
            abstract=_keeping_counts(bounds, house),
            within=lambda position: bounds.within(position) and not model.too_many_moves(position),
            most_positions=most,
            ends=trusted,
        )

    def tables(depth: Depth) -> list[Bounds]:
        usual, most = model.tables(depth), _POSITIONS[depth]
        found = [fitted(bounds, most) for bounds in usual]
        if any(rule.kind == "call" for rule in house.rules):
            found.append(fitted(_with_calls(usual[0]), most // 3))
        if model.abstracts:
            found.append(replace(fitted(_full_size(usual[0]), most // 3), ends=False))
        return found

    kept = "but nothing that the table's own rules read"
    ended = any(rule.ends_the_game for rule in house.rules)
    return replace(
        model,
        tables=tables,
        abstracts=model.abstracts and (*model.abstracts, kept),
        for_loops=model.for_loops and fitted(model.for_loops, _POSITIONS["quick"]),
        shut=(lambda options: {}) if ended else model.shut,
    )


def _highest_that_matters(rules: Iterable[OwnRule], fact: str) -> int:
    """Return the value of a count from which on no rule can tell its values apart."""
    highest = 0
    for rule in rules:
        if any(term.value == fact for effect in rule.effects for _, term in effect.fields):
            return MAX_COUNT
        for one in rule.when:
            for own, other in ((one.left, one.right), (one.right, one.left)):
                if (own.kind, own.value) == ("fact", fact):
                    if other.kind != "number":
                        return MAX_COUNT
                    highest = max(highest, other.plus - own.plus)
    return highest + 1


def _keeping_counts(bounds: Bounds, house: HouseRules) -> Callable[[Table, Any], Any]:
    """Return the bounds' abstraction, changed to keep the counts that the rules read."""
    tops = {fact: _highest_that_matters(house.rules, fact) for fact in ("round", *TIMES)}
    reads_the_round = "round" in read_by(house.rules)

    def abstract(table: Table, position: Any) -> Any:
        alike = bounds.abstract(table, position)
        if reads_the_round:
            alike = with_fields(alike, round=min(position.round, tops["round"]))
        if not alike.house_memory:
            return alike
        kept = [
            (what, seat, min(count, tops.get(what.split()[0], count)))
            for what, seat, count in alike.house_memory
        ]
        return with_fields(alike, house_memory=tuple(kept))

    return abstract


def _with_calls(bounds: Bounds) -> Bounds:
    def inputs(table: Table, position: Any) -> list[Move]:
        allowed = (m for m in calls(table) if table.step(position, m, Random(0)).legal)
        return [*bounds.inputs(table, position), *allowed]

    limits = f"As “{bounds.name}”, and anyone may make any call at any moment."
    return replace(bounds, name="Calls", limits=limits, inputs=inputs)


def _full_size(bounds: Bounds) -> Bounds:
    return Bounds(
        name="The opening",
        limits=f"{counted(bounds.players, 'player')}, with the table's own numbers and no asides.",
        players=bounds.players,
        start={"deal": False},
        abstract=bounds.abstract,
        asides=False,
    )
