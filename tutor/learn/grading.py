"""Whether a judged move answers a step. A ruling of ours is never held against the learner."""

from collections.abc import Iterator
from typing import Any, Literal

from tutor.engine.fields import Move
from tutor.engine.table import Table
from tutor.engine.words import counted, fold, isolated, label_of
from tutor.files import records
from tutor.files.shapes import Names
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
    if not verdict.legal or any(position_problems(verdict.position, step.goal)):
        return False
    return _first_difference(step, verdict) is None


def why_not_asked_for(step: ScenarioStep, verdict: Verdict) -> str:
    """A sentence for a legal move that does not answer the step."""
    made, table = verdict.move, verdict.table
    key, wanted = _first_difference(step, verdict) or ("", {})
    mover, maker = (isolated(move.get("by", "the table")) for move in (wanted, made))
    trigger = table.ruleset.language.triggers.get(wanted.get("do", ""))
    if key == "by":
        return f"That is {maker}'s move, and this step asks for {mover}'s."
    if key == "do" and not (trigger and trigger.verb):
        return "This step needs another kind of move."
    if key == "do" and trigger:
        whom = mover if "by" in _to_match(step) else "someone"
        return f"This step needs {whom} to {trigger.verb} instead."
    if isinstance(wanted.get(key), str):
        other = f", not {isolated(made[key])}" if key in made else ""
        return f"This step is about {isolated(wanted[key])}{other}."
    if isinstance(wanted.get(key), int):
        return f"This step asks for a {label_of(key).lower()} of {wanted[key]}."
    return next(_missed_goals(step, verdict), "It does not bring about what this step asks for.")


def _to_match(step: ScenarioStep) -> tuple[str, ...]:
    """The keys that a right move shares with one of the legal moves that the step lists."""
    if step.match is not None:
        return step.match
    return ("by", "do") if step.tries and not step.goal else ()


def _first_difference(step: ScenarioStep, verdict: Verdict) -> tuple[str, dict[str, Any]] | None:
    """The first key in which a move differs from the nearest legal one listed, and that one."""
    keys, made, nearest = _to_match(step), _values(verdict.table, verdict.step.move), []
    for choice in (step, *step.tries):
        if not choice.expect.get("illegal"):
            listed = _values(verdict.table, choice.move)
            differing = [k for k in keys if fold(str(made.get(k))) != fold(str(listed.get(k)))]
            if not differing:
                return None
            nearest.append((differing[0], listed))
    return max(nearest, key=lambda pair: keys.index(pair[0]))


def _values(table: Table, move: Move) -> dict[str, Any]:
    return records.moves(table.ruleset).write(move, Names(table.players))


def _missed_goals(step: ScenarioStep, verdict: Verdict) -> Iterator[str]:
    """A sentence for each number or role of the goal that the move leaves otherwise."""
    table, after = verdict.table, verdict.position
    nouns, facts = syllabus_of(table.ruleset.key).nouns, table.ruleset.language.facts
    for field, wanted in records.view(table.ruleset).write(step.goal, Names(table.players)).items():
        found = after[field]
        if not isinstance(wanted, dict):
            if found != wanted and field in facts and None not in (found, wanted):
                yield isolated(f"After it, {facts[field].words} would be {found}, not {wanted}.")
            continue
        for name in wanted:
            if found[name] != wanted[name] and name in table.players and type(found[name]) is int:
                result = f"{name}'s {label_of(field).lower()} would be {found[name]}"
                if field in nouns:
                    result = f"{name} would have {counted(found[name], nouns[field])}"
                yield isolated(f"{result}, and this step asks for {wanted[name]}.")


def _legality_is_ours(step: ScenarioStep, verdict: Verdict) -> bool:
    clauses = [event.clause for event in verdict.step.events]
    if kind_of(step) == "spot":
        return syllabus_of(verdict.table.ruleset.key).allowed_by_us(verdict)
    if kind_of(step) == "move" and not verdict.legal:
        # One objection from the book itself refuses the move however we rule.
        return verdict.basis == "ruling" and all(c.ruling for c in clauses if c.text)
    return False
