"""`export`: the tutor as a folder for any static host, with Python running in the browser."""

import shutil
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.files.club import Club
from tutor.files.errors import InputError
from tutor.spec import installed
from tutor.web.export.club_files import with_its_files
from tutor.web.export.mends import require_pinned_versions
from tutor.web.export.offline import make_installable
from tutor.web.export.python import build_python
from tutor.web.notebook import OwnNotebook
from tutor.web.pages import Pages
from tutor.web.pages.stills import stills

_EXTRA = ("voici_core", "jupyterlite_pyodide_kernel")
_OLD_PYTHON = "python-" + "[0-9a-f]" * 10


def export(
    folder: Path,
    club: Club,
    *,
    force: bool,
    tell: Callable[[str], object],
    lessons: Path | None = None,
    notebook: OwnNotebook | None = None,
) -> None:
    """The site is built in a hidden folder, and moved into place only when it is whole."""
    try:
        if folder.exists() and any(folder.iterdir()) and not force:
            cause = "this folder is not empty. Add --force to replace the site in it."
            raise InputError(cause, file=str(folder))
        # On the same disk, so that moving cannot stop half way.
        near = next(path for path in (folder, *folder.absolute().parents) if path.is_dir())
        with TemporaryDirectory(prefix=".rules-tutor-", dir=near) as work:
            site = Path(work, "site").absolute()
            site.mkdir()
            _build(club, site, tell, lessons, notebook)
            _move(site, folder, site.with_name("replaced"))
    except OSError as error:
        raise InputError(
            f"cannot be written: {error.strerror or error}.", file=str(folder)
        ) from None


def _build(
    club: Club,
    site: Path,
    tell: Callable[[str], object],
    lessons: Path | None,
    own: OwnNotebook | None,
) -> None:
    if not all(map(find_spec, _EXTRA)):
        raise InputError("exporting needs the export extra. In a clone: pip install '.[export]'")
    require_pinned_versions()
    from tutor.web.export.page import build_page, kernel_wheels  # noqa: PLC0415 - the extra

    notebook = with_its_files(club, lessons, own, site.parent, tell)
    tell("Packing Python for the browser. This takes about a minute.")
    python = build_python(kernel_wheels(), site.parent, site)
    build_page(
        Pages(club, "./", served=False),
        site,
        python,
        notebook,
        {} if own else stills(club, lessons),
    )
    for game in installed():
        (site / "rules" / game).mkdir(parents=True)
        page = Pages(club, "../../", served=False).rules(game)
        (site / "rules" / game / "index.html").write_text(page, "utf-8")
    make_installable(site, python, club.title)
    (site / ".nojekyll").touch()  # GitHub Pages would otherwise leave some files out


def _move(site: Path, folder: Path, replaced: Path) -> None:
    """Whatever else the folder holds, such as .git or a CNAME file, stays."""
    folder.mkdir(parents=True, exist_ok=True)
    replaced.mkdir()
    new = list(site.iterdir())
    old = {*folder.glob(_OLD_PYTHON), *(folder / p.name for p in new if (folder / p.name).exists())}
    moves = [(path, replaced / path.name) for path in old]
    moves += [(path, folder / path.name) for path in new]
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            shutil.move(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            shutil.move(target, source)
        raise
