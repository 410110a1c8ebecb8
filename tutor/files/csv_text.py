"""CSV, however a spreadsheet saved it, and written so that none runs a cell as a formula."""

import csv
import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice
from typing import Any

from tutor.files.columns import HEADER_WITHIN, Header, find_header
from tutor.files.errors import InputError, curly_hint, quoted
from tutor.files.shapes import Keys, bare
from tutor.files.tree import CODE_FENCE
from tutor.files.workbook import Rows

NO_EFFECT = "nothing"
TOTALS = ("total", "totals", "sum", "grandtotal", "subtotal")
_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\x1f"
_LONGEST_LABEL = LONGEST_EFFECT = 200
# What tells effects, as in "draw_cards count=2", from a sentence.
NOTATION = re.compile(
    r"^[a-z]+_[a-z]|\b(who|from|count|likes|losers|(add|subtract|reset) counter)="
    r"|\b(who|from|count) =",
    re.IGNORECASE,
)
# A spreadsheet runs a cell that starts so as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def csv_rows(text: str, card: Keys, lines_before: int = 0) -> Rows:
    if CODE_FENCE.search(text.partition('"')[0]):  # and not just inside a cell
        text = CODE_FENCE.sub("", text)
    rows = list(_rows(text, _delimiter(text, card), lines_before))
    for number, cells in rows:
        _refuse_split_quote([cell for cell in cells if cell], number)
    return rows


def to_csv(cards: Iterable[Mapping[str, Any]], columns: Collection[str], line_end: str) -> str:
    out = StringIO()
    writer = csv.writer(out, lineterminator=line_end)
    writer.writerow(columns)
    writer.writerows([cell_of(key, one.get(key)) for key in columns] for one in cards)
    return out.getvalue()


def unguarded(cell: str) -> str:
    """The text of a cell that `to_csv` may have written."""
    return cell[1:] if cell.startswith("'") and _is_guarded(cell[1:]) else cell


def _rows(text: str, delimiter: str, lines_before: int) -> Iterator[tuple[int, list[str]]]:
    row = lines_before
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row, cells in enumerate(reader, lines_before + 1):
            yield row, [cell.strip() for cell in cells]
    except csv.Error as error:
        cause = "a quotation mark is not closed, or is not doubled inside a quoted cell."
        raise InputError(
            "a cell is too long." if "limit" in str(error) else cause, row + 1
        ) from None


def _delimiter(text: str, card: Keys) -> str:
    """The one that shows the most headings that we know."""
    headers: dict[str, Header] = {}
    for delimiter in _DELIMITERS:
        # With the wrong delimiter, or in a title, quotation marks need not make sense.
        reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
        top: list[list[str]] = []
        with suppress(csv.Error):
            top += islice(reader, HEADER_WITHIN)
        headers[delimiter] = find_header(enumerate(top, 1), card)
    ranks = {d: (len(h.places), -h.row, len(h.titles)) for d, h in headers.items()}
    best = max(ranks, key=ranks.__getitem__)
    if len(headers[best].titles) == 1 and "text" in headers[best].places:
        return _NO_DELIMITER  # a list of sentences, whose commas nobody quotes
    return best


def _refuse_split_quote(cells: Sequence[str], row: int) -> None:
    opened = next((cell for cell in cells if cell[0] == "“" and "”" not in cell), None)
    if opened and any(cell[-1] == "”" and "“" not in cell for cell in cells):
        cause = f"the cell that starts {quoted(opened)} is split in two.{curly_hint(opened)}"
        raise InputError(cause, row)


def cell_of(key: str, value: Any) -> str:
    """Returns the text of a cell for one of a card's keys, as a file would state it."""
    if key == "only_when" and value:
        value = "\n".join(value)
    elif isinstance(value, list):
        short = _in_short(value) if key == "effects" else ""
        value = short or json.dumps(value, ensure_ascii=False)
    text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    return f"'{text}" if _is_guarded(text) else text


def _in_short(effects: Sequence[Mapping[str, Any]]) -> str:
    """Returns nothing if the short notation cannot say them."""
    values = [str(value) for effect in effects for value in effect.values()]
    if any("when" in effect for effect in effects) or re.search("[=;]", "".join(values)):
        return ""
    parts = [" ".join(v if k == "do" else f"{k}={v}" for k, v in one.items()) for one in effects]
    if not parts:
        return NO_EFFECT
    text = "; ".join(parts)
    return text if NOTATION.search(text) and max(map(len, parts)) <= LONGEST_EFFECT else ""


def _is_guarded(text: str) -> bool:
    """Whether it is written after an apostrophe, so that nothing takes it for more than text."""
    rest = text.lstrip("'")
    not_a_card = len(rest) < _LONGEST_LABEL and bare(rest) in (*TOTALS, "name")
    return bool(_FORMULA.match(text)) or not_a_card or rest.startswith(("“", "```"))
