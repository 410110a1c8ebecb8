"""The site's first screen, and the way into a lesson."""

import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from tutor.draw.render import render
from tutor.files.header import game_named
from tutor.files.house_rules import FilePath, HouseRules, load_house_rules
from tutor.games import RULESETS
from tutor.learn.catalogue import lesson_files, open_lesson
from tutor.learn.lesson import Lesson
from tutor.scenario.check import SUFFIXES, HouseRulesFiles
from tutor.ui.lesson_view import LessonView
from tutor.ui.parts import Frame, box, html

# How `serve` and `lab` hand their house-rules files to each kernel.
HOUSE_RULES_VARIABLE = "RULES_TUTOR_HOUSE_RULES"


def lesson(which: FilePath, *, house_rules: HouseRulesFiles = None) -> Any:
    """A lesson as a widget: a game's first ("like" or "phones"), or a lesson file."""
    path = Path(which)
    if path.suffix.lower() not in SUFFIXES:
        path = lesson_files(game_named(str(which)).key)[0]
    frame = Frame()
    frame.fill(LessonView(frame, open_lesson(path, _houses(house_rules))).widget)
    return frame.widget


def site(*, house_rules: HouseRulesFiles = None) -> Any:
    """The whole tutor as a widget."""
    return Site(_houses(house_rules)).frame.widget


def _houses(files: HouseRulesFiles) -> dict[str, HouseRules]:
    from_server = filter(None, os.environ.get(HOUSE_RULES_VARIABLE, "").split(os.pathsep))
    return load_house_rules(from_server if files is None else files)


class Site:
    def __init__(self, houses: Mapping[str, HouseRules]) -> None:
        self.frame = Frame()
        self._views: dict[Lesson, LessonView] = {}
        hero, foot = html("rt-hero"), html("rt-foot")
        hero.value, foot.value = render("home-hero.html"), render("home-foot.html")
        games = [self._game_card(game, houses) for game in RULESETS]
        self._home = box([hero, box(games, "rt-games"), foot], "rt-home")
        self._go_home()

    def _game_card(self, game: str, houses: Mapping[str, HouseRules]) -> Any:
        lessons = [open_lesson(path, houses) for path in lesson_files(game)]
        about = html()
        about.value = render("home-game.html", game=RULESETS[game], lesson=lessons[0])
        buttons = [
            self.frame.button(
                f"Learn: {one.scenario.title}", partial(self._open, one), "rt-primary"
            )
            for one in lessons
        ]
        return box([about, *buttons], "rt-game", f"rt-game-{game}")

    def _open(self, lesson: Lesson) -> None:
        if lesson not in self._views:
            self._views[lesson] = LessonView(self.frame, lesson, self._go_home)
        self.frame.fill(self._views[lesson].widget)

    def _go_home(self) -> None:
        self.frame.fill(self._home)
