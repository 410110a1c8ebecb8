"""A plug-in's moves: what each does, and the values that its fields may take."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import fields

from tutor.engine.action import Action, Check, Limit, Subject
from tutor.engine.clause import Objection
from tutor.engine.fields import Move
from tutor.engine.table import Table

_UNTIMELY = "That cannot be done now. The game is at “{phase}”."
Values = Callable[..., Iterable[Any]]


@dataclass(frozen=True)
class FieldLimit:
    field: str
    values: Values
    objection: Objection
    after: "FieldLimit | None"

    def allowed(self, t: Table, p: Any, by: int, first: Any = None) -> Sequence[Any] | None:
        if self.after and first not in (self.after.allowed(t, p, by) or ()):
            return None  # that field is refused, so this one does not matter
        values = self.values(t, p, by, first) if self.after else self.values(t, p, by)
        return values if isinstance(values, range) and values.step == 1 else tuple(values)

    def leaves_nothing(self, t: Table, p: Any, by: int, first: Any = None) -> bool:
        allowed = self.allowed(t, p, by, first)
        return allowed is not None and not allowed

    def if_outside(self, t: Table, p: Any, by: int, value: Any) -> Sequence[Any] | None:
        """As the limit of an offer's subject, which only a move from elsewhere can break."""
        allowed = self.allowed(t, p, by) or ()
        return None if value in allowed else allowed


def _jointly(limited: Sequence[FieldLimit]) -> tuple[Check, ...]:
    """For each field with several limits, the check that some value is within them all."""

    def share_nothing(same: Sequence[FieldLimit], t: Table, p: Any, *whose: Any) -> bool:
        first, *others = (one.allowed(t, p, *whose) or () for one in same)
        return not any(all(value in other for other in others) for value in first)

    groups = {one.field: [o for o in limited if o.field == one.field] for one in limited}
    return tuple(
        Check(partial(share_nothing, g), g[-1].objection) for g in groups.values() if g[1:]
    )


def limits(
    field: str, rules: str, text: str, *, ruling: str | None = None, after: FieldLimit | None = None
) -> Callable[[Values], FieldLimit]:
    """For `values(table, position, by)`. With `after`, it also gets that limit's field."""
    return lambda values: FieldLimit(field, values, Objection(rules, text, ruling=ruling), after)


def action(
    move: type[Move], label: str, *conditions: Check | FieldLimit, untimely: str = _UNTIMELY
) -> Callable[[Callable[..., Any]], Action]:
    """For `apply(table, position, move, run)`, which is called only if the conditions hold."""
    checks = [one for one in conditions if isinstance(one, Check)]
    limited = [one for one in conditions if isinstance(one, FieldLimit)]
    firsts = {one.after for one in limited if one.after}
    if len(firsts) > 1 or any(first.after for first in firsts):
        raise ValueError(f"in '{move.word()}', every `after` must name the same limit")
    covered = {one.field for one in (*limited, *firsts)}
    for field in fields(move):
        if field.required and field.name not in covered:
            raise ValueError(
                f"the @action of '{move.word()}' needs a @limits for its field '{field.name}'"
            )
    rest, subject = [one for one in limited if one not in firsts], None
    # A move with no value to choose is not on offer.
    checks += [Check(one.leaves_nothing, one.objection) for one in rest if not one.after]
    ranges = [Limit(one.field, one.allowed, one.objection) for one in rest]
    checks += _jointly([one for one in rest if not one.after])
    for first in firsts:
        empty = tuple(Check(one.leaves_nothing, one.objection) for one in rest if one.after)
        empty += _jointly([one for one in rest if one.after])
        subject = Subject(first.field, empty, first.values)  # type: ignore[arg-type]
        ranges.insert(0, Limit(first.field, first.if_outside, first.objection))
    return lambda apply: Action(
        move=move,
        label=label,
        apply=apply,
        checks=tuple(checks),
        untimely={"": Objection("", untimely)},  # define_game finds its rule
        subject=subject,
        limits=tuple(ranges),
    )
