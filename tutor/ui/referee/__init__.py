"""The referee: `#/referee` lists what it can do, `new` starts a game and `game` follows it."""

from collections.abc import Sequence

from tutor.ui.referee.game import GameScreen
from tutor.ui.referee.start import MenuScreen, StartScreen
from tutor.ui.screen import Screen, Visit


def referee_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    match route:
        case ["game"] if visit.referee:
            return GameScreen(visit, visit.referee)
        case [] | ["game"]:
            return MenuScreen(visit)
        case ["new"]:
            return StartScreen(visit)
    return None
