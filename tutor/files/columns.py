"""Finding a sheet's header, and what each of its columns means."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import islice

from tutor.engine.words import listed
from tutor.files.errors import InputError, quoted, unknown
from tutor.files.shapes import Keys, bare

HEADER_WITHIN = 30  # rows
PROMPT = ("prompt", "prompts", "prompttext", "challenge", "challenges")
# Of two headings for one field, the earlier in its list is read.
_HEADINGS = {
    "name": ("name", "cardname", "title", "cardtitle", "card"),
    "kind": ("kind", "type", "cardtype"),
    "type": ("type", "kind", "cardtype", "challengetype"),
    "text": ("text", "cardtext", "rulestext", "ruletext", *PROMPT, "effecttext", "rules"),
    "copies": ("copies", "quantity", "qty", "count", "amount", "numberofcopies", "howmany"),
    "effects": ("effects", "effect"),
}
_HEADINGS["text"] += ("ability", "superpower", "description", "effect", "effects")
_MISSPELT = 0.85  # how alike two words are, by difflib


@dataclass(frozen=True)
class Header:
    row: int
    titles: Sequence[str]
    places: dict[str, int]  # of the columns that are read, by a card's key

    @cached_property
    def width(self) -> int:
        """Up to its last title."""
        return max((place + 1 for place, title in enumerate(self.titles) if title), default=0)

    def heading(self, key: str) -> str:
        return bare(self.titles[self.places[key]]) if key in self.places else ""


def find_header(rows: Iterable[tuple[int, Sequence[str]]], card: Keys) -> Header:
    """The first of the top rows with the most headings that we know."""
    best = Header(1, (), {})
    for number, cells in islice(rows, HEADER_WITHIN):
        places = _places(cells, card)
        if len(places) > len(best.places):
            best = Header(number, cells, places)
    return best


def check_header(header: Header, card: Keys, required: Iterable[str]) -> None:
    headings = [bare(title) for title in header.titles]
    for key, place in header.places.items():
        if headings.count(headings[place]) > 1:
            cause = f"two columns mean '{key}': both are called {quoted(header.titles[place])}."
            raise InputError(cause, header.row)
    if missing := [f"'{key}'" for key in required if key not in header.places]:
        cause = f"a header row needs the column {listed(missing)}."
        raise InputError(f"{cause} The columns are {listed(list(card.shapes))}.", header.row)
    # To skip "Quantiy" would make one copy of every card.
    absent = [name for key in card.shapes if key not in header.places for name in _names(key)]
    known = {name for key in header.places for name in _names(key)}
    for title in header.titles:
        close = get_close_matches(bare(title), absent, 1, _MISSPELT)
        if close and bare(title) not in known:
            raise unknown("column", title, close, header.row)


def _names(key: str) -> Sequence[str]:
    return _HEADINGS.get(key, (bare(key),))


def _places(titles: Sequence[str], card: Keys) -> dict[str, int]:
    free = {bare(title): place for place, title in enumerate(titles) if title}
    places = {}
    # "Effect" is a card's text only in a game whose cards have no effects.
    for key in sorted(card.shapes, key=lambda key: key == "text"):
        if name := next((name for name in _names(key) if name in free), None):
            places[key] = free.pop(name)
    return places
