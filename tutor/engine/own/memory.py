"""What own rules need to know of the past. A position holds only what its table's rules read."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from tutor.engine.fields import THE_TABLE, Reseating
from tutor.engine.words import fold

# What is remembered, of whom, and how many times. It is sorted, so that equal pasts are equal.
Memory = tuple[tuple[str, int, Any], ...]
Remembering = TypeVar("Remembering", bound=Any)

THIS_ROUND = "times_this_round"
ROLE, TALLY = "role ", "counter "  # before a role's name, and a counter's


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
    return with_count(position, what, seat, times(position, what, seat) + 1)


def with_count(position: Remembering, what: str, seat: int, count: int) -> Remembering:
    others = [entry for entry in position.house_memory if entry[0] != what or entry[1] != seat]
    is_implied = type(count) is int and count == 0 and not any(callable(e[2]) for e in others)
    return _with(position, others if is_implied else [*others, (what, seat, count)])


def role(name: str) -> str:
    return ROLE + fold(name)


def tally(counter: str) -> str:
    return TALLY + fold(counter)


def with_roles(position: Remembering, roles: Mapping[int, Iterable[str]]) -> Remembering:
    entries = {(role(name), seat, 1) for seat, names in roles.items() for name in names}
    return _with(position, [*position.house_memory, *entries]) if entries else position


def roles_of(table: Any, position: Any, seat: int) -> list[str]:
    kept = dict.fromkeys(what for what, _, _ in position.house_memory if what.startswith(ROLE))
    return [what.removeprefix(ROLE) for what in kept if times(position, what, seat)]


def counters_of(table: Any, position: Any) -> dict[str, dict[int, int]]:
    """Each counter that the table's rules and cards keep, by player."""
    return {
        what.removeprefix(TALLY): {seat: times(position, what, seat) for seat in table.seats}
        for what in sorted(table.remembered)
        if what.startswith(TALLY)
    }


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


def with_new_seats(position: Remembering, move: Reseating, players: int) -> Remembering:
    """After someone has joined or left a table of so many players."""
    return with_roles(reseated(position, move), move.newcomers_roles(players))


def forgotten(position: Remembering) -> Remembering:
    return _with(position, [])


def _with(position: Remembering, entries: list[tuple[str, int, int]]) -> Remembering:
    changed: Remembering = replace(position, house_memory=tuple(sorted(entries)))
    return changed
