"""Cards from a sheet as their designer keeps it. A node's line is its row."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tutor.engine.words import counted, listed
from tutor.files.columns import PROMPT, check_header, find_header
from tutor.files.csv_text import LONGEST_EFFECT, NO_EFFECT, NOTATION, TOTALS, unguarded
from tutor.files.errors import InputError, quoted
from tutor.files.shapes import Keys, Names, Number, Word, bare
from tutor.files.tree import List, Map, Node, Scalar, parse
from tutor.files.workbook import Rows

_SETTING = re.compile(r"\s+(\w+)\s*=\s*")
_WRITTEN_OUT = re.compile(r"""\[?\s*\{\s*\W?do\W?:""")
_OF_RULES = ("only_when", "while_in_play")
_MOST_NAMED = 10


class CardSheet:
    """`name` is that of a workbook's tab."""

    def __init__(self, rows: Rows, card: Keys, name: str = "") -> None:
        self.name, self.card = name, card
        self.header = find_header(rows, card)
        self.rows = [(row, cells) for row, cells in rows if row > self.header.row]
        words = {k: s for k, s in card.when_given.items() if isinstance(s, Word)}
        self._type_key, self._types = next(iter(words.items()))
        self.needed = [key for key in card.required if key != self._type_key]
        self._untyped, self._none_left = 0, 0
        if self._type_key not in self.header.places:
            self._find_types()

    @property
    def has_cards(self) -> bool:
        return bool(self.rows) and all(key in self.header.places for key in self.needed)

    @property
    def is_plainly_cards(self) -> bool:
        headings = self.header.places
        return len(headings) > 1 or "text" in headings or bool(self._type_of_tab)

    def fit(self) -> tuple[bool, bool, bool, int]:
        """How well it suits this game's cards, to be compared with another game's."""
        types = (bare(self._values(cells).get(self._type_key, "")) for _, cells in self.rows)
        typed = any(word in self._types.meant for word in types) or bool(self._type_of_tab)
        prompts = "text" in self.needed and self.header.heading("text") in PROMPT
        return typed, self.has_cards, prompts, len(self.header.places)

    def cards(self) -> list[Map]:
        check_header(self.header, self.card, self.needed)
        for key in _OF_RULES:
            if key in self.header.places and self._is_prose(key):
                del self.header.places[key]
        cards = []
        for row, cells in self.rows:
            self._refuse_stray(cells, row)
            values = self._values(cells)
            if not values or values == self._values(self.header.titles):
                continue
            if _is_zero(values.get("copies", "")):
                self._none_left += 1
            else:
                cards.append(Map([(Scalar(k, row), v) for k, v in self._fields(values, row)], row))
        if not cards:
            raise InputError("there is no card under this header.", self.header.row)
        return cards

    def notices(self) -> Iterator[str]:
        """What `cards` left out or assumed."""
        read = self.header.places.values()
        titles = {place: title for place, title in enumerate(self.header.titles) if title}
        used = {place for _, cells in self.rows for place, cell in enumerate(cells) if cell}
        skipped = [
            quoted(titles[place]) if place in titles else f"number {place + 1}"
            for place in sorted({*titles, *used}.difference(read))
        ]
        if len(skipped) > _MOST_NAMED:
            skipped[_MOST_NAMED:] = [f"{len(skipped) - _MOST_NAMED} more"]
        if skipped:
            yield f"Skipped the column{'s' if skipped[1:] else ''} {listed(skipped)}."
        if self._none_left:
            yield f"Left out {counted(self._none_left, 'row')} with a quantity of 0."
        if self._untyped:
            untyped, taken = counted(self._untyped, "row"), self._usual_type.capitalize()
            yield f"Took {untyped} with no {self._type_key} as {taken} cards."

    @property
    def _type_of_tab(self) -> str:
        """A tab that is called "Profiles" holds Profiles."""
        return self._types.meant.get(bare(self.name).removesuffix("cards").removesuffix("s"), "")

    @property
    def _usual_type(self) -> str:
        required = self._type_key in self.card.required
        return self._type_of_tab or (self._types.words[0] if required else "")

    def _find_types(self) -> None:
        """A column that holds only types gives them, whatever it is called."""
        words: dict[int, set[str]] = {}
        for _, cells in self.rows:
            for place, cell in enumerate(cells[: self.header.width]):
                if cell and place not in self.header.places.values():
                    words.setdefault(place, set()).add(bare(cell))
        for place, column in words.items():
            if column <= self._types.meant.keys():
                self.header.places.setdefault(self._type_key, place)

    def _is_prose(self, key: str) -> bool:
        """A designer's column may be called "Only when" and hold sentences. It is skipped."""
        if self.header.titles[self.header.places[key]] == key:
            return False
        for row, cells in self.rows:
            with suppress(InputError, KeyError):
                cell = unguarded(self._values(cells)[key])
                self.card.when_given[key].read(_rules(key, cell, row), key, Names())
                return False
        return True

    def _values(self, cells: Sequence[str]) -> dict[str, str]:
        places = self.header.places.items()
        return {key: cells[place] for key, place in places if place < len(cells) and cells[place]}

    def _refuse_stray(self, cells: Sequence[str], row: int) -> None:
        first, *rest = [cell for cell in cells if cell] or [""]
        if first[:1] != "'" and bare(first) in TOTALS and all(cell.isdigit() for cell in rest):
            raise InputError(f"{quoted(first)} looks like a total. Remove that row.", row)
        # In a workbook, no comma can have split a cell.
        if not self.name and (stray := next(filter(None, cells[self.header.width :]), None)):
            raise InputError(
                f"{quoted(stray)} is under no column name. If it belongs to the cell before it, "
                "put that cell in quotation marks.",
                row,
            )

    def _fields(self, values: dict[str, str], row: int) -> Iterator[tuple[str, Node]]:
        values = {key: unguarded(cell) for key, cell in values.items()}
        effects = values.pop("effects", "")
        for key in _OF_RULES:
            if cell := values.pop(key, ""):
                yield key, _rules(key, cell, row)
        if _WRITTEN_OUT.match(effects):
            yield "effects", _as_yaml(effects, row)
        elif self._is_notation(effects):
            yield "effects", _effects(effects, row)
        elif effects and effects != values.get("text"):
            # Words are shown to the table. No effect is ever made up from them.
            values["text"] = f"{values.get('text', '')} {effects}"
        if self._type_key not in values and self._usual_type:
            values[self._type_key] = self._usual_type
            self._untyped += 1
        yield from ((key, Scalar(text, row)) for key, text in values.items())

    def _is_notation(self, cell: str) -> bool:
        if NOTATION.search(cell) or bare(cell) == NO_EFFECT:
            return True
        if self.header.heading("effects") != "effects" or not cell:
            return False
        shape: Any = self.card.when_given["effects"]
        return all(bare(part) in shape.declared.meant for part in _parts(cell))


def _is_zero(copies: str) -> bool:
    with suppress(InputError):
        return Number(0, 0).read(Scalar(copies), "copies", Names()) == 0
    return False


def _rules(key: str, cell: str, row: int) -> Node:
    if key == "while_in_play" or cell.startswith("["):
        return _as_yaml(cell, row)
    has_quotes = re.search("[\"'“]", cell)  # in which a semicolon may be part of a name
    conditions = filter(str.strip, cell.splitlines()) if has_quotes else _parts(cell)
    return List([Scalar(condition, row) for condition in conditions], row)


def _as_yaml(cell: str, row: int) -> Node:
    """For what the short notation cannot say."""

    def on_the_row(node: Node) -> Node:
        if isinstance(node, List):
            return List([on_the_row(item) for item in node.items], row)
        if isinstance(node, Map):
            return Map([(replace(k, line=row), on_the_row(v)) for k, v in node.entries], row)
        return replace(node, line=row)

    try:
        return on_the_row(parse(cell))
    except InputError as error:
        raise InputError(error.cause, row) from None


def _parts(effects: str) -> Iterator[str]:
    return filter(None, map(str.strip, re.split(r"[;\n]", effects)))


def _effects(text: str, row: int) -> Node:
    """As in "steal_fans from=target count=2; draw_cards"."""
    effects: list[Node] = []
    for part in _parts(text):
        words = ["do", *_SETTING.split(part[:LONGEST_EFFECT])]  # keys and values in turn
        if len(part) > LONGEST_EFFECT or any("=" in word or not word for word in words):
            cause = f"{quoted(part)} is not an effect such as 'gain_fans who=target count=2'."
            raise InputError(cause, row)
        if bare(part) != NO_EFFECT:
            pairs = zip(words[::2], words[1::2], strict=True)
            effects.append(Map([(Scalar(k, row), Scalar(v, row)) for k, v in pairs], row))
    return List(effects, row)
