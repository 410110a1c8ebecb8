"""Cards as CSV, however a spreadsheet saved it. A node's line is its row."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice, zip_longest
from typing import Any

from tutor.engine.words import listed
from tutor.files.errors import InputError, curly_hint, quoted, unknown
from tutor.files.shapes import Keys, bare
from tutor.files.tree import CODE_FENCE, List, Map, Node, Scalar

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 30  # rows
_ALSO_CALLED = {
    "name": ("card", "cardname", "title"),
    "kind": ("type", "cardtype"),
    "type": ("kind", "cardtype"),
    "text": ("description", "cardtext", "prompt", "challenge"),
    "copies": ("count", "quantity", "qty", "amount"),
}
_OWNERS_OWN = ("note", "notes", "remark", "remarks", "comment", "comments", "id")
# A spreadsheet runs a cell that starts so as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_EFFECT = re.compile(r"([^=]+?)((?:\s+\w+\s*=\s*[^\s=]+)*)")
_SETTING = re.compile(r"(\w+)\s*=\s*(\S+)")
_NO_EFFECT = "nothing"
_LONGEST_EFFECT = 200
_TOTALS = ("total", "totals", "sum", "grandtotal", "subtotal")


def card_rows(text: str, card: Keys, lines_before: int = 0) -> List:
    names = {also: key for key in card.shapes for also in (bare(key), *_ALSO_CALLED.get(key, ()))}
    if CODE_FENCE.search(text.partition('"')[0]):  # and not just inside a cell
        text = CODE_FENCE.sub("", text)
    delimiter, header = _layout(text, names, card.required)
    rows = islice(_rows(text, delimiter), header - 1, None)
    _, titles = next(rows)
    columns = _columns(titles, names, header)
    cards: list[Node] = []
    for number, cells in rows:
        row = lines_before + number
        filled = [cell for cell in cells if cell]
        if not filled or filled == [title for title in titles if title]:
            continue
        is_total = filled[0][0] != "'" and bare(filled[0]) in _TOTALS
        if is_total and all(cell.isdigit() for cell in filled[1:]):
            raise InputError(f"{quoted(filled[0])} looks like a total. Remove that row.", row)
        _refuse_split_quote(filled, row)
        cards.append(Map(list(_entries(columns, cells, row)), row))
    if not cards:
        raise InputError("there is no card under this header.", header)
    return List(cards)


def to_csv(cards: Iterable[Mapping[str, Any]], columns: Collection[str], line_end: str) -> str:
    out = StringIO()
    writer = csv.writer(out, lineterminator=line_end)
    writer.writerow(columns)
    writer.writerows([_cell(one.get(key)) for key in columns] for one in cards)
    return out.getvalue()


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    row = 0
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row, cells in enumerate(reader, 1):
            yield row, [cell.strip() for cell in cells]
    except csv.Error as error:
        cause = "a quotation mark is not closed, or is not doubled inside a quoted cell."
        raise InputError(
            "a cell is too long." if "limit" in str(error) else cause, row + 1
        ) from None


def _layout(text: str, names: Mapping[str, str], required: Sequence[str]) -> tuple[str, int]:
    """The delimiter and the header's row: whichever show the most known column names."""
    found = []
    for delimiter in _DELIMITERS:
        # With the wrong delimiter, or in a title, quotation marks need not make sense.
        rows = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
        with suppress(csv.Error):
            for row, cells in enumerate(islice(rows, _HEADER_WITHIN), 1):
                keys = {names[bare(cell)] for cell in cells if bare(cell) in names}
                found.append((len(keys), -row, len(cells), delimiter, keys))
    _, row, _, delimiter, keys = max(found, key=lambda f: f[:3], default=(0, 0, 0, "", set[str]()))
    if missing := [f"'{key}'" for key in required if key not in keys]:
        allowed = listed(list(dict.fromkeys(names.values())))
        cause = f"a header row needs the column {listed(missing)}. The columns are {allowed}."
        raise InputError(cause, -row if keys else 1)
    return delimiter, -row


def _columns(titles: Sequence[str], names: Mapping[str, str], row: int) -> list[str | None]:
    """Each column's key: empty for one that is not read, and None for one with no name."""
    columns: list[str | None] = []
    for title in titles:
        key = "" if bare(title) in _OWNERS_OWN else names.get(bare(title))
        if title and key is None:
            raise unknown("column", title, dict.fromkeys(names.values()), row)
        if key and key in columns:
            raise InputError(f"two columns mean '{key}'; the second is {quoted(title)}.", row)
        columns.append(key)
    return columns


def _refuse_split_quote(cells: Sequence[str], row: int) -> None:
    opened = next((cell for cell in cells if cell[0] == "“" and "”" not in cell), None)
    if opened and any(cell[-1] == "”" and "“" not in cell for cell in cells):
        cause = f"the cell that starts {quoted(opened)} is split in two.{curly_hint(opened)}"
        raise InputError(cause, row)


def _entries(
    columns: Sequence[str | None], cells: Sequence[str], row: int
) -> Iterator[tuple[Scalar, Node]]:
    for key, cell in zip_longest(columns, cells):
        if cell and key is None:
            raise InputError(
                f"{quoted(cell)} is under no column name. If it belongs to the cell before it, "
                "put that cell in quotation marks.",
                row,
            )
        if cell and key:
            text = cell[1:] if cell[0] == "'" and _is_guarded(cell[1:]) else cell
            yield Scalar(key, row), _effects(text, row) if key == "effects" else Scalar(text, row)


def _effects(text: str, row: int) -> Node:
    """As in "steal_fans from=target count=2; draw_cards"."""
    effects: list[Node] = []
    for part in filter(None, map(str.strip, re.split(r"[;\n]", text))):
        found = _EFFECT.fullmatch(part) if len(part) <= _LONGEST_EFFECT else None
        if not found:
            cause = f"{quoted(part)} is not an effect such as 'gain_fans who=target count=2'."
            raise InputError(cause, row)
        if bare(part) != _NO_EFFECT:
            pairs = [("do", found[1]), *_SETTING.findall(found[2])]
            effects.append(Map([(Scalar(k, row), Scalar(v, row)) for k, v in pairs], row))
    return List(effects, row)


def _cell(value: Any) -> str:
    if isinstance(value, list):
        effects = (
            " ".join(str(v) if key == "do" else f"{key}={v}" for key, v in effect.items())
            for effect in value
        )
        return "; ".join(effects) or _NO_EFFECT
    text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    return f"'{text}" if _is_guarded(text) else text


def _is_guarded(text: str) -> bool:
    """Whether it is written after an apostrophe, so that nothing takes it for more than text."""
    rest = text.lstrip("'")
    not_a_card = len(rest) < _LONGEST_EFFECT and bare(rest) in (*_TOTALS, "name")
    return bool(_FORMULA.match(text)) or not_a_card or rest.startswith(("“", "```"))
