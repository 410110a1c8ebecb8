"""What a game tells the verifier: its bounded tables, and what else a search can use."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tutor.analysis.moves import every_move
from tutor.analysis.playouts import Inputs, no_inputs
from tutor.engine.fields import Move
from tutor.engine.table import Step, Table

Depth = Literal["quick", "default", "deep"]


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
    most_positions: int | None = None  # and so is any beyond the nearest so many
    left_out: frozenset[type[Move]] = frozenset()
    follows: Callable[[Any, Move], bool] | None = None  # which of the other moves are made
    # Moves that are never offered, such as the timer, or a card whose effect the table enters.
    inputs: Inputs = no_inputs
    asides: bool = True  # whether cards and talk are tried
    ends: bool = True  # whether to ask that the game can end

    def moves(self, table: Table, position: object) -> list[Move]:
        left_out = self.left_out
        if not self.asides:
            left_out = frozenset(kind for kind, action in table.actions.items() if action.aside)
        moves = every_move(table, position, left_out)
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
class StartFields:
    """The fields of a scenario's `given` that may be set to make an own rule apply."""

    per_player: Mapping[str, int] = field(default_factory=dict)  # each with its usual value
    numbers: Mapping[str, int] = field(default_factory=dict)  # likewise; `round` is always one
    roles: Sequence[str] = ()  # fields that name a player, the round's leader first
    # (table, given) -> the first round that could begin with those numbers, or None if none could
    earliest_round: Callable[[Any, Any], int | None] = lambda table, given: 1


@dataclass(frozen=True, kw_only=True)
class Model:
    tables: Callable[[Depth], Sequence[Bounds]]
    # Edges taken in other games, if the tables were not chosen to take every one.
    edges_elsewhere: Callable[[], Iterable[tuple[str, str]]] = tuple
    abstracts: Sequence[str] = ()
    shrunk: frozenset[str] = frozenset()  # facts that its tables hold below any real game's
    pieces: str = ""  # what `unaccounted` keeps count of; with none, that is not claimed
    unaccounted: Callable[[Step], str | None] = lambda step: None  # what a move lost or made up
    # (table, position) -> higher is nearer the end; it only guides a search
    progress: Callable[[Any, Any], int] | None = None
    too_many_moves: Callable[[Any], bool] = lambda position: False  # to try every one
    starts: StartFields = StartFields()
    loops: Callable[[Any], Sequence[Loop]] = lambda options: ()
    for_loops: Bounds | None = None
    # (the lower of an option's two values) -> by option, a `given` near where they part
    where_numbers_part: Callable[[int], Mapping[str, Mapping[str, object]]] = lambda lower: {}
    inputs: Inputs = no_inputs  # those that any table with its options is sure to give
    # (options) -> edges that need an input which this table never gives, and why
    shut: Callable[[Any], Mapping[tuple[str, str], str]] = lambda options: {}

    def progress_at(self, table: Table) -> Callable[[Any], int]:
        progress = self.progress
        return lambda position: progress(table, position) if progress else 0
