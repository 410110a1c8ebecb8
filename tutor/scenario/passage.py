"""A lesson's step that has no move: something to read, or a question that its author answers."""

from dataclasses import dataclass
from functools import cache

from tutor.engine.ruleset import Ruleset
from tutor.files.errors import InputError
from tutor.files.house_rules import rule_ids
from tutor.files.shapes import Keys, ListOf, Name, Names, Schema, Shape, Text, Truth, Word
from tutor.files.tree import Node, Scalar

MOST_ANSWERS = 12


@dataclass(frozen=True)
class WrittenAnswer:
    label: str
    right: bool = False
    feedback: str = ""


@dataclass(frozen=True)
class Passage:
    after: int  # so many of the scenario's moves
    say: str
    answers: tuple[WrittenAnswer, ...] = ()
    hint: str = ""
    rule: str | None = None
    mentions: tuple[str, ...] = ()


class _Answer(Keys):
    """Its label alone will do for a wrong one."""

    def __init__(self) -> None:
        super().__init__({"label": Name(), "right": Truth(), "feedback": Text()}, ("label",))

    def read(self, node: Node, key: str, names: Names) -> WrittenAnswer:  # type: ignore[override]
        if isinstance(node, Scalar):
            return WrittenAnswer(Name().read(node, key, names))
        return WrittenAnswer(**super().read(node, key, names))

    def schema(self) -> Schema:
        return {"anyOf": [Name().schema(), super().schema()]}


def option_names(ruleset: Ruleset) -> Shape:
    return ListOf(Word(ruleset.rulebook.options, what="option"), or_one=True)


@cache
def passage_shape(ruleset: Ruleset) -> Keys:
    shapes = {"say": Text(), "answers": ListOf(_Answer()), "hint": Text()}
    shapes |= {"rule": rule_ids(ruleset), "mentions": option_names(ruleset)}
    return Keys(shapes, ("say",), "key for a step with no move:")


def read_passage(node: Node, ruleset: Ruleset, after: int) -> Passage:
    found = passage_shape(ruleset).read(node, "step", Names())
    answers = found.get("answers", ())
    if not found["say"]:
        raise InputError("a step with no move needs something to 'say'.", node.line)
    if answers and not 2 <= len({a.label for a in answers}) == len(answers) <= MOST_ANSWERS:
        raise InputError(f"'answers' takes 2 to {MOST_ANSWERS} different answers.", node.line)
    if answers and not any(answer.right for answer in answers):
        raise InputError("none of the 'answers' is marked 'right: true'.", node.line)
    return Passage(after, **found)
