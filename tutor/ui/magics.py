"""`%%scenario` and `%%lesson`. The rest of the first line may name a file of house rules."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from IPython.core.error import UsageError
from IPython.core.getipython import get_ipython
from IPython.core.magic import no_var_expand
from IPython.display import display

from tutor.files.errors import InputError, in_file
from tutor.files.house_rules import house_rules_for, load_house_rules
from tutor.files.text import decode
from tutor.files.tree import Node, parse
from tutor.play.verdict import PublicVerdict
from tutor.scenario.check import replay
from tutor.scenario.report import Report, with_public_verdicts
from tutor.scenario.scenario import read_scenario
from tutor.ui.lesson_widget import Lesson, written_lesson

_CELL = "this cell"
_MAGIC = re.compile(r"^\s*%+ *(\w+)", re.MULTILINE)


def register(shell: Any) -> None:
    for magic in (scenario, lesson):
        shell.register_magic_function(no_var_expand(magic), "cell")
    shell.events.register("post_run_cell", _fail_if_misused)


def _fail_if_misused(result: Any) -> None:
    """IPython only prints a UsageError, so nbval would pass a cell that checked nothing."""
    if not (result and isinstance(result.error_in_exec, UsageError)):
        return
    for typed in _MAGIC.findall(result.info.raw_cell):
        if meant := get_close_matches(typed.lower(), ("scenario", "lesson"), cutoff=0.8):
            error = InputError(f"%%{meant[0]} must be the cell's first line, with its text below.")
            shell: Any = get_ipython()
            shell.showtraceback((InputError, error, None))
            return


def scenario(line: str, cell: str) -> Report[PublicVerdict]:
    """Check and draw the scenario in this cell. It raises unless all goes as expected."""
    houses = load_house_rules(_named(line))
    read = read_scenario(_tree(cell), Path(_CELL), houses)
    house_rules_for(read.setup.table.ruleset, houses)
    report = with_public_verdicts(replay(read))
    display(report.game and report.game.position, *([] if report else [report]))  # type: ignore[no-untyped-call]
    return report.require()


def lesson(line: str, cell: str) -> Lesson:
    """Play the lesson in this cell."""
    return written_lesson(_tree(cell), cell, _named(line))


def _named(line: str) -> str | None:
    return f" {line}".partition(" #")[0].strip().strip("'\"") or None


def _tree(cell: str) -> Node:
    with in_file(_CELL):
        # The blank line stands for the magic's own, so that lines have the editor's numbers.
        return parse(decode(f"\n{cell}".encode(errors="replace")))
