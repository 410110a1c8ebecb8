"""Word vectors, distilled from a sentence model by giving it one word at a time."""

from collections.abc import Collection
from typing import Any

import numpy as np
import snowballstemmer
import torch
from transformers import AutoModel, AutoTokenizer

from tutor.asking.matrix import Rows
from tutor.asking.vocabulary import WordList

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
DIMENSIONS = 96
_BATCH = 256


def as_rows(values: Any) -> Rows:
    values = np.asarray(values, dtype=np.float32)
    scale = float(np.abs(values).max()) / 127
    return Rows(values.shape[1], scale, np.rint(values / scale).astype(np.int8).tobytes())


def word_list(used: Collection[str]) -> WordList:
    """The model's own whole words, and those `used` in the phrasings."""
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
    return WordList(" ".join(words), heads, as_rows(vectors))


def _unit(vectors: Any) -> Any:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
