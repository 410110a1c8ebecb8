"""From a file's bytes to text."""

import os
from json import detect_encoding
from pathlib import Path

from tutor.files.errors import InputError, quoted

MAX_BYTES = 1_000_000
# `--encoding` sets it, so that it reaches a command's workers and kernels too.
ENCODING_VARIABLE = "RULES_TUTOR_ENCODING"
ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = 'save it again as UTF-8 (in a spreadsheet, Save As "CSV UTF-8")'


class UnknownEncodingError(InputError):
    """A few names are too little to tell code pages apart, so none is guessed."""


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError("there is no such file or folder.") from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.") from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), encoding=named_encoding())


def named_encoding() -> str:
    return os.environ.get(ENCODING_VARIABLE, "")


def decode(data: bytes, *, encoding: str = "") -> str:
    """`encoding` is only for data that is not Unicode, since a folder may hold both kinds."""
    refuse_too_large(data)
    if data.startswith((ZIP, _OLD_OFFICE)):
        cause = "this is a workbook or an archive, not text. Save it as YAML"
        raise InputError(f"{cause}, or cards as CSV or as .xlsx with no password.")
    unicode = detect_encoding(data)  # UTF-8, -16 or -32, with or without a byte-order mark
    try:
        text = data.decode(unicode)
    except UnicodeDecodeError as error:
        if unicode != "utf-8":
            raise InputError(f"this text is damaged: {_SAVE_AGAIN}.", _line_of(error)) from None
        if not encoding:
            cause = "this is not UTF-8 or UTF-16 text. Name its encoding, as in --encoding cp1252"
            raise UnknownEncodingError(f"{cause}, or {_SAVE_AGAIN}.", _line_of(error)) from None
        text = _decode_as(data, encoding)
    # Old Windows tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def require_encoding(name: str) -> None:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        usual = "cp1252 (Western Windows), cp1250, cp1251, mac_roman and shift_jis"
        raise InputError(f"unknown encoding {quoted(name)}. The usual ones are {usual}.") from None


def refuse_too_large(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise InputError("the file is larger than the limit of 1 MB.")


def within_limit(text: str) -> str:
    """For text that is about to be written to a file."""
    if len(text.encode()) > MAX_BYTES:
        raise InputError(
            "the file would be over 1 MB, too large to be read back. "
            "On the page, Saved data exports everything at any size."
        )
    return text


def _decode_as(data: bytes, encoding: str) -> str:
    require_encoding(encoding)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        cause = f"this is not {encoding} text. Give another --encoding, or {_SAVE_AGAIN}."
        raise InputError(cause, _line_of(error)) from None


def _line_of(error: UnicodeDecodeError) -> int:
    return error.object[: error.start].count(b"\n") + 1
