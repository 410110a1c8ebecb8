"""The licences of what a static site ships, as plain files."""

import re
import shutil
from importlib.metadata import Distribution, distribution
from pathlib import Path

from tutor.asking.reading.stored import MODELS

_CREDITS = re.compile("METADATA|LICEN|COPYING|NOTICE", re.IGNORECASE)
# Their scripts are shipped, though their Python is not.
_OF_THE_PAGE = ("voici_core", "voila", "jupyterlite_pyodide_kernel", "jupyterlab_widgets")
# The licences that Pyodide's download leaves out.
_OF_THE_RUNTIME = Path(__file__).with_name("runtime-licences")


def copy_credits(package: Distribution, folder: Path) -> None:
    """A package's licence, and its metadata, from which some packages read their version."""
    for file in package.files or ():
        if file.parts[0].endswith(".dist-info") and _CREDITS.match(file.name):
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(str(file.locate()), folder / file)


def write_licences(packages: Path, folder: Path) -> None:
    shutil.copytree(_OF_THE_RUNTIME, folder)
    shutil.copytree(MODELS, folder / "ask-model", ignore=shutil.ignore_patterns("*.npy", "*.json"))
    for name in _OF_THE_PAGE:
        copy_credits(distribution(name), folder)
    for path in packages.glob("*.dist-info/**/*"):
        if path.is_file() and _CREDITS.match(path.name):
            target = folder / path.relative_to(packages)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, target)
