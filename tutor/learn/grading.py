"""Whether a judged move answers a step. A ruling of ours is never held against the learner."""

from typing import Any, Literal

from tutor.learn.puzzles.by_game import syllabus_of
from tutor.play.verdict import Verdict
from tutor.scenario.expect import position_problems
from tutor.scenario.scenario import ScenarioStep

StepKind = Literal["move", "spot", "predict", "read", "question", "house rule"]
Grade = Literal["right", "wrong", "defensible"]  # the last is wrong only by a ruling of ours


def kind_of(step: ScenarioStep) -> StepKind:
    if step.predict:
        return "predict"
    return "spot" if step.expect.get("illegal") else "move"


def grade(step: ScenarioStep, verdict: Verdict, guess: Any = None) -> Grade:
    """`verdict` is on the learner's move or, in a prediction, the one that `guess` is about."""
    if _answers(step, verdict, guess):
        return "right"
    readings = (verdict.under({r.option: r.value}) for r in verdict.other_readings)
    if any(_answers(step, reading, guess) for reading in readings):
        return "defensible"
    return "defensible" if _legality_is_ours(step, verdict) else "wrong"


def _answers(step: ScenarioStep, verdict: Verdict, guess: Any) -> bool:
    if kind_of(step) == "predict":
        return verdict.legal and guess == step.foretold(verdict.position)
    if kind_of(step) == "spot":
        return not verdict.legal
    return verdict.legal and not any(position_problems(verdict.position, step.goal))


def _legality_is_ours(step: ScenarioStep, verdict: Verdict) -> bool:
    clauses = [event.clause for event in verdict.step.events]
    if kind_of(step) == "spot":
        return syllabus_of(verdict.table.ruleset.key).allowed_by_us(verdict)
    if kind_of(step) == "move" and not verdict.legal:
        # One objection from the book itself refuses the move however we rule.
        return verdict.basis == "ruling" and all(c.ruling for c in clauses if c.text)
    return False
