"""A plug-in's fields that not everyone may see."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from tutor.author.position import BasePosition, is_per_player
from tutor.engine.fields import UNKNOWN, Move
from tutor.engine.table import Table
from tutor.files import records
from tutor.files.shapes import Names
from tutor.spec import Bot


class Secrets:
    """Nobody sees a `hidden` field. Of a `private` one, each player sees their own item."""

    def __init__(
        self, hints: Mapping[str, Any], hidden: Collection[str], private: Collection[str]
    ) -> None:
        self.hidden, self.private = frozenset(hidden), frozenset(private)
        self.fields = [name for name in hints if name in hidden or name in private]
        self.per_player = {name for name in self.fields if is_per_player(hints[name])}

    def conceal(self, position: BasePosition, seat: int | None) -> BasePosition:
        return self._concealed(position, seat, self.private)

    def look_as(self, table: Table, position: BasePosition, seat: int | None) -> dict[str, object]:
        """Each private field by player, with None for whatever the seat cannot see."""
        shapes = records.record(table.ruleset.given, table.ruleset).keys.shapes
        seen: dict[str, object] = {}
        for name in (name for name in self.fields if name in self.private):
            items = getattr(position, name)
            own = {} if seat is None else {seat: items[seat]}
            blanks = dict(zip(table.players, map(_blank, items), strict=True))
            seen[name] = blanks | shapes[name].write(own, Names(table.players))
        return seen

    def blindfolded(self, bot: Bot) -> Bot:
        """In a game with no private field, a hidden one by player is where the hands are kept."""

        def choose(table: Table, position: BasePosition, moves: Sequence[Move]) -> Move:
            seen = self._concealed(position, moves[0].by, self.private or self.per_player)
            return bot(table, seen, moves)

        return choose if self.fields else bot

    def _concealed(
        self, position: BasePosition, seat: int | None, own: Collection[str]
    ) -> BasePosition:
        changes: dict[str, object] = {}
        for name in self.fields:
            value = getattr(position, name)
            if name in self.per_player:
                changes[name] = tuple(
                    item if owner == seat and name in own else _face_down(item)
                    for owner, item in enumerate(value)
                )
            else:
                changes[name] = _face_down(value)
        return replace(position, **changes) if changes else position


def _face_down(value: object) -> object:
    """Anyone can count a pile."""
    return (UNKNOWN,) * len(value) if isinstance(value, tuple | frozenset) else UNKNOWN


def _blank(value: object) -> list[None] | None:
    return [None] * len(value) if isinstance(value, tuple | frozenset) else None
