"""The referee: `#/referee` is its menu, and under it are `new`, `game`, `players` and `save`."""

from collections.abc import Sequence
from functools import partial

from tutor.draw.render import render
from tutor.session.referee.session import Referee
from tutor.session.referee.shelf import Shelved
from tutor.ui.excerpt import ExcerptScreen
from tutor.ui.kit import Action, Kit
from tutor.ui.quick import quick_rulings
from tutor.ui.refereeing.game import RefereeScreen
from tutor.ui.refereeing.players import PlayersScreen
from tutor.ui.refereeing.start import NewGameScreen
from tutor.ui.screen import Page, Screen, Visit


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


class MenuScreen(Screen):
    """The quick rulings, and the games that the referee keeps."""

    def draw(self, kit: Kit) -> Page:
        visit = self.visit
        taps: dict[str, Action] = {}
        for game in visit.shelf:
            question = f"Delete this game for good? {game.about}."
            delete = partial(visit.shelf.remove, game)
            taps[f"resume-{game.id}"] = partial(self._resume, game)
            taps[f"delete-{game.id}"] = partial(visit.confirm, question, "Delete it", delete)
        text = render("ui/refereeing/menu.html", visit=visit, quick=quick_rulings())
        return Page("Referee", [kit.html("text", text, taps=taps)])

    def _resume(self, game: Shelved) -> None:
        referee = Referee.from_dict(game.saved)  # first, so that a damaged one stays as it is
        self.visit.shelf.remove(game)
        self.visit.follow(referee)
