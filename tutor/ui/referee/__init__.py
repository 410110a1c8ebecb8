"""Following a game at a real table."""

from collections.abc import Sequence

from tutor.draw.render import render
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen, Visit


class HomeScreen(Screen):
    def draw(self, kit: Kit) -> Page:
        menu = kit.html("referee-menu", render("referee-home.html"))
        return Page("Referee", [kit.box("narrow", [menu], "rt-narrow")])


def referee_screen(visit: Visit, route: Sequence[str]) -> Screen:
    return HomeScreen()
