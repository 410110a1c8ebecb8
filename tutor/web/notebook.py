"""The notebook that is published: the site's or a club's own, with the club's settings in it."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat

from tutor.bundle import NOTEBOOKS
from tutor.files.club import Club
from tutor.files.errors import InputError, InputNotice, in_file
from tutor.files.text import ENCODING_VARIABLE, named_encoding
from tutor.ui.site_widget import CLUB_VARIABLE, LESSONS_VARIABLE
from tutor.web.markdown_cells import MarkdownCells
from tutor.web.public_files import PublicFiles

APP = NOTEBOOKS / "app.ipynb"
OWN_TEMPLATE = "own-notebook.html.j2"
RAISES = "raises-exception"
_KEPT_TAGS = {RAISES, "remove-output"}  # nbclient and the template act on these
_MOST_BYTES = 20_000_000
_FORMAT: Any = nbformat  # it has no types


@dataclass(frozen=True)
class OwnNotebook:
    path: Path
    title: str
    cells: Sequence[Any]  # with no outputs, and each with its `number` in the file
    not_run: Mapping[int, str]  # the tag that keeps a code cell out, by the cell's number
    linked: Mapping[str, Path]  # the files that its text links to, by their paths in the site

    @property
    def folder(self) -> Path:
        return self.path.resolve().parent


def read_notebook(path: Path, include: Sequence[Path] = ()) -> OwnNotebook:
    """`include` names the files that it may link to, though they are hidden or elsewhere."""
    with in_file(path):
        try:
            if path.stat().st_size > _MOST_BYTES:
                raise InputError("it is over 20 MB. Clear its outputs, and save it again.")
            return _for_guests(_FORMAT.reads(path.read_text("utf-8-sig"), 4), path, include)
        except InputError:
            raise
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}.") from None
        except (ValueError, AttributeError, TypeError, KeyError, _FORMAT.ValidationError):
            raise InputError("this is not a notebook as Jupyter saves one.") from None


def _for_guests(found: Any, path: Path, include: Sequence[Path]) -> OwnNotebook:
    """Each cell is made anew, so that nothing else that the file holds can reach a guest."""
    language = found.metadata.get("kernelspec", {}).get("language") or "python"
    if language.lower() not in ("python", "python3"):
        raise InputError(f"this notebook is in {language}, and only Python is published.")
    markdown = MarkdownCells(PublicFiles(path.resolve().parent, include))
    cells, not_run = [], {}
    for number, cell in enumerate(found.cells, 1):
        tags = _tags(cell)
        if cell.cell_type == "code":
            if left_out_by := tags & {"remove-cell", "skip-execution"}:
                not_run[number] = min(left_out_by)
            else:
                metadata = {"number": number, "tags": sorted(tags & _KEPT_TAGS)}
                cells.append(_FORMAT.v4.new_code_cell(cell.source, metadata=metadata))
        elif cell.cell_type == "markdown" and not tags & {"remove-cell", "remove-input"}:
            problems: list[str] = []
            html = markdown.html(cell.source, _attached(cell), problems)
            cells.append(_FORMAT.v4.new_markdown_cell(metadata={"html": html}))
            for problem in problems:
                warnings.warn(f"{path}, cell {number}: {problem}", InputNotice, stacklevel=1)
    title = str(found.metadata.get("title") or markdown.title or path.stem)
    return OwnNotebook(path, title, cells, not_run, markdown.linked)


def _tags(cell: Any) -> set[str]:
    """Tools differ over `remove-cell` and `remove_cell`."""
    tags = cell.metadata.get("tags") or []
    words = tags if isinstance(tags, str) else " ".join(tags)
    return set(words.lower().replace("_", "-").replace(",", " ").split())


def _attached(cell: Any) -> dict[str, str]:
    return {
        f"attachment:{name}": f"data:{kind};base64,{data}"
        for name, kinds in cell.get("attachments", {}).items()
        for kind, data in kinds.items()
    }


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
    settings[ENCODING_VARIABLE] = named_encoding()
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
