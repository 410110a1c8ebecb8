"""The encoder that all trained games share: the layers of all-MiniLM-L6-v2, fine-tuned."""

from typing import Any

import numpy as np

from tutor.asking.reading.stored import MODELS, Array, Records, linear

LAYERS = MODELS / "layers.npy"
_HEADS = 12


def softmax(scores: Array) -> Array:
    odds: Array = np.exp(scores - scores.max(-1, keepdims=True))
    odds /= odds.sum(-1, keepdims=True)
    return odds


def normed(record: Any, name: str, states: Array) -> Array:
    states = (states - states.mean(-1, keepdims=True)) / states.std(-1, keepdims=True)
    found: Array = states * record[f"{name}.weight"] + record[f"{name}.bias"]
    return found


def encoded(states: Array) -> Array:
    """What each word means in its place. The names are those of a layer of BERT."""
    layer: Any
    for layer in Records(LAYERS):  # type: ignore[attr-defined]
        query, key, value = (
            linear(layer, f"attention.self.{part}", states).reshape(len(states), _HEADS, -1)
            for part in ("query", "key", "value")
        )
        scores = query.transpose(1, 0, 2) @ key.transpose(1, 2, 0) / query.shape[-1] ** 0.5
        heard = (softmax(scores) @ value.swapaxes(0, 1)).swapaxes(0, 1).reshape(states.shape)
        heard = linear(layer, "attention.output.dense", heard)
        states = normed(layer, "attention.output.LayerNorm", states + heard)
        inner = linear(layer, "intermediate.dense", states)
        inner *= (1 + np.tanh(0.79788 * inner * (1 + 0.044715 * inner * inner))) / 2  # GELU
        states = normed(layer, "output.LayerNorm", states + linear(layer, "output.dense", inner))
    return states
