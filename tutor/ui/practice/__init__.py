"""Practice games: `#/practice` or `#/practice/new/GAME` sets one up; `game` plays it."""

from collections.abc import Sequence

from tutor.ui.practice.game import GameScreen
from tutor.ui.practice.start import StartScreen
from tutor.ui.screen import Screen, Visit


def practice_screen(visit: Visit, route: Sequence[str]) -> Screen:
    if route == ["game"] and visit.practice:
        return GameScreen(visit, visit.practice)
    return StartScreen(visit, route[-1] if route else "")
