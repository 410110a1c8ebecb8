"""The files of the model: numpy archives of arrays, with everything else as JSON."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
MODELS = Path(__file__).parent.parent / "models"
_STEPS, _STEPS_OF_A_WORD = 20, 6  # on each side of zero
_MANY_ROWS = 2_000  # such a matrix has one for each word, and is trained with noise


class ModelFile:
    """A matrix is kept as small whole numbers, with a scale for each row."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as archive:
            self._arrays: dict[str, Array] = dict(archive)
        self.notes: dict[str, Any] = json.loads(self._arrays.pop("notes").tobytes())

    def __getitem__(self, name: str) -> Array:
        return self.rows(name, slice(None))

    def rows(self, name: str, rows: Any) -> Array:
        found: Array = self._arrays[name][rows]
        if found.dtype == np.int8:
            found = found * self._arrays[f"{name} scale"][rows]
        return found

    def linear(self, name: str, vector: Array) -> Array:
        """A layer's output, for one vector or for a row of them."""
        # Unlike `@`, einsum needs no copy of the weights, and starts no threads or BLAS buffers.
        weights, scale = self._arrays[f"{name}.weight"], self._arrays[f"{name}.weight scale"]
        sums = np.einsum("...i,oi->...o", vector, weights, dtype=np.float32, casting="same_kind")
        found: Array = sums * scale.ravel() + self[f"{name}.bias"]
        return found


class RowIndex:
    """The row of each of many words, in a fifth of the memory that a dict would take."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = np.array([word.encode() for word in words])
        self._order = self._words.argsort()

    def row(self, word: str) -> int | None:
        key = word.encode(errors="replace")
        if len(key) > self._words.itemsize:
            return None
        place = int(self._words.searchsorted(np.array(key, self._words.dtype), sorter=self._order))
        row = int(self._order[place % len(self._order)])
        return row if self._words[row] == key else None

    def word(self, row: int) -> str:
        return str(self._words[row].decode())


def store(path: Path, arrays: Mapping[str, Array], **notes: object) -> None:
    """Few steps make a small file, which a static site's first visit has to fetch."""
    kept: dict[str, Any] = {"notes": np.frombuffer(json.dumps(notes).encode(), np.uint8)}
    for name, array in arrays.items():
        kept[name] = array.astype(np.float32)
        if array.ndim == 2:
            steps = _STEPS_OF_A_WORD if len(array) > _MANY_ROWS else _STEPS
            scale = np.abs(kept[name]).max(1, keepdims=True).clip(1e-8) / steps
            kept[name], kept[f"{name} scale"] = np.rint(array / scale).astype(np.int8), scale
    np.savez_compressed(path, **kept)
