"""The marks by which a lesson's text and numbers follow a table's options."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from tutor.engine.words import counted
from tutor.files.shapes import bare
from tutor.files.tree import List, Map, Node
from tutor.scenario.passage import Passage, WrittenAnswer
from tutor.scenario.scenario import Choice, ScenarioStep

_EITHER = re.compile(r"\[(\w+): ?([^][|]*)\|([^][|]*)]")
_NUMBER = re.compile(r"\{(\w+)(?::([^{}]+))?}")
_MARK = re.compile(r"[{[](\w+)[:}]")
_DEEPEST_NESTING = 3
Labelled = TypeVar("Labelled", bound=Choice | WrittenAnswer)


@dataclass(frozen=True)
class OptionMarks:
    """Fills in `{option}` and `[option: usually|otherwise]` for one table."""

    options: Mapping[str, Any]
    changed: Collection[str]

    def fill(self, text: str) -> str:
        for _ in range(_DEEPEST_NESTING):
            text = _EITHER.sub(self._either, text)
        return _NUMBER.sub(self._number, text)

    def fill_step(self, step: ScenarioStep | Passage) -> ScenarioStep | Passage:
        step = replace(step, say=self.fill(step.say), hint=self.fill(step.hint))
        if isinstance(step, Passage):
            return replace(step, answers=tuple(map(self._fill_answer, step.answers)))
        tries = tuple(map(self._fill_answer, step.tries))
        remarks = {value: self.fill(text) for value, text in step.remarks.items()}
        return replace(self._fill_answer(step), tries=tries, remarks=remarks)

    def _fill_answer(self, answer: Labelled) -> Labelled:
        return replace(answer, label=self.fill(answer.label), feedback=self.fill(answer.feedback))

    def _either(self, mark: re.Match[str]) -> str:
        option, usually, otherwise = mark.groups()
        if option not in self.options:
            return mark[0]
        return otherwise if option in self.changed else usually

    def _number(self, mark: re.Match[str]) -> str:
        option, noun = mark.groups()
        value = self.options.get(option)
        if type(value) is not int:
            return mark[0]
        return counted(value, noun) if noun else str(value)


def marked_in(text: str) -> set[str]:
    """The options that this text has a mark for."""
    return set(_MARK.findall(text))


def shifted(node: Node, keys: Collection[str], by: int, *, inside: bool = False) -> Node:
    """The tree with `by` added to every number under one of these keys, as `follows` asks."""
    if isinstance(node, List):
        return replace(node, items=[shifted(item, keys, by) for item in node.items])
    if isinstance(node, Map):
        entries = [
            (key, shifted(value, keys, by, inside=inside or bare(key.text) in map(bare, keys)))
            for key, value in node.entries
        ]
        return replace(node, entries=entries)
    if inside and node.text.isdecimal():
        return replace(node, text=str(max(0, int(node.text) + by)))
    return node
