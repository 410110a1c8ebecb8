"""A kind of move and its legality, stated once: offers and verdicts both read these."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tutor.engine.clause import TOLD_TO, Event, Note, Objection, RefusalError
from tutor.engine.fields import Move

# In `Action.untimely`: the action's own checks explain this state best.
BY_THE_CHECKS = Objection("")

Limits = dict[str, Sequence[Any]]  # the values that each of a move's fields may take
KnownTo = Mapping[str, Sequence[tuple[int, ...]]]  # for each list in a move: who knows each entry


@dataclass(frozen=True, slots=True)
class Check:
    """Forbids a move when `broken(table, position, by[, subject])` is true."""

    broken: Callable[..., object]
    objection: Objection


def forbids(
    rules: str,
    text: str,
    *,
    ruling: str | None = None,
    option: str | None = None,
    card: bool = False,
) -> Callable[[Callable[..., object]], Check]:
    objection = Objection(rules, text, ruling=ruling, option=option, card=card)
    return lambda broken: Check(broken, objection)


def everyone(table: Any, position: object, by: int) -> Sequence[int]:
    seats: Sequence[int] = table.seats
    return seats


@dataclass(frozen=True, slots=True)
class Subject:
    """The field that says whom or what a move is about. Its limits may depend on it."""

    field: str
    checks: tuple[Check, ...]
    candidates: Callable[[Any, Any, int], Sequence[Any]] = everyone
    apart: bool = False  # each subject is an offer of its own, even where their limits agree


@dataclass(frozen=True, slots=True)
class Limit:
    """The values that a field may take: `allowed(table, position, by, subject)`.

    `allowed` returns None where the field does not matter.
    """

    field: str
    allowed: Callable[[Any, Any, int, Any], Sequence[Any] | None]
    # Only chooses the wording, once the value is known to be outside.
    objection: Objection | Callable[[Any, Any, Any], Objection]
    optional: bool = False
    measure: str | None = None  # the move's attribute to compare, when it is not the field


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Action:
    move: type[Move]
    label: str  # "give {target:or} {count:card}": words both an offer and a move
    apply: Callable[[Any, Any, Any, "Run"], Any]
    checks: tuple[Check, ...] = ()
    subject: Subject | None = None
    limits: tuple[Limit, ...] = ()
    # The phase graph decides when a move is possible. These explain its refusal,
    # by state, by phase, or under "" for everywhere else.
    untimely: Mapping[str, Objection] = field(default_factory=dict)
    offered: bool = True  # False for the table's own inputs, such as a correction
    aside: bool = False  # allowed at most times, and seldom what the table is waiting for
    secret: bool = False  # its offers and refusals rest on what only the mover can see
    bundle: bool = False  # made of other moves, each of which follows the graph itself
    # (table, a position) -> what the table offers in its place, in that position's phase
    for_calls: Callable[[Any, Any], Iterable["Action"]] | None = None

    def limits_for(self, table: Any, position: object, by: int, subject: object) -> Limits:
        limits: Limits = {}
        for limit in self.limits:
            if (allowed := limit.allowed(table, position, by, subject)) is None:
                continue
            if limit.field in limits:
                allowed = _in_both(limits[limit.field], allowed)
            limits[limit.field] = allowed
        return limits


def _in_both(first: Sequence[Any], second: Sequence[Any]) -> Sequence[Any]:
    if isinstance(first, range) and isinstance(second, range):
        return range(max(first.start, second.start), min(first.stop, second.stop))
    return tuple([value for value in first if value in second])


class ActionOffer(Struct, frozen=True, gc=False):
    """`by` may make this move. The table says about which subjects, and within what limits."""

    action: Action
    by: int


class Run:
    """One move being applied: its chance, its events, and the states it passes through."""

    __slots__ = ("before", "chance", "events", "known_to", "move", "via")

    def __init__(self, before: Any, move: Move, chance: Random) -> None:
        self.before = before
        self.move = move
        self.chance = chance
        self.events: list[Event] = []
        self.via: list[str] = []
        self.known_to: dict[str, list[tuple[int, ...]]] = {}

    def say(self, note: Note, **facts: object) -> None:
        self.events.append(Event(note, facts, self.move, self.before))

    def reveal(self, note: Note, /, to: Iterable[int] | None = None, **facts: object) -> None:
        """Say something that was hidden: to these seats, or else to everyone."""
        self.say(note, **facts, **{TOLD_TO: None if to is None else tuple(to)})

    def refuse(self, objection: Objection, **facts: object) -> RefusalError:
        return RefusalError(Event(objection, facts, self.move, self.before))

    def record(self, **fields: object) -> None:
        """Write what chance decided into the move, so that it replays without a seed."""
        self.move = replace(self.move, **fields)

    def next_named(self, name: str, *seats: int) -> Any:
        """The next entry of a list that the move gives, or None past its end.

        If the list is hidden, `seats` are those who get to see this entry.
        """
        taken = self.known_to.setdefault(name, [])
        index = len(taken)
        taken.append(seats)
        entries = getattr(self.move, name)
        return entries[index] if index < len(entries) else None

    def record_named(self, name: str, value: object) -> None:
        """Fill in the entry that `next_named` last found open."""
        index = len(self.known_to[name]) - 1
        entries = list(getattr(self.move, name))
        entries += [None] * (index + 1 - len(entries))
        entries[index] = value
        self.record(**{name: tuple(entries)})
