"""Word vectors, distilled from a sentence model by giving it one word at a time."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
import snowballstemmer
import torch
from transformers import AutoModel, AutoTokenizer

from training.examples import CHATTER, Situations, phrasings
from tutor.asking.reading.stored import store
from tutor.asking.reading.vocabulary import ENGLISH
from tutor.asking.words import words as words_in
from tutor.spec import rules_of

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
DIMENSIONS = 112
_BATCH = 256


def _words_used(games: Sequence[str]) -> set[str]:
    """Names are left out, so that those in the examples are no better known than any other."""
    texts = [*CHATTER]
    for game in games:
        examples = [*phrasings(game), *Situations(game).sample(Random(0))]
        texts += [text for one in examples for text, fact in one.parts if fact is None]
        texts += [said for term in rules_of(game).rulebook.glossary for said in term.also]
    return {word for text in texts for word in words_in(text)}


def write_word_list(games: Sequence[str]) -> None:
    """The model's own whole words, and those in the games' examples."""
    used = _words_used(games)
    tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
    model = AutoModel.from_pretrained(MODEL, revision=REVISION)
    own = {word for word in tokenizer.vocab if word.isascii() and word.isalpha()}
    words = sorted({*own, *used}, key=lambda word: (len(word), word))
    parts = []
    with torch.no_grad():
        for start in range(0, len(words), _BATCH):
            batch = tokenizer(words[start : start + _BATCH], padding=True, return_tensors="pt")
            real = batch["attention_mask"][..., None]
            parts.append((model(**batch).last_hidden_state * real).sum(1).numpy())
    vectors = _unit(np.vstack(parts))
    vectors -= vectors.mean(0)

    # Keep the directions in which the games' own words differ most, and even them out.
    ours = vectors[[word in used for word in words]]
    _, spread, axes = np.linalg.svd(np.vstack([2 * ours, vectors[::3]]), full_matrices=False)
    vectors = _unit(vectors @ axes[:DIMENSIONS].T / np.sqrt(spread[:DIMENSIONS]))

    first: dict[str, int] = {}
    stems = snowballstemmer.stemmer("english").stemWords(words)
    heads = [first.setdefault(stem, index) for index, stem in enumerate(stems)]
    store(ENGLISH, {"vectors": vectors, "stems": np.array(heads)}, words=" ".join(words))


def _unit(vectors: Any) -> Any:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
