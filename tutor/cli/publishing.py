"""`serve`, `lab` and `export`. What they run is slow to import, so each imports it when called."""
# ruff: noqa: PLC0415

import json
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.notices import notice_slips
from tutor.cli.options import AsJson, Encoding, HouseRulesFiles, PackFiles
from tutor.files.club import load_club
from tutor.files.errors import InputError
from tutor.files.house_rules import load_house_rules
from tutor.web.options import Publication, Serving

Port = Annotated[
    int | None,
    typer.Option(min=1, max=65535, help="The port on this machine. By default, a free one."),
]
Browser = Annotated[bool, typer.Option(help="Open it in the web browser.")]
Title = Annotated[str | None, typer.Option(help="The site's name, such as your club's.")]
Lessons = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Lessons of your own, shown as a course.")
]
Include = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="PATH",
        help="A file or folder to publish, even if it is hidden or outside the notebook's folder.",
    ),
]
_NOTEBOOK = "A notebook of your own, to publish in place of the site."


def serve(
    notebook: Annotated[Path | None, typer.Argument(help=_NOTEBOOK, show_default=False)] = None,
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Port = None,
    prefix: Annotated[str, typer.Option(help="The path that the site is under.")] = "/",
    title: Title = None,
    house_rules: HouseRulesFiles = None,
    _encoding: Encoding = None,
    packs: PackFiles = None,
    lessons: Lessons = None,
    include: Include = None,
    cap: Annotated[
        int, typer.Option("--max-visitors", min=1, help="Any more are asked to wait.")
    ] = 40,
    per_address: Annotated[
        int | None,
        typer.Option("--max-per-address", min=1, help="Seats that one IP address may hold."),
    ] = None,
    warm: Annotated[int, typer.Option(min=0, help="Kernels kept ready for new visitors.")] = 4,
    idle: Annotated[
        int, typer.Option(min=1, metavar="SECONDS", help="When a silent visitor's seat is freed.")
    ] = 1800,
    gateway: Annotated[
        str | None, typer.Option(metavar="URL", help="Run the kernels on this Kernel Gateway.")
    ] = None,
    browser: Browser = True,
) -> None:
    """Run the tutor as a web site."""
    if include and not notebook:
        raise InputError("--include is for the files of a notebook, and none is named.")
    publication = _publication(title, house_rules, packs, lessons, notebook, include)
    from tutor.web.server.serve import serve

    serving = Serving(host, port, prefix, cap, per_address, warm, idle, gateway, browser)
    serve(publication, serving)


def lab(
    folder: Annotated[
        Path | None,
        typer.Argument(help="Where your copies of the notebooks are kept.", show_default=False),
    ] = None,
    port: Port = None,
    browser: Browser = True,
    house_rules: HouseRulesFiles = None,
    _encoding: Encoding = None,
) -> None:
    """Open the notebooks in JupyterLab."""
    from tutor.web.lab import lab

    for house in load_house_rules(house_rules).values():
        notice_slips(house)
    lab(folder, port, house_rules or [], browser=browser)


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    title: Title = None,
    house_rules: HouseRulesFiles = None,
    _encoding: Encoding = None,
    packs: PackFiles = None,
    lessons: Lessons = None,
    notebook: Annotated[Path | None, typer.Option(metavar="FILE", help=_NOTEBOOK)] = None,
    include: Include = None,
    force: Annotated[
        bool,
        typer.Option(
            "--force", help="Use a folder that is not empty. Only an earlier export is replaced."
        ),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write the tutor as a static site, which needs no server of ours."""
    if include and not (notebook or lessons):
        raise InputError("--include is for the files of --notebook or --lessons.")
    publication = _publication(title, house_rules, packs, lessons, notebook, include)
    from tutor.web.export import export

    export(folder, publication, force=force, tell=partial(print, file=sys.stderr))
    if as_json:
        print(json.dumps({"folder": str(folder), "ok": True}))
    else:
        print(f"The site is in {folder}. Copy it to any static host, or try it from there with:")
        print("  python -m http.server --bind 127.0.0.1")


def _publication(
    title: str | None,
    house_rules: list[Path] | None,
    packs: list[Path] | None,
    lessons: Path | None,
    notebook: Path | None,
    include: list[Path] | None,
) -> Publication:
    if lessons and not lessons.is_dir():
        raise InputError("there is no such folder.", file=str(lessons))
    own = None
    if notebook:
        from tutor.web.notebook import read_notebook

        own = read_notebook(notebook, include or [])
        title = title or own.title
    club = load_club(title, house_rules or [], packs or [])
    for game in dict.fromkeys([*club.houses, *club.packs]):
        notice_slips(club.house(game), club.packs.get(game, ()))
    return Publication(club, lessons, own, include or [])
