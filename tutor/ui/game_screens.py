"""The screens that only one game has, and its versions of those that all games share.

A game's `screens` folder may also hold templates that the shared ones include if they are there,
such as `emblem.svg` and `style.css`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tutor.play.match import MatchView
from tutor.spec import installed
from tutor.ui.forms import CardForm, MoveForm
from tutor.ui.kit import Kit, Widget
from tutor.ui.playing.choices import Choices
from tutor.ui.screen import Screen, Visit


class Listed(NamedTuple):
    """A screen in a menu. `open` gets what follows its name in the link."""

    title: str
    about: str
    open: Callable[[Visit, Sequence[str]], Screen | None]


@dataclass(frozen=True, kw_only=True)
class Screens:
    quick: Mapping[str, Listed] = field(default_factory=dict)  # at #/quick/NAME
    explore: Mapping[str, Listed] = field(default_factory=dict)  # at #/explore/GAME/NAME
    move_form: type[MoveForm] = MoveForm
    card_form: type[CardForm] = CardForm
    choices: type[Choices] = Choices
    # Controls for whatever else a late arrival's move takes. They change it in place.
    arrival: Callable[[Kit, MatchView, dict[str, Any]], Iterable[Widget]] = lambda *_: ()
    asides: str = "a special move"  # those moves that are allowed at most times, in words


def screens_of(game: str) -> Screens:
    spec = installed()[game]
    return spec.load(spec.screens, Screens())
