"""A question as the network sees it: words, stops, numbers and names."""

import re
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from tutor.asking.reading.vocabulary import english
from tutor.asking.words import words

_PIECE = re.compile(r"[^\W\d_]+(?:['\u2019][^\W\d_]+)?|\d+|[,.?:;!]")
_TO = re.compile(r"(?<=need )2(?= (?:win|play|buy)\b)")
STOP, UNKNOWN = "<stop>", "<unknown>"
_CARDINALS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty"""
_ORDINALS = "none first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBERS = {word: n for text in (_CARDINALS, _ORDINALS) for n, word in enumerate(text.split())}
_SELF = frozenset({"i", "me", "my", "myself", "mine"})
_LONGEST_FIGURE = 4
SIGNS = 4  # that `signs` gives for each token


class Token(NamedTuple):
    word: str
    typed: str
    number: int | None = None
    doubtful: bool = False  # no word that we know: a name, or a typo for `word`
    like_a_name: bool = False

    @property
    def value(self) -> str:
        """As a fact."""
        if self.number is not None:
            return str(self.number)
        return "you" if self.word in _SELF else re.split("['\u2019]", self.typed)[0]


def tokens(text: str, usual: Mapping[str, int], names: Container[str] = ()) -> list[Token]:
    """`usual` counts the words of the training questions, and `names` are the names in them."""
    found = []
    for typed in _PIECE.findall(_TO.sub("to", text)):
        for word in words(typed) or [STOP]:
            number = int(word[:_LONGEST_FIGURE]) if word.isdecimal() else _NUMBERS.get(word)
            if number is not None:
                is_kept = word in _ORDINALS.split()
                found.append(Token(word if is_kept else figure(number), typed, number))
            elif word == STOP or word in english():
                is_name = word in names or (word not in usual and word != STOP)
                found.append(Token(word, typed, like_a_name=is_name))
            elif word.removesuffix("s") in names:
                found.append(Token(UNKNOWN, typed, None, True, True))
            else:
                repaired = english().repaired(word, usual)
                found.append(
                    Token(repaired if repaired in usual else UNKNOWN, typed, None, True, True)
                )
    return found


def figure(number: int) -> str:
    """The engine does the counting, so all numbers from three up look alike."""
    return _CARDINALS.split()[min(number, 3)]


def whole_names(said: Sequence[Token]) -> list[Token]:
    """With "Mary Ann" as one token, and "bens" as the "ben" who is named elsewhere."""
    plain = {token.value.casefold(): token for token in said if token.like_a_name}
    owners = (
        plain.get(token.value.casefold().removesuffix("s"), token) if token.like_a_name else token
        for token in said
    )
    runs = [list(run) for _, run in groupby(owners, lambda token: token.like_a_name)]
    pairs = [run for run in runs if len(run) == 2 and run[0].like_a_name]
    # Two names may also just stand side by side, as in "first was ana ben came next".
    firsts = Counter(first.value.casefold() for first, _ in pairs)
    for pair in pairs:
        first, second = pair
        if firsts[first.value.casefold()] > 1 or (first.value.istitle() and second.value.istitle()):
            pair[:] = [
                Token(first.word, f"{first.value} {second.value}", None, first.doubtful, True)
            ]
    return [token for run in runs for token in run]


def signs(said: Sequence[Token]) -> list[tuple[bool, ...]]:
    """What a word's meaning cannot show, such as that it names the player who is named last."""
    names = [token.typed.casefold() if token.like_a_name else "" for token in said]
    last = next(filter(None, reversed(names)), None)
    return [
        (token.doubtful, token.like_a_name, bool(name) and names.count(name) > 1, name == last)
        for token, name in zip(said, names, strict=True)
    ]
