"""The referee's menu: the quick rulings, and the games that it keeps."""

from functools import partial

from tutor.draw.render import render
from tutor.referee.session import Referee
from tutor.referee.shelf import Shelved, about
from tutor.ui.kit import Action, Kit
from tutor.ui.quick import quick_rulings
from tutor.ui.screen import Page, Screen, Visit


class MenuScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def draw(self, kit: Kit) -> Page:
        visit = self.visit
        taps: dict[str, Action] = {}
        for number, game in enumerate(visit.shelf):
            question = f"Delete this game for good? {game.about}."
            delete = partial(visit.shelf.remove, game)
            taps[f"resume-{number}"] = partial(self._resume, game)
            taps[f"delete-{number}"] = partial(visit.confirm, question, "Delete it", delete)
        text = render("ui/referee/menu.html", visit=visit, about=about, quick=quick_rulings())
        return Page("Referee", [kit.html("text", text, taps=taps)])

    def _resume(self, game: Shelved) -> None:
        referee = Referee.from_dict(game.saved)  # first, so that a damaged one stays as it is
        self.visit.shelf.remove(game)
        self.visit.follow(referee)
