"""From a file's bytes to text, whichever way it was saved."""

import warnings
from json import detect_encoding
from pathlib import Path

from tutor.files.errors import InputError, InputNotice

MAX_BYTES = 1_000_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAVE_AGAIN = 'save it again as UTF-8 (in a spreadsheet, Save As "CSV UTF-8").'
_NOT_UTF8 = (
    "this file is not UTF-8, so it was read as Western European text (cp1252). "
    f"If any letters look wrong, {_SAVE_AGAIN}"
)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_BYTES + 1), str(path))
    except FileNotFoundError:
        raise InputError("there is no such file or folder.") from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.") from None


def decode(data: bytes, file: str | None = None) -> str:
    """A few names are too little to tell code pages apart, so none is guessed: it gives notice."""
    if len(data) > MAX_BYTES:
        raise InputError("the file is larger than the limit of 1 MB.")
    if data.startswith(_WORKBOOKS):
        raise InputError("this is a workbook or an archive, not text. Save it as CSV or YAML.")
    encoding = detect_encoding(data)  # UTF-8, -16 or -32, with or without a byte-order mark
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = data.decode("cp1252", "replace")
        if encoding != "utf-8" or "\ufffd" in text:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            cause = f"this is not UTF-8, UTF-16 or cp1252 text. Open it, and {_SAVE_AGAIN}"
            raise InputError(cause, line) from None
        warnings.warn(f"{file}: {_NOT_UTF8}" if file else _NOT_UTF8, InputNotice, stacklevel=2)
    # Old Windows tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def within_limit(text: str) -> str:
    """For text that is about to be written to a file."""
    if len(text.encode()) > MAX_BYTES:
        raise InputError(
            "the file would be over 1 MB, too large to be read back. "
            "On the page, Saved data exports everything at any size."
        )
    return text
