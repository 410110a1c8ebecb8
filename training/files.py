"""Writing the model's files, which tutor/asking/reading/stored.py reads."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np


def store(path: Path, records: Sequence[Mapping[str, Any]], steps: int, **notes: object) -> None:
    """A matrix is rounded to so many steps on each side of zero. Few make a small download."""
    rounded = [_rounded(record, steps) for record in records]
    fields = [(name, array.dtype, array.shape) for name, array in rounded[0].items()]
    np.save(path, np.array([tuple(record.values()) for record in rounded], fields))
    if notes:
        path.with_suffix(".json").write_text(json.dumps(notes) + "\n", "utf-8")


def _rounded(record: Mapping[str, Any], steps: int) -> dict[str, Any]:
    found = {name: np.asarray(array) for name, array in record.items()}
    for name, matrix in [(name, array) for name, array in found.items() if array.ndim == 2]:
        scale = np.abs(matrix).max(1, keepdims=True).clip(1e-8) / steps
        found[name], found[f"{name} scale"] = np.rint(matrix / scale).astype(np.int8), scale
    return found
