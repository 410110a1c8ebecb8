"""What the words of a formula mean in one game, and whether its parts fit together."""

import re
import warnings
from difflib import get_close_matches

from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.language import Language, Sort
from tutor.engine.own.rule import (
    COMPARISONS,
    COUNTED,
    COUNTER,
    GROUPS,
    LOGIC,
    OVER_PLAYERS,
    Term,
    formula,
)
from tutor.engine.words import fold
from tutor.files.errors import InputError, InputNotice, NameLikeAFact, quoted, unknown
from tutor.files.formulas import QUOTED, Written, parse_formula
from tutor.files.shapes import Names, Number, Word, bare
from tutor.files.tree import Scalar
from tutor.spec import rulesets

_CLOSE, _DEEPEST = 0.8, 2
_NUMBER = re.compile(r"[-+]?\d+(?:\.\d*)?")
# Anything else in a name is likelier to be a slip, or an attempt at something that rules lack.
_NOT_IN_A_NAME = re.compile(r"[!-&(-,./:-@\[-`{-~]|(?:^|\s)in\s|^'", re.IGNORECASE)
_EVERYONE = ("everyone", "everybody", "all", "anyone")
_A: dict[Sort, str] = {
    "player": "a player",
    "number": "a number",
    "word": "a word",
    "label": "a role or a card",
    "truth": "a condition",
}
# Each function's parts, and an example. Those over players may leave out the last part.
_FUNCTIONS: dict[str, tuple[tuple[Sort | None, ...], str]] = {
    **dict.fromkeys(("any", "all", "count"), (("truth", "truth"), "p = by")),
    **dict.fromkeys(("sum", "most", "fewest"), (("number", "truth"), "p.seat if p != by")),
    **dict.fromkeys(("min", "max"), (("number", "number"), "round, 3")),
    "exists": ((None,), "target"),
}


class Grammar:
    """Reads the text of one line."""

    def __init__(self, language: Language, names: Names, line: int | None) -> None:
        self._language, self._names, self._line = language, names, line
        self._facts = {bare(name): name for name in language.facts}
        self._depth = 0  # in functions over players

    def read(self, key: str, text: str, sort: Sort, *, in_quotes: bool = False) -> Term:
        if sort == "player" and in_quotes and self._fact(text) and not text.islower():
            return Term("name", text)  # JSON has quotes round a fact too, but no capital
        if key == "who" and fold(text) in GROUPS and fold(text) not in self._names.seats:
            return Term("fact", fold(text))
        labels = (label for fact in self._language.facts.values() for label in fact.values.values())
        written = parse_formula(text, [*self._names.players, *labels], self._line)
        return self._of_sort(written, sort, f"'{key}'")

    def _of_sort(self, written: Written, sort: Sort | None, place: str) -> Term:
        term = self._term(written, sort or "player")
        found = self._language.sort_of(term)
        if sort and found != sort:
            cause = f"{place} must be {_A[sort]}, and {quoted(str(written))} is {_A[found]}."
            if sort == "truth":
                raise self._error(f"{cause} Compare it with something, as in 'round > 2'.")
            raise self._error(f"{cause} Allowed: {self._allowed(sort)}.")
        return term

    def _term(self, written: Written, wanted: Sort | None) -> Term:
        text, parts = written.text, written.parts
        if written.form == "word":
            return self._word(text, wanted)
        if written.form == "dot":
            return self._dotted(written)
        if written.form == "function":
            return self._function(written)
        if text in COMPARISONS:
            return self._comparison(written)
        sort: Sort = "truth" if text in LOGIC else "number"
        return formula(
            text, *(self._of_sort(part, sort, f"each side of '{text}'") for part in parts)
        )

    def _function(self, written: Written) -> Term:
        name = fold(written.text)
        if name not in _FUNCTIONS:
            raise unknown("function", written.text, _FUNCTIONS, self._line)
        (sorts, example), over_players = _FUNCTIONS[name], name in OVER_PLAYERS
        if len(written.parts) not in (len(sorts), 1 if over_players else len(sorts)):
            raise self._error(f"{quoted(str(written))} should be like '{name}({example})'.")
        self._depth += over_players
        if self._depth > _DEEPEST:
            raise self._error(f"functions over players go at most {_DEEPEST} deep.")
        pairs = zip(written.parts, sorts, strict=False)
        parts = [self._of_sort(part, sort, f"this part of '{name}'") for part, sort in pairs]
        self._depth -= over_players
        if over_players and not any(COUNTED in part.walk() for part in parts):
            cause = f"{quoted(str(written))} must speak of 'p', who is each player in turn"
            raise self._error(f"{cause}, as in '{name}({example})'.")
        return formula(name, *parts)

    def _comparison(self, written: Written) -> Term:
        sign, text = written.text, quoted(str(written))
        left, right = self._sides(*written.parts)
        sorts = [self._language.sort_of(term) for term in (left, right)]
        unlike_words = left.kind == right.kind == "fact" and self._words_of(left) != self._words_of(
            right
        )
        if sorts[0] != sorts[1] or unlike_words:
            one, other = (quoted(str(side)) for side in written.parts)
            allowed = ", ".join(self._words_of(left)) or self._allowed(sorts[0])
            raise self._error(
                f"{text} compares unlike things: {one} is {_A[sorts[0]]}, and {other} is "
                f"{_A[sorts[1]]}. Compare {one} with: {allowed}."
            )
        if sorts[0] != "number" and sign not in ("=", "!="):
            raise self._error(f"{text} puts {sorts[0]}s in order, and they have none. Use = or !=.")
        return formula(sign, left, right)

    def _sides(self, left: Written, right: Written) -> tuple[Term, Term]:
        """A side that is no fact is read in the light of the other."""
        if not self._is_certain(left) and self._is_certain(right):
            return self._sides(right, left)[::-1]
        first = self._term(left, None)
        sort, said = self._language.sort_of(first), _unquoted(right.text)
        if right.form == "word" and (words := self._words_of(first)):
            spoken = Word(words, {label: word for word, label in words.items()}, first.value)
            if bare(said) in spoken.meant or not self._is_certain(right):
                word = spoken.read(Scalar(said, self._line), first.value, self._names)
                return first, Term("word", word)
        if right.form == "word" and sort == "truth" and not self._is_certain(right):
            cause = f"{quoted(str(left))} is a condition by itself. Write it alone, or after 'not'."
            raise self._error(cause)
        if right.form == "word" and sort == "label":
            fact = self._fact(right.text)
            if not (fact and self._language.facts[fact].sort == "label"):
                return first, Term("label", said)
        return first, self._term(right, sort)

    def _is_certain(self, written: Written) -> bool:
        text = written.text
        return written.form != "word" or bool(_NUMBER.fullmatch(text) or self._fact(text))

    def _fact(self, text: str) -> str | None:
        if not re.fullmatch(r"\w[\w .-]*", text):
            return None
        name = self._facts.get(bare(fold(text).removeprefix("the ")))
        # A game's own words can be written in any case. The rest are also people's names.
        if name and self._language.facts[name].exact and not text.islower():
            return name if "." in text else None
        return name

    def _dotted(self, written: Written) -> Term:
        (whose,), holdings = written.parts, self._language.holdings
        if whose.form == "word" and fold(whose.text) not in self._names.seats:
            if fact := self._fact(str(written)):
                return Term("fact", fact)
            start = f"{fold(whose.text)}."
            if alike := [name for name in self._language.facts if name.startswith(start)]:
                raise unknown("fact", str(written), alike, self._line)
        name = next((name for name in holdings if bare(name) == bare(written.text)), None)
        if whose.form == "dot" and f"{fold(whose.text)}." == COUNTER:
            name, (whose,) = COUNTER + fold(written.text), whose.parts
        player = self._term(whose, "player")
        if self._language.sort_of(player) != "player":
            cause = f"{quoted(str(whose))} is no player, so {quoted(str(written))} means nothing."
            raise self._error(cause)
        if name is None:
            known = [f"{whose}.{one}" for one in (*holdings, f"{COUNTER}NAME")]
            raise unknown("fact", str(written), known, self._line)
        return Term("holding", name, (player,))

    def _word(self, text: str, wanted: Sort | None) -> Term:
        if _unquoted(text) != text:
            return Term("name", _unquoted(text))
        at_the_table = fold(text) in self._names.seats
        fact = self._fact(text)
        if fact == "p" and not self._depth:
            if not at_the_table:
                raise self._error(f"'p' has a meaning only in {', '.join(OVER_PLAYERS)}.")
        elif fact and fact not in GROUPS:
            return Term("fact", fact)
        if _NUMBER.fullmatch(text) and not (at_the_table and wanted == "player"):
            shape, number = Number(-MAX_COUNT, MAX_COUNT), Scalar(text, self._line)
            return Term("number", shape.read(number, "a rule's number", self._names))
        if fold(text) in _EVERYONE and not at_the_table:
            raise self._error(
                f"{quoted(text)} is not a fact. Write 'each: player', and use 'player'; "
                "or write a condition such as 'all(p != by)'."
            )
        if at_the_table or (wanted == "player" and self._could_be_a_name(text)):
            return Term("name", text)
        error = unknown("fact", text, self._language.facts, self._line)
        if wanted == "player":
            error.cause += " If it is a player's name, put it in quotes."
        elif "-" in text:
            error.cause += " To subtract, put spaces round the minus sign."
        raise error

    def _could_be_a_name(self, text: str) -> bool:
        """A name need not be at the table, so only its looks tell it from a mistyped fact."""
        languages = [ruleset.language for ruleset in rulesets()]
        of_any_game = {name for one in languages for name in one.facts}
        if _NOT_IN_A_NAME.search(text) or (text.islower() and text in of_any_game):
            return False
        facts = self._language.facts
        words = {word: name for word, name in self._facts.items() if not facts[name].exact}
        close = get_close_matches(bare(text), words, n=1, cutoff=_CLOSE)
        if close and text.islower():
            return False
        if close or text.islower():
            meant = f" Did you mean '{words[close[0]]}'? If not, put it in quotes." if close else ""
            notice = f"{quoted(text)} is not a fact, so it is taken to be a player's name.{meant}"
            is_a_slip = close and facts[words[close[0]]].sort == "player"
            kind = NameLikeAFact if is_a_slip else InputNotice
            warnings.warn(str(self._error(notice)), kind, stacklevel=1)
        return True

    def _words_of(self, term: Term) -> dict[str, str]:
        return dict(self._language.facts[term.value].values) if term.kind == "fact" else {}

    def _allowed(self, sort: Sort) -> str:
        language = self._language
        known = [
            name for name, fact in language.facts.items() if fact.sort == sort and not fact.derived
        ]
        known += [f"by.{name}" for name, one in language.holdings.items() if one.sort == sort]
        return ", ".join([*known, "a whole number" if sort == "number" else "a name"])

    def _error(self, cause: str) -> InputError:
        return InputError(cause, self._line)


def _unquoted(text: str) -> str:
    return text[1:-1].strip() or text if re.fullmatch(QUOTED, text) else text
