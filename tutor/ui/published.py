"""What runs before and after the cells of a notebook that is published."""

import os
import sys
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from tutor.bundle import ROOT
from tutor.spec import installed
from tutor.ui.part import Part
from tutor.ui.site import TRIAL_VARIABLE, part_of_the_site

END = "the end of the notebook"  # in the page only if every cell has run
_opened: set[str] = set()


class Foot(Part):
    def gist(self) -> str:
        return END


def begin(settings: Mapping[str, str], folder: str) -> None:
    """`folder` is the notebook's own: a whole path, or one inside the bundle."""
    os.environ.update(settings)
    if folder:
        os.chdir(ROOT / folder)
        sys.path.insert(0, os.getcwd())
    if TRIAL_VARIABLE in settings:
        sys.addaudithook(_note)
    else:
        # ipywidgets sends a callback's traceback to the guest this way, as IPython does a cell's.
        shell: Any = get_ipython()
        shell.showtraceback = lambda *_, **__: traceback.print_exc(file=sys.__stderr__)


def end() -> Foot:
    return Foot(part_of_the_site(next(iter(installed())), "foot"))


def files_read() -> list[str]:
    """Those that were named by a relative path, and those of the notebook's folder."""
    modules = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    installs = (sys.prefix, sys.base_prefix, str(Path(__file__).parents[1]))

    def is_ours(path: Path) -> bool:
        if not path.is_absolute():
            return True
        inside = path.is_relative_to(Path.cwd()) and not any(map(path.is_relative_to, installs))
        return inside and not any(
            p.startswith((".", "__")) for p in path.relative_to(Path.cwd()).parts[:-1]
        )

    paths = map(Path, {*_opened, *filter(None, modules)})
    return sorted({os.path.abspath(path) for path in paths if is_ours(path) and path.is_file()})


def _note(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and not isinstance(arguments[0], int) and "r" in (arguments[1] or ""):
        _opened.add(os.fsdecode(arguments[0]))
