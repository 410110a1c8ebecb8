"""Fine-tuning the model. The games share the encoder, since they share English."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import groupby
from random import Random
from typing import Any

import numpy as np
import torch

from training.examples import Example, Situations, digest, phrasings
from training.files import store
from training.labels import choices, facts_of, may_be_unmarked, topics
from training.network import UNLABELLED, GameLayers, pretrained
from training.variety import Marked, varied
from tutor.asking.direct.kinds import kinds_of
from tutor.asking.reading import reader
from tutor.asking.reading.encoder import LAYERS
from tutor.asking.reading.vocabulary import END, START, english
from tutor.spec import rules_of

EPOCHS = 8
_WORDS, _PARTS = 350, 4  # a batch has so many parts, each of one game and about so many words
_RATE, _HEAD_RATE = 3e-4, 3e-3
_STEPS, _THREADS = 24, 2
_ASIDE = 0.1  # the share of questions that are given one more fact
_vector = cache(lambda word: english().vector(word))
Batch = list[tuple[Example, Marked]]


class Course:
    """One game's examples, and what the model should make of them."""

    def __init__(self, game: str, embeddings: Any, rng: Random) -> None:
        self.game, self.kinds, self._rng = game, kinds_of(game), rng
        self._situations, self._phrasings = Situations(game), phrasings(game)
        book = rules_of(game).rulebook
        self.topics = [reader.CARD, reader.OTHER, *book.rules, *book.rulings]
        self._asked = reader.questions_asked(self.kinds, self.topics)
        self._implied, self._tags = reader.facts_implied(self.kinds), reader.tags(self.kinds)
        self._rows = {
            name: (column, {value: row for row, value in enumerate(values)})
            for column, (name, values) in enumerate((self._asked | self._implied).items())
        }
        asked, implied = (list(map(len, one.values())) for one in (self._asked, self._implied))
        self.layers = GameLayers(embeddings, asked, implied, len(self._tags))
        self._masks = cache(self._tag_masks)

    def examples(self) -> Iterator[Example]:
        yield from 2 * self._phrasings  # they are short, and show best which rule is meant
        for one in self._situations.sample(self._rng):
            has_aside = one.kind != reader.NO_KIND and self._rng.random() < _ASIDE
            yield self._situations.with_an_aside(one, self._rng) if has_aside else one

    def batches(self) -> Iterator[Batch]:
        """Yield one pass through the examples. The questions of a batch are of one length."""
        taught = [(one, varied(one, self._rng)) for one in self.examples()]
        self._rng.shuffle(taught)
        taught.sort(key=lambda pair: len(pair[1]))
        for length, group in groupby(taught, lambda pair: len(pair[1])):
            same = list(group)
            count = max(1, round(len(same) * (length + 2) / _WORDS))
            yield from (same[start::count] for start in range(count))

    def loss(self, encoder: Any, batch: Batch) -> Any:
        spoken = [[START, *(token.word for token, _ in said), END] for _, said in batch]
        vectors = torch.from_numpy(np.array([list(map(_vector, one)) for one in spoken]))
        # bfloat16 is three times as fast where the processor has it, and else four times as slow.
        is_quick = torch.cpu.get_capabilities().get("avx512_bf16", False)
        with torch.autocast("cpu", torch.bfloat16, enabled=is_quick):
            states = encoder(self.layers.embedded(vectors)).last_hidden_state
        return self.layers.loss(states.float(), *self._labels(batch))

    def _labels(self, batch: Batch) -> tuple[Any, ...]:
        about = np.zeros((len(batch), len(self.topics)), bool)
        for row, (example, _) in enumerate(batch):
            about[row, list(map(self.topics.index, topics(self.game, example)))] = True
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
        tags = torch.tensor(places, dtype=torch.long), allowed[:, 0], allowed[:, 1]
        return torch.from_numpy(about), asked, implied, tags

    def _tag_masks(self, facts: Sequence[str], is_number: bool, tag: str | None) -> Any:
        """The tags that a word may have, and those that would be right. None is not known."""
        anywhere = [name for name in self.kinds.anywhere if name not in facts]
        allowed = reader.tags_for(self.kinds, [*facts, *anywhere], is_number=is_number)
        right = ["", *anywhere] if tag is None else [tag]
        if not set(right) & set(allowed):
            raise ValueError(f"a {'number' if is_number else 'word'} is marked as {tag}")
        return np.array([np.isin(self._tags, allowed), np.isin(self._tags, right)])

    def save(self) -> None:
        path, layers = reader.reader_file(self.game), [self.layers.state_dict()]
        store(path, layers, 2 * _STEPS, digest=digest(self.game), topics=self.topics)


def fit(games: Sequence[str], epochs: int = EPOCHS) -> None:
    """Trains the model, and writes its files."""
    torch.manual_seed(0)
    rng, model = Random(0), pretrained().train()
    courses = [Course(game, model.embeddings, rng) for game in games]
    named = [pair for course in courses for pair in course.layers.named_parameters()]
    first = [weights for name, weights in named if name.startswith(("places", "norm"))]
    last = [weights for name, weights in named if not name.startswith(("places", "norm"))]
    shared = [*model.encoder.parameters(), *first]
    optimizer = torch.optim.AdamW([{"params": shared}, {"params": last}], fused=True)
    threads = ThreadPoolExecutor(_THREADS)

    def learn(part: tuple[Course, Batch]) -> float:
        (loss := part[0].loss(model.encoder, part[1])).backward()
        return float(loss.item())

    for epoch in range(epochs):
        parts = [(course, batch) for course in courses for batch in course.batches()]
        rng.shuffle(parts)
        total = 0.0
        for start in range(0, len(parts), _PARTS):
            done = (epoch + start / len(parts)) / epochs
            for group, rate in zip(optimizer.param_groups, (_RATE, _HEAD_RATE), strict=True):
                group["lr"] = rate * min(0.02 + 20 * done, 1 - done)
            optimizer.zero_grad()
            total += sum(threads.map(learn, parts[start : start + _PARTS]))
            torch.nn.utils.clip_grad_norm_([*shared, *last], 1)
            optimizer.step()
        count = sum(len(batch) for _, batch in parts)
        print(f"Pass {epoch + 1} of {epochs}, {count} questions: {total / count:.3f}", flush=True)
    store(LAYERS, [layer.state_dict() for layer in model.encoder.layer], _STEPS)
    for course in courses:
        course.save()
