"""Arguments and exit statuses that commands share."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from tutor.engine.ruleset import Pack
from tutor.files.header import game_named
from tutor.files.packs import PRACTICE, load_pack, practice_pack
from tutor.files.shapes import Names, Word
from tutor.files.text import ENCODING_VARIABLE, require_encoding
from tutor.files.tree import Scalar

FINDING, UNUSABLE = 1, 2


def _use_encoding(name: str | None) -> None:
    if name is not None:
        require_encoding(name)
        os.environ[ENCODING_VARIABLE] = name


Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar="NAME",
        callback=_use_encoding,
        help="For files that are not UTF-8 or UTF-16, such as cp1252 or mac_roman.",
    ),
]
HouseRulesFiles = Annotated[
    list[Path] | None,
    typer.Option("--house-rules", metavar="FILE", help="A house-rules file; one for each game."),
]
PackFiles = Annotated[
    list[Path] | None,
    typer.Option("--pack", metavar="FILE", help="Cards to play with: YAML, CSV or .xlsx."),
]
GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="An installed game; `rules-tutor --help` lists them.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def packs_of(game: str, files: list[Path] | None) -> list[Pack]:
    ruleset = game_named(game)
    return [
        practice_pack(ruleset) if str(file) == PRACTICE else load_pack(file, [ruleset])[1]
        for file in files or ()
    ]


def one_of(words: Iterable[str], given: str, what: str) -> str:
    return Word(words, what=what).read(Scalar(given), what, Names())
