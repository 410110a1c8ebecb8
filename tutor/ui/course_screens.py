"""The pages that lead to lessons: the first screen, and each game's course."""

from tutor.draw.render import render
from tutor.files.club import TITLE
from tutor.games import RULESETS
from tutor.learn.catalogue import course, own_lessons
from tutor.learn.progress import GameProgress
from tutor.learn.puzzles import CHECK_LENGTH, standings, suspected
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen, Visit


def _so_far(visit: Visit, game: str) -> GameProgress:
    """Without starting a record, since looking at a page saves nothing."""
    return visit.progress.games.get(game) or GameProgress()


class HomeScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def draw(self, kit: Kit) -> Page:
        visit = self.visit
        games = [(game, course(key), _so_far(visit, key)) for key, game in RULESETS.items()]
        own = own_lessons(visit.own_lessons) if visit.own_lessons else None
        club = "" if visit.club.title == TITLE else visit.club.title
        text = render("home.html", games=games, own=own, club=club)
        return Page("Learn", [kit.html("text", text)])


class CourseScreen(Screen):
    def __init__(self, visit: Visit, game: str) -> None:
        self.visit, self.game = visit, game

    def draw(self, kit: Kit) -> Page:
        game, progress = self.game, _so_far(self.visit, self.game)
        text = render(
            "course.html",
            game=RULESETS[game],
            lessons=course(game),
            progress=progress,
            topics=standings(game, progress.record),
            beliefs=suspected(game, progress.record, house=self.visit.houses.get(game)),
            check_length=CHECK_LENGTH[game],
        )
        return Page(RULESETS[game].title, [kit.html("text", text)])


class MessageScreen(Screen):
    def __init__(self, title: str, message: str) -> None:
        self.title, self.message = title, message

    def draw(self, kit: Kit) -> Page:
        text = render("message.html", title=self.title, message=self.message)
        return Page(self.title, [kit.html("text", text)])
