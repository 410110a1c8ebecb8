"""A club's notebook and lessons in a static site, with the public files that they read."""

import json
import os
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tutor.web.export.python import BUNDLED
from tutor.web.notebook import RAISES, club_notebook
from tutor.web.notebook_trial import cell_named, tried
from tutor.web.options import Publication
from tutor.web.public_files import PublicFiles, as_typed, how_to_include


def with_its_files(publication: Publication, work: Path, tell: Callable[[str], object]) -> Any:
    """Returns the page's notebook. Its cells are also left in `work`, to be tried in Pyodide."""
    club, lessons, own = publication.club, publication.lessons, publication.notebook
    notebook = club_notebook(club)
    if home := own.folder if own else lessons and lessons.resolve():
        public = PublicFiles(home, publication.include, lessons)
        folders = [home, *([lessons.resolve()] if lessons else [])]
        to_lessons = Path(os.path.relpath(folders[-1], home)).as_posix() if lessons else ""
        files = []
        for file in sorted({*tried(club, to_lessons, own, home), *public.named_files()}):
            if why := public.why_private(file):
                tell(f"{as_typed(file)} is left out, since {why}. {how_to_include(file)}")
            else:
                files.append(file)
        if published := sorted({*files, *publication.linked.values()}):
            tell(f"The site includes: {', '.join(map(as_typed, published))}")
        top = _copy(folders, files, work / BUNDLED / "club")
        notebook = club_notebook(club, to_lessons, own, ("club" / home.relative_to(top)).as_posix())
    cells = [(cell_named(c), _to_try(c)) for c in notebook.cells if c.cell_type == "code"]
    (work / "cells.json").write_text(json.dumps(cells), "utf-8")
    return notebook


def _copy(folders: Sequence[Path], files: Sequence[Path], copy: Path) -> Path:
    """Returns the folder that holds them all, which `copy` stands for."""
    parents = [*folders, *(file.parent for file in files)]
    top = Path(os.path.commonpath(parents))
    for folder in parents:
        (copy / folder.relative_to(top)).mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, copy / file.relative_to(top))
    # An archive keeps no empty folder.
    for folder in folders:
        (copy / folder.relative_to(top) / ".keep").touch()
    return top


def _to_try(cell: Any) -> str:
    if RAISES in cell.metadata.get("tags", ()):
        return f"get_ipython().run_cell({cell.source!a});"  # it reports, and does not raise
    return str(cell.source)
