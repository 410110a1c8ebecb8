"""The network that all trained games share. training/network.py is the same in PyTorch."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from tutor.asking.reading.lexicon import Lexicon
from tutor.asking.reading.stored import MODELS, Array, ModelFile, RowIndex
from tutor.asking.reading.tokens import Token, signs
from tutor.asking.reading.vocabulary import english

NETWORK = MODELS / "network.npz"


def terms(stems: Sequence[str]) -> set[str]:
    """A question's words and pairs of words."""
    return {*stems, *map(" ".join, pairwise(["<", *stems, ">"]))}


def softmax(scores: Array) -> Array:
    odds: Array = np.exp(scores - scores.max(0))
    odds /= odds.sum(0)
    return odds


class Network:
    def __init__(self, stored: ModelFile) -> None:
        self._stored = stored
        self.usual: dict[str, int] = stored.notes["usual"]
        self.names = frozenset(stored.notes["names"])
        self._stems = RowIndex(stored.notes.pop("stems"))
        self._terms = RowIndex(stored.notes.pop("terms"))

    def __call__(self, said: Sequence[Token], lexicon: Lexicon) -> tuple[Array, Array]:
        """Returns what each word means in its place, and what the whole question means."""
        stored, spoken = self._stored, [token.word for token in said]
        stems = [self._stems.row(english().stem(word)) or 0 for word in spoken]
        meanings = english().vectors(spoken) + stored.rows("nudges", stems)
        meanings += stored.linear("signs", np.array(signs(said), np.float32))
        backwards = self._lstm("backwards", meanings[::-1])[::-1]
        states = np.hstack([self._lstm("forwards", meanings), backwards])
        attended = softmax(stored.linear("attention", states)).T @ states
        # A second path sees only which words there are. It carries the rare ones best.
        rows = map(self._terms.row, terms(list(map(lexicon.stem, spoken))))
        known = sorted(row for row in rows if row is not None)
        bag = stored.rows("bag", known).sum(0)
        topics = stored.linear("topics", meanings).max(0).clip(0)
        whole = [states.max(0), attended.ravel(), bag / max(1, len(known)) ** 0.5, topics]
        return states, np.concatenate(whole)

    def _lstm(self, way: str, meanings: Array) -> Array:
        recurrent = self._stored[f"{way}.recurrent"]
        states = [cell := np.zeros(recurrent.shape[1], np.float32)]
        for heard in self._stored.linear(way, meanings):
            sums = (heard + recurrent @ states[-1]).reshape(4, -1)
            taken, kept, _, shown = (1 + np.tanh(sums / 2)) / 2  # sigmoids
            cell = kept * cell + taken * np.tanh(sums[2])
            states.append(shown * np.tanh(cell))
        return np.array(states[1:])


@cache
def network() -> Network:
    return Network(ModelFile(NETWORK))
