"""Every time the network meets a question, its names, numbers, stops and slips are different."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from random import Random

from training.examples import CHATTER, Example
from tutor.asking.reading.reader import MERE_NAME
from tutor.asking.reading.tokens import STOP, UNKNOWN, Token, figure, tokens
from tutor.asking.reading.vocabulary import english
from tutor.asking.words import words

Marked = list[tuple[Token, str | None]]  # each with its fact, or None if it was not marked
_STRANGE_NAME, _OTHER_NUMBER, _NO_STOPS, _SLIP, _CHATTY = 0.25, 0.3, 0.3, 0.03, 0.12


class Variety:
    def __init__(self, taught: Iterable[Example], rng: Random) -> None:
        parts = [part for one in taught for part in one.parts]
        plain = Counter(word for text, fact in parts if fact is None for word in words(text))
        marked = Counter(words(text)[0] for text, fact in parts if fact is not None)
        named = [word for word in marked if _is_name(tokens(word, plain)[0])]
        # Some names, such as Will, are far more often ordinary words.
        self.names = sorted(word for word in named if plain[word] < 10 + marked[word])
        kept = (word for word in sorted(plain) if plain[word] > 1 and word in english())
        self.usual = {word: plain[word] for word in kept if word not in self.names}
        names = frozenset(self.names)
        self.tokens = lru_cache(200_000)(lambda text: tokens(text, self.usual, names))
        self._names = [self.tokens(word)[0] for word in sorted(named)]
        self._rng = rng

    def varied(self, one: Example) -> Marked:
        rng, found = self._rng, Marked()
        swaps: dict[str, Token] = {}
        for text, fact in one.parts:
            said, tag = self.tokens(text), fact
            if fact is not None and _is_name(said[0]):
                said, tag = [swaps.setdefault(text, self._name()), *said[1:]], fact or MERE_NAME
            elif fact and said[0].typed.isdigit() and rng.random() < _OTHER_NUMBER:
                said = [Token(figure(number := rng.randrange(5)), text, number), *said[1:]]
            found += [(token, None if at else tag) for at, token in enumerate(said)]
        if rng.random() < _CHATTY:
            chat: Marked = [(token, None) for token in self.tokens(rng.choice(CHATTER))]
            found = rng.choice([chat + found, found + chat])
        if rng.random() < _NO_STOPS:
            found = [pair for pair in found if pair[0].word != STOP] or found
        return [(self._slipped(token), tag) for token, tag in found]

    def _name(self) -> Token:
        name = self._rng.choice(self._names)
        if self._rng.random() < _STRANGE_NAME:
            return Token(UNKNOWN, name.typed, None, True, True)
        return name

    def _slipped(self, token: Token) -> Token:
        slips = self._rng.random() < _SLIP and token.number is None and token.word != STOP
        return Token(token.word, token.typed, None, True, True) if slips else token


def _is_name(token: Token) -> bool:
    return token.number is None and token.value != "you"
