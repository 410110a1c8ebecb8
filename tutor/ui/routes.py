"""Which screen a link leads to."""

from collections.abc import Callable, Sequence
from urllib.parse import unquote

from tutor.learn.catalogue import course
from tutor.session.seats import LEARNER
from tutor.spec import installed
from tutor.ui.asking import ask_screen
from tutor.ui.cards import cards_screen
from tutor.ui.explore import explore_screen
from tutor.ui.house import house_screen
from tutor.ui.learn.course import CourseScreen, HomeScreen, MessageScreen, OwnCourseScreen
from tutor.ui.learn.lesson import lesson_screen
from tutor.ui.learn.puzzles import PuzzleScreen, next_puzzle_route
from tutor.ui.learn.quizzes import ReadyScreen, RefresherScreen
from tutor.ui.playing.menu import practice_screen, referee_screen
from tutor.ui.quick import quick_screen
from tutor.ui.reviewing import review_screen
from tutor.ui.screen import Screen, Visit
from tutor.ui.settings import DataScreen, FootScreen, SettingsScreen
from tutor.ui.storage import Storage
from tutor.ui.together.opening import together_screen

_MOST_DIGITS = 15
_SECTIONS: dict[str, Callable[[Visit, Sequence[str]], Screen | None]] = {
    "practice": practice_screen,
    "together": together_screen,
    "ask": ask_screen,
    "referee": referee_screen,
    "quick": quick_screen,
    "explore": explore_screen,
    "house": house_screen,
    "cards": cards_screen,
}
_TABS = {tab: tab for tab in ("practice", "ask", "referee", "explore")}
_TABS |= {"quick": "referee", "together": "practice"}
_TABS |= dict.fromkeys(("table", "house", "cards", "data"), "table")


def tab_of(route: str) -> str:
    return _TABS.get(route.partition("/")[0], "learn")


def screen_at(visit: Visit, storage: Storage) -> Screen:
    """A link that only points onwards, such as "the next puzzle", changes `visit.route`."""
    parts = [unquote(part) for part in visit.route.split("/") if part]
    match parts:
        case ["learn" | "puzzle" | "ready" | "refresher", game, *_] if game in installed():
            visit.game = game  # the tabs open on it
    match parts:
        case [] | ["learn"]:
            return HomeScreen(visit)
        case ["learn", game] if game in installed():
            return CourseScreen(visit, game)
        case ["learn", game, slug, *step] if game in installed() and all(map(_is_number, step)):
            for listing in course(game):
                if listing.slug == slug:
                    return lesson_screen(visit, listing, game, *map(int, step[:1]))
        case ["own"] if visit.own_lessons:
            return OwnCourseScreen(visit)
        case ["own", *name]:
            # Looked up in the list, so that a link can never name a file outside the folder.
            for listing in visit.own_course():
                if listing.slug == "/".join(name):
                    return lesson_screen(visit, listing, None)
        case ["puzzle", game] if game in installed():
            visit.route = next_puzzle_route(visit, game)
            return screen_at(visit, storage)
        case ["puzzle", game, seed, *label] if game in installed() and _is_number(seed):
            return PuzzleScreen(visit, game, int(seed), review=label == ["review"])
        case ["ready", game] if game in installed():
            return ReadyScreen(visit, game)
        case ["refresher", game] if game in installed():
            return RefresherScreen(visit, game)
        case ["practice" | "referee" as section, "review", *moment] if getattr(visit, section):
            seat = LEARNER if section == "practice" else None
            return review_screen(visit, section, getattr(visit, section), seat, "/".join(moment))
        case ["practice" | "referee" as section, "review", *_]:
            return MessageScreen("No game to review", "Play or follow a game first.")
        case [section, *rest] if section in _SECTIONS:
            if screen := _SECTIONS[section](visit, rest):
                return screen
        case ["foot"]:
            return FootScreen(visit)
        case ["table"]:
            return SettingsScreen(visit)
        case ["data"]:
            return DataScreen(visit, storage)
    return MessageScreen("Nothing here", "That link does not lead to a page.")


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS
