"""The tutor as a widget, for a notebook or for Voila."""

import os
import re
from pathlib import Path
from typing import Any

from tutor.analysis.bounds import model_of
from tutor.asking.ask import reply
from tutor.engine.words import listed
from tutor.files.club import Club
from tutor.files.errors import InputError
from tutor.files.header import game_named
from tutor.files.house_rules import FilePath, GivenHouses, HouseRules, load_house_rules
from tutor.learn.catalogue import require_sound
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.review import reviewer_of
from tutor.session.by_game import session_of
from tutor.session.referee.refereeing import refereeing_of
from tutor.spec import installed
from tutor.ui.game_screens import screens_of
from tutor.ui.part import Part
from tutor.ui.screen import Visit

# How `serve`, `export` and `lab` hand their options to each kernel.
CLUB_VARIABLE = "RULES_TUTOR_CLUB"
HOUSE_RULES_VARIABLE = "RULES_TUTOR_HOUSE_RULES"
LESSONS_VARIABLE = "RULES_TUTOR_LESSONS"
# Set while a notebook is tried before publishing: all that a guest could open is then opened.
TRIAL_VARIABLE = "RULES_TUTOR_TRIAL"


class SiteWidget(Part):
    """The whole tutor."""

    def _gist(self) -> str:
        return re.sub(r"^(puzzle/\w+).*", r"\1", super()._gist())  # without the random seed


def site(
    page: str = "", *, house_rules: GivenHouses = None, lessons: FilePath | None = None, **more: Any
) -> SiteWidget:
    """The whole tutor, open at a page such as "referee". `lessons` is a folder of your own."""
    visit = Visit(site_club(house_rules), lessons_folder(lessons), route=page)
    if os.environ.get(TRIAL_VARIABLE):
        for listing in visit.own_course():
            require_sound(listing.path, visit.club.houses)
    return SiteWidget(visit, **more)


def part_of_the_site(game: str, *pages: str) -> Visit:
    """It opens at the first of its pages, in which {} is the game."""
    if not isinstance(game, str):
        raise InputError(f"this widget takes a game's name: {listed(list(installed()), 'or')}.")
    key = game_named(game).key
    within = tuple(page.format(key) for page in pages)
    return Visit(site_club(None), route=within[0], within=within, game=key)


def lessons_folder(given: FilePath | None) -> Path | None:
    folder = given or os.environ.get(LESSONS_VARIABLE)
    if folder and not Path(folder).is_dir():
        raise InputError("there is no such folder.", file=str(folder))
    return Path(folder) if folder else None


def warm_up(game: str) -> None:
    """Load all of a game's parts, which otherwise load on first use."""
    for part_of in (screens_of, refereeing_of, session_of, syllabus_of, reviewer_of):
        part_of(game)
    model_of(game)
    reply("who wins", HouseRules(game))


def site_club(files: GivenHouses) -> Club:
    if files is None and (published := os.environ.get(CLUB_VARIABLE)):
        return Club.from_json(published)
    from_lab = filter(None, os.environ.get(HOUSE_RULES_VARIABLE, "").split(os.pathsep))
    return Club(houses=load_house_rules(from_lab if files is None else files))
