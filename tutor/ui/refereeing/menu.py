"""The referee's menu: the quick rulings, and the games that it keeps."""

from functools import partial

from tutor.draw.render import render
from tutor.session.referee.session import Referee
from tutor.session.referee.shelf import Shelved, about
from tutor.ui.kit import Action, Kit
from tutor.ui.quick import quick_rulings
from tutor.ui.screen import Page, Screen, Visit


class MenuScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def draw(self, kit: Kit) -> Page:
        visit = self.visit
        taps: dict[str, Action] = {}
        for game in visit.shelf:
            question = f"Delete this game for good? {game.about}."
            identity = game.id
            delete = partial(self._remove, identity)
            taps[f"resume-{identity}"] = partial(self._resume, identity)
            taps[f"delete-{identity}"] = partial(visit.confirm, question, "Delete it", delete)
        text = render("ui/refereeing/menu.html", visit=visit, about=about, quick=quick_rulings())
        return Page("Referee", [kit.html("text", text, taps=taps)])

    def _resume(self, identity: str) -> None:
        if game := self._find(identity):
            referee = Referee.from_dict(game.saved)  # first, so that a damaged one stays as it is
            self.visit.shelf.remove(game)
            self.visit.follow(referee)

    def _remove(self, identity: str) -> None:
        if game := self._find(identity):
            self.visit.shelf.remove(game)

    def _find(self, identity: str) -> Shelved | None:
        """Another tab may have changed the shelf since it was drawn."""
        return next((game for game in self.visit.shelf if game.id == identity), None)
