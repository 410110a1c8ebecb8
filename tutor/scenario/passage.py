"""A lesson's step that has no move: something to read, or a question that its author answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from tutor.engine.ruleset import Ruleset
from tutor.files import records
from tutor.files.errors import InputError
from tutor.files.shapes import (
    Keys,
    ListOf,
    Name,
    Names,
    RuleId,
    Shape,
    ShortOrFull,
    Text,
    Truth,
    Word,
)
from tutor.files.tree import Node

MOST_ANSWERS = 12
# A wrong answer may be written as just its label.
_ANSWER = ShortOrFull(
    Name(), Keys({"label": Name(), "right": Truth(), "feedback": Text()}, ("label",))
)


@dataclass(frozen=True)
class WrittenAnswer:
    label: str
    right: bool = False
    feedback: str = ""


@dataclass(frozen=True)
class Passage:
    after: int  # how many of the scenario's moves come before it
    say: str
    answers: tuple[WrittenAnswer, ...] = ()
    hint: str = ""
    rule: str | None = None
    mentions: tuple[str, ...] = ()
    assumes: Mapping[str, Any] | None = None


def mentions_shape(ruleset: Ruleset) -> Shape:
    book = ruleset.rulebook
    return ListOf(Word([*book.options, *book.rules], what="option or rule id"), or_one=True)


def text_shapes(ruleset: Ruleset) -> dict[str, Shape]:
    """The keys that every kind of lesson step has."""
    return {
        "say": Text(),
        "hint": Text(),
        "rule": RuleId(ruleset.rulebook.rules, what="rule id"),
        "mentions": mentions_shape(ruleset),
        "assumes": records.view(ruleset),
    }


@cache
def passage_shape(ruleset: Ruleset) -> Keys:
    shapes = text_shapes(ruleset) | {"answers": ListOf(_ANSWER)}
    return Keys(shapes, ("say",), "key for a step with no move:")


def read_passage(node: Node, ruleset: Ruleset, after: int, names: Names) -> Passage:
    found = passage_shape(ruleset).read(node, "step", names)
    written = found.pop("answers", ())
    answers = tuple(WrittenAnswer(a) if isinstance(a, str) else WrittenAnswer(**a) for a in written)
    if not found["say"]:
        raise InputError("a step with no move needs something to 'say'.", node.line)
    if answers and not 2 <= len({a.label for a in answers}) == len(answers) <= MOST_ANSWERS:
        raise InputError(f"'answers' takes 2 to {MOST_ANSWERS} different answers.", node.line)
    if answers and not any(answer.right for answer in answers):
        raise InputError("none of the 'answers' is marked 'right: true'.", node.line)
    return Passage(after, answers=answers, **found)
