"""Field types of moves, options and positions. Files, schemas and forms derive from them."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import Annotated, ClassVar, NoReturn, TypeVar

from msgspec import Struct

MAX_COUNT = 999


class Between(Struct, frozen=True):
    """The whole numbers that a field may hold."""

    least: int
    most: int


class NamesPlayer:
    """Marks a number that files and pages show as a player's name."""


class InSeatOrder:
    """Marks a tuple with one item for each seat."""


class NamesCard:
    """Marks text that is compared without regard to letter case."""


class NamesCall:
    """Marks the id of one of the table's own rules that has a button."""


Item = TypeVar("Item")
PerPlayer = Annotated[tuple[Item, ...], InSeatOrder]
Seat = Annotated[int, NamesPlayer]
CardName = Annotated[str, NamesCard]
Count = Annotated[int, Between(0, MAX_COUNT)]
Positive = Annotated[int, Between(1, MAX_COUNT)]
Change = Annotated[int, Between(-MAX_COUNT, MAX_COUNT)]
Seconds = Annotated[int, Between(1, 86_400)]
Role = Annotated[str, NamesCard]
# A long game adds up to more than any one move may name.
Total = Annotated[int, Between(0, 10**9)]

Counters = dict[str, dict[Seat, Count]]  # the numbers that rules keep, by their names

THE_TABLE = -1


class Concealed(Enum):
    """Stands in for a value that a seat may not know. It is false, and reads as "?"."""

    UNKNOWN = "?"

    def __bool__(self) -> bool:
        return False

    def __str__(self) -> str:
        return self.value


UNKNOWN = Concealed.UNKNOWN


class SealBrokenError(TypeError):
    """A rule has looked at a sealed value."""


class Sealed:
    """Stands in for a secret, to find out whether a rule looks at it. Every use of it fails."""

    def _looked_at(self, *_: object) -> NoReturn:
        raise SealBrokenError

    __eq__ = __ne__ = __hash__ = __bool__ = __str__ = _looked_at


class Value(Struct, frozen=True, kw_only=True):
    """Something that a file can spell out."""

    def problem(self) -> str | None:
        """Why the fields make no sense together, if they do not."""
        return None


def _in_snake_case(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", name.rpartition(".")[2]).lower()


class Deed(Value, frozen=True, kw_only=True, tag_field="do", tag=_in_snake_case):
    """A value that files name with `do`: a move or a card's effect. `TakeBack` is `take_back`."""

    spoken: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def word(cls) -> str:
        return str(cls.__struct_config__.tag)


class Move(Deed, frozen=True, kw_only=True):
    by: Seat = THE_TABLE
    # False for what the table as a whole reports, such as a clock's zero.
    needs_player: ClassVar[bool] = True
    private_fields: ClassVar[tuple[str, ...]] = ()  # only the mover knows these
    # Nobody knows these, except the entries of a list that `Run.next_named` gives to some seats.
    hidden_fields: ClassVar[tuple[str, ...]] = ()

    def problem(self) -> str | None:
        if self.needs_player and self.by == THE_TABLE:
            return f"'{self.word()}' needs 'by', the player who does it"
        return None


class TableMove(Move, frozen=True, kw_only=True):
    needs_player: ClassVar[bool] = False


class Reseating(TableMove, frozen=True, kw_only=True):
    """A move that changes who plays, and so what the seats' numbers mean in every later move."""

    def seated(self, players: Sequence[str]) -> tuple[str, ...]:
        """The players after it."""
        raise NotImplementedError

    def moved(self, seat: int) -> int:
        """The new number of a seat that stays."""
        raise NotImplementedError

    def stays(self, seat: int) -> bool:
        return True

    def newcomers_roles(self, players: int) -> dict[int, tuple[str, ...]]:
        """By the newcomer's seat, given the number of players before."""
        return {}
