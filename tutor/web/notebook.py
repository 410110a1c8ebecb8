"""The site's notebook, with a club's settings written into it."""

from pathlib import Path

import nbformat

from tutor.bundle import NOTEBOOKS
from tutor.files.club import Club
from tutor.ui.site import CLUB_VARIABLE, LESSONS_VARIABLE

APP = NOTEBOOKS / "app.ipynb"


def club_notebook(club: Club, lessons: Path | None = None) -> nbformat.NotebookNode:
    notebook: nbformat.NotebookNode = nbformat.read(APP, as_version=4)  # type: ignore[no-untyped-call]
    settings = {CLUB_VARIABLE: club.to_json(), LESSONS_VARIABLE: str(lessons or "")}
    (cell,) = notebook.cells
    cell.source = f"import os\nos.environ.update({settings!a})\n{cell.source}"
    notebook.metadata.title = club.title
    return notebook
