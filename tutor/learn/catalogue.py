"""The courses: which lessons there are, and opening one."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tutor.bundle import scenarios_of
from tutor.files.errors import InputError
from tutor.files.header import read_tree
from tutor.files.house_rules import HouseRules
from tutor.files.shapes import Keys, Names
from tutor.files.text import read_text
from tutor.files.tree import Node, parse
from tutor.learn.club_edition import in_words_of, with_numbers_of
from tutor.learn.lesson import Lesson
from tutor.scenario.check import replay, scenario_files
from tutor.scenario.scenario import Scenario, read_scenario, top_keys
from tutor.spec import installed, rules_of

_STEPS = re.compile(r"^(steps|given):", re.MULTILINE)
_NUMBERED = re.compile(r"^\d+-")


@dataclass(frozen=True)
class Listing:
    """A lesson as the course page shows it."""

    slug: str  # in links and saved progress, so it leaves out the number that orders the files
    path: Path
    title: str
    intro: str = ""
    minutes: int | None = None
    about: tuple[str, ...] = ()


def lesson_files(game: str) -> list[Path]:
    return list(scenario_files(scenarios_of(game) / "lessons"))


@cache
def course(game: str) -> list[Listing]:
    """The built-in lessons in order, the quick start first."""
    return [_listing(path, top_keys(rules_of(game))) for path in lesson_files(game)]


def _listing(path: Path, keys: Keys) -> Listing:
    slug = _NUMBERED.sub("", path.stem)
    found: dict[str, Any] = {"title": slug}
    with suppress(InputError):  # opening the lesson says what is wrong
        # YAML is slow to read, and the list needs only what stands before the steps.
        head = keys.nodes(parse(_STEPS.split(read_text(path))[0]), "lesson")
        for key in head.keys() & ("title", "intro", "minutes", "about"):
            found[key] = keys.shapes[key].read(head[key], key, Names())
    return Listing(slug, path, **found)


def lesson_about(game: str, rule: str) -> Listing | None:
    """The lesson to go back to for a rule: the full course's, where it has one."""
    lessons = course(game)
    return next((listing for listing in lessons[1:] + lessons[:1] if rule in listing.about), None)


def own_lessons(folder: Path) -> list[Listing]:
    """An author's lessons, by file name: one that is broken must still be listed."""
    names = {path: path.relative_to(folder).as_posix() for path in scenario_files(folder)}
    return [Listing(name, path, name) for path, name in names.items()]


def open_lesson(path: Path, houses: Mapping[str, HouseRules] | None = None) -> Lesson:
    built_in = any(path in lesson_files(game) for game in installed())
    scenario, tree = _built_in(path, read_text(path)) if built_in else _checked(path)
    house = (houses or {}).get(scenario.setup.table.ruleset.key)
    played = with_numbers_of(house, scenario, tree) if house else scenario
    return Lesson(in_words_of(house, played), house)


@lru_cache
def _built_in(path: Path, _text: str) -> tuple[Scenario, Node]:
    """Kept for as long as its text is the same, since reading it is most of a tap's time."""
    return _checked(path)


def _checked(path: Path) -> tuple[Scenario, Node]:
    tree = read_tree(path)
    scenario = read_scenario(tree, path, {})
    report = replay(scenario)
    if not report.ok:
        raise InputError(f"this lesson does not go as it expects. {report.problems[0]}")
    if not any(step.say for step in scenario.steps):
        raise InputError("a lesson needs at least one step with 'say'.", file=str(path))
    return scenario, tree


def how_the_table_differs(game: str, players: int, houses: Mapping[str, HouseRules]) -> str:
    """All that the table has changed, in one paragraph."""
    return " ".join(houses[game].sentences(players).values()) if game in houses else ""
