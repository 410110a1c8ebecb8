"""Long jobs are generators that yield often, so that a page can run them between taps."""

from collections.abc import Generator
from typing import TypeVar

Returned = TypeVar("Returned")
Work = Generator[None, None, Returned]


def finished(work: Work[Returned]) -> Returned:
    """Run a job to its end, and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Returned = end.value
        return result
