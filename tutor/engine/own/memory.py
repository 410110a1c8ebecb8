"""What own rules need to know of the past. A position holds only what its table's rules read."""

from typing import Any, TypeVar

from msgspec.structs import replace

from tutor.engine.fields import THE_TABLE, Reseating
from tutor.engine.words import fold

# What is remembered, of whom, and how many times. It is sorted, so that equal pasts are equal.
Memory = tuple[tuple[str, int, Any], ...]
Remembering = TypeVar("Remembering", bound=Any)

THIS_ROUND = "times_this_round"


def counter(fact: str, move: str) -> str:
    return f"{fact} {move}"


def times(position: Any, what: str, seat: int) -> int:
    memory: Memory = position.house_memory
    for kept, whose, count in memory:
        # A situation gives a function for the seats whose counts are unknown.
        if kept == what and (whose == seat or callable(count)):
            found: int = count(seat) if callable(count) else count
            return found
    return 0


def counted_once_more(position: Remembering, what: str, seat: int) -> Remembering:
    others = [entry for entry in position.house_memory if entry[0] != what or entry[1] != seat]
    return _with(position, [*others, (what, seat, times(position, what, seat) + 1)])


def alias(name: str) -> str:
    """The role of being the player whom a rule names, where the players go by other names."""
    return f"called {fold(name)}"


def recalled(position: Any, role: str) -> int | None:
    memory: Memory = position.house_memory
    for kept, seat, _ in memory:
        if kept == role and seat != THE_TABLE:
            return seat
    return None


def noted(position: Remembering, role: str, seat: int | None) -> Remembering:
    others = [entry for entry in position.house_memory if entry[0] != role]
    return _with(position, others if seat is None else [*others, (role, seat, 1)])


def in_a_new_round(position: Remembering) -> Remembering:
    return _with(position, [e for e in position.house_memory if not e[0].startswith(THIS_ROUND)])


def reseated(position: Remembering, move: Reseating) -> Remembering:
    kept = [
        (what, seat if seat == THE_TABLE else move.moved(seat), count)
        for what, seat, count in position.house_memory
        if move.stays(seat)
    ]
    return _with(position, kept)


def forgotten(position: Remembering) -> Remembering:
    return _with(position, [])


def _with(position: Remembering, entries: list[tuple[str, int, int]]) -> Remembering:
    changed: Remembering = replace(position, house_memory=tuple(sorted(entries)))
    return changed
