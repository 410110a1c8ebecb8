"""Quick rulings, with no game logged: `#/quick/NAME`."""

from collections.abc import Sequence
from functools import partial

from tutor.draw.render import render
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.referee.setup_card import setup_card
from tutor.spec import installed
from tutor.ui.game_screens import Listed, screens_of
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen, Visit


class SetupScreen(Screen):
    drafted = {"players": int}
    players = 4

    def draw(self, kit: Kit) -> Page:
        visit = self.visit
        games = [game for game in installed() if refereeing_of(game).setup_steps]
        game = visit.game if visit.game in games else games[0]
        house = visit.house(game)
        sizes, players = house.sizes, house.nearest_size(self.players)
        card = setup_card(players, house)
        body = [
            kit.game_chips(game, partial(setattr, visit, "game"), games),
            kit.stepper("players", "Players", players, sizes, partial(setattr, self, "players")),
            kit.html("card", render("ui/quick/setup.html", card=card, game=game)),
        ]
        said = ", ".join(f"{figure.label}: {figure.number}" for figure in card.figures)
        return Page.titled(kit, "Setting up", "referee", body, announce=said, tabs=False)


def quick_rulings() -> dict[str, Listed]:
    own = {name: one for game in installed() for name, one in screens_of(game).quick.items()}
    setup = Listed("Setting up", "For your number of players", lambda visit, _: SetupScreen(visit))
    return own | {"setup": setup}


def quick_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    listed = quick_rulings().get("/".join(route))
    return listed.open(visit, ()) if listed else None
