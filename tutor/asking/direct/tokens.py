"""A question as the reader sees it: words and stops, with every number much like any other."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tutor.asking.vocabulary import Vocabulary
from tutor.asking.words import words

PIECE = re.compile(r"[^\W\d_]+(?:['\u2019][^\W\d_]+)?|\d+|[,.?:;!]")
STOP, UNKNOWN = "<stop>", "<unknown>"
_CARDINALS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty"""
_ORDINALS = "none first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBERS = {word: n for text in (_CARDINALS, _ORDINALS) for n, word in enumerate(text.split())}
_SELF = frozenset({"i", "me", "my", "myself", "mine"})
_LONGEST_FIGURE = 4


class Token(NamedTuple):
    word: str
    typed: str
    number: int | None = None
    doubtful: bool = False  # no word that we know: a name, or a typo for `word`

    @property
    def value(self) -> str:
        """As a fact."""
        if self.number is not None:
            return str(self.number)
        return "you" if self.word in _SELF else re.split("['\u2019]", self.typed)[0]


def tokens(text: str, vocabulary: Vocabulary, usual: Mapping[str, int]) -> list[Token]:
    found = []
    for typed in PIECE.findall(text):
        for word in words(typed) or [STOP]:
            number = int(word[:_LONGEST_FIGURE]) if word.isdecimal() else _NUMBERS.get(word)
            if number is not None:
                plain = word in _ORDINALS.split() or word == "one"
                found.append(Token(word if plain else figure(number), typed, number))
            elif word == STOP or word in vocabulary:
                found.append(Token(word, typed))
            else:
                repaired = vocabulary.repaired(word, usual)
                found.append(Token(repaired if repaired in usual else UNKNOWN, typed, None, True))
    return found


def figure(number: int) -> str:
    """The engine does the counting, so the reader need only know "none" from "some"."""
    return "three" if number else "zero"
