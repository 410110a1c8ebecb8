"""Fitting the network. The games share all but its last layers, since they share English."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random
from typing import Any

import numpy as np
import torch

from training.examples import Example, Situations, digest, phrasings
from training.labels import choices, facts_of, may_be_unmarked, topics
from training.network import UNLABELLED, Heads, Shared
from training.variety import Marked, Variety
from tutor.asking.direct.kinds import kinds_of
from tutor.asking.reading import reader
from tutor.asking.reading.lexicon import Lexicon
from tutor.asking.reading.network import NETWORK, terms
from tutor.asking.reading.stored import store
from tutor.asking.reading.tokens import STOP, UNKNOWN, signs
from tutor.asking.reading.vocabulary import english
from tutor.asking.words import words
from tutor.spec import rules_of

EPOCHS, _BATCH, _RATE, _BAG_RATE = 16, 96, 7e-3, 2e-2
_COMMON = 4  # how often a word or a pair must be met to have its own weights
_ASIDE = 0.13  # the share of questions that are given one more fact
Batch = list[tuple[Example, Marked]]


class Course:
    """One game's examples, and what the network should make of them."""

    def __init__(self, game: str, rng: Random) -> None:
        self.game, self.kinds, self._rng = game, kinds_of(game), rng
        self._situations, self.phrasings = Situations(game), phrasings(game)
        book = rules_of(game).rulebook
        self.topics = [reader.CARD, reader.OTHER, *book.rules, *book.rulings]
        self._asked = reader.questions_asked(self.kinds, self.topics)
        self._implied, self._tags = reader.facts_implied(self.kinds), reader.tags(self.kinds)
        self._rows = {
            name: (column, {value: row for row, value in enumerate(values)})
            for column, (name, values) in enumerate((self._asked | self._implied).items())
        }
        asked, implied = (list(map(len, one.values())) for one in (self._asked, self._implied))
        self.heads = Heads(asked, implied, len(self._asked[reader.KIND]), len(self._tags))
        counts = Counter(word for one in self.phrasings for word in set(words(one.text)))
        self.lexicon = Lexicon(game, dict(sorted(counts.items())), len(self.phrasings))
        self.stem, self._masks = cache(self.lexicon.stem), cache(self._tag_masks)

    def examples(self) -> Iterator[Example]:
        yield from self.phrasings
        for one in self._situations.sample(self._rng):
            has_aside = one.kind != reader.NO_KIND and self._rng.random() < _ASIDE
            yield self._situations.with_an_aside(one, self._rng) if has_aside else one

    def loss(self, states: Any, whole: Any, batch: Batch) -> Any:
        about = np.zeros((len(batch), len(self.topics)), bool)
        for row, (example, _) in enumerate(batch):
            about[row, list(map(self.topics.index, topics(self.game, example)))] = True
        if states is None:
            return self.heads.topic_loss(whole, torch.from_numpy(about))
        right = np.full((len(batch), len(self._rows)), UNLABELLED)
        places, masks = [], []
        for row, (example, said) in enumerate(batch):
            for name, value in choices(self.game, example).items():
                if name in self._rows:
                    column, rows = self._rows[name]
                    right[row, column] = rows[value]
            if example.kind in self.kinds.kinds:
                facts = tuple(facts_of(self.game, example))
                spoken = [token for token, _ in said]
                for at, (token, tag) in enumerate(said):
                    is_number = token.number is not None
                    is_open = is_number and tag is None and may_be_unmarked(spoken, at)
                    places.append(row * len(said) + at)
                    masks.append(self._masks(facts, is_number, None if is_open else tag or ""))
        _, asked, implied = torch.from_numpy(right).tensor_split([1, len(self._asked)], 1)
        allowed = torch.from_numpy(np.array(masks, bool).reshape(-1, 2, len(self._tags)))
        tags = torch.tensor(places), allowed[:, 0], allowed[:, 1]
        return self.heads.loss(states, whole, torch.from_numpy(about), asked, implied, tags)

    def _tag_masks(self, facts: Sequence[str], is_number: bool, tag: str | None) -> Any:
        """The tags that a word may have, and those that would be right. None is not known."""
        anywhere = [name for name in self.kinds.anywhere if name not in facts]
        allowed = reader.tags_for(self.kinds, [*facts, *anywhere], is_number=is_number)
        right = ["", *anywhere] if tag is None else [tag]
        if not set(right) & set(allowed):
            raise ValueError(f"a {'number' if is_number else 'word'} is marked as {tag}")
        return np.array([np.isin(self._tags, allowed), np.isin(self._tags, right)])

    def save(self) -> None:
        store(
            reader.reader_file(self.game),
            self.heads.arrays(),
            digest=digest(self.game),
            topics=self.topics,
            usual=self.lexicon.usual,
            questions=len(self.phrasings),
        )


def _batches(taught: Iterable[Example], variety: Variety, rng: Random) -> Iterator[Batch]:
    examples = list(taught)
    rng.shuffle(examples)
    by_length: dict[int, Batch] = {}
    for example in examples:
        said = variety.varied(example)
        by_length.setdefault(len(said), []).append((example, said))
    for same in by_length.values():
        yield from (same[at : at + _BATCH] for at in range(0, len(same), _BATCH))


def fit(games: Sequence[str], epochs: int = EPOCHS) -> None:
    """Trains the network, and writes its files."""
    torch.manual_seed(0)
    rng = Random(0)
    courses = [Course(game, rng) for game in games]
    variety = Variety((one for course in courses for one in course.examples()), rng)
    counts: Counter[str] = Counter()
    for course in courses:
        for one in course.examples():
            counts.update(terms([course.stem(token.word) for token, _ in variety.varied(one)]))
    common = {
        term: row for row, term in enumerate(sorted(t for t in counts if counts[t] >= _COMMON))
    }
    stems = list(dict.fromkeys(["", UNKNOWN, STOP, *map(english().stem, variety.usual)]))
    stem_rows = {stem: row for row, stem in enumerate(stems)}
    meaning = cache(lambda word: english().vectors([word])[0])
    stem_row = cache(lambda word: stem_rows.get(english().stem(word), 0))
    shared = Shared(len(stems), len(common))

    def loss(course: Course, batch: Batch, in_order: bool) -> Any:
        questions = [[token for token, _ in said] for _, said in batch]
        spoken = [[token.word for token in said] for said in questions]
        known = [sorted(terms(list(map(course.stem, one))) & common.keys()) for one in spoken]
        states, whole = shared(
            torch.from_numpy(np.array([list(map(meaning, one)) for one in spoken])),
            torch.tensor([list(map(stem_row, one)) for one in spoken]),
            torch.tensor(list(map(signs, questions)), dtype=torch.float32),
            [[common[term] for term in one] or [0] for one in known],
            in_order=in_order,
        )
        return course.loss(states, whole, batch) / _BATCH

    modules = torch.nn.ModuleList([shared, *(course.heads for course in courses)])
    dense = [weights for weights in modules.parameters() if weights is not shared.bag.weight]
    optimizers = {
        torch.optim.AdamW(dense, weight_decay=0.06, fused=True): _RATE,
        torch.optim.SparseAdam([shared.bag.weight]): _BAG_RATE,
    }
    for epoch in range(epochs):
        batches = []
        for course in courses:
            batches += [(course, one, True) for one in _batches(course.examples(), variety, rng)]
            # These are worded most freely, and show best which rule a question is about.
            batches += [
                (course, one, False) for one in _batches(course.phrasings * 2, variety, rng)
            ]
        rng.shuffle(batches)
        total = 0.0
        for step, (course, batch, in_order) in enumerate(batches):
            done = (epoch + step / len(batches)) / epochs
            modules.zero_grad()
            (found := loss(course, batch, in_order)).backward()
            total += found.item() / len(batches)
            torch.nn.utils.clip_grad_norm_(dense, 3)
            for optimizer, rate in optimizers.items():
                optimizer.param_groups[0]["lr"] = rate * min(0.1 + 20 * done, 1 - done)
                optimizer.step()
        print(f"Pass {epoch + 1} of {epochs}, {len(batches)} batches: loss {total:.2f}", flush=True)
    notes = {"usual": variety.usual, "names": variety.names, "stems": stems, "terms": list(common)}
    store(NETWORK, shared.arrays(), **notes)
    for course in courses:
        course.save()
