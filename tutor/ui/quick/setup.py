"""The setup card for a table of any size."""

from functools import partial

from tutor.draw.render import render
from tutor.games import RULESETS
from tutor.referee.quick.setup import setup_card
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.stage import game_chips, titled


class SetupScreen(Screen):
    drafted = {"players": int}

    def __init__(self, visit: Visit) -> None:
        self.visit, self.players = visit, 4

    def draw(self, kit: Kit) -> Page:
        visit = self.visit
        sizes = RULESETS[visit.game].players
        players = min(self.players, sizes[-1])
        card = setup_card(players, visit.house(visit.game))
        body = [
            game_chips(kit, visit.game, partial(setattr, visit, "game")),
            kit.stepper("players", "Players", players, sizes, partial(setattr, self, "players")),
            kit.html("card", render("quick-setup.html", card=card)),
        ]
        said = ", ".join(f"{figure.label}: {figure.number}" for figure in card.figures)
        return Page("Setting up", [titled(kit, "Setting up", "referee", body)], said, tabs=False)
