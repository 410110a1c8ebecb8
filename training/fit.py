"""Fitting the ranker's two models for one game."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from scipy.sparse import hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from torch.nn import functional

from training.corpus import corpus, digest, with_chatter
from training.vectors import DIMENSIONS, as_rows
from tutor.asking.features import FeatureReader
from tutor.asking.ranker import Weights
from tutor.asking.vocabulary import Vocabulary
from tutor.asking.words import words

Questions = Sequence[Sequence[str]]
_SIGNS, _EPOCHS, _BATCH = 768, 18, 64
_WORD_DROPOUT, _NOISE = 0.15, 0.5
_GAIN = DIMENSIONS**0.5  # brings a unit vector's numbers to about 1 each
_SHARE = 0.5  # of the vote, for each model


def fit(game: str, vocabulary: Vocabulary) -> Weights:
    taught = with_chatter(corpus(game))
    questions = [words(text) for text, _ in taught]
    labels = sorted({label for _, label in taught})
    answers = [labels.index(label) for _, label in taught]
    usual = dict(sorted(Counter(word for said in questions for word in set(said)).items()))
    reader = FeatureReader(game, vocabulary, usual, len(questions))
    linear, linear_bias = _linear(reader, questions, answers)
    network, network_bias = _network(reader, questions, answers)
    return Weights(
        digest=digest(game),
        labels=labels,
        usual=usual,
        phrasings=len(questions),
        bias=(_SHARE * (linear_bias + network_bias)).tolist(),
        **linear,
        **network,
    )


def _linear(
    reader: FeatureReader, questions: Questions, answers: list[int]
) -> tuple[dict[str, Any], Any]:
    counter = TfidfVectorizer(analyzer=reader.terms, min_df=3)
    seen = hstack([counter.fit_transform(questions), [reader.gist(said) for said in questions]])
    model = LogisticRegression(C=10, max_iter=300).fit(seen.tocsr(), answers)
    weights = _SHARE * model.coef_.T
    return {
        "terms": dict(zip(counter.get_feature_names_out(), counter.idf_.tolist(), strict=True)),
        "by_term": as_rows(weights[:-DIMENSIONS]),
        "by_gist": as_rows(weights[-DIMENSIONS:]),
    }, model.intercept_


def _network(
    reader: FeatureReader, questions: Questions, answers: list[int]
) -> tuple[dict[str, Any], Any]:
    torch.manual_seed(0)
    said = {word: number for number, word in enumerate(reader.usual, 1)}  # 0 pads a question
    counts = Counter(stem for one in questions for stem in set(map(reader.stem, one)))
    stems = {s: row for row, s in enumerate(sorted(s for s in counts if counts[s] > 2), 1)}
    vectors = _GAIN * torch.tensor([[0.0] * DIMENSIONS, *map(reader.vocabulary.vector, said)])
    stem_of = torch.tensor([0, *(stems.get(reader.stem(word), 0) for word in said)])
    numbered = [torch.tensor([said[word] for word in one]) for one in questions]
    padded = torch.nn.utils.rnn.pad_sequence(numbered, batch_first=True)
    lengths, right = (padded > 0).sum(1), torch.tensor(answers)

    nudges = torch.nn.Embedding(len(stems) + 1, DIMENSIONS, padding_idx=0)
    torch.nn.init.zeros_(nudges.weight)
    signs, votes = torch.nn.Linear(DIMENSIONS, _SIGNS), torch.nn.Linear(_SIGNS, max(answers) + 1)
    parameters = torch.nn.ModuleList([nudges, signs, votes]).parameters()
    optimizer = torch.optim.AdamW(parameters, weight_decay=0.05)
    steps = _EPOCHS * (len(questions) // _BATCH + 1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=steps)
    for _ in range(_EPOCHS):
        # Questions of a similar length share a batch, so that little of it is padding.
        batches = (lengths + 6 * torch.rand(len(lengths))).argsort().split(_BATCH)
        for number in torch.randperm(len(batches)):
            batch = batches[number]
            asked = padded[batch, : lengths[batch].max()]
            kept = (asked > 0) & (torch.rand(asked.shape) > _WORD_DROPOUT)
            kept[:, 0] |= ~kept.any(1)
            meanings = vectors[asked] + 3 * nudges(stem_of[asked])
            meanings = meanings + _NOISE * torch.randn_like(meanings)
            strongest = (signs(meanings) * kept[..., None]).max(1).values.relu()
            scores = votes(functional.dropout(strongest, 0.3))
            optimizer.zero_grad()
            functional.cross_entropy(scores, right[batch], label_smoothing=0.1).backward()
            optimizer.step()
            schedule.step()
    return {
        "stems": list(stems),
        "nudges": as_rows(3 * nudges.weight.detach()[1:] / _GAIN),
        "signs": as_rows(_GAIN * signs.weight.detach().T),
        "sign_bias": signs.bias.tolist(),
        "by_sign": as_rows(_SHARE * votes.weight.detach().T),
    }, np.array(votes.bias.tolist())
