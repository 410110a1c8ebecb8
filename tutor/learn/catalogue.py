"""The courses: which lessons there are, and opening one."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tutor.bundle import scenarios_of
from tutor.draw.prose import prose
from tutor.engine.ruleset import Ruleset
from tutor.files.errors import InputError
from tutor.files.header import read_header, read_tree
from tutor.files.house_rules import HouseRules, is_house_rules
from tutor.files.packs import is_pack
from tutor.files.shapes import Keys, Names, bare
from tutor.files.text import read_text
from tutor.files.tree import Map, Node, parse
from tutor.learn.club_edition import in_words_of, with_numbers_of
from tutor.learn.lesson import Lesson
from tutor.scenario.check import replay, scenario_files
from tutor.scenario.scenario import Scenario, read_scenario, top_keys
from tutor.spec import installed, rules_of, rulesets

_STEPS = re.compile(r"^(steps|given):", re.MULTILINE)
_NUMBERED, _DIGITS = re.compile(r"^\d+-"), re.compile(r"\d+")
_LISTED = ("title", "intro", "minutes", "about")


@dataclass(frozen=True)
class Listing:
    """A lesson as the course page shows it."""

    slug: str  # in links and saved progress, so it leaves out the number that orders the files
    path: Path
    title: str
    intro: str = ""
    minutes: int | None = None
    about: tuple[str, ...] = ()
    tree: Node | None = None  # of one that was given in code, and has no file


def lesson_files(game: str) -> list[Path]:
    return list(scenario_files(scenarios_of(game) / "lessons"))


@cache
def course(game: str) -> list[Listing]:
    """The built-in lessons in order, the quick start first."""
    return [_built_in_listing(path, game) for path in lesson_files(game)]


def _built_in_listing(path: Path, game: str) -> Listing:
    slug, head = _NUMBERED.sub("", path.stem), {}
    with suppress(InputError):  # opening the lesson says what is wrong
        # YAML is slow to read, and the list needs only what stands before the steps.
        head = _head(parse(before_the_steps(read_text(path))), rules_of(game))
    return replace(Listing(slug, path, slug), **head)


def before_the_steps(text: str) -> str:
    return _STEPS.split(text, maxsplit=1)[0]


def _head(tree: Node, ruleset: Ruleset) -> dict[str, Any]:
    entries = tree.entries if isinstance(tree, Map) else ()
    listed = [pair for pair in entries if bare(pair[0].text) in _LISTED]
    return Keys(top_keys(ruleset).shapes).read(Map(listed), "lesson", Names())


def lesson_about(game: str, rule: str) -> Listing | None:
    """The lesson to go back to for a rule: the full course's, where it has one."""
    lessons = course(game)
    return next((listing for listing in lessons[1:] + lessons[:1] if rule in listing.about), None)


@lru_cache
def step_about(game: str, rule: str) -> str:
    """The lesson for a rule, with the step that shows it if one does, as the end of a link."""
    if not (listing := lesson_about(game, rule)):
        return ""
    lesson = open_lesson(listing.path)
    for number in range(len(lesson)):
        lesson.go_to(number)
        judged = (lesson.game.judge_move(a.move) for a in lesson.answers() if a.move)
        if (lesson.rule and lesson.rule.id == rule) or any(v.rules[0] == rule for v in judged):
            return f"{listing.slug}/{number + 1}"
    return listing.slug


def own_lessons(folder: Path) -> list[Listing]:
    """An author's course, in the order of its files' names, with 2 before 10."""
    found = []
    for path in scenario_files(folder):
        name = path.relative_to(folder).as_posix()
        try:
            head = _own_head(read_text(path))
        except InputError:  # it must still be listed, so that opening it can say what is wrong
            head = {}
        if head is not None:
            found.append(replace(Listing(name, path, name), **head))
    return sorted(found, key=lambda one: _DIGITS.sub(lambda n: n[0].zfill(20), one.slug.casefold()))


@lru_cache
def _own_head(text: str) -> dict[str, Any] | None:
    """None for the house rules or cards that lie among the lessons."""
    tree = parse(text)
    if is_house_rules(tree) or is_pack(tree):
        return None
    return _head(tree, read_header(tree, "lesson", top_keys(rulesets()[0]).shapes))


def open_lesson(
    path: Path, houses: Mapping[str, HouseRules] | None = None, tree: Node | None = None
) -> Lesson:
    if tree is None and any(path in lesson_files(game) for game in installed()):
        scenario, tree = _built_in(path, read_text(path))
    else:
        scenario, tree = _checked(path, tree or read_tree(path))
    house = (houses or {}).get(scenario.setup.table.ruleset.key)
    played = with_numbers_of(house, scenario, tree) if house else scenario
    return Lesson(in_words_of(house, played), house)


@lru_cache
def _built_in(path: Path, _text: str) -> tuple[Scenario, Node]:
    """Kept for as long as its text is the same, since reading it is most of a tap's time."""
    return _checked(path, read_tree(path))


def _checked(path: Path, tree: Node) -> tuple[Scenario, Node]:
    scenario = read_scenario(tree, path, {})
    report = replay(scenario)
    if not report.ok:
        raise InputError(f"this lesson does not go as it expects. {report.problems[0]}")
    if not scenario.passages and not any(step.say for step in scenario.steps):
        raise InputError("a lesson needs at least one step with 'say'.", file=str(path))
    return scenario, tree


def missing_pictures(lesson: Lesson) -> list[str]:
    """It reads them all. Otherwise each is read only when it is shown."""
    scenario = lesson.scenario
    texts = [scenario.outro]
    for passage in scenario.passages:
        texts += [passage.say, passage.hint, *(answer.feedback for answer in passage.answers)]
    for step in scenario.steps:
        texts += [step.say, step.hint, *step.remarks.values()]
        texts += [choice.feedback for choice in (step, *step.tries)]
    missing: list[str] = []
    for text in filter(None, texts):
        prose(text, lesson.folder, missing=missing)
    return missing


def require_sound(folder: Path) -> list[Lesson]:
    lessons = [open_lesson(listing.path) for listing in own_lessons(folder)]
    for lesson in lessons:
        for cause in missing_pictures(lesson):
            raise InputError(cause, file=lesson.scenario.file)
    return lessons


def how_the_table_differs(game: str, players: int, houses: Mapping[str, HouseRules]) -> str:
    """All that the table has changed, in one paragraph."""
    return " ".join(houses[game].sentences(players).values()) if game in houses else ""
