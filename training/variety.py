"""Every time the reader meets a question, its names, numbers, stops and slips are different."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from random import Random

from training.corpus import CHATTER
from training.situations import Situation
from tutor.asking.direct.tokens import STOP, UNKNOWN, Token, figure, tokens
from tutor.asking.vocabulary import Vocabulary
from tutor.asking.words import words

Marked = list[tuple[Token, str]]
_STRANGE_NAME, _OTHER_NUMBER, _NO_STOPS, _SLIP, _CHATTY = 0.2, 0.15, 0.3, 0.03, 0.15


class Variety:
    def __init__(self, vocabulary: Vocabulary, taught: Iterable[Situation]) -> None:
        parts = [part for one in taught for part in one.parts]
        plain = Counter(word for text, fact in parts if fact is None for word in words(text))
        self.usual = {word: n for word, n in sorted(plain.items()) if n > 1 and word in vocabulary}
        self._tokens = cache(lambda text: tokens(text, vocabulary, self.usual))
        marked = {self._tokens(text)[0] for text, fact in parts if fact is not None}
        self._names = sorted(token for token in marked if _is_name(token))
        self._rng = Random(0)

    def varied(self, one: Situation) -> Marked:
        rng, found = self._rng, Marked()
        swaps: dict[str, Token] = {}
        for text, fact in one.parts:
            said = list(self._tokens(text))
            if fact is not None and _is_name(said[0]):
                said[0] = swaps.setdefault(text, self._name())
            elif fact and said[0].typed.isdigit() and rng.random() < _OTHER_NUMBER:
                said[0] = Token(figure(number := rng.randrange(4)), text, number)
            found += [(token, "" if at else fact or "") for at, token in enumerate(said)]
        if rng.random() < _CHATTY:
            chat = [(token, "") for token in self._tokens(rng.choice(CHATTER))]
            found = rng.choice([chat + found, found + chat])
        if rng.random() < _NO_STOPS:
            found = [pair for pair in found if pair[0].word != STOP] or found
        return [(self._slipped(token), tag) for token, tag in found]

    def _name(self) -> Token:
        if self._rng.random() < _STRANGE_NAME:
            return Token(UNKNOWN, "", None, True)
        return self._rng.choice(self._names)

    def _slipped(self, token: Token) -> Token:
        slips = token.number is None and token.word != STOP and self._rng.random() < _SLIP
        return Token(token.word, token.typed, None, True) if slips else token


def _is_name(token: Token) -> bool:
    return token.number is None and token.value != "you"
