"""How a file that is not Unicode reads in each usual encoding, for its owner to choose from."""

import re
from dataclasses import dataclass

CODE_PAGES = {
    "cp1252": "Western European",
    "mac_roman": "Western European (Mac)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp850": "Western European (DOS)",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}
_LINES = 2
_LONGEST_LINE = 100
# In none of them is a space or a comma half of a character, so a long line is cut there.
_SHORT_LINE = re.compile(rb"[^\r\n]{1,50}[^\s,]*")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x80-\x9f\ue000-\uf8ff]")


@dataclass(frozen=True)
class Decoding:
    encoding: str
    label: str
    lines: list[str]


def decodings(data: bytes) -> list[Decoding]:
    """Each different text that the bytes can be, with lines that tell it from the others."""
    encodings: dict[str, str] = {}  # by the text that each gives
    for encoding in CODE_PAGES:
        text = data.decode(encoding, "replace")
        if "\ufffd" not in text and not _NOT_TEXT.search(text):
            encodings.setdefault(text, encoding)
    shown: dict[str, tuple[str, ...]] = dict.fromkeys(encodings.values(), ())
    unusual = dict.fromkeys(line for line in _SHORT_LINE.findall(data) if not line.isascii())
    for number, line in enumerate(unusual):
        told_apart = len(set(shown.values()))
        if number >= _LINES and told_apart == len(shown):
            break
        more = {name: (*shown[name], line.decode(name)[:_LONGEST_LINE]) for name in shown}
        if number < _LINES or len(set(more.values())) > told_apart:
            shown = more
    return [Decoding(name, CODE_PAGES[name], list(lines)) for name, lines in shown.items()]
