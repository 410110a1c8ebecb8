"""A lesson, or a whole course, as a widget."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote
from zlib import crc32

import traitlets

from tutor.files.errors import InputError, unknown
from tutor.files.house_rules import FilePath, GivenHouses, load_house_rules, write_house_rules
from tutor.files.tree import Node, from_python
from tutor.learn.catalogue import Listing, course, own_lessons, require_sound
from tutor.scenario.check import SUFFIXES
from tutor.spec import installed
from tutor.ui.learn.lesson import LessonScreen
from tutor.ui.part import RuledPart
from tutor.ui.site_widget import lessons_folder, part_of_the_site, site_club


class Lesson(RuledPart):
    step = traitlets.Int(1, help="Counted from 1. One past the last is the end.")
    done = traitlets.Bool(read_only=True)

    def _shown(self) -> dict[str, Any]:
        if not isinstance(self._screen, LessonScreen):
            return super()._shown()
        at = self._screen.lesson
        return super()._shown() | {"step": at.number + 1, "done": at.finished}

    def _gist(self) -> str:
        if not isinstance(self._screen, LessonScreen):
            return super()._gist()
        at = self._screen.lesson
        progress = "done" if self.done else f"step {self.step} of {len(at)}"
        return f"{at.scenario.title!r}, {progress}"

    @traitlets.observe("step")
    def _turn_to(self, change: Any) -> None:
        if self.step != self._shown().get("step", self.step):
            self._screen.lesson.go_to(self.step - 1)
            self._redraw()


class Course(RuledPart):
    def _gist(self) -> str:
        return str([listing.title for listing in self._visit.own_course()])


def lesson(
    which: FilePath | Mapping[str, Any], *, house_rules: GivenHouses = None, **more: Any
) -> Lesson:
    """A lesson file or dict; one of ours, as "GAME/NAME"; or, by a game's name, its first."""
    if isinstance(which, Mapping):
        tree = from_python(which)
        return written_lesson(tree, json.dumps(which, default=str), house_rules, **more)
    path = Path(which)
    if path.suffix.lower() in SUFFIXES:
        return _own(Listing(path.name, path, path.name), house_rules, more)
    game, _, name = str(which).partition("/")
    if game not in installed() and (name or path.is_dir()):
        cause = "a lesson's file ends in .yaml or .json. For a folder, use tutor.ui.lessons."
        raise InputError(cause, file=str(which))
    visit = part_of_the_site(game, "learn/{}", "puzzle/{}", "ready/{}", "refresher/{}")
    slugs = [listing.slug for listing in course(visit.game)]
    if name and name not in slugs:
        raise unknown("lesson", name, slugs, None)
    visit.route = "/".join([visit.route, *([name] if name else slugs[:1])])
    visit.within = (visit.route,) if name else visit.within
    return Lesson(visit, _for(visit.game, house_rules), **more)


def written_lesson(tree: Node, text: str, house_rules: GivenHouses = None, **more: Any) -> Lesson:
    """Progress is kept under its text, so an edited lesson starts afresh."""
    slug = f"{crc32(text.encode(errors='replace')):08x}"
    return _own(Listing(slug, Path("this lesson"), "", tree=tree), house_rules, more)


def lessons(folder: FilePath, *, house_rules: GivenHouses = None, **more: Any) -> Course:
    """A folder of your own lessons, as a course."""
    path = lessons_folder(folder) or Path()
    club = site_club(house_rules)
    games = [require_sound(listing.path, club.houses) for listing in own_lessons(path)]
    visit = part_of_the_site([*games, *installed()][0], "own")
    visit.own_lessons, visit.own_prefix = path, f"own/{path.resolve().name}/"
    if house_rules is not None:
        visit.club = replace(visit.club, houses=club.houses)
        visit.play_by(club.houses)
    return Course(visit, None, **more)


def _own(listing: Listing, house_rules: GivenHouses, more: Mapping[str, Any]) -> Lesson:
    houses = site_club(house_rules).houses
    game = require_sound(listing.path, houses, listing.tree, pictures=False)
    visit = part_of_the_site(game, f"own/{quote(listing.slug)}")
    visit.lesson, visit.club = listing, replace(visit.club, houses=houses)
    return Lesson(visit, _for(game, house_rules), **more)


def _for(game: str, given: GivenHouses) -> GivenHouses:
    """A lesson ignores the house rules of another game."""
    if given is None:
        return None
    house = load_house_rules(given, game).get(game)
    return write_house_rules(house) if house else {}
