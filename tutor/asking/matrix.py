"""The arithmetic that the models share, done quickly with no numpy."""

import sys
from array import array
from collections.abc import Iterable, Mapping, Sequence
from math import exp

from msgspec import Struct

# A row is one long integer with a lane for each column, so one multiplication scales them all.
_LANE = "i"
_BYTES = array(_LANE).itemsize
_MIDDLE = 1 << (8 * _BYTES - 1)
_STEPS = 1023  # small enough that a lane cannot overflow


class Rows(Struct, frozen=True):
    """Signed bytes, row after row. Each stands for itself times `scale`."""

    width: int
    scale: float
    data: bytes

    def __len__(self) -> int:
        return len(self.data) // self.width

    def row(self, index: int) -> Sequence[int]:
        return memoryview(self.data)[index * self.width : (index + 1) * self.width].cast("b")


class Embedding:
    """A vector for each of some words or terms."""

    def __init__(self, names: Iterable[str], rows: Rows) -> None:
        self.index, self.rows = {name: row for row, name in enumerate(names)}, rows

    def total(self, weighted: Iterable[tuple[str, float]]) -> list[float]:
        """The sum of these names' vectors, each times its weight. An unknown name adds nothing."""
        total = [0.0] * self.rows.width
        for name, weight in weighted:
            if name in self.index:
                row, scale = self.rows.row(self.index[name]), weight * self.rows.scale
                total = [so_far + value * scale for so_far, value in zip(total, row, strict=True)]
        return total


class Matrix:
    def __init__(self, rows: Rows) -> None:
        self._scale, self._size = rows.scale, rows.width * _BYTES
        self._signs = _number(array(_LANE, [-_MIDDLE] * rows.width))
        self._rows = [
            (_number(array(_LANE, rows.row(index))) ^ self._signs) - self._signs
            for index in range(len(rows))
        ]

    def times(self, vector: Sequence[float]) -> list[float]:
        """The rows added up, each weighted by its number in `vector`."""
        step = max(map(abs, vector)) / _STEPS or 1
        total = sum([round(x / step) * row for x, row in zip(vector, self._rows, strict=True) if x])
        lanes = ((total + self._signs) ^ self._signs).to_bytes(self._size, sys.byteorder)
        scale = step * self._scale
        return [lane * scale for lane in array(_LANE, lanes)]


def normalised(odds: Mapping[str, float]) -> dict[str, float]:
    total = sum(odds.values())
    return {key: odd / total for key, odd in odds.items()}


def softmax(scores: Mapping[str, float]) -> dict[str, float]:
    best = max(scores.values())
    return normalised({key: exp(score - best) for key, score in scores.items()})


def _number(lanes: "array[int]") -> int:
    return int.from_bytes(lanes, sys.byteorder)
