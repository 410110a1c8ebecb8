"""Lays out hands and piles in rows, for a game that has no picture of its own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.draw.render import fit, text_width

ROW_HEIGHT = 54
_FACE_SIZE, _CAPTION_SIZE = 15, 11
_NARROWEST, _WIDEST, _WIDEST_CAPTION = 26, 104, 130
_BETWEEN_CARDS, _BETWEEN_PILES, _FANNED = 3, 14, 7
_MOST_BACKS, _MOST_FACES = 5, 30


class DrawnCard(NamedTuple):
    x: float
    width: float
    face: str | None  # None is its back


@dataclass(frozen=True)
class DrawnPile:
    caption: str
    cards: Sequence[DrawnCard]
    width: float
    x: float = 0


def in_rows(
    piles: Iterable[tuple[str, Sequence[str | None]]], width: float
) -> list[list[DrawnPile]]:
    """Each pile is a caption and its cards' faces. Returns as many to a row as fit, centred."""
    rows: list[list[DrawnPile]] = []
    for pile in (part for caption, faces in piles for part in _parts(caption, faces, width)):
        x = rows[-1][-1].x + rows[-1][-1].width + _BETWEEN_PILES if rows else width
        if x + pile.width > width:
            rows.append([pile])
        else:
            rows[-1].append(replace(pile, x=x))
    margins = [(width - row[-1].x - row[-1].width) / 2 for row in rows]
    return [
        [replace(pile, x=pile.x + margin) for pile in row]
        for row, margin in zip(rows, margins, strict=True)
    ]


def _parts(caption: str, faces: Sequence[str | None], width: float) -> Iterator[DrawnPile]:
    """A pile that is too long for one row goes on in the next."""
    face_down = not any(faces)
    shown = faces[-(_MOST_BACKS if face_down else _MOST_FACES) :]
    caption = fit(caption, _WIDEST_CAPTION, _CAPTION_SIZE)
    if len(shown) < len(faces):
        caption = f"{caption}: {len(faces)}"
    cards: list[DrawnCard] = []
    x = 0.0
    for face in shown:
        text = face and fit(face, _WIDEST - 10, _FACE_SIZE)
        card_width = max(_NARROWEST, text_width(text or "", _FACE_SIZE) + 10)
        if x + card_width > width:
            yield _pile(caption, cards)
            caption, cards, x = "", [], 0
        cards.append(DrawnCard(x, card_width, text))
        x += _FANNED if face_down else card_width + _BETWEEN_CARDS
    yield _pile(caption, cards)


def _pile(caption: str, cards: Sequence[DrawnCard]) -> DrawnPile:
    cards_width = cards[-1].x + cards[-1].width if cards else _NARROWEST
    return DrawnPile(caption, cards, max(cards_width, text_width(caption, _CAPTION_SIZE)))
