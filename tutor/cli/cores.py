"""Long jobs on all of the machine's cores, behind a progress bar."""

import gc
import os
import signal
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import Array, Pool
from typing import Annotated, Any, TypeVar

import typer

from tutor.spec import GameNotLoaded

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")
Tell = Callable[[int, int], None]  # hears how much of a job is done, and of how much
Cores = Annotated[
    int | None,
    typer.Option("--cores", min=1, help="By default, all. The result is the same for any number."),
]

_REDRAW_SECONDS = 0.1
_counts: Any = None  # in a worker: two shared numbers for each job


def on_all_cores(
    work: Callable[[Job, Tell], Outcome], jobs: Sequence[Job], cores: int | None, unit: str
) -> list[Outcome]:
    """`work` and the jobs must pickle. The outcomes come in the jobs' order."""
    counts = Array("q", 2 * len(jobs), lock=False)
    workers = min(cores or _usable_cores(), len(jobs))

    def totals() -> tuple[int, int]:
        return sum(counts[::2]), sum(counts[1::2])

    if workers == 1:
        with _bar(unit) as show:
            return [_run(work, *job, counts, lambda: show(*totals())) for job in enumerate(jobs)]
    # The workers are forked before the bar starts its thread.
    with Pool(workers, _start_worker, (counts,)) as pool, _bar(unit) as show:
        pending = pool.starmap_async(_in_worker, [(work, *job) for job in enumerate(jobs)], 1)
        while not pending.ready():
            pending.wait(_REDRAW_SECONDS)
            show(*totals())
        return pending.get()


def _usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _start_worker(counts: Any) -> None:
    global _counts  # noqa: PLW0603 - shared memory can reach a worker only as it starts
    _counts = counts
    warnings.simplefilter("ignore", GameNotLoaded)  # the parent has said so
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C, the parent ends the workers


def _in_worker(work: Callable[[Job, Tell], Outcome], index: int, job: Job) -> Outcome:
    return _run(work, index, job, _counts, lambda: None)


def _run(
    work: Callable[[Job, Tell], Outcome],
    index: int,
    job: Job,
    counts: Any,
    redraw: Callable[[], None],
) -> Outcome:
    def tell(done: int, total: int) -> None:
        counts[2 * index : 2 * index + 2] = done, total
        redraw()

    gc.disable()  # positions hold no cycles, and it would only walk them again and again
    try:
        return work(job, tell)
    finally:
        gc.enable()


@contextmanager
def _bar(unit: str) -> Iterator[Tell]:
    """Show a progress bar on standard error, if that is a terminal."""
    from rich.console import Console  # noqa: PLC0415 - slow to import, and seldom needed
    from rich.progress import BarColumn, Progress, TimeElapsedColumn  # noqa: PLC0415

    console = Console(stderr=True)
    columns = BarColumn(), "{task.completed:,} of {task.total:,} " + unit, TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(unit, total=0)
        yield lambda done, total: bar.update(task, completed=done, total=total)
