"""What a game gives the tutor, and the one registry: the entry points in `rules_tutor.games`."""

import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, TypeVar

from tutor.engine.fields import Move
from tutor.engine.rulebook import Rulebook
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Table

GROUP = "rules_tutor.games"
Loaded = TypeVar("Loaded")
Bot = Callable[[Table, Any, Sequence[Any]], Move]  # picks one of a player's legal moves


class GameNotLoaded(UserWarning):
    """An installed game was left out."""


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec:
    """Only the rules are required.

    The other parts are named as "module:name" within the package, and load on first use. The
    function beside each gives it to the features, or else its plain default.
    """

    package: str
    rules: Ruleset
    bot: Bot | None = None  # for the plain practice table
    grids: Mapping[str, int] = field(default_factory=dict)  # for the plain picture: columns
    cards: tuple[str, ...] = ()  # for the plain picture: fields that are drawn as cards
    history: str = ""  # scenario.migration.history_of
    picture: str = ""  # draw.picture.picture_svg
    bounds: str = ""  # analysis.bounds.model_of
    syllabus: str = ""  # learn.puzzles.by_game.syllabus_of
    review: str = ""  # learn.review.reviewer_of
    session: str = ""  # session.by_game.session_of
    refereeing: str = ""  # session.referee.refereeing.refereeing_of
    questions: str = ""  # asking.direct.questions.questions_of
    screens: str = ""  # ui.game_screens.screens_of
    gestures: str = ""  # ui.gestures.gestures_of
    commands: str = ""  # cli.app.command_line

    @property
    def folder(self) -> Path:
        return _folder_of(self.package)

    def load(self, part: str, plain: Loaded) -> Loaded:
        return resolve_name(f"{self.package}.{part}") if part else plain


def read_rulebook(package: str) -> Rulebook:
    """From every TOML file in its folder. TOML loads far faster than YAML."""
    paths = sorted(_folder_of(package).glob("*.toml"))
    return Rulebook(*(path.read_text("utf-8-sig") for path in paths))


def _folder_of(module: str) -> Path:
    return Path(str(sys.modules[module].__file__)).parent


def game_entries() -> list[EntryPoint]:
    """Our own games first."""
    return sorted(entry_points(group=GROUP), key=lambda e: (not is_ours(e.value), e.name))


@cache
def installed() -> Mapping[str, GameSpec]:
    """No module may call this as it is imported, since games import them."""
    specs: dict[str, GameSpec] = {}
    for entry in game_entries():
        try:
            specs[entry.name] = _loaded(entry, specs)
        except (Exception, SystemExit) as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            said = f"the game '{entry.name}' ({entry.value}) was not loaded. {cause}"
            warnings.warn(said, GameNotLoaded, stacklevel=1)
    if not specs:
        raise ImportError("rules-tutor finds no game. Install it again with pip.")
    return specs


def _loaded(entry: EntryPoint, others: Mapping[str, GameSpec]) -> GameSpec:
    if entry.name in others:
        raise ValueError("another game has that name")
    spec = entry.load()
    if not isinstance(spec, GameSpec):
        raise TypeError("the entry point must name what define_game returns")
    if spec.rules.key != entry.name:
        raise ValueError(f"the entry point must have the game's key, '{spec.rules.key}'")
    return spec


def is_ours(module: str) -> bool:
    return module.partition(".")[0] == __package__


def rules_of(game: str) -> Ruleset:
    return installed()[game].rules


def rulesets() -> list[Ruleset]:
    return [spec.rules for spec in installed().values()]
