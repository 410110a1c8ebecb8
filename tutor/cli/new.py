"""`new`: a club's folder, in which everything works from the start."""

import json
import os
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from tutor.engine.words import listed
from tutor.files.errors import InputError
from tutor.files.header import game_named
from tutor.spec import installed

_SHARED = Path(__file__).with_name("starter")
_WORKFLOW = ".github/workflows/rules.yml"


def new(
    folder: Annotated[Path, typer.Argument(help="Where to put it.")],
    game: Annotated[
        str | None, typer.Option(help="The club's game. By default, the first.")
    ] = None,
) -> None:
    """Start a club's folder: house rules, a lesson, a casebook, a notebook and a CI workflow."""
    starters = {key: spec.folder / "teaching" / "starter" for key, spec in installed().items()}
    starters = {key: path for key, path in starters.items() if path.is_dir()}
    ruleset = game_named(game or next(iter(starters)))
    if ruleset.key not in starters:
        raise InputError(f"there is a folder to start from only for {listed(list(starters))}.")
    own = {path.stem: path.read_text("utf-8") for path in starters[ruleset.key].glob("*.yaml")}
    words = {**own, "game": ruleset.key, "title": ruleset.title, "source": _source()}

    def filled(name: str) -> str:
        return Template((_SHARED / name).read_text("utf-8")).safe_substitute(words)

    files = {"house-rules.yaml": own["rules"], "lessons/1-our-table.yaml": own["lesson"]}
    files |= {f"{name}.ipynb": _notebook(filled(f"{name}.txt")) for name in ("club", "casebook")}
    files |= {"README.md": filled("readme.txt"), _WORKFLOW: filled("workflow.txt")}
    try:
        if taken := [name for name in files if os.path.lexists(folder / name)]:
            raise InputError(
                f"it has {listed(taken)} already. Nothing was written.", file=str(folder)
            )
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}.", file=str(folder)) from None
    print(f"Your club's folder is {folder}. Its README.md says what to do next.")
    if not words["source"]:
        print(f"For GitHub, put the address that rules-tutor comes from in {_WORKFLOW}.")


def _notebook(text: str) -> str:
    """Markdown and code take turns, with a line of dashes between them."""
    from nbformat import v4  # noqa: PLC0415 - it is slow to import

    make: Any = v4
    kinds = (make.new_markdown_cell, make.new_code_cell)
    cells = [kinds[n % 2](cell.strip()) for n, cell in enumerate(text.split("\n-----\n"))]
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    return f"{make.writes(make.new_notebook(cells=cells, metadata={'kernelspec': kernel}))}\n"


def _source() -> str:
    """For pip, if this copy was itself installed from a repository on the web."""
    origin = json.loads(distribution("rules-tutor").read_text("direct_url.json") or "{}")
    address = urlsplit(origin.get("url", ""))
    if "vcs_info" not in origin or address.scheme != "https" or address.username:
        return ""
    return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
