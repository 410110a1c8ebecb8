"""Every time the model meets a question, its names, numbers, stops and slips are different."""

from functools import cache
from random import Random
from string import ascii_lowercase

from training.examples import CHATTER, Example
from tutor.asking.reading.reader import LONGEST, MERE_NAME
from tutor.asking.reading.tokens import STOPS, Token, tokens
from tutor.asking.reading.vocabulary import english

Marked = list[tuple[Token, str | None]]  # each with its fact, or None if it was not marked
_OTHER_NUMBER, _NO_STOPS, _SLIP, _CHATTY, _ODD_NAME = 0.2, 0.25, 0.015, 0.08, 0.1
_tokens = cache(tokens)


def varied(one: Example, rng: Random) -> Marked:
    found = Marked()
    swaps: dict[str, Token] = {}
    for text, fact in one.parts:
        said, tag = _tokens(text), fact
        if fact is not None and said[0].number is None and said[0].value != "you":
            said, tag = [swaps.setdefault(said[0].word, _name(rng)), *said[1:]], fact or MERE_NAME
        elif fact and said[0].typed.isdigit() and rng.random() < _OTHER_NUMBER:
            said = [*_tokens(str(rng.randrange(13))), *said[1:]]
        found += [(token, None if at else tag) for at, token in enumerate(said)]
    if rng.random() < _CHATTY:
        chat: Marked = [(token, None) for token in _tokens(rng.choice(CHATTER))]
        found = rng.choice([chat + found, found + chat])
    if rng.random() < _NO_STOPS:
        found = [pair for pair in found if pair[0].word not in STOPS] or found
    return [(token if tag else _slipped(token, rng), tag) for token, tag in found[-LONGEST:]]


@cache
def _names() -> list[str]:
    """Those of the examples, and some that are words too."""
    return [*sorted(english().names), "will", "mark", "max", "bill", "may", "hope", "pat", "rob"]


def _name(rng: Random) -> Token:
    name = rng.choice(_names())
    if rng.random() < _ODD_NAME:
        name = name[:3] + rng.choice(_names())[-3:]
    return Token(_tokens(name)[0].word, name, None, True)


def _slipped(token: Token, rng: Random) -> Token:
    word = token.word
    if rng.random() > _SLIP or token.number is not None or len(word) < 4:
        return token
    at, wrong = rng.randrange(1, len(word) - 1), rng.choice(ascii_lowercase)
    typed = word[:at] + rng.choice([word[at + 1], word[at + 1] + word[at], wrong + word[at + 1]])
    slip = _tokens(typed + word[at + 2 :])[0]
    return slip if slip.number is None else token
