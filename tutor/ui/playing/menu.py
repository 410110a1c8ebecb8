"""The links under `#/practice` and `#/referee`, and the referee's menu."""

from collections.abc import Sequence
from functools import partial

from tutor.draw.render import render
from tutor.session.referee.shelf import Shelved
from tutor.session.saved import resumed
from tutor.session.seats import LEARNER, REFEREE, Device
from tutor.ui.excerpt import ExcerptScreen
from tutor.ui.kit import Action, Kit
from tutor.ui.playing.game import TableScreen
from tutor.ui.playing.players import PlayersScreen
from tutor.ui.playing.start import NewPracticeScreen, NewRefereedScreen
from tutor.ui.quick import quick_rulings
from tutor.ui.screen import Page, Screen, Visit


def practice_screen(visit: Visit, route: Sequence[str]) -> Screen:
    if route == ["game"] and visit.practice:
        learner = Device((visit.practice.table.players[LEARNER],))
        return TableScreen(visit, visit.practice, learner, "practice")
    if route == ["save"] and visit.practice:
        return ExcerptScreen(visit, visit.practice, LEARNER, "practice/game")
    return NewPracticeScreen(visit, route[-1] if route else "")


def referee_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    match route:
        case ["game"] if visit.referee:
            return TableScreen(visit, visit.referee, REFEREE, "referee")
        case ["players"] if visit.referee:
            return PlayersScreen(visit, visit.referee, REFEREE, "referee")
        case ["save"] if visit.referee:
            return ExcerptScreen(visit, visit.referee, None, "referee/game")
        case [] | ["game" | "players" | "save"]:
            return MenuScreen(visit)
        case ["new"]:
            return NewRefereedScreen(visit)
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
        text = render("ui/playing/menu.html", visit=visit, quick=quick_rulings())
        return Page("Referee", [kit.html("text", text, taps=taps)])

    def _resume(self, game: Shelved) -> None:
        referee = resumed(game.saved, self.visit.clock)  # first, so that a damaged one stays
        self.visit.shelf.remove(game)
        self.visit.follow(referee)
