"""The table as a picture: seats in a ring, and whatever the game puts in the middle."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from tutor.draw.plain_picture import plain_picture
from tutor.draw.render import render
from tutor.engine.table import Table
from tutor.spec import installed

WIDTH = 360
_TOP, _FOOT, _MARGIN, _GAP = 44, 33, 8, 6
_SEAT_HEIGHT, _WIDEST_SEAT, _IN_A_ROW = 56, 169, 4
_ROW = _SEAT_HEIGHT + 12  # with room for a badge


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float


class Place(NamedTuple):
    """A part of the picture: a "seat" or something in it, the "middle", "deck" or "phase"."""

    part: str
    seat: int | None = None

    def __str__(self) -> str:
        return self.part if self.seat is None else f"{self.part}-{self.seat}"


class EndNotice(NamedTuple):
    """That the game is about to end."""

    label: str  # on the picture
    sentence: str  # beside it


@dataclass(frozen=True)
class Marks:
    """What a page adds to the picture."""

    live: Collection[Place] = ()  # these answer a tap
    inviting: Collection[Place] = ()
    refused: Collection[Place] = ()
    moving: bool = False


def ring(players: int, middle_height: float) -> tuple[list[Box], Box]:
    """The seats, clockwise from the top left, and the space between them."""
    top = min(_IN_A_ROW, (players + 1) // 2)
    bottom = min(_IN_A_ROW, players - top)
    left = (players - top - bottom) // 2
    right = players - top - bottom - left
    width = min(_WIDEST_SEAT, (WIDTH - 2 * _MARGIN + _GAP) / top - _GAP)
    inset = _MARGIN + (width + _GAP if right else 0)
    middle = Box(inset, _TOP + _ROW, WIDTH - 2 * inset, max(middle_height, right * _ROW))

    def row(count: int, y: float) -> list[Box]:
        start = (WIDTH - count * (width + _GAP) + _GAP) / 2
        return [Box(start + n * (width + _GAP), y, width, _SEAT_HEIGHT) for n in range(count)]

    def column(count: int, x: float) -> list[Box]:
        return [Box(x, middle.y + 8 + n * _ROW, width, _SEAT_HEIGHT) for n in range(count)]

    seats = row(top, _TOP) + column(right, WIDTH - _MARGIN - width)
    seats += row(bottom, middle.y + middle.height + 14)[::-1] + column(left, _MARGIN)[::-1]
    return seats, middle


def ending_of(table: Table, position: object) -> EndNotice | None:
    spec = installed()[table.ruleset.key]
    ending: EndNotice | None = spec.load(spec.picture, plain_picture)(table, position)["ending"]
    return ending


def picture_svg(
    table: Table, position: object, before: object = None, marks: Marks | None = None
) -> str:
    """With the position `before`, each player's gains and losses since then are marked."""
    spec = installed()[table.ruleset.key]
    draw, marks = spec.load(spec.picture, plain_picture), marks or Marks()
    picture = draw(table, position)
    seats, middle = ring(len(table.players), picture["middle_height"])
    return render(
        f"{table.ruleset.key}/picture.svg" if spec.picture else "draw/plain-picture.svg",
        **picture,
        Place=Place,
        marks=marks,
        then=draw(table, before) if before and marks.moving else picture,
        view=table.ruleset.look(table, position),
        was=table.ruleset.look(table, before or position),
        phases=table.ruleset.phases,
        names=table.players,
        boxes=seats,
        middle=middle,
        width=WIDTH,
        height=max(middle.y + middle.height, *(seat.y + _SEAT_HEIGHT for seat in seats)) + _FOOT,
    )
