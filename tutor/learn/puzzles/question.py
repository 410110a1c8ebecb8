"""Questions that any table can answer, so that the real one and a believer's are asked alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tutor.engine.fields import Move
from tutor.engine.table import Table
from tutor.learn.puzzles.scene import Scene, Script, StagingError, run

Answers = tuple[str, ...]  # one to each question of a puzzle
RuleIds = str | tuple[str, ...]


@dataclass(frozen=True)
class PuzzleQuestion:
    about: RuleIds
    text: str
    answer: Callable[[Table, Any], str]  # in the scene's position, or one with unknown facts
    options: Sequence[str]  # answers to fill up with, the most tempting first
    proof: Script  # its last move's verdict shows the answer
    attempts: Mapping[str, Script] = field(default_factory=dict)  # an answer, tried at the table
    proofs: Mapping[str, Script] = field(default_factory=dict)  # a better proof against an answer
    # How many of a script's last moves the text describes so exactly that own rules may decide it.
    spelled_out: int = 0

    @property
    def rules(self) -> tuple[str, ...]:
        return (self.about,) if isinstance(self.about, str) else self.about

    @property
    def scripts(self) -> list[Script]:
        return [self.proof, *self.attempts.values(), *self.proofs.values()]


class Draft:
    """A position, its story, and one or two questions that are answered together."""

    def __init__(
        self, scene: Scene, story: str, *questions: PuzzleQuestion, recall: str = ""
    ) -> None:
        self.scene, self.story, self.questions = scene, story, questions
        self.recall = recall  # an option to state with the answer, since a verdict may not
        self.text = " ".join([story, *(question.text for question in questions)])

    def answers(self, table: Table) -> Answers:
        return tuple(question.answer(table, self.scene.position) for question in self.questions)


def allowed(rules: RuleIds, text: str, script: Script, yes: str, no: str) -> PuzzleQuestion:
    """Ask whether the script's last move is legal."""

    def answer(table: Table, position: object) -> str:
        return yes if run(table, position, script).legal else no

    return PuzzleQuestion(rules, text, answer, (yes, no), script, {yes: script}, spelled_out=1)


def may(scene: Scene, rules: RuleIds, move: Move, what: str, short: str) -> PuzzleQuestion:
    name = scene.names[move.by]
    yes, no = f"{name} may {short}", f"{name} may not {short}"
    return allowed(rules, f"May {name} {what}?", [move], yes, no)


def outcome(
    rules: RuleIds,
    text: str,
    script: Script,
    read: Callable[[Any], str],
    options: Iterable[str],
) -> PuzzleQuestion:
    """Ask what the position shows after the script."""

    def answer(table: Table, position: object) -> str:
        return read(run(table, position, script).after)

    return PuzzleQuestion(rules, text, answer, tuple(options), script)


def first_allowed(
    scene: Scene, rules: RuleIds, text: str, attempts: Mapping[str, Script], otherwise: str = ""
) -> PuzzleQuestion:
    """Ask which attempt is the first to be legal. Order them to ask for the most or the fewest."""

    def answer(table: Table, position: object) -> str:
        legal = (a for a, script in attempts.items() if run(table, position, script).legal)
        return next(legal, otherwise)

    labels = [*attempts, otherwise] if otherwise else list(attempts)
    right = answer(scene.table, scene.position)
    if not right:
        raise StagingError
    nearest = sorted(labels, key=lambda label: abs(labels.index(label) - labels.index(right)))
    proof = attempts.get(right) or list(attempts.values())[-1]
    return PuzzleQuestion(rules, text, answer, nearest, proof, attempts)


def happens(
    rules: RuleIds, text: str, script: Script, event: str, yes: str, no: str
) -> PuzzleQuestion:
    """Ask whether the script's last move brings an event of this kind."""

    def answer(table: Table, position: object) -> str:
        events = run(table, position, script).events
        return yes if any(found.clause.kind == event for found in events) else no

    return PuzzleQuestion(rules, text, answer, (yes, no), script)
