"""The setup card for a table of any size."""

from functools import partial

from tutor.draw.render import render
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.referee.setup_card import setup_card
from tutor.spec import installed, rules_of
from tutor.ui.kit import Kit
from tutor.ui.layouts import game_chips, titled
from tutor.ui.screen import Page, Screen, Visit


class SetupScreen(Screen):
    drafted = {"players": int}

    def __init__(self, visit: Visit) -> None:
        self.visit, self.players = visit, 4

    def draw(self, kit: Kit) -> Page:
        visit = self.visit
        games = [game for game in installed() if refereeing_of(game).setup_steps]
        game = visit.game if visit.game in games else games[0]
        sizes, players = rules_of(game).players, rules_of(game).nearest_size(self.players)
        card = setup_card(players, visit.house(game))
        body = [
            game_chips(kit, game, partial(setattr, visit, "game"), games),
            kit.stepper("players", "Players", players, sizes, partial(setattr, self, "players")),
            kit.html("card", render("ui/quick/setup.html", card=card, game=game)),
        ]
        said = ", ".join(f"{figure.label}: {figure.number}" for figure in card.figures)
        return Page("Setting up", [titled(kit, "Setting up", "referee", body)], said, tabs=False)
