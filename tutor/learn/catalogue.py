"""Finding lessons, and opening them under a table's house rules."""

from collections.abc import Mapping
from pathlib import Path

from tutor.bundle import SCENARIOS
from tutor.files.errors import InputError
from tutor.files.header import read_tree
from tutor.files.house_rules import HouseRules
from tutor.learn.lesson import Lesson
from tutor.scenario.check import replay, scenario_files
from tutor.scenario.scenario import read_scenario


def lesson_files(game: str) -> list[Path]:
    return list(scenario_files(SCENARIOS / game / "lessons"))


def open_lesson(path: Path, houses: Mapping[str, HouseRules]) -> Lesson:
    """A lesson's words are written for the book, so it plays by it, and says what differs."""
    tree = read_tree(path)
    by_the_book = read_scenario(tree, path, {})
    report = replay(by_the_book)
    if not report.ok:
        raise InputError(f"this lesson does not go as it expects. {report.problems[0]}")
    if not any(step.say for step in by_the_book.steps):
        raise InputError("a lesson needs at least one step with 'say'.", file=str(path))

    table = by_the_book.setup.table
    here = read_scenario(tree, path, houses).setup.table.options if houses else table.options
    differences = [
        option.sentence(getattr(here, key))
        for key, option in table.ruleset.rulebook.options.items()
        if getattr(here, key) != getattr(table.options, key)
    ]
    notice = f"This lesson goes by the book. Your table differs: {' '.join(differences)}"
    return Lesson(by_the_book, notice if differences else "")
