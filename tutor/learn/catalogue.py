"""The courses: which lessons there are, and opening one."""

import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from tutor.bundle import scenarios_of
from tutor.draw.prose import prose
from tutor.files.errors import InputError, InputNotice
from tutor.files.header import read_header, read_tree
from tutor.files.house_rules import HouseRules, is_house_rules
from tutor.files.packs import is_pack
from tutor.files.shapes import Keys, Names, bare
from tutor.files.text import read_text
from tutor.files.tree import Map, Node, parse
from tutor.learn.edition import Edition
from tutor.learn.lesson import LessonRun
from tutor.learn.marks import shifted
from tutor.scenario.check import replay, scenario_files
from tutor.scenario.scenario import Scenario, read_scenario, top_keys
from tutor.spec import installed, rulesets

_NUMBERED, _DIGITS = re.compile(r"^\d+-"), re.compile(r"\d+")
_LISTED = ("title", "intro", "minutes", "about")
_STEPS = re.compile(r"^steps:", re.MULTILINE)
# A top-level key that the list shows, with the lines that belong to it.
_HEAD_ENTRY = re.compile(
    rf"""^["']?(?:format|game|{"|".join(_LISTED)})["']? *:.*\n?(?:(?:[ \t\r#-].*)?\n|[ -].*)*""",
    re.MULTILINE | re.IGNORECASE,
)
_HEADS_KEPT = 10_000
Houses = Mapping[str, HouseRules]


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
    return [_built_in_listing(path) for path in lesson_files(game)]


def _built_in_listing(path: Path) -> Listing:
    return _listing(_NUMBERED.sub("", path.stem), path) or Listing(path.stem, path, path.stem)


def _listing(slug: str, path: Path) -> Listing | None:
    """None for a file of house rules or cards that lies among the lessons."""
    try:
        text = read_text(path)
        try:
            head = _read_head(head_of(text))
        except InputError:  # it is laid out in some other way
            head = _read_head(text)
    except InputError:  # it must still be listed, so that opening it can say what is wrong
        head = {}
    return None if head is None else replace(Listing(slug, path, slug), **head)


def head_of(text: str) -> str:
    """The lines of a lesson that a list of lessons needs, since YAML is slow to read."""
    return "".join(_HEAD_ENTRY.findall(text)) if _STEPS.search(text) else text


@lru_cache(maxsize=_HEADS_KEPT)
def _read_head(text: str) -> dict[str, Any] | None:
    tree = parse(text)
    if is_house_rules(tree) or is_pack(tree):
        return None
    ruleset = read_header(tree, "lesson", top_keys(rulesets()[0]).shapes)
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
    listings = (_listing(p.relative_to(folder).as_posix(), p) for p in scenario_files(folder))
    return sorted(filter(None, listings), key=_natural_order)


def _natural_order(listing: Listing) -> str:
    return _DIGITS.sub(lambda digits: digits[0].zfill(20), listing.slug.casefold())


@dataclass(frozen=True)
class LessonFile:
    """A lesson that goes as it expects under the rules that it was written for."""

    scenario: Scenario
    tree: Node
    club: HouseRules | None = None  # the rules of the club that it belongs to
    problem: str = ""  # what `check` finds under those rules


def open_lesson(
    path: Path, houses: Houses | None = None, tree: Node | None = None, club: Houses | None = None
) -> LessonRun:
    """The lesson under the learner's `houses`. A club's lesson is written for those in `club`."""
    if tree is None and any(path in lesson_files(game) for game in installed()):
        written = _read_built_in(path, read_text(path))
    else:
        written = read_lesson(path, tree, (houses or {}) if club is None else club)
    table = written.scenario.setup.table
    house = (houses or {}).get(table.ruleset.key) or HouseRules(table.ruleset.key)
    if not written.club:  # then the lesson's own rules stand, except where the learner's differ
        own = written.scenario.setup.house
        house = own.overridden(house.changed(), house.rulings, house.rules)

    lesson = _with_numbers(written, asdict(table.book) | dict(house.options))
    return LessonRun(Edition(lesson, house, table.options))


@lru_cache
def _read_built_in(path: Path, _text: str) -> LessonFile:
    """It is kept for as long as its text is the same, since reading it is most of a tap's time."""
    return read_lesson(path, None, {})


def read_lesson(path: Path, tree: Node | None, club: Houses) -> LessonFile:
    """Read a lesson as `check` does under the club's rules or, if that fails, by itself."""
    tree = tree or read_tree(path)
    house = club.get(read_header(tree, "lesson", top_keys(rulesets()[0]).shapes).key)
    try:
        return LessonFile(_sound(tree, path, club), tree, house)
    except InputError as error:
        if house:
            with suppress(InputError):
                return LessonFile(_sound(tree, path, {}), tree, house, str(error))
        raise


def _sound(tree: Node, path: Path, houses: Houses) -> Scenario:
    scenario = read_scenario(tree, path, houses)
    if problems := replay(scenario).problems:
        raise InputError(f"this lesson does not go as it expects. {problems[0]}")
    if not scenario.is_lesson:
        raise InputError("a lesson needs at least one step with 'say'.", file=str(path))
    return scenario


def _with_numbers(written: LessonFile, options: Mapping[str, Any]) -> Scenario:
    """The lesson, rewritten for each of these numbers with which it still goes as it expects."""
    lesson, tree = written.scenario, written.tree
    for option, value in options.items():
        usual = getattr(lesson.setup.table.options, option)
        if type(value) is not int or value == usual:
            continue
        following = [key for key, followed in lesson.follows.items() if followed == option]
        edited = shifted(tree, following, value - usual) if usual else tree
        house = lesson.setup.house.overridden({option: value}, ())
        assert isinstance(edited, Map)
        entries = [entry for entry in edited.entries if bare(entry[0].text) != "houserules"]
        with suppress(InputError):
            lesson = _sound(Map(entries), Path(lesson.file), {house.game: house})
            tree = edited
    return replace(lesson, options=written.scenario.options)


def require_sound(
    path: Path, club: Houses, tree: Node | None = None, *, pictures: bool = True
) -> str:
    """Return a lesson's game. Raise if it cannot be opened, and warn of what `check` would find."""
    written = read_lesson(path, tree, club)
    if written.problem:
        advice = "The steps that do not hold under these house rules are left out."
        warnings.warn(f"{written.problem.rstrip('.')}. {advice}", InputNotice, stacklevel=3)
    for cause in _missing_pictures(written.scenario):
        if pictures:
            raise InputError(cause, file=str(path))
        warnings.warn(f"{path}: {cause}", InputNotice, stacklevel=3)
    return written.scenario.setup.table.ruleset.key


def _missing_pictures(scenario: Scenario) -> list[str]:
    texts = [scenario.outro, *(line.say for line in scenario.learned)]
    for passage in scenario.passages:
        texts += [passage.say, passage.hint, *(answer.feedback for answer in passage.answers)]
    for step in scenario.steps:
        texts += [step.say, step.hint, *step.remarks.values()]
        texts += [choice.feedback for choice in (step, *step.tries)]
    missing: list[str] = []
    for text in filter(None, texts):
        prose(text, Path(scenario.file).parent, missing=missing)
    return missing


def how_the_table_differs(game: str, players: int, houses: Houses) -> str:
    """All that the table has changed, in one paragraph."""
    return " ".join(houses[game].sentences(players).values()) if game in houses else ""
