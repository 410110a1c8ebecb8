"""What a game tells the verifier: its bounded tables, and what else a search can use."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Any, Literal

from tutor.analysis.moves import every_move
from tutor.analysis.scenarios import cast, names_for, with_named
from tutor.engine.fields import Move, Reseating
from tutor.engine.own.rule import named_by, read_by
from tutor.engine.table import Step, Table
from tutor.engine.words import fill
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.play.match import Match
from tutor.spec import installed

Depth = Literal["quick", "default", "deep"]
# (table, position) -> moves that are never offered, such as the timer or a card's effects
Inputs = Callable[[Any, Any], Iterable[Move]]


class Rotation(Reseating, frozen=True, kw_only=True):
    """Turns the table, so that `first` has the first seat. It is for abstracting, not for play."""

    first: int
    players: int

    def turned(self, by_seat: tuple[Any, ...]) -> tuple[Any, ...]:
        return by_seat[self.first :] + by_seat[: self.first]

    def moved(self, seat: int) -> int:
        return (seat - self.first) % self.players


@lru_cache(maxsize=8)
def tells_seats_apart(table: Table) -> bool:
    """Whether a table's own rules could play otherwise once it is turned."""
    rules = table.rules
    effects = [effect for rule in rules for effect in rule.effects]
    # Effects for several players go in seat order, and others may leave a seat in the memory.
    in_order = any(rule.each for rule in rules) or any(e.is_for_a_group for e in effects)
    kinds = [table.ruleset.language.effects[effect.do] for effect in effects]
    notes_a_seat = any(kind.fields == ("who",) for kind in kinds)
    reads_a_seat = table.remembered or named_by(rules) or "seat" in read_by(rules)
    return bool(in_order or notes_a_seat or reads_a_seat)


@dataclass(frozen=True, kw_only=True)
class Bounds:
    """One named table, small enough to be explored whole."""

    name: str
    limits: str  # all that follows, in words, with {players:player} for their number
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
    inputs: Inputs = lambda table, position: ()
    ends: bool = True  # whether to ask that the game can end

    @property
    def in_words(self) -> str:
        return fill(self.limits, {"players": self.players})

    def lowered(self, house: HouseRules) -> dict[str, int]:
        """Return the options that these bounds change."""
        own = house.table(names_for(self.players)).options
        wanted = {key: min(getattr(own, key), most) for key, most in self.at_most.items()}
        wanted.update(self.fixed)
        return {key: value for key, value in wanted.items() if value != getattr(own, key)}

    def set_up(self, house: HouseRules) -> Setup:
        options = {**house.options, **self.lowered(house)}
        small = HouseRules(house.game, options=options, rules=house.rules)
        names = names_for(self.players)
        roles = {names[seat]: list(own) for seat, own in cast(house.rules, self.players).items()}
        setup = Match.start(small, names, roles=roles, **self.start).setup
        players = with_named(setup.table.players, named_by(house.rules))
        return replace(setup, table=setup.table.seating(players))

    def moves(self, table: Table, position: object) -> list[Move]:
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
class StartFields:
    """The fields of a scenario's `given` that may be set to make an own rule apply."""

    per_player: Mapping[str, int] = field(default_factory=dict)  # each with its usual value
    numbers: Mapping[str, int] = field(default_factory=dict)  # likewise; `round` is always one
    roles: Sequence[str] = ()  # fields that name a player, the round's leader first
    supply: str = ""  # the field of `per_player` from which a move's numbers are paid
    # (table, position) -> the first round that could begin so, or None if none could
    earliest_round: Callable[[Any, Any], int | None] = lambda table, position: 1
    # (table, given, a seat for each card's name) -> that start, with those players holding them
    with_cards: Callable[[Any, Any, Mapping[str, int]], Any] = lambda table, given, holders: given
    # (table, position) -> a `given` that is much the same, or None in the middle of something
    given_at: Callable[[Any, Any], Any] = lambda table, position: None


@dataclass(frozen=True)
class Amount:
    """What a number in an effect gives to its player, or takes if it is negative."""

    unit: str
    holding: str  # which says how many the player has
    sign: int = 1
    needs: str = ""  # a holding without which the effect does nothing
    instead: str = ""  # the effect that moves such pieces in one step


@dataclass(frozen=True, kw_only=True)
class Model:
    tables: Callable[[Depth], list[Bounds]] | None = None  # without, only the opening is searched
    abstracts: tuple[str, ...] = ()
    shrunk: frozenset[str] = frozenset()  # facts that its tables hold below any real game's
    piles: frozenset[str] = frozenset()  # such facts that are fields of `given` too
    pieces: str = ""  # what `unaccounted` keeps count of; with none, that is not claimed
    unaccounted: Callable[[Step], str | None] = lambda step: None  # what a move lost or made up
    # (table, position) -> higher is nearer the end; it only guides a search
    progress: Callable[[Any, Any], int] | None = None
    too_many_moves: Callable[[Any], bool] = lambda position: False  # to try every one
    starts: StartFields = StartFields()
    amounts: Mapping[tuple[str, str], Amount] = field(default_factory=dict)  # by effect and field
    score: str = ""  # the holding that decides who wins
    goal_that_only_ends: str = ""  # a number whose reaching ends the game, and need not win it
    loops: Callable[[Any], Sequence[Loop]] = lambda options: ()
    for_loops: Bounds | None = None
    # (the lower of an option's two values) -> by option, a `given` near where they part
    where_numbers_part: Callable[[int], Mapping[str, Mapping[str, object]]] = lambda lower: {}
    inputs: Inputs = lambda table, position: ()  # those that any table is sure to give
    # (options) -> edges that need an input which this table never gives, and why
    shut: Callable[[Any], Mapping[tuple[str, str], str]] = lambda options: {}

    def progress_at(self, table: Table, position: Any) -> int:
        return self.progress(table, position) if self.progress else 0


@cache
def model_of(game: str) -> Model:
    spec = installed()[game]
    return spec.load(spec.bounds, Model())
