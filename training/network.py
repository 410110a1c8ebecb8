"""The network in PyTorch, as tutor/asking/reading runs it with numpy."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import nn
from torch.nn.functional import cross_entropy, dropout

from training.vectors import DIMENSIONS
from tutor.asking.reading.tokens import SIGNS

SIZE, _ATTENTIONS, _BAG, _TOPICS, _GIST, _TAGGER = 128, 1, 96, 384, 128, 96
_IN_ORDER, _UNORDERED = 2 * SIZE * (1 + _ATTENTIONS), _BAG + _TOPICS
_WORD_DROPOUT, _TERM_DROPOUT, _DROPOUT, _NOISE, _SMOOTHING = 0.06, 0.35, 0.25, 0.3, 0.02
_TOPIC_SHARES, _OTHER_SHARES = (0.4, 0.75), (0.7, 0.45)  # of the two paths, in each choice
_GAIN, _NUDGE = DIMENSIONS**0.5, 4  # the gain brings a unit vector's numbers to about 1 each
_OPPOSITE = 2  # how many times over it counts to take a question for its opposite
UNLABELLED, BARRED = -100, -1e4


class Shared(nn.Module):  # type: ignore[misc]
    def __init__(self, stems: int, terms: int) -> None:
        super().__init__()
        self.nudges = nn.Embedding(stems, DIMENSIONS, padding_idx=0)  # what the games add to a word
        nn.init.zeros_(self.nudges.weight)
        self.signs = nn.Linear(SIGNS, DIMENSIONS)
        self.lstm = nn.LSTM(DIMENSIONS, SIZE, batch_first=True, bidirectional=True)
        self.attention = nn.Linear(2 * SIZE, _ATTENTIONS)
        self.bag = nn.EmbeddingBag(terms, _BAG, mode="sum", sparse=True)
        nn.init.normal_(self.bag.weight, std=0.05)
        self.topics = nn.Linear(DIMENSIONS, _TOPICS)

    def forward(
        self, vectors: Any, stems: Any, signs: Any, terms: Sequence[list[int]], *, in_order: bool
    ) -> Any:
        """The questions are all of one length. Reading them in order is most of the work."""
        # Without its nudge, a word stands in for those near it in meaning that were never taught.
        stems = stems * ((torch.rand(stems.shape) > 2 * _WORD_DROPOUT) | (stems < 3))
        meanings = _GAIN * vectors + _NUDGE * self.nudges(stems) + self.signs(signs)
        meanings = meanings * (torch.rand(*stems.shape, 1) > _WORD_DROPOUT / 2)
        meanings = meanings + _NOISE * 12**0.5 * (torch.rand_like(meanings) - 0.5)
        sizes = torch.tensor(list(map(len, terms)))
        shares = dropout(sizes.repeat_interleave(sizes) ** -0.5, _TERM_DROPOUT)
        rows = torch.tensor([row for one in terms for row in one])
        bag = self.bag(rows, sizes.cumsum(0) - sizes, shares)
        topics = self.topics(meanings).max(1).values.relu()
        if not in_order:
            return None, dropout(torch.cat([bag, topics], 1), _DROPOUT)
        states = self.lstm(meanings)[0]
        attended = (self.attention(states).softmax(1).transpose(1, 2) @ states).flatten(1)
        return states, dropout(
            torch.cat([states.max(1).values, attended, bag, topics], 1), _DROPOUT
        )

    def arrays(self) -> dict[str, Any]:
        """With the gain folded into the layers that read a word's meaning."""
        found = {"nudges": _NUDGE * self.nudges.weight / _GAIN, "bag": self.bag.weight}
        found |= _layer("signs", self.signs.weight / _GAIN, self.signs.bias / _GAIN)
        found |= _layer("topics", _GAIN * self.topics.weight, self.topics.bias)
        found |= _layer("attention", *self.attention.parameters())
        for way, weights in zip(("forwards", "backwards"), self.lstm.all_weights, strict=True):
            heard, found[f"{way}.recurrent"], *biases = weights
            found |= _layer(way, _GAIN * heard, sum(biases))
        return {name: array.detach().numpy() for name, array in found.items()}


class Heads(nn.Module):  # type: ignore[misc]
    """One game's last layers. `asked` and `implied` have the number of values of each choice."""

    def __init__(self, asked: list[int], implied: list[int], kinds: int, tags: int) -> None:
        super().__init__()
        self._asked, whole = asked, _IN_ORDER + _UNORDERED
        self.in_order = nn.Linear(_IN_ORDER, sum(asked))
        self.unordered = nn.Linear(_UNORDERED, sum(asked))
        self.gist, self.by_kind = nn.Linear(whole, _GIST), nn.Embedding(kinds, _GIST)
        self.implied, self.implied_at_once = (nn.Linear(n, sum(implied)) for n in (_GIST, whole))
        self.opposite_by_kind = nn.Embedding(kinds, whole)
        nn.init.zeros_(self.opposite_by_kind.weight)
        self.word, self.context = nn.Linear(2 * SIZE, _TAGGER), nn.Linear(_GIST, _TAGGER)
        self.tag = nn.Linear(_TAGGER, tags)
        # The choices are laid out as rows of one width, so that they are all judged at once.
        self._is_a_value = torch.arange(max(implied)) < torch.tensor(implied)[:, None]
        self._places = (self._is_a_value.flatten().cumsum(0) - 1).view(len(implied), -1)

    def topic_loss(self, unordered: Any, topics: Any) -> Any:
        return _of_any(self.unordered(unordered)[:, : self._asked[0]], topics)

    def loss(
        self, states: Any, whole: Any, topics: Any, asked: Any, implied: Any, tags: Any
    ) -> Any:
        """`tags` has, for each word that could have one: its place, those allowed, those right."""
        # Each path is judged alone, and they are added only afterwards, since they err differently.
        paths = [self.in_order(whole[:, :_IN_ORDER]), self.unordered(whole[:, _IN_ORDER:])]
        about, *others = torch.cat(paths).split(self._asked, 1)
        loss = _of_any(about, topics.repeat(2, 1))
        for scores, right in zip(others, asked.repeat(2, 1).T, strict=True):
            loss = loss + cross_entropy(scores, right, reduction="sum", label_smoothing=_SMOOTHING)
        kind = asked[:, 0].clamp(min=0)
        gist = (self.gist(whole) + self.by_kind(kind)).relu()
        scores = self.implied(gist) + self.implied_at_once(whole)
        scores[:, 1] += (self.opposite_by_kind(kind) * whole).sum(1)
        rows, choices = (implied != UNLABELLED).nonzero().T
        scores = scores[rows[:, None], self._places[choices]]
        scores = scores.masked_fill(~self._is_a_value[choices], BARRED)
        losses = cross_entropy(scores, implied[rows, choices], reduction="none")
        loss = loss + torch.where(choices == 0, _OPPOSITE * losses, losses).sum()
        places, allowed, right = tags
        if len(places):
            hidden = self.word(dropout(states.flatten(0, 1)[places], _DROPOUT))
            hidden = hidden + self.context(gist)[places // states.shape[1]]
            loss = loss + _of_any(self.tag(hidden.relu()).masked_fill(~allowed, BARRED), right, 0)
        return loss

    def arrays(self) -> dict[str, Any]:
        shares = [_TOPIC_SHARES] * self._asked[0] + [_OTHER_SHARES] * sum(self._asked[1:])
        first, second = torch.tensor(shares).T
        found = {name: array for name, array in self.named_parameters() if "order" not in name}
        for name in ("by_kind", "opposite_by_kind"):
            found[name] = found.pop(f"{name}.weight")
        weight = torch.cat(
            [first[:, None] * self.in_order.weight, second[:, None] * self.unordered.weight], 1
        )
        found |= _layer("asked", weight, first * self.in_order.bias + second * self.unordered.bias)
        return {name: array.detach().numpy() for name, array in found.items()}


def _of_any(scores: Any, right: Any, smoothing: float = 3 * _SMOOTHING) -> Any:
    """The loss where any of several values would be right. A row with none is not judged."""
    judged = right.any(1)
    chances = scores[judged].log_softmax(1)
    loss = -chances.masked_fill(~right[judged], BARRED).logsumexp(1).sum()
    return (1 - smoothing) * loss - smoothing * chances.mean(1).sum()


def _layer(name: str, weight: Any, bias: Any) -> dict[str, Any]:
    return {f"{name}.weight": weight, f"{name}.bias": bias}
