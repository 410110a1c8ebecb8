"""Questions that any table can answer, so that the real one and a believer's are asked alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tutor.engine.fields import Move
from tutor.engine.table import Table
from tutor.learn.puzzles.scene import Scene, Script, run


@dataclass(frozen=True)
class Question:
    rules: str
    text: str
    answer: Callable[[Table], str]
    options: Sequence[str]  # answers to fill up with, the most tempting first
    proof: Script  # its last move's verdict shows the answer
    attempts: Mapping[str, Script] = field(default_factory=dict)  # an answer, tried at the table
    proofs: Mapping[str, Script] = field(default_factory=dict)  # a better proof against an answer


class Draft:
    """A position, its story, and one or two questions that are answered together."""

    def __init__(self, scene: Scene, story: str, *questions: Question, recall: str = "") -> None:
        self.scene = scene
        self.story = story
        self.questions = questions
        self.recall = recall  # an option to state with the answer, since a verdict may not

    def answers(self, table: Table) -> tuple[str, ...]:
        return tuple([question.answer(table) for question in self.questions])


def allowed(scene: Scene, rules: str, text: str, script: Script, yes: str, no: str) -> Question:
    """Is the script's last move legal?"""

    def answer(table: Table) -> str:
        return yes if run(table, scene.position, script).legal else no

    return Question(rules, text, answer, (yes, no), script, {yes: script})


def may(scene: Scene, rules: str, move: Move, what: str, short: str) -> Question:
    name = scene.names[move.by]
    yes, no = f"{name} may {short}", f"{name} may not {short}"
    return allowed(scene, rules, f"May {name} {what}?", [move], yes, no)


def outcome(
    scene: Scene,
    rules: str,
    text: str,
    script: Script,
    read: Callable[[Any], str],
    options: Iterable[str],
) -> Question:
    """What does the position show after the script?"""

    def answer(table: Table) -> str:
        return read(run(table, scene.position, script).after)

    return Question(rules, text, answer, tuple(options), script)


def first_allowed(
    scene: Scene, rules: str, text: str, attempts: Mapping[str, Script], otherwise: str = ""
) -> Question:
    """Which is the first attempt to be legal? Order them to ask for the most or the fewest."""

    def answer(table: Table) -> str:
        legal = (a for a, script in attempts.items() if run(table, scene.position, script).legal)
        return next(legal, otherwise)

    labels = [*attempts, otherwise] if otherwise else list(attempts)
    right = answer(scene.table)
    nearest = sorted(labels, key=lambda label: abs(labels.index(label) - labels.index(right)))
    proof = attempts.get(right) or list(attempts.values())[-1]
    return Question(rules, text, answer, nearest, proof, attempts)


def happens(
    scene: Scene, rules: str, text: str, script: Script, event: str, yes: str, no: str
) -> Question:
    """Does the script's last move bring an event of this kind?"""

    def answer(table: Table) -> str:
        events = run(table, scene.position, script).events
        return yes if any(found.clause.kind == event for found in events) else no

    return Question(rules, text, answer, (yes, no), script)
