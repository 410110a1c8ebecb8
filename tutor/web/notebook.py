"""The notebook that is published: the site's or a club's own, with the club's settings in it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat

from tutor.bundle import NOTEBOOKS
from tutor.draw.prose import prose, spoken
from tutor.files.club import Club
from tutor.files.errors import InputError, in_file
from tutor.ui.site import CLUB_VARIABLE, LESSONS_VARIABLE

APP = NOTEBOOKS / "app.ipynb"
_COMMENT = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)  # Jupyter hides it from its own author
_MOST_BYTES = 20_000_000
_FORMAT: Any = nbformat  # it has no types


@dataclass(frozen=True)
class OwnNotebook:
    path: Path
    title: str
    cells: Sequence[Any]  # with no outputs, and each with its `number` in the file

    @property
    def folder(self) -> Path:
        return self.path.resolve().parent


def read_notebook(path: Path) -> OwnNotebook:
    with in_file(path):
        try:
            if path.stat().st_size > _MOST_BYTES:
                raise InputError("it is over 20 MB. Clear its outputs, and save it again.")
            found = _FORMAT.reads(path.read_text("utf-8-sig"), as_version=4)
            language = found.metadata.get("kernelspec", {}).get("language", "python")
            cells = [_cell(n, cell, path.parent) for n, cell in enumerate(found.cells, 1)]
        except InputError:
            raise
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}.") from None
        except (ValueError, AttributeError, TypeError, KeyError, _FORMAT.ValidationError):
            raise InputError("this is not a notebook as Jupyter saves one.") from None
        if language != "python":
            raise InputError(f"this notebook is in {language}, and only Python is published.")
    lines = (
        line for c in found.cells if c.cell_type == "markdown" for line in c.source.split("\n")
    )
    heading = next((spoken(line) for line in lines if line.startswith("# ")), path.stem)
    return OwnNotebook(path, str(found.metadata.get("title") or heading), list(filter(None, cells)))


def _cell(number: int, cell: Any, folder: Path) -> Any:
    if cell.cell_type == "code":
        return _FORMAT.v4.new_code_cell(cell.source, metadata={"number": number})
    if cell.cell_type != "markdown":
        return None
    attached = {
        f"attachment:{name}": f"data:{kind};base64,{data}"
        for name, kinds in cell.get("attachments", {}).items()
        for kind, data in kinds.items()
    }
    html = str(prose(_COMMENT.sub("", cell.source), folder, attached, page=True))
    return _FORMAT.v4.new_markdown_cell(metadata={"html": html})


def club_notebook(
    club: Club,
    lessons: str = "",
    own: OwnNotebook | None = None,
    folder: str = "",
    more: Mapping[str, str] | None = None,
) -> Any:
    """`folder` is where the kernel will find the club's files, and `more` is other settings."""
    notebook, code = _FORMAT.read(APP, as_version=4), _FORMAT.v4.new_code_cell
    settings = {CLUB_VARIABLE: club.to_json(), LESSONS_VARIABLE: lessons, **(more or {})}
    first = f"import tutor.ui.published\ntutor.ui.published.begin({settings!a}, {folder!a})"
    if own:
        notebook.cells = [
            code(first),
            *own.cells,
            code("from tutor.ui.published import end\nend()"),
        ]
    else:
        notebook.cells[0].source = f"{first}\n{notebook.cells[0].source}"
    notebook.metadata.title = club.title
    return notebook
