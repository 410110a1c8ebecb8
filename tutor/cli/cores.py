"""Long jobs on all of the machine's cores, behind a progress bar."""

import gc
import os
import signal
import warnings
from collections.abc import Callable, Sequence
from multiprocessing import Array, Pool
from typing import Annotated, Any, TypeVar

import typer

from tutor.spec import GameNotLoaded

Outcome = TypeVar("Outcome")
Tell = Callable[[int, int], None]  # hears how much of a job is done, and of how much
Cores = Annotated[
    int | None,
    typer.Option("--cores", min=1, help="By default, all. The result is the same for any number."),
]

_REDRAW_SECONDS = 0.1
_counts: Any = None  # in a worker: two shared numbers for each job


def on_all_cores(
    jobs: Sequence[Callable[[Tell], Outcome]], cores: int | None, unit: str
) -> list[Outcome]:
    """The jobs must pickle, and their outcomes come in order. Only a terminal gets the bar."""
    from rich.console import Console  # noqa: PLC0415 - slow to import, and seldom needed
    from rich.progress import BarColumn, Progress, TimeElapsedColumn  # noqa: PLC0415

    console = Console(stderr=True)
    columns = BarColumn(), "{task.completed:,} of {task.total:,} " + unit, TimeElapsedColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task, counts = bar.add_task(unit, total=0), Array("q", 2 * len(jobs), lock=False)
    # The workers are forked before the bar starts its thread.
    with Pool(min(cores or _usable_cores(), len(jobs)), _start_worker, (counts,)) as pool, bar:
        pending = pool.starmap_async(_run, enumerate(jobs), 1)
        while not pending.ready():
            pending.wait(_REDRAW_SECONDS)
            bar.update(task, completed=sum(counts[::2]), total=sum(counts[1::2]))
        return pending.get()


def _usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _start_worker(counts: Any) -> None:
    global _counts  # noqa: PLW0603 - shared memory can reach a worker only as it starts
    _counts = counts
    warnings.simplefilter("ignore", GameNotLoaded)  # the parent has said so
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C, the parent ends the workers


def _run(index: int, job: Callable[[Tell], Outcome]) -> Outcome:
    def tell(done: int, total: int) -> None:
        _counts[2 * index : 2 * index + 2] = done, total

    gc.disable()  # positions hold no cycles, and it would only walk them again and again
    try:
        return job(tell)
    finally:
        gc.enable()
