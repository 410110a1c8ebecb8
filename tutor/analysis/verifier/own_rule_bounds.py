"""A game's bounded tables, fitted to a table's own rules."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.analysis.playouts import (
    LONGEST_GAME,
    calls,
    far_starts,
    first_setup,
    games,
    numbers_met,
    table_sizes,
)
from tutor.analysis.verifier.bounds import Bounds, Depth, Model
from tutor.engine.fields import MAX_COUNT, Move
from tutor.engine.own.language import TIMES
from tutor.engine.own.rule import read_by
from tutor.engine.table import Table
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules

# A rule can make a small table endless, so each is cut off at so many positions.
_POSITIONS = {"quick": 9_000, "default": 50_000, "deep": 500_000}
_GAMES = {"quick": 20, "default": 100, "deep": 1_000}
_MOST_UNFINISHED = 2


def under_own_rules(model: Model, house: HouseRules) -> Model:
    trusted = model.shrunk.isdisjoint(read_by(house.rules))

    def fitted(bounds: Bounds, most: int) -> Bounds:
        if bounds.most_positions or not model.abstracts:
            return bounds
        limits = f"{bounds.limits} The nearest {most:,} positions, if there are more."
        abstract = _keeping(bounds, house)
        return replace(bounds, limits=limits, abstract=abstract, most_positions=most, ends=trusted)

    def tables(depth: Depth) -> list[Bounds]:
        usual, most, sizes = model.tables(depth), _POSITIONS[depth], table_sizes(house)
        found = [fitted(bounds, most) for bounds in usual]
        if any(rule.kind == "call" for rule in house.rules):
            found.append(fitted(_with_calls(usual[0]), most // 3))
        if model.abstracts:
            found.append(replace(fitted(_full_size(usual[0]), most // 3), ends=False))
        found += [_random_games(house, model, size, _GAMES[depth]) for size in sizes]
        far = far_starts(house)
        return found + [
            _random_games(house, model, sizes[0], _GAMES[depth], given) for given in far
        ]

    kept = "but nothing that the table's own rules read"
    ended = any(rule.ends_the_game for rule in house.rules)
    return replace(
        model,
        tables=tables,
        abstracts=model.abstracts and (*model.abstracts, kept),
        for_loops=model.for_loops and fitted(model.for_loops, _POSITIONS["quick"]),
        shut=(lambda options: {}) if ended else model.shut,
    )


def _keeping(bounds: Bounds, house: HouseRules) -> Any:
    """A count is kept up to just past the highest number that a rule compares it with."""

    def top(fact: str) -> int:
        turns = numbers_met(house.rules, fact)
        return MAX_COUNT if turns is None else max([0, *turns]) + 1

    tops = {fact: top(fact) for fact in ("round", *TIMES)}
    reads_the_round = "round" in read_by(house.rules)

    def abstract(table: Table, position: Any) -> Any:
        alike = bounds.abstract(table, position)
        if reads_the_round:
            alike = with_fields(alike, round=min(position.round, tops["round"]))
        if not alike.house_memory:
            return alike
        kept = [
            (what, seat, min(n, tops.get(what.split()[0], n)))
            for what, seat, n in alike.house_memory
        ]
        return with_fields(alike, house_memory=tuple(kept))

    return abstract


def _with_calls(bounds: Bounds) -> Bounds:
    def inputs(table: Table, position: Any) -> list[Move]:
        allowed = (m for m in calls(table) if table.step(position, m, Random(0)).legal)
        return [*bounds.inputs(table, position), *allowed]

    limits = f"As “{bounds.name}”, and anyone may make any call at any moment."
    return replace(bounds, name="Calls", limits=limits, inputs=inputs, most_positions=None)


def _full_size(bounds: Bounds) -> Bounds:
    return Bounds(
        name="The opening",
        limits=f"{counted(bounds.players, 'player')}, with the table's own numbers and no asides.",
        players=bounds.players,
        start={"deal": False},
        abstract=bounds.abstract,
        plain=True,
    )


def _random_games(
    house: HouseRules,
    model: Model,
    players: int,
    count: int,
    given: Mapping[str, object] | None = None,
) -> Bounds:
    setup = first_setup(house, players, given)

    @cache
    def made() -> dict[object, dict[Move, None]]:
        moves: dict[object, dict[Move, None]] = {}
        unfinished = 0
        for _, steps in islice(games([setup], Random(0), inputs=model.inputs), count):
            for step in steps:
                moves.setdefault(step.before, {})[step.move] = None
            if (unfinished := unfinished + (len(steps) == LONGEST_GAME)) == _MOST_UNFINISHED:
                break
        return moves

    late = "".join(f", {key} {value}" for key, value in (given or {}).items())
    return Bounds(
        name=f"Your rules with {players} players{late}",
        limits=f"The moves of up to {count} random games, with the table's own numbers.",
        players=players,
        start={"deal": False, "given": given},
        sampled=lambda position: made().get(position, ()),
    )
