"""The pages that lead to lessons: the first screen, and each game's course."""

from tutor.draw.render import render
from tutor.files.club import TITLE
from tutor.learn.catalogue import course, own_lessons
from tutor.learn.progress import GameProgress
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.puzzles.diagnosis import suspected
from tutor.learn.puzzles.skills import standings
from tutor.spec import rules_of, rulesets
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
        games = [(game, course(game.key), _so_far(visit, game.key)) for game in rulesets()]
        own = own_lessons(visit.own_lessons) if visit.own_lessons else None
        club = "" if visit.club.title == TITLE else visit.club.title
        text = render("ui/learn/home.html", games=games, own=own, club=club)
        return Page("Learn", [kit.html("text", text)])


class CourseScreen(Screen):
    def __init__(self, visit: Visit, game: str) -> None:
        self.visit, self.game = visit, game

    def draw(self, kit: Kit) -> Page:
        game, progress = self.game, _so_far(self.visit, self.game)
        text = render(
            "ui/learn/course.html",
            game=rules_of(game),
            lessons=course(game),
            progress=progress,
            topics=standings(game, progress.record),
            beliefs=suspected(game, progress.record, house=self.visit.houses.get(game)),
            check_length=len(syllabus_of(game).check),
        )
        return Page(rules_of(game).title, [kit.html("text", text)])


class MessageScreen(Screen):
    def __init__(self, title: str, message: str) -> None:
        self.title, self.message = title, message

    def draw(self, kit: Kit) -> Page:
        text = render("ui/message.html", title=self.title, message=self.message)
        return Page(self.title, [kit.html("text", text)])
