"""A position, as the table sees it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from tutor.draw.table import table_svg
from tutor.engine.table import Table
from tutor.files import records
from tutor.files.shapes import Names


class Position(Mapping[str, Any]):
    """What everyone can see: `position.round`, or `position["round"]`."""

    def __init__(self, table: Table, position: object) -> None:
        self.engine_table = table
        self.engine_position = position

    @cached_property
    def _fields(self) -> dict[str, Any]:
        table = self.engine_table
        seen = table.ruleset.look(table, self.engine_position)
        return records.view(table.ruleset).write(seen, Names(table.players))

    def __getitem__(self, key: str) -> Any:
        return self._fields[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __getattr__(self, key: str) -> Any:
        if key.startswith(("_", "engine_")):
            raise AttributeError(key)
        if key not in self:
            raise AttributeError(f"a position has no {key!r}; it has {', '.join(self)}")
        return self[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Position):
            return (self.engine_table.players, self.engine_position) == (
                other.engine_table.players,
                other.engine_position,
            )
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self.engine_position)

    def __repr__(self) -> str:
        return f"Position({self._fields!r})"

    def svg(self, since: "Position | None" = None) -> str:
        """The table as a picture, marking what each player has gained or lost `since`."""
        return table_svg(self.engine_table, self.engine_position, comparable(since, self))

    def _repr_svg_(self) -> str:
        return self.svg()


def comparable(since: Position | None, now: Position) -> object:
    """The engine's earlier position, unless someone has joined or left in between."""
    if since is None or since.engine_table.players != now.engine_table.players:
        return None
    return since.engine_position
