"""Reading the sheets of an .xlsx file as rows of text, and writing one."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import BadZipFile, ZipFile

from tutor.files.errors import InputError
from tutor.files.text import MAX_BYTES, refuse_too_large

Rows = list[tuple[int, list[str]]]  # each with its number
_MOST_UNPACKED = 5 * MAX_BYTES  # the markup round 1 MB of cards
_MOST_ROWS = 10_000  # that are not blank: twice the cards of the largest pack
_LONGEST_CELL = 32_767
_LAST_ROW = 1_048_576
_UNREADABLE = "this is not an .xlsx workbook, or it is damaged. Save it as .xlsx or as CSV."


def sheets_in(data: bytes) -> dict[str, Rows]:
    """The sheets that are not hidden, by name. A formula gives its saved result."""
    refuse_too_large(data)
    try:
        unpacked = sum(part.file_size for part in ZipFile(BytesIO(data)).infolist())
    except (BadZipFile, NotImplementedError, ValueError):
        raise InputError(_UNREADABLE) from None
    if unpacked > _MOST_UNPACKED:
        raise InputError("unpacked, this workbook is larger than the limit of 5 MB.")
    sheets: dict[str, Rows] = {}
    size = filled = 0
    # openpyxl warns of styles and validations that it would not save again.
    with warnings.catch_warnings(action="ignore"):
        for name, number, cells in _rows(data):
            size += sum(len(cell.encode(errors="replace")) + 1 for cell in cells)
            if size > MAX_BYTES:
                raise InputError("this workbook's cells hold more than the limit of 1 MB.")
            if any(cells):
                filled += 1
                if filled > _MOST_ROWS:
                    raise InputError(f"this workbook has more than the limit of {_MOST_ROWS} rows.")
                sheets.setdefault(name, []).append((number, cells))
    return sheets


def to_workbook(rows: Iterable[Sequence[str | int]]) -> bytes:
    """Every cell is a number or text, and so never a formula."""
    from openpyxl import Workbook  # noqa: PLC0415 - slow to import, and seldom needed

    book, out = Workbook(), BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "A2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if len(str(value)) > _LONGEST_CELL:
                raise InputError(f"row {number} has a cell too long for a workbook. Use YAML.")
            if value != "":
                sheet.cell(number, column, value).data_type = "n" if isinstance(value, int) else "s"
    book.save(out)
    return out.getvalue()


def _rows(data: bytes) -> Iterator[tuple[str, int, list[str]]]:
    from openpyxl import load_workbook  # noqa: PLC0415 - slow to import, and seldom needed

    try:
        results, formulas = (
            load_workbook(BytesIO(data), read_only=True, data_only=only, keep_links=False)
            for only in (True, False)
        )
        for sheet in results.worksheets:
            if sheet.sheet_state != "visible":
                continue
            rows = zip(_cells(sheet), _cells(formulas[sheet.title]), strict=True)
            for number, (shown, typed) in enumerate(rows, 1):
                if shown:
                    yield sheet.title, number, list(map(_text, shown, typed))
    except Exception:  # openpyxl passes on whatever a damaged file makes its parsers raise
        raise InputError(_UNREADABLE) from None


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # some programs state them wrongly
    return islice(sheet.rows, _LAST_ROW)


def _text(shown: Any, typed: Any) -> str:
    value = shown.value
    if value is None and shown.data_type == "n":
        value = typed.value  # a formula that was never worked out must not pass for a blank
    return "" if value is None else str(value).strip().replace("\r\n", "\n")
