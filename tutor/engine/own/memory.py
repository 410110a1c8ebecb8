"""What own rules need to know of the past. A position holds only what its table's rules read."""

from typing import Any, TypeVar

from msgspec.structs import replace

from tutor.engine.fields import THE_TABLE, Reseating

# What is remembered, of whom, and how many times. It is sorted, so that equal pasts are equal.
Memory = tuple[tuple[str, int, int], ...]
Remembering = TypeVar("Remembering", bound=Any)

THIS_ROUND = "times_this_round"


def counter(fact: str, move: str) -> str:
    return f"{fact} {move}"


def times(position: Any, what: str, seat: int) -> int:
    memory: Memory = position.house_memory
    for kept, whose, count in memory:
        if whose == seat and kept == what:
            return count
    return 0


def counted_once_more(position: Remembering, what: str, seat: int) -> Remembering:
    entries, count = list(position.house_memory), times(position, what, seat)
    if count:
        entries.remove((what, seat, count))
    return _with(position, [*entries, (what, seat, count + 1)])


def recalled(position: Any, role: str) -> int | None:
    memory: Memory = position.house_memory
    for kept, seat, _ in memory:
        if kept == role:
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
