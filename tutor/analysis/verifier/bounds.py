"""What a game tells the verifier: its bounded tables, its books, and the loops to look for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tutor.analysis.moves import every_move
from tutor.engine.fields import Move
from tutor.engine.table import Step, Table

Depth = Literal["quick", "default", "deep"]
Inputs = Callable[[Any, Any], Iterable[Move]]


def no_inputs(table: Table, position: object) -> Iterable[Move]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Bounds:
    """One named table, small enough to be explored whole."""

    name: str
    limits: str  # all that follows, in words
    players: int
    at_most: Mapping[str, int] = field(default_factory=dict)  # options to lower to this
    fixed: Mapping[str, int] = field(default_factory=dict)
    start: Mapping[str, Any] = field(default_factory=dict)  # `given`, `deal` and `packs`
    # (table, position) -> the one position that stands for all that play alike
    abstract: Callable[[Any, Any], Any] = lambda table, position: position
    within: Callable[[Any], bool] = lambda position: True  # any other position is cut off
    most_positions: int | None = None  # and so is any that is found after so many
    left_out: frozenset[type[Move]] = frozenset()
    follows: Callable[[Any, Move], bool] | None = None  # which of the other moves are made
    # Moves that are never offered, such as the timer, or a card whose effect the table enters.
    inputs: Inputs = no_inputs
    plain: bool = False  # asides are left out too
    sampled: Callable[[Any], Iterable[Move]] | None = None  # a position's moves, in place of all
    ends: bool = True  # whether to ask that the game can end

    def moves(self, table: Table, position: object) -> list[Move]:
        if self.sampled:
            return list(self.sampled(position))
        asides = (
            {kind for kind, action in table.actions.items() if action.aside} if self.plain else None
        )
        moves = every_move(table, position, asides or self.left_out)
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
    # Edges taken in other games, if the tables were not chosen to take every one.
    edges_elsewhere: Callable[[], Iterable[tuple[str, str]]] | None = None
    abstracts: Sequence[str] = ()
    shrunk: frozenset[str] = frozenset()  # facts that its tables hold below any real game's
    pieces: str = ""  # what `unaccounted` keeps count of; with none, that is not claimed
    unaccounted: Callable[[Step], str | None] = lambda step: None  # what a move lost or made up
    # (table, position) -> higher is nearer the end; it only guides a search
    progress: Callable[[Any, Any], int] | None = None
    loops: Callable[[Any], Sequence[Loop]] = lambda options: ()
    for_loops: Bounds | None = None
    # (the lower of an option's two values) -> by option, a `given` near where they part
    where_numbers_part: Callable[[int], Mapping[str, Mapping[str, object]]] = lambda lower: {}
    inputs: Inputs = no_inputs  # those that any table with its options is sure to give
    # (options) -> edges that need an input which this table never gives, and why
    shut: Callable[[Any], Mapping[tuple[str, str], str]] = lambda options: {}
