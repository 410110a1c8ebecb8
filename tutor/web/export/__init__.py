"""`export`: the tutor as a folder for any static host, with Python running in the browser."""

import shutil
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.files.errors import InputError
from tutor.spec import installed
from tutor.web.export.club_files import with_its_files
from tutor.web.export.folder import move_in, require_room
from tutor.web.export.offline import make_installable
from tutor.web.export.patches import require_pinned_versions
from tutor.web.export.python import build_python
from tutor.web.options import Publication
from tutor.web.pages import Pages
from tutor.web.pages.stills import stills

_EXTRA = ("voici_core", "jupyterlite_pyodide_kernel")
# What every site has, so that most of what is in the way is found before the slow build.
_FILES = ("index.html", "manifest.json", "icon.svg", "offline.js", "build/voici.js")
_SUBFOLDERS = ("extensions", "licences")


def export(
    folder: Path, publication: Publication, *, force: bool, tell: Callable[[str], object]
) -> None:
    """The site is built in a hidden folder, and moved into place only when it is whole."""
    try:
        if folder.exists() and any(folder.iterdir()) and not force:
            cause = "this folder is not empty. Add --force to replace the site in it."
            raise InputError(cause, file=str(folder))
        rules = [f"rules/{game}/index.html" for game in installed()]
        require_room(folder, [*_FILES, *rules, *publication.linked], _SUBFOLDERS)
        # On the same disk, so that moving cannot stop half way.
        near = next(path for path in (folder, *folder.absolute().parents) if path.is_dir())
        with TemporaryDirectory(prefix=".rules-tutor-", dir=near) as work:
            site = Path(work, "site").absolute()
            site.mkdir()
            _build(publication, site, tell)
            for kept in move_in(site, folder, site.with_name("replaced")):
                tell(f"{kept.stem} had been edited. Your version is now {kept}")
    except OSError as error:
        raise InputError(
            f"cannot be written: {error.strerror or error}.", file=str(folder)
        ) from None


def _build(publication: Publication, site: Path, tell: Callable[[str], object]) -> None:
    if not all(map(find_spec, _EXTRA)):
        raise InputError("exporting needs the export extra. In a clone: pip install '.[export]'")
    require_pinned_versions()
    from tutor.web.export.page import build_page, kernel_wheels  # noqa: PLC0415 - the extra

    club = publication.club
    notebook = with_its_files(publication, site.parent, tell)
    tell("Packing Python for the browser. This takes about a minute.")
    python = build_python(kernel_wheels(), site.parent, site)
    first_screens = {} if publication.notebook else stills(club, publication.lessons)
    build_page(Pages(club, "./", served=False), site, python, notebook, first_screens)
    for game in installed():
        (site / "rules" / game).mkdir(parents=True)
        page = Pages(club, "../../", served=False).rules(game)
        (site / "rules" / game / "index.html").write_text(page, "utf-8")
    for name, path in publication.linked.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, site / name)
    make_installable(site, python, club.title)
