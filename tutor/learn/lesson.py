"""One learner's way through one lesson."""

from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from tutor.engine.fields import Move
from tutor.engine.rulebook import Rule
from tutor.learn.predict import answers_to, other_readings_give, value_in
from tutor.play.game import Game
from tutor.play.offer import describe
from tutor.play.verdict import Verdict
from tutor.scenario.expect import position_problems
from tutor.scenario.scenario import Scenario, ScenarioStep

Kind = Literal["move", "spot", "predict"]
# "defensible": wrong only by a ruling of ours, which is never held against the learner.
Grade = Literal["right", "wrong", "defensible"]
HINTS = 3  # a nudge, the rule, the answer


@dataclass(frozen=True)
class Answer:
    label: str
    move: Move | None = None
    value: Any = None  # of a prediction


@dataclass(frozen=True)
class Feedback:
    answer: Answer
    grade: Grade
    verdict: Verdict | None  # None after a wrong prediction, which it would give away


class Lesson:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._stops = [index for index, step in enumerate(scenario.steps) if step.say]
        self.go_to(0)

    def __len__(self) -> int:
        return len(self._stops)

    def go_to(self, number: int) -> None:
        """Replay the script up to a stop. Past the last one, the lesson is finished."""
        self.number = max(0, min(number, len(self)))
        self.feedback: Feedback | None = None
        self.tried: set[Answer] = set()
        self.hints = 0
        self.mistakes = 0
        self.rejoined = False
        self.game = Game._from_setup(self.scenario.setup)
        stops = [-1, *self._stops, len(self.scenario.steps)]
        previous, stop = stops[self.number : self.number + 2]
        verdicts = [self.game._play(step.move) for step in self.scenario.steps[:stop]]
        # What the script has done by itself since the learner last answered.
        self.followed = [verdict for verdict in verdicts[previous + 1 :] if verdict.legal]

    @property
    def finished(self) -> bool:
        return self.number == len(self)

    @property
    def step(self) -> ScenarioStep:
        return self.scenario.steps[self._stops[self.number]]

    @property
    def kind(self) -> Kind:
        if self.step.predict:
            return "predict"
        return "spot" if self.step.expect.get("illegal") else "move"

    @property
    def solved(self) -> bool:
        """A prediction that another reading bears out needs no second try."""
        grade = self.feedback and self.feedback.grade
        return grade == "right" or (grade == "defensible" and self.kind == "predict")

    @property
    def rule(self) -> Rule:
        """The rule that this step teaches."""
        step, scripted = self.step, self._scripted()
        refusals = [self.game._judge(choice.move) for choice in step.tries]
        cited = [*scripted.rules, *(v.rules[0] for v in refusals if not v.legal)]
        taught = next((rule for rule in cited if rule in self.scenario.about), cited[0])
        return self.game._table.ruleset.rulebook.rules[step.rule or taught]

    def answers(self) -> list[Answer]:
        """What to choose from, in an order that does not give the right one away."""
        step, table = self.step, self.game._table
        if step.predict:
            options = answers_to(step, self._scripted().position, table)
            return [Answer(label, value=value) for label, value in options]
        choices = [step, *step.tries]
        Random(step.say).shuffle(choices)
        return [Answer(c.label or describe(table, self.game._now, c.move), c.move) for c in choices]

    def solution(self) -> Answer:
        if self.step.predict:
            truth = value_in(self._scripted().position, self.step, self.game.players)
            return next(answer for answer in self.answers() if answer.value == truth)
        return next(answer for answer in self.answers() if answer.move == self.step.move)

    def attempt(self, answer: Answer) -> Feedback:
        """Have the engine grade one of the answers, or any move at all."""
        self.feedback = self._prediction(answer) if answer.move is None else self._move(answer)
        if not self.solved:
            self.mistakes += self.feedback.grade == "wrong"
            self.tried.add(answer)
        return self.feedback

    def hint(self) -> None:
        self.feedback = None
        self.hints = min(HINTS, self.hints + (1 if self.hints or self.step.hint else 2))

    def advance(self) -> None:
        """Go on along the script, saying so if the learner's own right move left it."""
        mine = self.feedback.verdict if self.feedback and self.kind == "move" else None
        scripted = self._scripted()
        self.go_to(self.number + 1)
        if mine is not None and mine.position != scripted.position:
            self.followed.insert(0, scripted)
            self.rejoined = True

    def undo(self) -> None:
        self.go_to(self.number if self.solved else self.number - 1)

    def _scripted(self) -> Verdict:
        return self.game._judge(self.step.move)

    def _move(self, answer: Answer) -> Feedback:
        assert answer.move is not None
        verdict = self.game._judge(answer.move)
        if verdict.legal == (self.kind == "spot"):
            return Feedback(answer, "defensible" if verdict.basis == "ruling" else "wrong", verdict)
        misses = any(position_problems(verdict.position, self.step.goal))
        return Feedback(answer, "wrong" if misses else "right", verdict)

    def _prediction(self, answer: Answer) -> Feedback:
        verdict = self._scripted()
        if answer.value == value_in(verdict.position, self.step, self.game.players):
            return Feedback(answer, "right", verdict)
        if answer.value in other_readings_give(verdict, self.step):
            return Feedback(answer, "defensible", verdict)
        return Feedback(answer, "wrong", None)
