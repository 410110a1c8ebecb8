"""The grammar of an own rule's comparisons, such as `by.score <= round + 2`."""

import re
import warnings
from difflib import get_close_matches

from msgspec.structs import replace

from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.language import Language, Sort
from tutor.engine.own.rule import Comparison, Operator, Term
from tutor.engine.words import fold
from tutor.files.errors import InputError, InputNotice, quoted, unknown
from tutor.files.shapes import Names, Number, Word, bare
from tutor.files.tree import Scalar
from tutor.spec import rulesets

_LONGEST = 200
_CLOSE = 0.8
_OPERATORS: dict[str, Operator] = {"=": "=", "!=": "!=", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
_TYPESET: dict[str, Operator] = {"≠": "!=", "≤": "<=", "≥": ">="}
_MISTYPED = {"==": "=", "===": "=", "=>": ">=", "=<": "<=", "<>": "!=", "=!": "!="}
_QUOTED = r"""(?:"[^"]+"|[“„][^“”]+[”“]|(?<!\w)['\u2018][^\u2018\u2019']+['\u2019](?!\w))"""
_SIGNS = re.compile(rf"{_QUOTED}|([=<>!≠≤≥]+)")
_TERM = re.compile(
    rf"(?P<base>{_QUOTED}|.+?)(?:\.(?P<of>[^\W\d]\w*))?"
    r"(?:\s*(?P<sign>[-+\u2212\u2013])\s*(?P<plus>\d+))?"
)
_NUMBER = re.compile(r"[-+\u2212]?\d+(?:\.\d*)?")
# Anything else in a name is likelier to be a slip, or an attempt at arithmetic or logic.
_NOT_IN_A_NAME = re.compile(
    r"[!-&(-,./:-@\[-`{-~]|\s-|-\s|(?:^|\s)(?:and|or|not|if|in)\s|^['-]", re.IGNORECASE
)
_EVERYONE = ("everyone", "everybody", "all", "anyone")
_A: dict[Sort, str] = {"player": "a player", "number": "a number", "word": "a word"}


class Grammar:
    """Reads the text of one line."""

    def __init__(self, language: Language, names: Names, line: int | None) -> None:
        self._language, self._names, self._line = language, names, line
        self._facts = {bare(name): name for name in language.facts}

    def comparison(self, text: str) -> Comparison:
        signs = [found for found in _SIGNS.finditer(self._short(text)) if found[1]]
        sides = [text[: signs[0].start()].strip(), text[signs[0].end() :].strip()] if signs else []
        if len(signs) != 1 or not all(sides):
            raise self._error(
                f"{quoted(text)} is not one comparison. Write two sides with one of "
                f"{', '.join(_OPERATORS)} between them, as in 'round > 2'. List several "
                "comparisons if all must hold, and write two rules if either may."
            )
        operator = self._operator(signs[0][1], text)
        left, right = self._sides(*sides)
        sorts = [self._language.sort_of(term) for term in (left, right)]
        if sorts[0] != sorts[1] or (
            right.kind == "fact" and self._words_of(left) != self._words_of(right)
        ):
            raise self._error(
                f"{quoted(text)} compares unlike things: {quoted(sides[0])} is {_A[sorts[0]]}, "
                f"and {quoted(sides[1])} is {_A[sorts[1]]}. {self._like(left, sides[0])}"
            )
        if sorts[0] != "number" and operator not in ("=", "!="):
            raise self._error(
                f"{quoted(text)} puts {sorts[0]}s in order, and they have none. Use = or !=."
            )
        return Comparison(left, operator, right)

    def field(self, key: str, text: str, sort: Sort, *, in_quotes: bool) -> Term:
        if in_quotes and sort == "player" and self._fact(text) and not text.islower():
            return Term("name", text)  # JSON has quotes round a fact too, but no capital
        term = self._term(self._short(text), sort)
        if (found := self._language.sort_of(term)) != sort:
            cause = f"'{key}' must be {_A[sort]}, and {quoted(text)} is {_A[found]}."
            raise self._error(f"{cause} Allowed: {self._of_sort(sort)}.")
        return term

    def _sides(self, left: str, right: str) -> tuple[Term, Term]:
        """A side that is no fact is read in the light of the other."""
        if not self._is_certain(left) and self._is_certain(right):
            return self._sides(right, left)[::-1]
        first = self._term(left, None)
        if words := self._words_of(first):
            spoken = Word(words, {label: word for word, label in words.items()}, first.value)
            said = right[1:-1] if re.fullmatch(_QUOTED, right) else right
            if bare(said) in spoken.meant or not self._is_certain(right):
                word = spoken.read(Scalar(said, self._line), first.value, self._names)
                return first, Term("word", word)
        return first, self._term(right, self._language.sort_of(first))

    def _is_certain(self, text: str) -> bool:
        found = _TERM.fullmatch(text)
        return found is not None and bool(
            found["of"] or _NUMBER.fullmatch(found["base"]) or self._fact(found["base"])
        )

    def _fact(self, text: str) -> str | None:
        if not re.fullmatch(r"\w[\w -]*", text):
            return None
        return self._facts.get(bare(fold(text).removeprefix("the ")))

    def _term(self, text: str, wanted: Sort | None) -> Term:
        found = _TERM.fullmatch(text)
        if found is None:
            raise self._error(f"{quoted(text)} is not a fact, a number or a name.")
        base = found["base"].strip()
        term = self._base(base, "player" if found["of"] else wanted)
        if found["of"]:
            holdings = self._language.holdings
            if self._language.sort_of(term) != "player":
                raise self._error(f"{quoted(base)} is no player, so {quoted(text)} means nothing.")
            of = next((name for name in holdings if bare(name) == bare(found["of"])), None)
            if of is None:
                raise unknown("fact", text, [f"{base}.{name}" for name in holdings], self._line)
            term = replace(term, of=of)
        if found["plus"]:
            if self._language.sort_of(term) != "number":
                raise self._error(f"{quoted(text)} adds to {quoted(base)}, which is no number.")
            plus = self._number(f"{'+' if found['sign'] == '+' else '-'}{found['plus']}")
            term = replace(term, plus=self._number(str(term.plus + plus)))
        return term

    def _base(self, text: str, wanted: Sort | None) -> Term:
        if re.fullmatch(_QUOTED, text) and text[1:-1].strip():
            return Term("name", " ".join(text[1:-1].split()))
        if fact := self._fact(text):
            return Term("fact", fact)
        at_the_table = fold(text) in self._names.seats
        if _NUMBER.fullmatch(text) and not (at_the_table and wanted == "player"):
            return Term("number", plus=self._number(text))
        if fold(text) in _EVERYONE and not at_the_table:
            raise self._error(
                f"{quoted(text)} is not a fact. Write 'each: player', and use 'player'."
            )
        if at_the_table or (wanted == "player" and self._could_be_a_name(text)):
            return Term("name", " ".join(text.split()))
        error = unknown("fact", text, self._language.facts, self._line)
        if wanted == "player":
            error.cause += " If it is a player's name, put it in quotes."
        elif wanted == "number":
            error.cause += " A number or a fact may be followed only by + N or - N."
        raise error

    def _could_be_a_name(self, text: str) -> bool:
        """A name need not be at the table, so only its looks tell it from a mistyped fact."""
        of_any_game = {name for ruleset in rulesets() for name in ruleset.language.facts}
        if _NOT_IN_A_NAME.search(text) or (text.islower() and text in of_any_game):
            return False
        if not text.islower():
            return True
        if get_close_matches(bare(text), self._facts, n=1, cutoff=_CLOSE):
            return False
        notice = f"{quoted(text)} is not a fact, so it is taken to be a player's name."
        warnings.warn(str(self._error(notice)), InputNotice, stacklevel=1)
        return True

    def _number(self, text: str) -> int:
        shape = Number(-MAX_COUNT, MAX_COUNT)
        return shape.read(Scalar(text, self._line), "a rule's number", self._names)

    def _operator(self, sign: str, text: str) -> Operator:
        if operator := (_OPERATORS | _TYPESET).get(sign):
            return operator
        meant = f" Did you mean '{_MISTYPED[sign]}'?" if sign in _MISTYPED else ""
        allowed = ", ".join(_OPERATORS)
        raise self._error(
            f"unknown sign {quoted(sign)} in {quoted(text)}.{meant} Allowed: {allowed}."
        )

    def _words_of(self, term: Term) -> dict[str, str]:
        return dict(self._language.facts[term.value].values) if term.kind == "fact" else {}

    def _like(self, term: Term, text: str) -> str:
        allowed = ", ".join(self._words_of(term)) or self._of_sort(self._language.sort_of(term))
        return f"Compare {quoted(text)} with: {allowed}."

    def _of_sort(self, sort: Sort) -> str:
        facts = [name for name, fact in self._language.facts.items() if fact.sort == sort]
        if sort == "number":
            facts += [f"by.{name}" for name in self._language.holdings]
        return ", ".join([*facts, "a name" if sort == "player" else "a whole number"])

    def _short(self, text: str) -> str:
        if len(text) > _LONGEST:
            raise self._error(f"{quoted(text)} is longer than {_LONGEST} characters.")
        return text

    def _error(self, cause: str) -> InputError:
        return InputError(cause, self._line)


def term_as_text(language: Language, term: Term) -> str | int:
    if term.kind == "number":
        return term.plus
    text = term.value
    plain = text.isalpha() and text.istitle() and bare(text) not in map(bare, language.facts)
    if term.kind == "name" and not plain:
        text = f"'{text}'" if '"' in text else f'"{text}"'
    text += f".{term.of}" if term.of else ""
    return f"{text} {'+' if term.plus > 0 else '-'} {abs(term.plus)}" if term.plus else text


def comparison_as_text(language: Language, one: Comparison) -> str:
    left, right = (term_as_text(language, term) for term in (one.left, one.right))
    return f"{left} {one.operator} {right}"
