"""The tutor as a widget, for a notebook or for Voila."""

import os
from pathlib import Path
from urllib.parse import quote

from tutor.analysis.verifier import model_of
from tutor.files.club import Club
from tutor.files.errors import InputError
from tutor.files.header import game_named
from tutor.files.house_rules import FilePath, HouseRules, load_house_rules
from tutor.learn.catalogue import course, open_lesson
from tutor.learn.practice import practice_of
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.lookup.ask import reply
from tutor.referee.refereeing import refereeing_of
from tutor.scenario.check import SUFFIXES, HouseRulesFiles
from tutor.ui.app import App
from tutor.ui.game_screens import screens_of
from tutor.ui.kit import Widget
from tutor.ui.screen import Visit

# How `serve`, `export` and `lab` hand their options to each kernel.
CLUB_VARIABLE = "RULES_TUTOR_CLUB"
HOUSE_RULES_VARIABLE = "RULES_TUTOR_HOUSE_RULES"
LESSONS_VARIABLE = "RULES_TUTOR_LESSONS"


def site(
    page: str = "", *, house_rules: HouseRulesFiles = None, lessons: FilePath | None = None
) -> Widget:
    """The whole tutor, open at a page such as "referee". `lessons` is a folder of your own."""
    folder = lessons or os.environ.get(LESSONS_VARIABLE)
    if folder and not Path(folder).is_dir():
        raise InputError("there is no such folder.", file=str(folder))
    return App(Visit(_club(house_rules), Path(folder) if folder else None, page)).widget


def lesson(which: FilePath, *, house_rules: HouseRulesFiles = None) -> Widget:
    """A game's first lesson, by the game's name, or a lesson file."""
    path = Path(which)
    if path.suffix.lower() not in SUFFIXES:
        game = game_named(str(which)).key
        first = [listing.slug for listing in course(game)[:1]]
        return site("/".join(["learn", game, *first]), house_rules=house_rules)
    open_lesson(path)  # in a notebook, a mistake in the file is best raised
    return site(f"own/{quote(path.name)}", house_rules=house_rules, lessons=path.parent)


def warm_up(game: str) -> None:
    """Load all of a game's parts, which otherwise load on first use."""
    for part_of in (screens_of, refereeing_of, practice_of, syllabus_of):
        part_of(game)
    model_of(HouseRules(game))
    reply("who wins", HouseRules(game))


def _club(files: HouseRulesFiles) -> Club:
    if files is None and (published := os.environ.get(CLUB_VARIABLE)):
        return Club.from_json(published)
    from_lab = filter(None, os.environ.get(HOUSE_RULES_VARIABLE, "").split(os.pathsep))
    return Club(houses=load_house_rules(from_lab if files is None else files))
