"""The way to what a table keeps: its house rules, its cards and its saved data."""

from tutor.draw.render import render
from tutor.spec import rulesets
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen, Visit


class SettingsScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def draw(self, kit: Kit) -> Page:
        text = render("ui/settings/settings.html", games=rulesets(), visit=self.visit)
        return Page("Your table", [kit.html("text", text, taps={"backup": self.visit.back_up})])
