"""The referee: `#/referee` is its menu, and under it are `new`, `game`, `players` and `save`."""

from collections.abc import Sequence
from functools import partial

from tutor.draw.render import render
from tutor.session.referee.session import Referee
from tutor.session.referee.shelf import Shelved, about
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
            delete = partial(self._remove, game.id)
            taps[f"resume-{game.id}"] = partial(self._resume, game.id)
            taps[f"delete-{game.id}"] = partial(visit.confirm, question, "Delete it", delete)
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
