"""A plug-in's position, and the types that files and pages derive from it."""

from collections.abc import Container, Iterable
from typing import Any, Literal, Self, get_args, get_type_hints

from msgspec import UNSET, defstruct
from msgspec.structs import replace

from tutor.engine.fields import (
    Counters,
    InSeatOrder,
    NamesPlayer,
    SealBrokenError,
    Seat,
    Total,
    Value,
)
from tutor.engine.own.memory import Memory


class BasePosition(Value, frozen=True, kw_only=True):
    phase: str
    round: Total = 1
    winners: tuple[Seat, ...] = ()
    house_memory: Memory = ()  # the engine's, for a table's own rules

    def replace(self, **changes: Any) -> Self:
        """A changed copy. For a tuple, a dict changes only the items that it names."""
        for key, new in changes.items():
            if isinstance(new, dict):
                changes[key] = tuple(new.get(at, old) for at, old in enumerate(getattr(self, key)))
        return replace(self, **changes)


def checked(position: object, source: str) -> BasePosition:
    if not isinstance(position, BasePosition):
        raise TypeError(f"{source} must return a position, not {position!r}")
    try:
        hash(position)
    except SealBrokenError:
        pass  # a puzzle is being tried, and this is no rule looking
    except TypeError:
        raise TypeError(f"{source} must use tuples, not lists or sets, in {position}") from None
    return position


def hints_of(kind: type[Value]) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in kind.__struct_fields__ if name != "house_memory"}


def is_per_player(hint: object) -> bool:
    return InSeatOrder in get_args(hint)


def names_players(hint: object) -> bool:
    return hint is NamesPlayer or any(map(names_players, get_args(hint)))


def as_files_write_it(
    position: type[BasePosition], phases: Iterable[str], hidden: Container[str]
) -> tuple[type[Value], type[Value]]:
    """What everyone can see, and what a scenario's `given` may set."""
    hints = hints_of(position) | {"phase": Literal[tuple(phases)]}
    for name, hint in hints.items():
        if is_per_player(hint):
            hints[name] = dict[Seat, get_args(get_args(hint)[0])[0]]  # type: ignore[misc]
    seen = [(name, hint) for name, hint in hints.items() if name not in hidden]
    given = [(name, hint, UNSET) for name, hint in hints.items()]
    counters = [] if "counters" in hints else [("counters", Counters)]
    kinds: Any = (
        defstruct("View", [*seen, ("state", str), *counters], bases=(Value,), frozen=True),
        defstruct("Given", given, bases=(Value,), frozen=True),
    )
    return kinds[0], kinds[1]
