"""The table as a picture: seats in a ring, and whatever the game puts in the middle."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.draw.plain_picture import plain_picture
from tutor.draw.render import fit, render
from tutor.engine.own.memory import counters_of, roles_of
from tutor.engine.table import Table
from tutor.spec import installed

WIDTH = 360
_TOP, _FOOT, _MARGIN, _GAP = 44, 33, 8, 6
_SEAT_HEIGHT, _WIDEST_SEAT, _IN_A_ROW = 56, 169, 4
_BADGE = 12  # the room above a seat
_NOTE_SIZE, _NOTE_HEIGHT, _MOST_NOTE_LINES = 10, 12, 5
_MARK = re.compile("<if ([^>]*)>(.*?)</if>")


class SeatNote(NamedTuple):
    words: str
    number: int | None = None

    def __str__(self) -> str:
        return self.words if self.number is None else f"{self.words} {self.number}"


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


def _across(players: int) -> tuple[int, float]:
    """The number of seats in the top row, and the width of each."""
    top = min(_IN_A_ROW, (players + 1) // 2)
    return top, min(_WIDEST_SEAT, (WIDTH - 2 * _MARGIN + _GAP) / top - _GAP)


def ring(players: int, middle_height: float, note_lines: int = 0) -> tuple[list[Box], Box]:
    """The seats, clockwise from the top left, and the space between them."""
    top, width = _across(players)
    height = _SEAT_HEIGHT + note_lines * _NOTE_HEIGHT
    step = height + _BADGE
    bottom = min(_IN_A_ROW, players - top)
    left = (players - top - bottom) // 2
    right = players - top - bottom - left
    inset = _MARGIN + (width + _GAP if right else 0)
    middle = Box(inset, _TOP + step, WIDTH - 2 * inset, max(middle_height, right * step))

    def row(count: int, y: float) -> list[Box]:
        start = (WIDTH - count * (width + _GAP) + _GAP) / 2
        return [Box(start + n * (width + _GAP), y, width, height) for n in range(count)]

    def column(count: int, x: float) -> list[Box]:
        return [Box(x, middle.y + 8 + n * step, width, height) for n in range(count)]

    seats = row(top, _TOP) + column(right, WIDTH - _MARGIN - width)
    seats += row(bottom, middle.y + middle.height + 14)[::-1] + column(left, _MARGIN)[::-1]
    return seats, middle


@lru_cache(maxsize=32)
def ending_of(table: Table, position: object) -> EndNotice | None:
    spec = installed()[table.ruleset.key]
    ending: EndNotice | None = spec.load(spec.picture, plain_picture)(table, position)["ending"]
    return ending


def _notes(
    table: Table, position: Any, of_the_game: Sequence[Sequence[SeatNote]]
) -> list[list[SeatNote]]:
    """By seat, what own rules and cards add: roles, the game's own notes, and counters."""
    counters = counters_of(table, position).items()
    return [
        [
            *map(SeatNote, roles_of(table, position, seat)),
            *of_the_game[seat],
            *(SeatNote(counter, counts[seat]) for counter, counts in counters),
        ]
        for seat in table.seats
    ]


def _in_lines(notes: Sequence[SeatNote], width: float) -> list[str]:
    """As many to a line as fit. A note that is too long keeps its number."""
    lines: list[str] = []
    for note in notes:
        joined, whole = f"{lines[-1]} · {note}" if lines else "", str(note)
        if joined and fit(joined, width, _NOTE_SIZE) == joined:
            lines[-1] = joined
        elif note.number is None or fit(whole, width, _NOTE_SIZE) == whole:
            lines.append(fit(whole, width, _NOTE_SIZE))
        else:
            lines.append(f"{fit(note.words, width - 22, _NOTE_SIZE)} {note.number}")
    if len(lines) > _MOST_NOTE_LINES:
        return [*lines[: _MOST_NOTE_LINES - 1], "…"]
    return lines


def picture_svg(
    table: Table, position: object, before: object = None, marks: Marks | None = None
) -> str:
    """With the position `before`, each player's gains and losses since then are marked."""
    spec = installed()[table.ruleset.key]
    marks = marks or Marks()
    if spec.picture:  # it shows no secret, so all the phones at a table can share one drawing
        conceal = table.ruleset.conceal
        position, before = conceal(position, None), before and conceal(before, None)
    inviting = (place for place in marks.inviting if place not in marks.refused)
    kinds = {"live": marks.live, "refused": marks.refused, "inviting": inviting}
    kept = {f"{kind} {place}" for kind, places in kinds.items() for place in places}
    always, conditions, marked = _drawing(table, position, before, marks.moving)
    rest = zip(conditions, marked, always[1:], strict=True)
    return always[0] + "".join([mark + text if it in kept else text for it, mark, text in rest])


@lru_cache(maxsize=32)
def _drawing(table: Table, position: object, before: object, moving: bool) -> list[list[str]]:
    """Returns the SVG in pieces: what is always drawn, and between those each mark and its name."""
    spec = installed()[table.ruleset.key]
    draw = spec.load(spec.picture, plain_picture)
    picture = draw(table, position)
    notes = _notes(table, position, picture.get("notes") or [()] * len(table.seats))
    room = _across(len(table.seats))[1] - 12
    lines = [_in_lines(own, room) for own in notes]
    seats, middle = ring(len(table.players), picture["middle_height"], max(map(len, lines)))
    svg = render(
        f"{table.ruleset.key}/picture.svg" if spec.picture else "draw/plain-picture.svg",
        **picture | {"notes": notes},
        note_lines=lines,
        Place=Place,
        moving=moving,
        then=draw(table, before) if before and moving else picture,
        view=table.ruleset.look(table, position),
        was=table.ruleset.look(table, before or position),
        phases=table.ruleset.phases,
        names=table.players,
        boxes=seats,
        middle=middle,
        width=WIDTH,
        height=max(middle.y + middle.height, *(seat.y + seat.height for seat in seats)) + _FOOT,
    )
    pieces = _MARK.split(svg)
    return [pieces[::3], pieces[1::3], pieces[2::3]]
