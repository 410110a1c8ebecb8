"""Fitting the reader. The games share its network while it learns, since they share English."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import torch
from torch import nn
from torch.nn import functional

from training.corpus import corpus, digest
from training.situations import Situation, deciding_rule, situations
from training.variety import Marked, Variety
from training.vectors import DIMENSIONS, as_rows
from tutor.asking.direct.kinds import kinds_of
from tutor.asking.direct.network import Layer, NetworkWeights, terms
from tutor.asking.direct.reader import NO_KIND, ReaderWeights, choices, may_tag, tags
from tutor.asking.direct.tokens import STOP, UNKNOWN, Token
from tutor.asking.features import CARD, OTHER
from tutor.asking.vocabulary import Vocabulary
from tutor.spec import rules_of

_SIZE, _EPOCHS, _BATCH = 128, 30, 64
_WORD_DROPOUT, _NOISE, _DROPOUT = 0.06, 0.3, 0.25
_BAG, _COMMON, _TERM_DROPOUT = 64, 6, 0.4
_SHARES = 0.7, 0.4  # of the vote, for the network and the bag
_GAIN, _NUDGE = DIMENSIONS**0.5, 4
_UNLABELLED, _BARRED = -100, -1e4
_OPEN = re.compile(r"(what|why|when|where|how (?!many|much|long))\b(?!.*\b(can|who|how m))")


@dataclass
class _Example:
    situation: Situation  # with no heading, where nobody has said which kind it is
    label: str | None
    right: Sequence[int] = ()  # for each of the game's choices


def _examples(game: str) -> list[_Example]:
    marked = [_Example(one, deciding_rule(game, one)) for one in situations(game)]
    book, answered = rules_of(game).rulebook, {example.label for example in marked}

    def heading(text: str, label: str) -> str:
        unanswered = label in (CARD, OTHER) or (label in book.rules and label not in answered)
        return NO_KIND if unanswered or _OPEN.match(text.lower()) else ""

    plain = [(Situation(heading(*one), ((one[0], None),), {}), one[1]) for one in corpus(game)]
    return marked + [_Example(*one) for one in plain]


class _Heads(nn.Module):  # type: ignore[misc]
    """One game's choices and tags."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self.kinds, self.examples = kinds_of(game), _examples(game)
        self._facts_of = {h: list(self.kinds.of(h).defaults) for h in self.kinds.questions}
        self._allowed = cache(self._tags_for)
        self.labels = sorted({example.label for example in self.examples if example.label})
        self.choices, self.tags = choices(self.kinds, self.labels), tags(self.kinds)
        self.whole = nn.Linear(2 * _SIZE, sum(map(len, self.choices.values())))
        self.by_bag = nn.Linear(_BAG, self.whole.out_features)
        self.each = nn.Sequential(
            nn.Linear(2 * _SIZE, _SIZE), nn.ReLU(), nn.Linear(_SIZE, len(self.tags))
        )
        for example in self.examples:
            example.right = list(self._chosen(example))

    def together(self) -> Layer:
        first, second = _SHARES
        weight = torch.cat([first * self.whole.weight, second * self.by_bag.weight], 1)
        return _layer(weight, first * self.whole.bias + second * self.by_bag.bias)

    def loss(self, states: Any, bag: Any, batch: Sequence[tuple[_Example, Marked]]) -> Any:
        # Each opinion is judged alone, and they are added only afterwards.
        scores = [self.whole(functional.dropout(states.max(1).values, _DROPOUT)), self.by_bag(bag)]
        right = torch.tensor([example.right for example, _ in batch] * len(scores))
        parts = torch.cat(scores).split(list(map(len, self.choices.values())), 1)
        labelled = (right >= 0).any(0).tolist()
        loss = sum(
            functional.cross_entropy(part, right[:, at], reduction="sum")
            for at, part in enumerate(parts)
            if labelled[at]
        )
        places, allowed, tagged = [], [], []
        for row, (example, said) in enumerate(batch):
            for at, (token, tag) in enumerate(said):
                if own := self._allowed(example.situation.heading, token.number is None):
                    places.append(row * states.shape[1] + at)
                    allowed.append(own[0])
                    tagged.append(self.tags.index(tag))
        if places:
            each = self.each(functional.dropout(states.flatten(0, 1)[places], _DROPOUT))
            each = each.masked_fill(~torch.stack(allowed), _BARRED)
            loss = loss + functional.cross_entropy(each, torch.tensor(tagged), reduction="sum")
        return loss / _BATCH

    def _tags_for(self, heading: str, word: bool) -> list[Any]:
        """A mask of the tags that a word or a number may have, unless it can have none."""
        token, facts = Token("", "", None if word else 1), self._facts_of.get(heading, ())
        own = [name for name in facts if may_tag(self.kinds.facts[name], token)]
        return [torch.tensor([not tag or tag in own for tag in self.tags])] if own else []

    def _chosen(self, example: _Example) -> Iterator[int]:
        one = example.situation
        facts = self._facts_of.get(one.heading, ())
        right: dict[str, str | None] = {fact: one.implied.get(fact, "") for fact in facts}
        right |= {"<heading>": one.heading or None, "<label>": example.label}
        if one.heading in self._facts_of:
            right["<answer>"] = self.kinds.of(one.heading).answer
        for name, values in self.choices.items():
            yield _UNLABELLED if (value := right.get(name)) is None else values.index(value)


class _Network(nn.Module):  # type: ignore[misc]
    def __init__(
        self, vocabulary: Vocabulary, usual: Sequence[str], questions: Iterable[Marked]
    ) -> None:
        super().__init__()
        self.vocabulary = vocabulary
        self._vector = cache(lambda word: _GAIN * torch.tensor(vocabulary.vector(word)))
        stems = dict.fromkeys([UNKNOWN, STOP, *map(vocabulary.stem, usual)])
        self.stems = {stem: row for row, stem in enumerate(stems, 1)}  # 0 is no nudge
        self.nudges = nn.Embedding(len(stems) + 1, DIMENSIONS, padding_idx=0)
        nn.init.zeros_(self.nudges.weight)
        counts = Counter(term for question in questions for term in self._terms(question))
        common = sorted(term for term, count in counts.items() if count >= _COMMON)
        self.terms = {term: row for row, term in enumerate(common)}
        self.by_term = nn.EmbeddingBag(len(common), _BAG, mode="sum")
        nn.init.normal_(self.by_term.weight, std=0.05)
        self.lstm = nn.LSTM(DIMENSIONS, _SIZE, batch_first=True, bidirectional=True)

    def forward(self, questions: Sequence[Marked]) -> Any:
        """The questions are all of one length."""
        said = [token for question in questions for token, _ in question]
        stems = torch.tensor([self.stems.get(self.vocabulary.stem(t.word), 0) for t in said])
        doubts = torch.tensor([int(t.doubtful and t.word != UNKNOWN) for t in said])
        # Without its nudge, a word stands in for those near it in meaning that were never taught.
        stems = stems * ((torch.rand(len(said)) > 2 * _WORD_DROPOUT) | (stems < 3))
        meanings = torch.stack([self._vector(token.word) for token in said])
        meanings = meanings + _NUDGE * (self.nudges(stems) + self.nudges(doubts))
        meanings = meanings * (torch.rand(len(said), 1) > _WORD_DROPOUT / 2)
        meanings = meanings + _NOISE * torch.randn_like(meanings)
        return self.lstm(meanings.view(len(questions), -1, DIMENSIONS))[0]

    def bag(self, questions: Sequence[Marked]) -> Any:
        known = [sorted(self._terms(question) & self.terms.keys()) for question in questions]
        rows = torch.tensor([self.terms[term] for terms in known for term in terms])
        sizes = torch.tensor(list(map(len, known)))
        shares = functional.dropout(sizes.repeat_interleave(sizes) ** -0.5, _TERM_DROPOUT)
        return functional.dropout(self.by_term(rows, sizes.cumsum(0) - sizes, shares), _DROPOUT)

    def _terms(self, question: Marked) -> set[str]:
        return terms([token for token, _ in question], self.vocabulary)

    def weights(self) -> NetworkWeights:
        ways = [dict(zip("wWbB", way, strict=True)) for way in self.lstm.all_weights]
        heard = [torch.cat([way[part] for way in ways]) for part in "wb"]
        forwards, backwards = (_layer(way["W"], way["B"]) for way in ways)
        return NetworkWeights(
            stems=list(self.stems),
            nudges=as_rows(_NUDGE * self.nudges.weight.detach()[1:] / _GAIN),
            terms="\n".join(self.terms),
            by_term=as_rows(self.by_term.weight.detach()),
            heard=_layer(_GAIN * heard[0], heard[1]),
            kept=(forwards, backwards),
        )


def _layer(weight: Any, bias: Any) -> Layer:
    return Layer(as_rows(weight.detach().T), bias.tolist())


def _batches(heads: _Heads, variety: Variety) -> Iterator[list[tuple[_Example, Marked]]]:
    by_length: dict[int, list[tuple[_Example, Marked]]] = {}
    for number in torch.randperm(len(heads.examples)).tolist():
        example = heads.examples[number]
        said = variety.varied(example.situation)
        by_length.setdefault(len(said), []).append((example, said))
    for same in by_length.values():
        yield from (same[at : at + _BATCH] for at in range(0, len(same), _BATCH))


def fit_readers(games: Sequence[str], vocabulary: Vocabulary) -> dict[str, ReaderWeights]:
    torch.manual_seed(0)
    heads = {game: _Heads(game) for game in games}
    variety = Variety(vocabulary, (e.situation for one in heads.values() for e in one.examples))
    varied = (variety.varied(e.situation) for one in heads.values() for e in one.examples)
    network = _Network(vocabulary, list(variety.usual), varied)
    parameters = list(nn.ModuleList([network, *heads.values()]).parameters())
    optimizer = torch.optim.AdamW(parameters, weight_decay=0.05, fused=True)
    for epoch in range(_EPOCHS):
        batches = [(one, batch) for one in heads.values() for batch in _batches(one, variety)]
        for step, number in enumerate(torch.randperm(len(batches)).tolist()):
            done = (epoch + step / len(batches)) / _EPOCHS
            optimizer.param_groups[0]["lr"] = 6e-3 * min(0.1 + 20 * done, 1 - done)
            one, batch = batches[number]
            optimizer.zero_grad()
            questions = [said for _, said in batch]
            one.loss(network(questions), network.bag(questions), batch).backward()
            nn.utils.clip_grad_norm_(parameters, 3)
            optimizer.step()
    return {
        game: ReaderWeights(
            digest=digest(game),
            usual=variety.usual,
            labels=one.labels,
            network=network.weights(),
            whole=one.together(),
            each=(_layer(*one.each[0].parameters()), _layer(*one.each[2].parameters())),
        )
        for game, one in heads.items()
    }
