"""Practice games, at `#/practice`. `route` holds the link's further parts."""

from collections.abc import Sequence

from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen, Visit


class PracticeScreen(Screen):
    def __init__(self, visit: Visit, route: Sequence[str]) -> None:
        self.visit, self.route = visit, route

    def draw(self, kit: Kit) -> Page:
        return Page("Practice", [kit.html("practice-title", "<h1>Practice</h1>")])
