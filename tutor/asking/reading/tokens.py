"""A question as the model sees it: words, stops, numbers and names."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from tutor.asking.reading.vocabulary import english
from tutor.asking.words import NUMBERS, words

STOPS = ",.?:;!"
_PIECE = re.compile(rf"[^\W\d_]+(?:['\u2019][^\W\d_]+)?|\d+|[{STOPS}]")
SELF = frozenset({"i", "me", "my", "myself", "mine"})
_LONGEST_FIGURE = 4
_OWNED = frozenset({"phone", "turn", "go", "side", "wall", "ally", "photo", "round"})


class Token(NamedTuple):
    word: str
    typed: str
    number: int | None = None
    like_a_name: bool = False

    @property
    def value(self) -> str:
        """As a fact."""
        if self.number is not None:
            return str(self.number)
        is_self = self.word in SELF and not self.like_a_name
        return "you" if is_self else re.split("['\u2019]", self.typed)[0]


def tokens(text: str) -> list[Token]:
    found, known = [], english()
    for typed in _PIECE.findall(text):
        for word in words(typed) or [typed]:
            number = int(word[:_LONGEST_FIGURE]) if word.isdecimal() else NUMBERS.get(word)
            is_strange = number is None and word not in known.usual and word not in STOPS
            is_a_name = not known.names.isdisjoint((word, word.removesuffix("s")))
            meant = known.repaired(word, known.usual) if is_strange and not is_a_name else word
            found.append(Token(meant, typed, number, is_strange))
    return found


def _owner(token: Token, after: Token, named: Mapping[str, Token]) -> Token:
    """The "ben" of "bens", if he is named elsewhere or the longer word is no name that we know."""
    typed, known = token.value.casefold(), english()
    name = typed.removesuffix("s")
    is_whole = typed in known or typed in known.names or name == typed
    if not is_whole and (name in known.names or after.word in _OWNED):
        token = Token(name, token.value[:-1], like_a_name=True)
    return named.get(name, token)


def whole_names(said: Sequence[Token]) -> list[Token]:
    """With "Mary Ann" as one token, and "bens" as "ben"."""
    plain = {token.value.casefold(): token for token in said if token.like_a_name}
    owners = (
        _owner(token, after, plain) if token.like_a_name else token
        for token, after in pairwise([*said, Token("", "")])
    )
    runs = [list(run) for _, run in groupby(owners, lambda token: token.like_a_name)]
    pairs = [run for run in runs if len(run) == 2 and run[0].like_a_name]
    # Two names may also just stand side by side, as in "first was ana ben came next".
    firsts = Counter(first.value.casefold() for first, _ in pairs)
    for pair in pairs:
        first, second = pair
        if firsts[first.value.casefold()] > 1 or (first.value.istitle() and second.value.istitle()):
            pair[:] = [Token(first.word + second.word, f"{first.value} {second.value}", None, True)]
    return [token for run in runs for token in run]
