"""A lesson as a table with house rules gets it: in their words, and with their numbers."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from tutor.engine.words import counted
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.shapes import bare
from tutor.files.tree import List, Map, Node, Scalar, from_python
from tutor.scenario.check import replay
from tutor.scenario.scenario import Scenario, read_scenario

_EITHER = re.compile(r"\[(\w+): ?([^][|]*)\|([^][|]*)]")
_NUMBER = re.compile(r"\{(\w+)(?::([^{}]+))?}")
_DEEPEST = 3


def with_numbers_of(house: HouseRules, lesson: Scenario, tree: Node) -> Scenario:
    """The lesson under each number of the table's with which it still goes as it expects."""
    played = lesson
    for option, value in house.changed().items():
        if type(value) is int:
            usual = getattr(lesson.setup.table.options, option)
            moved = [key for key, followed in lesson.follows.items() if followed == option]
            shifted = _shifted(tree, moved, value - usual) if moved and usual else tree
            options = {**played.setup.table.chosen, option: value}
            if edition := _if_it_holds(shifted, options, Path(lesson.file)):
                played, tree = edition, shifted
    return played


def in_words_of(house: HouseRules | None, lesson: Scenario) -> Scenario:
    """`[option: usually|otherwise]` and `{option}` in its text are filled in."""
    table = lesson.setup.table
    changed = table.changed | (house.changed() if house else {})
    options = asdict(table.options) | changed

    def choose(found: re.Match[str]) -> str:
        if found[1] not in options:
            return found[0]
        return found[3] if found[1] in changed else found[2]

    def number(found: re.Match[str]) -> str:
        value = options.get(found[1])
        if type(value) is not int:
            return found[0]
        return counted(value, found[2]) if found[2] else str(value)

    def worded(text: str) -> str:
        for _ in range(_DEEPEST):
            text = _EITHER.sub(choose, text)
        return _NUMBER.sub(number, text)

    def told(step: Any) -> Any:
        mentions = (*step.mentions, *_named(step.say, options))
        return replace(step, say=worded(step.say), hint=worded(step.hint), mentions=mentions)

    def labelled(answer: Any) -> Any:
        return replace(answer, label=worded(answer.label), feedback=worded(answer.feedback))

    steps = [
        replace(
            labelled(told(step)),
            tries=tuple(map(labelled, step.tries)),
            remarks={value: worded(text) for value, text in step.remarks.items()},
        )
        for step in lesson.steps
    ]
    passages = [replace(told(p), answers=tuple(map(labelled, p.answers))) for p in lesson.passages]
    mentions = (*lesson.outro_mentions, *_named(lesson.outro, options))
    lesson = replace(lesson, steps=tuple(steps), passages=tuple(passages))
    return replace(lesson, outro=worded(lesson.outro), outro_mentions=mentions)


def _named(text: str, options: Mapping[str, Any]) -> list[str]:
    return [name for name in re.findall(r"[{[](\w+)[:}]", text) if name in options]


def _if_it_holds(tree: Node, options: Mapping[str, Any], path: Path) -> Scenario | None:
    assert isinstance(tree, Map)
    entries = [entry for entry in tree.entries if bare(entry[0].text) != "houserules"]
    try:
        node = Map([*entries, (Scalar("house_rules"), from_python(options))])
        scenario = read_scenario(node, path, {})
    except InputError:
        return None
    return scenario if replay(scenario).ok else None


def _shifted(node: Node, keys: list[str], by: int, *, inside: bool = False) -> Node:
    """With `by` added to every number under one of these keys."""
    if isinstance(node, List):
        return replace(node, items=[_shifted(item, keys, by) for item in node.items])
    if isinstance(node, Map):
        entries = [
            (key, _shifted(value, keys, by, inside=inside or bare(key.text) in map(bare, keys)))
            for key, value in node.entries
        ]
        return replace(node, entries=entries)
    if inside and node.text.isdecimal():
        return replace(node, text=str(max(0, int(node.text) + by)))
    return node
