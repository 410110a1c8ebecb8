"""What a game tells the verifier: its bounded tables, its books, and the loops to look for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tutor.analysis.moves import every_move
from tutor.engine.explain import AnyTable
from tutor.engine.fields import Move
from tutor.engine.table import Step

Depth = Literal["quick", "default", "deep"]
Inputs = Callable[[Any, Any], Iterable[Move]]


def no_inputs(table: AnyTable, position: object) -> Iterable[Move]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Bounds:
    """One named table, small enough to be explored whole."""

    name: str
    limits: str  # all that follows, in words
    players: int
    at_most: Mapping[str, int]  # options that are lowered to this, if they are higher
    fixed: Mapping[str, int] = field(default_factory=dict)
    start: Mapping[str, Any]  # a scenario's `given`, `deal` and `packs`
    # (table, position) -> the one position that stands for all that play alike
    abstract: Callable[[Any, Any], Any]
    within: Callable[[Any], bool]  # any other position is cut off
    left_out: frozenset[type[Move]] = frozenset()
    follows: Callable[[Any, Move], bool] | None = None  # which of the other moves are made
    # Moves that are never offered, such as the timer, or a card whose effect the table enters.
    inputs: Inputs = no_inputs

    def moves(self, table: AnyTable, position: object) -> list[Move]:
        moves = every_move(table, position, self.left_out)
        if follows := self.follows:
            moves = [move for move in moves if follows(position, move)]
        return [*moves, *self.inputs(table, position)]


@dataclass(frozen=True)
class Loop:
    """A way to play for ever that breaks no rule. It is reported only if a search finds it."""

    text: str
    rule: str
    moves: frozenset[type[Move]]
    through: str  # a state that it passes each time round


@dataclass(frozen=True, kw_only=True)
class Model:
    tables: Callable[[Depth], Sequence[Bounds]]
    abstracts: Sequence[str]
    unaccounted: Callable[[Step[Any]], str | None]  # what a move lost or made from nothing
    # (table, position) -> higher is nearer the end; it only guides a search
    progress: Callable[[Any, Any], int]
    loops: Callable[[Any], Sequence[Loop]]
    for_loops: Bounds
    inputs: Inputs = no_inputs  # those that any table with its options is sure to give
    # (options) -> edges that need an input which this table never gives, and why
    shut: Callable[[Any], Mapping[tuple[str, str], str]] = lambda options: {}
