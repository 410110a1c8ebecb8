"""The model in PyTorch. tutor/asking/reading/encoder.py and reader.py are the same in numpy."""

from typing import Any

import torch
from torch import nn
from torch.nn.functional import cross_entropy, dropout
from transformers import AutoModel

from tutor.asking.reading.reader import LONGEST
from tutor.asking.reading.vocabulary import WIDTH

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
UNLABELLED, _BARRED = -100, -1e4
_LAYERS, _IN_VIEW = 3, 256  # the first so many of its six
_DROPOUT, _SMOOTHING = 0.1, 0.02
_OPPOSITE = 2  # how many times over it counts to take a question for its opposite


def pretrained() -> Any:
    return AutoModel.from_pretrained(
        MODEL,
        revision=REVISION,
        num_hidden_layers=_LAYERS,
        attn_implementation="eager",
        attention_probs_dropout_prob=0.0,
    )


class GameLayers(nn.Module):  # type: ignore[misc]
    """One game's first and last layers. `asked` and `implied` count each choice's values."""

    def __init__(self, embeddings: Any, asked: list[int], implied: list[int], tags: int) -> None:
        super().__init__()
        places = embeddings.position_embeddings.weight + embeddings.token_type_embeddings.weight[0]
        self.places = nn.Embedding.from_pretrained(places[: LONGEST + 2].detach(), freeze=False)
        self.norm = nn.LayerNorm(WIDTH, eps=0)
        self.norm.load_state_dict(embeddings.LayerNorm.state_dict())
        self._asked, self.asked = asked, nn.Linear(WIDTH, sum(asked))
        # Each word is read again in view of the kind, which decides what the word can give.
        self.word, self.by_kind = nn.Linear(WIDTH, _IN_VIEW), nn.Embedding(asked[1], _IN_VIEW)
        self.implied = nn.Linear(_IN_VIEW + WIDTH, sum(implied))
        self.opposite, self.tag = nn.Embedding(asked[1], WIDTH), nn.Linear(_IN_VIEW, tags)
        for zeroed in (self.by_kind, self.opposite):
            nn.init.zeros_(zeroed.weight)
        # The choices are laid out as rows of one width, so that they are all judged at once.
        self._is_a_value = torch.arange(max(implied)) < torch.tensor(implied)[:, None]
        self._places = (self._is_a_value.flatten().cumsum(0) - 1).view(len(implied), -1)

    def embedded(self, vectors: Any) -> Any:
        return dropout(self.norm(vectors + self.places.weight[: vectors.shape[1]]), _DROPOUT)

    def loss(self, states: Any, topics: Any, asked: Any, implied: Any, tags: Any) -> Any:
        """`tags` has, for each word that could have one: its place, those allowed, those right."""
        whole = dropout(states.mean(1), _DROPOUT)
        about, *others = self.asked(whole).split(self._asked, 1)
        loss = _of_any(about, topics, 3 * _SMOOTHING)
        for scores, right in zip(others, asked.T, strict=True):
            loss = loss + cross_entropy(scores, right, reduction="sum", label_smoothing=_SMOOTHING)
        kind = asked[:, 0].clamp(min=0)
        in_view = (self.word(states) + self.by_kind(kind)[:, None]).relu()
        scores = self.implied(torch.cat([dropout(in_view.max(1).values, _DROPOUT), whole], 1))
        scores[:, 1] += (self.opposite(kind) * whole).sum(1)
        rows, choices = (implied != UNLABELLED).nonzero().T
        scores = scores[rows[:, None], self._places[choices]]
        scores = scores.masked_fill(~self._is_a_value[choices], _BARRED)
        losses = cross_entropy(scores, implied[rows, choices], reduction="none")
        loss = loss + torch.where(choices == 0, _OPPOSITE * losses, losses).sum()
        places, allowed, right = tags
        scores = self.tag(in_view[:, 1:-1].flatten(0, 1)[places])
        return loss + _of_any(scores.masked_fill(~allowed, _BARRED), right, 0)


def _of_any(scores: Any, right: Any, smoothing: float) -> Any:
    """The loss where any of several values would be right. A row with none is not judged."""
    judged = right.any(1)
    chances = scores[judged].log_softmax(1)
    loss = -chances.masked_fill(~right[judged], _BARRED).logsumexp(1).sum()
    return (1 - smoothing) * loss - smoothing * chances.mean(1).sum()
