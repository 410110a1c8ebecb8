"""The text of a rule's conditions and numbers, such as `by.score + 2 > most(p.score)`.

Python's parser finds the structure, after every word has been swapped for a placeholder. Only
the forms listed here are read from it, and nothing is compiled or run.
"""

import ast
import re
from collections.abc import Iterable
from typing import NamedTuple

from tutor.engine.own.language import Language
from tutor.engine.own.rule import COMPARISONS, Term
from tutor.files.errors import InputError, quoted
from tutor.files.shapes import bare

LONGEST, MOST_PARTS = 400, 120
QUOTED = r"""(?:"[^"]+"|[“„][^“”]+[”“]|(?<!\w)['\u2018][^\u2018\u2019']+['\u2019](?!\w))"""
_MINUS = r"[-\u2212\u2013]"
_SYNTAX = (
    r"(?P<sign>[=<>!≠≤≥]+)"
    rf"|(?P<dot>\.[^\W\d]\w*{_MINUS}?)"
    # A hyphen between two letters is part of a word.
    rf"|(?P<mark>[+*/(),\u00d7\u00f7]|(?<!\w){_MINUS}|{_MINUS}(?![^\W\d]))"
    r"|(?<![^\s()])(?P<keyword>and|or|not|if)(?=\s+[^\s=<>!≠≤≥]|\()"
)
_SIGNS = {sign: sign for sign in COMPARISONS} | {"=": "==", "≠": "!=", "≤": "<=", "≥": ">="}
_MISTYPED = {"==": "=", "===": "=", "=>": ">=", "=<": "<=", "<>": "!=", "=!": "!="}
_MARKS = {"\u00d7": "*", "\u00f7": "/", "\u2212": "-", "\u2013": "-", "if": ","}
_OPERATORS = {
    ast.Eq: "=",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.And: "and",
    ast.Or: "or",
    ast.Not: "not",
}
# From the loosest to the tightest.
_BINDING = {"or": 1, "and": 2, "not": 3, **dict.fromkeys(COMPARISONS, 4)}
_BINDING |= {"+": 5, "-": 5, "*": 6, "/": 6}


class Written(NamedTuple):
    """A part of a formula, before its words have been given a meaning."""

    form: str  # "word", "dot", "function" or "operator"
    text: str
    parts: tuple["Written", ...] = ()

    def __str__(self) -> str:
        parts = [str(part) for part in self.parts]
        if self.form == "dot":
            return f"{parts[0]}.{self.text}"
        if self.form == "function":
            return f"{self.text}({', '.join(parts)})"
        if len(parts) == 1:
            return f"{self.text} {parts[0]}"
        return f" {self.text} ".join(parts) or self.text


def parse_formula(text: str, whole_words: Iterable[str], line: int | None) -> Written:
    """`whole_words` are names that may have punctuation in them, and still need no quotes."""
    if len(text) > LONGEST:
        raise InputError(f"{quoted(text)} is longer than {LONGEST} characters.", line)
    source, words = _as_python(text, whole_words, line)
    try:
        return _written(ast.parse(source, mode="eval").body, words)
    except (SyntaxError, KeyError):
        raise InputError(
            f"{quoted(text)} cannot be read. Write two sides with one of "
            f"{', '.join(COMPARISONS)} between them, as in 'round > 2'. Join conditions with "
            "'and' or 'or', and close every bracket.",
            line,
        ) from None


def _as_python(text: str, whole_words: Iterable[str], line: int | None) -> tuple[str, list[str]]:
    odd = sorted((w for w in whole_words if re.search(_SYNTAX, w, re.I)), key=len, reverse=True)
    whole = "|".join([QUOTED, *(rf"(?<!\w){re.escape(word)}(?!\w)" for word in odd)])
    source: list[str] = []
    words: list[str] = []

    def add_word(word: str) -> None:
        if word.strip():
            source.append(f"_{len(words)}")
            words.append(" ".join(word.split()))

    end = 0
    for found in re.finditer(f"(?P<whole>{whole})|{_SYNTAX}", text, re.IGNORECASE):
        add_word(text[end : found.start()])
        token, end = found[0], found.end()
        if found["whole"]:
            add_word(token)
        elif found["dot"]:
            source.append(".")
            add_word(name := re.sub(_MINUS, "", token[1:]))
            source += [] if name == token[1:] else ["-"]
        elif found["sign"] and token not in _SIGNS:
            meant = f" Did you mean '{_MISTYPED[token]}'?" if token in _MISTYPED else ""
            cause = f"unknown sign {quoted(token)} in {quoted(text)}.{meant}"
            raise InputError(f"{cause} Allowed: {', '.join(COMPARISONS)}.", line)
        else:
            source.append(_SIGNS.get(token) or _MARKS.get(token.lower(), token.lower()))
    add_word(text[end:])
    if len(source) > MOST_PARTS:
        raise InputError(f"{quoted(text)} has more than {MOST_PARTS} words and signs.", line)
    return " ".join(source), words


def _written(node: ast.AST, words: list[str]) -> Written:
    """Raises KeyError for any form that rules do not have."""

    def each(*nodes: ast.AST) -> tuple[Written, ...]:
        return tuple(_written(one, words) for one in nodes)

    match node:
        case ast.Name(id=name):
            return Written("word", words[int(name[1:])])
        case ast.Attribute(value=whose, attr=name):
            return Written("dot", words[int(name[1:])], each(whose))
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return Written("function", words[int(name[1:])], each(*arguments))
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            inner, mark = _written(operand, words), "-" if isinstance(sign, ast.USub) else "+"
            if inner.form == "word" and inner.text[0].isdigit():
                return Written("word", mark + inner.text)
            return Written("operator", mark, (Written("word", "0"), inner))
        case ast.UnaryOp(op=operator, operand=operand):
            return Written("operator", _OPERATORS[type(operator)], each(operand))
        case ast.BoolOp(op=joint, values=values):
            return Written("operator", _OPERATORS[type(joint)], each(*values))
        case ast.BinOp(left=left, op=sign, right=right):
            return Written("operator", _OPERATORS[type(sign)], each(left, right))
        case ast.Compare(left=left, ops=[comparison], comparators=[right]):
            return Written("operator", _OPERATORS[type(comparison)], each(left, right))
    raise KeyError(node)


def term_as_text(language: Language, term: Term) -> str | int:
    """Returns what reads back as the same term."""
    return term.value if term.kind == "number" else _text(language, term)


def _text(language: Language, term: Term, binding: int = 0) -> str:
    """In brackets, unless it binds more tightly than `binding`."""
    value = str(term.value)
    if term.kind in ("name", "label"):
        is_plain = value.isalpha() and (value.istitle() if term.kind == "name" else value.islower())
        if is_plain and bare(value) not in (*map(bare, language.facts), *_BINDING, "if"):
            return value
        return f"'{value}'" if '"' in value else f'"{value}"'
    if term.kind == "holding":
        return f"{_text(language, term.parts[0])}.{value}"
    if term.kind != "formula":
        return value
    if value not in _BINDING:
        joint = ", " if value in ("min", "max") else " if "
        return f"{value}({joint.join(_text(language, part) for part in term.parts)})"
    own = _BINDING[value]
    # Arithmetic is read from the left, so its left side needs no brackets at the same level.
    first = _text(language, term.parts[0], own - (value in "+-*/"))
    rest = [_text(language, part, own) for part in term.parts[1:]]
    text = f" {value} ".join([first, *rest]) if rest else f"not {first}"
    return text if own > binding else f"({text})"
