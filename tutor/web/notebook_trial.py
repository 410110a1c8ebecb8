"""Running a notebook once before it is published, so that its publisher hears of a fault first."""

import json
import logging
from copy import deepcopy
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import v4

from tutor.engine.words import counted
from tutor.files.club import Club
from tutor.files.errors import InputError, quoted
from tutor.ui.site_widget import TRIAL_VARIABLE
from tutor.web.notebook import OwnNotebook, club_notebook

_CELL_SECONDS = 60
_REPORT = "import json, tutor.ui.published\nprint(json.dumps(tutor.ui.published.files_read({!a})))"


def tried(club: Club, lessons: str, own: OwnNotebook | None, folder: Path) -> list[Path]:
    """Returns the club's files that it read, whether or not they may be published."""
    notebook = deepcopy(club_notebook(club, lessons, own, str(folder), {TRIAL_VARIABLE: "1"}))
    notebook.cells.append(v4.new_code_cell(_REPORT.format(str(folder))))  # type: ignore[no-untyped-call]
    started: list[Any] = []
    quiet = logging.Logger("trial", logging.CRITICAL)
    client = NotebookClient(
        notebook,
        timeout=_CELL_SECONDS,
        log=quiet,
        shutdown_kernel="immediate",
        on_cell_start=lambda cell, cell_index: started.append(cell),
    )
    try:
        client.execute(stdout=DEVNULL, stderr=DEVNULL)
    except CellExecutionError as error:
        cause = error.evalue if error.ename == "InputError" else f"{error.ename}: {error.evalue}"
    except CellTimeoutError:
        cause = f"it ran for more than {counted(_CELL_SECONDS, 'second')}."
    except DeadKernelError:
        cause = "it stopped the kernel."
    else:
        # A kernel may send one printed line in several parts.
        printed = "".join(
            part.text for part in notebook.cells[-1].outputs if part.get("name") == "stdout"
        )
        return list(map(Path, json.loads(printed.splitlines()[-1])))
    if own is None:
        raise InputError(cause)
    failed = started[-1]
    skipped = {n: tag for n, tag in own.not_run.items() if n < failed.metadata.get("number", 0)}
    for number, tag in skipped.items():
        cause += f"\nCell {number} was not run, since it is tagged {tag}."
    if "remove-cell" in skipped.values():
        cause += "\nTo run a cell and show nothing of it, tag it remove-output instead."
    raise InputError(f"{cell_named(failed)} failed. {cause}", file=str(own.path))


def cell_named(cell: Any) -> str:
    if "number" not in cell.metadata:
        return "the tutor's own cell"
    first_line = cell.source.strip().partition("\n")[0]
    return f"cell {cell.metadata.number}, which starts {quoted(first_line)},"
