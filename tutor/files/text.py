"""From a file's bytes to text, whichever way it was saved."""

import codecs
from pathlib import Path

from tutor.files.errors import InputError

MAX_BYTES = 1_000_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    except FileNotFoundError:
        raise InputError("there is no such file or folder.") from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.") from None


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise InputError("the file is larger than the limit of 1 MB.")
    if data.startswith(_WORKBOOKS):
        raise InputError("this is a workbook or an archive, not text. Save it as CSV or YAML.")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError("this is not UTF-8, UTF-16 or cp1252 text.", line) from None
    # Old Windows tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # A file starts with a Latin letter or a sign, so UTF-16 shows as a zero byte beside it.
    if len(data) > 1 and 0 in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
