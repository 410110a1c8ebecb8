"""Worked examples: the edge cases, found by the rules that they are about."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.asking.answer import Answer
from tutor.bundle import scenarios_of
from tutor.files.house_rules import HouseRules
from tutor.files.text import read_text
from tutor.scenario.check import scenario_files
from tutor.spec import rules_of

# Parsing them all as YAML takes over a second, and two lines of each are enough.
_ABOUT = re.compile(r"^about: \[(.*)\]", re.MULTILINE)
_OPTIONS = re.compile(r"^house_rules: \{(.*)\}", re.MULTILINE)


@dataclass(frozen=True)
class Example:
    path: Path
    about: tuple[str, ...]
    options: frozenset[str]  # each as `key: value`
    length: int


@cache
def examples(game: str) -> dict[str, Example]:
    found = {}
    for path in scenario_files(scenarios_of(game) / "edge-cases"):
        text = read_text(path)
        about, options = (
            match[1].split(", ") if (match := line.search(text)) else []
            for line in (_ABOUT, _OPTIONS)
        )
        found[path.stem] = Example(path, tuple(about), frozenset(options), len(text))
    return found


def example_of(answer: Answer, house: HouseRules) -> str | None:
    """The one nearest to what was asked, and to how this table plays. None for a written ruling."""
    rulings, found = rules_of(house.game).rulebook.rulings, examples(house.game)
    asked = {ruling.id for ruling in answer.asked}
    own = {f"{key}: {value}".lower() for key, value in house.changed().items()}
    topics = {answer.rule, *asked, *(key for key in rulings if rulings[key].rule == answer.rule)}

    def distance(slug: str) -> tuple[object, ...]:
        example = found[slug]
        return (
            not example.options <= own,
            not example.options,
            asked.isdisjoint(example.about),
            answer.rule not in example.about,
            any(topic in rulings for topic in set(example.about) - asked),
            example.about[0] != answer.rule,
            example.length,
        )

    about = [slug for slug, example in found.items() if not topics.isdisjoint(example.about)]
    return min(about, key=distance, default=None)


@cache
def transition_examples(game: str) -> dict[tuple[str, str], tuple[Path, int]]:
    """For each edge of the phase graph, a case that takes it and at which move."""
    path = scenarios_of(game) / "transitions.txt"
    lines = map(str.split, read_text(path).splitlines() if path.exists() else ())
    return {
        (source, target): (scenarios_of(game) / "edge-cases" / f"{slug}.yaml", int(move))
        for source, target, slug, move in lines
    }
