"""The referee: `#/referee` is its menu, and under it are `new`, `game`, `players` and `save`."""

from collections.abc import Sequence

from tutor.ui.excerpt import ExcerptScreen
from tutor.ui.refereeing.game import RefereeScreen
from tutor.ui.refereeing.menu import MenuScreen
from tutor.ui.refereeing.players import PlayersScreen
from tutor.ui.refereeing.start import NewGameScreen
from tutor.ui.screen import Screen, Visit


def referee_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    match route:
        case ["game"] if visit.referee:
            return RefereeScreen(visit, visit.referee)
        case ["players"] if visit.referee:
            return PlayersScreen(visit, visit.referee)
        case ["save"] if visit.referee:
            return ExcerptScreen(visit, visit.referee.game, "referee/game")
        case [] | ["game" | "players" | "save"]:
            return MenuScreen(visit)
        case ["new"]:
            return NewGameScreen(visit)
    return None
