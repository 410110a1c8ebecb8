"""What a kind of puzzle is written with: a scene, and questions about it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from tutor.engine.fields import Move
from tutor.engine.table import Step
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles.scene import Scene, options_at_every_size

Script = Sequence[Move]
Answers = tuple[str, ...]  # one to each question of a puzzle
Secret = tuple[str, int | None]  # a field of the position and, if it is by player, whose item
RuleIds = str | tuple[str, ...]
# For a number's sum: the position's field and whose it is, or words for the proof's last step.
Working = tuple[str, int | None] | Callable[[Step], str] | None


class Naming(str):
    """An answer that singles out one player, so that a tap on their seat can give it."""

    seat: int


def naming(seat: int, answer: str) -> str:
    named = Naming(answer)
    named.seat = seat
    return named


def holding(count: int, noun: str) -> str:
    return counted(count, noun) if count else f"no {noun}s"


@dataclass(frozen=True)
class PuzzleQuestion:
    """Any table can answer it, so the learner's and a believer's are asked alike."""

    about: RuleIds
    text: str
    answer: Callable[[Scene], str]
    options: Sequence[str]  # answers to fill up with, the most tempting first
    proof: Script  # its last move's verdict shows the answer
    attempts: Mapping[str, Script] = field(default_factory=dict)  # an answer, tried at the table
    proofs: Mapping[str, Script] = field(default_factory=dict)  # a better proof against an answer
    # How many of a script's last moves the text describes so exactly that own rules may decide it.
    spelled_out: int = 0
    working: Working = None

    @property
    def rules(self) -> tuple[str, ...]:
        return (self.about,) if isinstance(self.about, str) else self.about

    @property
    def scripts(self) -> list[Script]:
        return [self.proof, *self.attempts.values(), *self.proofs.values()]


class Draft:
    """A position, its story, and one or two questions that are answered together."""

    def __init__(
        self,
        scene: Scene,
        story: str,
        *questions: PuzzleQuestion,
        recall: str = "",
        seat: int | None = None,
        told: Sequence[Secret] = (),
        pieces: Sequence[str] = (),
    ) -> None:
        self.scene, self.story, self.questions = scene, story, questions
        self.seat = seat  # the learner sees what this player does, or else what a spectator does
        self.told = told  # what the story states, since that seat cannot see it
        self.recall = recall  # an option to state with the answer, since a verdict may not
        self.pieces = pieces  # those that it speaks of, each as an effect's unit

    def answers(self, scene: Scene) -> Answers:
        return tuple(question.answer(scene) for question in self.questions)


Drafter = Callable[[Random, Scene], Draft]  # it begins a scene of its own from the one given


@dataclass(frozen=True)
class PuzzleKind:
    """A family of puzzles, and every rule that one of them may ask about."""

    name: str
    rules: tuple[str, ...]
    draft: Drafter
    unless: Callable[[Any], bool] = lambda _: False  # the options under which it makes no sense

    def suits(self, house: HouseRules) -> bool:
        return not any(map(self.unless, options_at_every_size(house)))


def kind(
    *rules: str, unless: Callable[[Any], bool] = lambda _: False
) -> Callable[[Drafter], PuzzleKind]:
    return lambda draft: PuzzleKind(draft.__name__, rules, draft, unless)


def whether(
    rules: RuleIds, text: str, script: Script, test: Callable[[Step], bool], yes: str, no: str
) -> PuzzleQuestion:
    """Ask whether something is true of the script's last step."""

    def answer(scene: Scene) -> str:
        return yes if test(scene.trial(*script)) else no

    return PuzzleQuestion(rules, text, answer, (yes, no), script)


def allowed(rules: RuleIds, text: str, script: Script, yes: str, no: str) -> PuzzleQuestion:
    """Ask whether the script's last move is legal."""
    question = whether(rules, text, script, lambda step: step.legal, yes, no)
    return replace(question, attempts={yes: script}, spelled_out=1)


def may(scene: Scene, rules: RuleIds, move: Move, what: str, short: str) -> PuzzleQuestion:
    """Ask whether a move is legal. `what` words it in the question, and `short` in answers."""
    name = scene.names[move.by]
    yes, no = f"{name} may {short}", f"{name} may not {short}"
    return allowed(rules, f"May {name} {what}?", [move], yes, no)


def first_allowed(
    scene: Scene,
    rules: RuleIds,
    text: str,
    attempts: Mapping[str, Script],
    otherwise: str = "",
    working: Working = None,
) -> PuzzleQuestion:
    """Ask which attempt is the first legal one. Their order makes it the most or the fewest."""

    def answer(scene: Scene) -> str:
        return next((a for a, script in attempts.items() if scene.trial(*script).legal), otherwise)

    labels = [*attempts, otherwise] if otherwise else list(attempts)
    right = answer(scene)
    scene.assume(right)
    nearest = sorted(labels, key=lambda label: abs(labels.index(label) - labels.index(right)))
    proof = attempts.get(right) or list(attempts.values())[-1]
    return PuzzleQuestion(rules, text, answer, nearest, proof, attempts, working=working)


def outcome(
    rules: RuleIds,
    text: str,
    script: Script,
    read: Callable[[Any], str],
    options: Sequence[str],
    working: Working = None,
) -> PuzzleQuestion:
    """Ask what the position shows after the script."""
    return PuzzleQuestion(
        rules, text, lambda s: read(s.trial(*script).after), options, script, working=working
    )
