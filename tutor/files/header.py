"""What every file starts with: its format version and its game."""

from collections.abc import Iterable
from pathlib import Path

from tutor.engine.ruleset import Ruleset
from tutor.files import formats
from tutor.files.errors import InputError, in_file
from tutor.files.shapes import Keys, Names, Number, Raw, Shape, Word, entry
from tutor.files.text import read_text
from tutor.files.tree import Map, Node, Scalar, parse
from tutor.spec import installed, rules_of, rulesets


def games() -> Word:
    return Word(installed(), {ruleset.title: ruleset.key for ruleset in rulesets()}, "game")


def header() -> dict[str, Shape]:
    return {"$schema": Raw(), "format": Number(1, formats.FILES), "game": games()}


def read_tree(path: Path) -> Node:
    with in_file(path):
        return parse(read_text(path))


def game_named(name: str) -> Ruleset:
    return rules_of(games().read(Scalar(name), "game", Names()))


def read_header(node: Node, what: str, keys: Iterable[str]) -> Ruleset:
    """Returns the file's game. A newer format is refused first, since any key may be new."""
    if not isinstance(node, Map):
        raise InputError(f"this is not a {what}: it should start with 'game: …'.", node.line)
    version = entry(node, "format")
    if version is not None and not Raw().is_blank(version, Names()):
        number = Number(1, 10**9).read(version, "format", Names())
        if number > formats.FILES:
            raise InputError(
                f"this file has format {number}, and this version of rules-tutor reads up to "
                f"format {formats.FILES}. Upgrade rules-tutor to open it.",
                version.line,
            )
    game = entry(node, "game")
    if game is None:
        # A misspelt `game` is better reported as that than as missing.
        Keys(header() | dict.fromkeys(keys, Raw())).nodes(node, what)
        raise InputError(f"'game' is missing. Allowed: {', '.join(installed())}.", node.line)
    return rules_of(games().read(game, "game", Names()))
