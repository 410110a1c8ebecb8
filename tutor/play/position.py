"""A position, as the table sees it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from tutor.draw.picture import picture_svg
from tutor.engine.table import Table
from tutor.files import records
from tutor.files.shapes import Names


class PublicPosition(Mapping[str, Any]):
    """What everyone can see: `position.round`, or `position["round"]`.

    This is `tutor.Position`, so it has only the attributes that the manual promises.
    """

    def __init__(
        self, table: Table, position: object, own: Mapping[str, object] | None = None
    ) -> None:
        """`own` has the fields that only a seat's view has."""
        self._table, self._position, self._own = table, position, own

    @cached_property
    def _fields(self) -> dict[str, Any]:
        table = self._table
        seen = table.ruleset.look(table, self._position)
        return records.view(table.ruleset).write(seen, Names(table.players)) | dict(self._own or {})

    def __getitem__(self, key: str) -> Any:
        return self._fields[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_"):
            raise AttributeError(key)
        if key not in self:
            raise AttributeError(f"a position has no {key!r}; it has {', '.join(self)}")
        return self[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, PublicPosition):
            return self._table.players == other._table.players and self._position == other._position
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        return f"Position({self._fields!r})"

    def svg(self, since: "PublicPosition | None" = None) -> str:
        """The table as a picture, marking what each player has gained or lost `since`."""
        return picture_svg(self._table, self._pictured(), comparable(since, self))

    def _pictured(self) -> object:
        """A seat's view is concealed already."""
        is_a_view = self._own is not None
        return self._position if is_a_view else self._table.ruleset.conceal(self._position, None)

    def _repr_svg_(self) -> str:
        return self.svg()


class NamedPosition(PublicPosition):
    """A position as the features see it, with the engine's own table and position."""

    def __init__(
        self, table: Table, position: object, own: Mapping[str, object] | None = None
    ) -> None:
        super().__init__(table, position, own)
        self.engine_table, self.engine_position = table, position

    def _pictured(self) -> object:
        """Unless it is a seat's view, it has every hand open, as a lesson or a report needs."""
        return self._position


def seat_view(table: Table, position: object, seat: int | None) -> NamedPosition:
    """Returns the position with only what this seat may know. None is a spectator."""
    concealed = table.ruleset.conceal(position, seat)
    return NamedPosition(table, concealed, table.ruleset.look_as(table, concealed, seat))


def as_public(position: NamedPosition) -> PublicPosition:
    return PublicPosition(position.engine_table, position.engine_position, position._own)


def comparable(since: PublicPosition | None, now: PublicPosition) -> object:
    """The engine's earlier position, unless someone has joined or left in between."""
    if since is None or since._table.players != now._table.players:
        return None
    return since._position
