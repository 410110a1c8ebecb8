"""The model's files: numpy records, in which a matrix is small whole numbers and a scale a row."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
MODELS = Path(__file__).parent.parent / "models"


class Records:
    """Each is read whenever it is wanted, so that the system's file cache has the only copy."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            np.lib.format.read_magic(file)
            (self._count,), _, self._dtype = np.lib.format.read_array_header_1_0(file)
            self._path, self._start = str(path), file.tell()

    def __getitem__(self, row: int) -> Any:
        if row >= self._count:
            raise IndexError(row)
        offset = self._start + row * self._dtype.itemsize
        return np.fromfile(self._path, self._dtype, count=1, offset=offset)[0]


def rows(record: Any, name: str, which: Any = ...) -> Array:
    found: Array = record[name][which] * record[f"{name} scale"][which]
    return found


def linear(record: Any, name: str, vectors: Array) -> Array:
    sums = vectors @ record[f"{name}.weight"].astype(np.float32).T
    found: Array = sums * record[f"{name}.weight scale"].ravel() + record[f"{name}.bias"]
    return found
