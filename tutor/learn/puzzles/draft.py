"""What a kind of puzzle is written with: a scene, and questions about it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from tutor.engine.explain import Explanation, own_rules_in
from tutor.engine.fields import Move, Value
from tutor.engine.table import Step, Table
from tutor.engine.words import counted
from tutor.learn.puzzles.tables import House, learners_table

Script = Sequence[Move]
Answers = tuple[str, ...]  # one to each question of a puzzle
RuleIds = str | tuple[str, ...]

# Scripts spell out whatever chance could change about an answer, so this never decides one.
_CHANCE = Random(0)


class StagingError(Exception):
    """The table's rules do not let this puzzle come about, so another must be tried."""


def holding(count: int, noun: str) -> str:
    return counted(count, noun) if count else f"no {noun}s"


def steps_of(table: Table, position: object, script: Script) -> list[Step]:
    """Judge each move in turn. One that this table refuses changes nothing."""
    steps = []
    for move in script:
        steps.append(table.step(position, move, _CHANCE))
        position = steps[-1].after
    return steps


def run(table: Table, position: object, script: Script) -> Step:
    """Return the last step of a script."""
    return steps_of(table, position, script)[-1]


def judged(table: Table, position: Any, move: Move) -> Explanation:
    return Explanation(table, position, move, lambda: Random(0))


def is_upset(table: Table, step: Step, text: str = "") -> bool:
    """Whether an own rule has made this step go otherwise than a puzzle's text takes for granted.

    An effect that only gives or takes something is harmless unless the text speaks of that thing.
    """
    effects = table.ruleset.language.effects
    return any(
        not rule.effects
        or table.ruleset.is_over(step.after)
        or any(effects[effect.do].unit.lower() in text.lower() for effect in rule.effects)
        for rule in own_rules_in(step.events)
    )


@dataclass(frozen=True)
class PuzzleQuestion:
    """Any table can answer it, so the learner's and a believer's are asked alike."""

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


class Scene:
    """A position, reached by legal moves under all of the learner's rules."""

    def __init__(self, house: House, size: int, given: Value | None, rng: Random) -> None:
        self.house, self.table = house, learners_table(house, size)
        self.names = self.table.players
        self.position: Any = house.ruleset.start(self.table, given, rng)[0]
        self.steps: list[Step] = []  # those that set it up

    def trial(self, *script: Move) -> Step:
        """The last step of a script, which is tried and not played."""
        return run(self.table, self.position, script)

    def play(self, *moves: Move) -> None:
        for move in moves:
            step = self.trial(move)
            if not step.legal or is_upset(self.table, step):
                raise StagingError
            self.steps.append(step)
            self.position = step.after

    def may(self, rules: RuleIds, move: Move, what: str, short: str) -> PuzzleQuestion:
        """Ask whether a move is legal. `what` words it in the question, and `short` in answers."""
        name = self.names[move.by]
        yes, no = f"{name} may {short}", f"{name} may not {short}"
        return allowed(rules, f"May {name} {what}?", [move], yes, no)

    def first_allowed(
        self, rules: RuleIds, text: str, attempts: Mapping[str, Script], otherwise: str = ""
    ) -> PuzzleQuestion:
        """Ask which attempt is the first legal one. Their order makes it the most or the fewest."""

        def answer(table: Table, position: object) -> str:
            legal = (a for a, script in attempts.items() if run(table, position, script).legal)
            return next(legal, otherwise)

        labels = [*attempts, otherwise] if otherwise else list(attempts)
        right = answer(self.table, self.position)
        if not right:
            raise StagingError
        nearest = sorted(labels, key=lambda label: abs(labels.index(label) - labels.index(right)))
        proof = attempts.get(right) or list(attempts.values())[-1]
        return PuzzleQuestion(rules, text, answer, nearest, proof, attempts)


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


Drafter = Callable[[Random, House], Draft]


@dataclass(frozen=True)
class PuzzleKind:
    """A family of puzzles, and every rule that one of them may ask about."""

    name: str
    rules: tuple[str, ...]
    draft: Drafter
    unless: Callable[[Any], bool] = lambda _: False  # the options under which it makes no sense

    def suits(self, house: House) -> bool:
        return not any(map(self.unless, house.at_every_size))


def kind(
    *rules: str, unless: Callable[[Any], bool] = lambda _: False
) -> Callable[[Drafter], PuzzleKind]:
    return lambda draft: PuzzleKind(draft.__name__, rules, draft, unless)


def whether(
    rules: RuleIds, text: str, script: Script, test: Callable[[Step], bool], yes: str, no: str
) -> PuzzleQuestion:
    """Ask whether something is true of the script's last step."""

    def answer(table: Table, position: object) -> str:
        return yes if test(run(table, position, script)) else no

    return PuzzleQuestion(rules, text, answer, (yes, no), script)


def allowed(rules: RuleIds, text: str, script: Script, yes: str, no: str) -> PuzzleQuestion:
    """Ask whether the script's last move is legal."""
    question = whether(rules, text, script, lambda step: step.legal, yes, no)
    return replace(question, attempts={yes: script}, spelled_out=1)


def outcome(
    rules: RuleIds, text: str, script: Script, read: Callable[[Any], str], options: Sequence[str]
) -> PuzzleQuestion:
    """Ask what the position shows after the script."""

    def answer(table: Table, position: object) -> str:
        return read(run(table, position, script).after)

    return PuzzleQuestion(rules, text, answer, options, script)
