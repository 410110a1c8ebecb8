"""Curly quotes round a YAML value, as word processors and phones type them."""

import re
from typing import Any

from ruamel.yaml.scanner import Scanner
from ruamel.yaml.tokens import ScalarToken

OPENING = ("“", "„", "”", "\u2018", "\u201a")
# Double ones may hold another pair, and single ones an apostrophe.
_QUOTED = (
    r'(?:[“„”](?:[^“”„\n]|“[^“”\n]*”)*?[”“"]'
    r"|[\u2018\u201a][^\u2018\u201a\n]*?[\u2019\u2018'])"
)
_WHOLE = re.compile(_QUOTED)
# A quoted value, and what would cut it short if it had no quotes.
_IN_BRACKETS = re.compile(_QUOTED + r"(?=\s*[,:\]}]|\s+#)"), re.compile(r"[,\[\]{}]|: | #")
_ON_ITS_LINE = re.compile(_QUOTED + r"(?= *(?::\s|\n|\Z)| +#)"), re.compile(r": | #")


def unquoted(text: str) -> str:
    return text[1:-1] if _WHOLE.fullmatch(text) else text


class CurlyScanner(Scanner):
    """Lets them protect a comma or a colon. Only the scanner knows where a value starts.

    ruamel.yaml has no public way to do this, so pyproject.toml bounds its version.
    """

    if not hasattr(Scanner, "scan_plain"):
        raise ImportError("this version of ruamel.yaml is not one that rules-tutor works with")

    def scan_plain(self) -> Any:
        reader = self.reader
        value, cut = _IN_BRACKETS if self.flow_level else _ON_ITS_LINE
        found = value.match(reader.buffer, reader.pointer)
        if not (found and cut.search(found[0])):
            return super().scan_plain()
        start = reader.get_mark()
        reader.forward(len(found[0]))
        return ScalarToken(unquoted(found[0]), False, start, reader.get_mark(), '"')
