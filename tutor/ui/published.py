"""What runs before and after the cells of a notebook that is published."""

import os
import sys
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import display

from tutor.bundle import ROOT
from tutor.spec import installed
from tutor.ui import magics
from tutor.ui.part import Part
from tutor.ui.site_widget import TRIAL_VARIABLE, part_of_the_site

END = "the end of the notebook"  # in the page only if every cell has run
_FAILED = '<p role="alert">Sorry, that did not work. If it happens again, tell your host.</p>'
_opened: set[Path] = set()


class Foot(Part):
    def _gist(self) -> str:
        return END


class Apology(ipywidgets.HBox):  # type: ignore[misc]
    """It floats over the page when one of the notebook's own callbacks has raised."""

    children: tuple[Any, ...]

    def __init__(self) -> None:
        super().__init__()
        self.add_class("rt-apology")

    def show(self) -> None:
        if not self.children:
            close = ipywidgets.Button(description="OK")
            close.on_click(lambda _: self.set_trait("children", ()))
            self.children = (ipywidgets.HTML(_FAILED), close)


def begin(settings: Mapping[str, str], folder: str) -> None:
    """`folder` is the notebook's own: a whole path, or one inside the bundle."""
    os.environ.update(settings)
    shell: Any = get_ipython()
    magics.register(shell)  # a forked kernel imported the tutor before it had a shell
    if folder:
        os.chdir(ROOT / folder)
        sys.path.insert(0, os.getcwd())
    if TRIAL_VARIABLE in settings:
        sys.addaudithook(_note)
    else:
        # ipywidgets sends a callback's traceback to the guest this way, as IPython does a cell's.
        shell.showtraceback = shell.showsyntaxerror = _log_traceback


def end() -> Foot:
    """From here on, an error comes from something that the guest did."""
    apology = Apology()
    display(apology)  # type: ignore[no-untyped-call]

    def apologise(*_: Any, **__: Any) -> None:
        _log_traceback()
        apology.show()

    shell: Any = get_ipython()
    shell.showtraceback = apologise
    return Foot(part_of_the_site(next(iter(installed())), "foot"))


def _log_traceback(*_: Any, **__: Any) -> None:
    traceback.print_exc(file=sys.__stderr__)


def files_read(folder: str) -> list[str]:
    """Returns the files and modules that were reached from the folder, by way of `..` too."""
    modules = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    paths = {*_opened, *(Path(file).absolute() for file in modules if isinstance(file, str))}
    installs = [sys.prefix, sys.base_prefix, str(Path(__file__).parents[1])]
    installs = [install for install in installs if not Path(folder).is_relative_to(install)]

    def is_the_clubs(path: Path) -> bool:
        is_installed = any(map(path.is_relative_to, installs)) or "__pycache__" in path.parts
        return path.is_relative_to(folder) and not is_installed

    files = {os.path.abspath(path) for path in paths if is_the_clubs(path)}
    return sorted(filter(os.path.isfile, files))


def _note(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and not isinstance(arguments[0], int) and "r" in (arguments[1] or ""):
        _opened.add(Path(os.fsdecode(arguments[0])).absolute())
