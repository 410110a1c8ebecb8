"""What one seat may see and do."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import product
from random import Random
from typing import Any

from msgspec import Struct

from tutor.engine.fields import MAX_COUNT, Move
from tutor.engine.table import Table


class Opening(Struct, frozen=True):
    """One of the engine's offers, about one subject."""

    kind: type[Move]
    by: int
    about: Mapping[str, Any]
    ranges: dict[str, Sequence[Any]]
    aside: bool = False  # allowed at most times, and seldom what the table is waiting for

    def move(self, **picked: Any) -> Move:
        """The move with the allowed values nearest to these, and the first for any other field."""
        for field, values in self.ranges.items():
            picked.setdefault(field, values[0])
            if isinstance(values, range):
                picked[field] = min(max(picked[field], values[0]), values[-1])
        return self.kind(by=self.by, **self.about, **picked)

    def any_move(self, dice: Random) -> Move:
        return self.move(**{field: dice.choice(values) for field, values in self.ranges.items()})

    def every_move(self) -> Iterator[Move]:
        for values in product(*self.ranges.values()):
            yield self.move(**dict(zip(self.ranges, values, strict=True)))


class SeatView(Struct, frozen=True):
    seat: int
    public: Any  # what the game's `look` returns: counts, never cards
    options: Any
    openings: tuple[Opening, ...]

    def may(self, kind: type[Move]) -> list[Opening]:
        return [opening for opening in self.openings if opening.kind is kind]


class Views:
    """Cuts a position into what each seat, and the table itself, may see and do."""

    def __init__(self, table: Table, position: Any, left_out: Container[type[Move]] = ()) -> None:
        self.table, self.position = table, position
        self.public: Any = table.ruleset.look(table, position)
        self.openings: dict[int, list[Opening]] = {}
        self.offers = table.offers(position)
        for offer in self.offers:
            action = offer.action
            for subject in () if action.move in left_out else table.subjects(position, offer):
                about = {action.subject.field: subject} if action.subject else {}
                for ranges in table.choices(position, offer, subject):
                    capped = {field: _capped(values) for field, values in ranges.items()}
                    if all(capped.values()):
                        opening = Opening(action.move, offer.by, about, capped, action.aside)
                        self.openings.setdefault(offer.by, []).append(opening)

    def of(self, seat: int) -> SeatView:
        return SeatView(seat, self.public, self.table.options, tuple(self.openings.get(seat, ())))

    def of_person(self, seat: int) -> SeatView:
        """A game may leave out what only a bot needs."""
        return self.of(seat)

    def is_due(self, call: Opening) -> bool:
        """Whether a call must be made. One that would stay on offer could be made for ever."""
        return not call.aside and self.takes_away(call.move(), call)

    def takes_away(self, move: Move, call: Opening) -> bool:
        """Whether a call is no longer on offer after this move."""
        table = self.table
        after = table.step(self.position, move, Random(0)).after
        own = (offer for offer in table.offers(after, call.kind) if offer.by == call.by)
        return not any(call.about["rule"] in table.subjects(after, offer) for offer in own)


def _capped(values: Sequence[Any]) -> Sequence[Any]:
    """Own rules can pile up more than a saved move may name."""
    if isinstance(values, range) and values.stop > MAX_COUNT:
        return range(values.start, MAX_COUNT + 1)
    return values
