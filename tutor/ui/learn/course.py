"""The pages that lead to lessons: the first screen, and each game's course."""

from typing import Any

from tutor.draw.render import render
from tutor.files.club import TITLE
from tutor.learn.catalogue import course
from tutor.learn.progress import Bookmark, GameProgress
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.puzzles.diagnosis import suspected
from tutor.learn.puzzles.skills import standings
from tutor.learn.refresher import is_due
from tutor.spec import rulesets
from tutor.ui.kit import Kit
from tutor.ui.screen import GameScreen, Page, Screen, Visit


def _so_far(visit: Visit, game: str) -> GameProgress:
    """Without starting a record, since looking at a page saves nothing."""
    return visit.progress.games.get(game) or GameProgress()


def _own_course(visit: Visit) -> dict[str, Any]:
    own = visit.own_course()
    saved = {k: v for game in visit.progress.games.values() for k, v in game.lessons.items()}
    marks = {one.slug: saved[key] for one in own if (key := visit.own_prefix + one.slug) in saved}
    left = (one for one in own if not marks.get(one.slug, Bookmark()).done)
    return {"own": own if visit.own_lessons else None, "marks": marks, "next_own": next(left, None)}


class OwnCourseScreen(Screen):
    def draw(self, kit: Kit) -> Page:
        text = kit.html("text", render("ui/learn/own.html", **_own_course(self.visit)))
        return Page.titled(kit, "Our lessons", "learn", [text])


class HomeScreen(Screen):
    def draw(self, kit: Kit) -> Page:
        visit = self.visit
        games = [(game, course(game.key), _so_far(visit, game.key)) for game in rulesets()]
        club = "" if visit.club.title == TITLE else visit.club.title
        due = [game.key for game, _, progress in games if is_due(progress, visit.today)]
        text = render("ui/learn/home.html", games=games, club=club, due=due, **_own_course(visit))
        return Page("Learn", [kit.html("text", text)])


class CourseScreen(GameScreen):
    def draw(self, kit: Kit) -> Page:
        game, progress = self.game, _so_far(self.visit, self.game)
        text = render(
            "ui/learn/course.html",
            game=self.ruleset,
            lessons=course(game),
            progress=progress,
            due=is_due(progress, self.visit.today),
            topics=standings(game, progress.record),
            beliefs=suspected(game, progress.record, house=self.visit.houses.get(game)),
            check_length=len(syllabus_of(game).check),
        )
        return Page(self.ruleset.title, [kit.html("text", text)])


class MessageScreen(Screen):
    def __init__(self, title: str, message: str) -> None:
        self.title, self.message = title, message

    def draw(self, kit: Kit) -> Page:
        text = render("ui/message.html", title=self.title, message=self.message)
        return Page(self.title, [kit.html("text", text)])
