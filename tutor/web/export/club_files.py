"""A club's notebook and lessons in a static site, with the files that they read and no others."""

import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tutor.files.club import Club
from tutor.files.errors import InputError
from tutor.web.export.python import BUNDLED
from tutor.web.notebook import OwnNotebook, club_notebook
from tutor.web.trial import cell_named, tried


def with_its_files(
    club: Club,
    lessons: Path | None,
    own: OwnNotebook | None,
    work: Path,
    tell: Callable[[str], object],
) -> Any:
    """The notebook for the page. Its cells are also left in `work`, to be tried in Pyodide."""
    if lessons and not lessons.is_dir():
        raise InputError("there is no such folder.", file=str(lessons))
    notebook = club_notebook(club)
    if home := own.folder if own else lessons and lessons.resolve():
        folders = [home, *([lessons.resolve()] if lessons else [])]
        to_lessons = Path(os.path.relpath(folders[-1], home)).as_posix() if lessons else ""
        files = tried(club, to_lessons, own, home)
        top = Path(os.path.commonpath([*folders, *(file.parent for file in files)]))
        copy = work / BUNDLED / "club"
        for folder in (*folders, *(file.parent for file in files)):
            (copy / folder.relative_to(top)).mkdir(parents=True, exist_ok=True)
        for file in files:
            shutil.copyfile(file, copy / file.relative_to(top))
        # An archive keeps no empty folder.
        for folder in folders:
            (copy / folder.relative_to(top) / ".keep").touch()
        if files:
            tell(f"The site includes: {', '.join(str(f.relative_to(top)) for f in files)}")
        notebook = club_notebook(club, to_lessons, own, ("club" / home.relative_to(top)).as_posix())
    cells = [(cell_named(c), c.source) for c in notebook.cells if c.cell_type == "code"]
    (work / "cells.json").write_text(json.dumps(cells), "utf-8")
    return notebook
