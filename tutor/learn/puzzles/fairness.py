"""Whether a learner can work out a puzzle's answer from its picture and its words."""

from typing import NamedTuple

from msgspec.structs import replace

from tutor.engine.fields import THE_TABLE
from tutor.engine.own import memory
from tutor.engine.own.language import TIMES
from tutor.engine.table import Table
from tutor.engine.words import capital, counted
from tutor.learn.puzzles.draft import Answers, Draft, StagingError, is_upset, steps_of
from tutor.learn.puzzles.tables import other_readings
from tutor.situation.outcome import Outcome
from tutor.situation.situation import Fact, Situation

_MOST_FACTS_STATED = 3
_EFFORT_PER_CASE = 400  # so that only a few cases are tried before a fact is stated instead


class PastFact(NamedTuple):
    """One entry of what own rules remember."""

    what: str
    seat: int | None  # whose count it is; None for a role
    value: str  # as a Situation is told it
    sentence: str


def undisputed_answers(draft: Draft) -> Answers:
    """The engine's answers. Raises StagingError if another reading of the book changes them."""
    table, position = draft.scene.table, draft.scene.position
    if any(is_upset(table, step, draft.text) for step in draft.scene.steps):
        raise StagingError
    right = _answers(draft, table, position)
    readings = (_answers(draft, other, position) for other in other_readings(table))
    if right is None or any(answers != right for answers in readings):
        raise StagingError
    return right


def facts_to_state(draft: Draft, right: Answers) -> list[str]:
    """A sentence for each fact of the past that the answer depends on, since no picture shows it.

    Raises StagingError if that would take too many.
    """
    scene = draft.scene
    if not (scene.table.remembered or scene.position.house_memory):
        return []

    past = _past(scene.table, scene.position)

    def ask(situation: Situation) -> Answers:
        situation.table = scene.table
        situation.effort -= _EFFORT_PER_CASE
        entries = []
        for key, fact in past.items():
            if fact.seat is None:
                seat = situation.player(Fact(key, "", ""), nobody=True)
                entries.append((fact.what, seat, 1))
            else:
                entries.append((fact.what, fact.seat, situation.number(Fact(key, "", ""))))
        position = replace(scene.position, house_memory=tuple(entries))
        return _answers(draft, scene.table, position) or ()

    told: dict[str, str] = {}
    while len(told) <= _MOST_FACTS_STATED:
        outcome = Outcome(ask, scene.house.rules, told)
        if outcome.answer == right:
            return [past[key].sentence for key in told]
        if not outcome.needs or outcome.needs.key in told:
            break
        told[outcome.needs.key] = past[outcome.needs.key].value
    raise StagingError


def _answers(draft: Draft, table: Table, position: object) -> Answers | None:
    """None if an own rule upsets a move that the questions do not spell out."""
    for question in draft.questions if table.rules else ():
        for script in question.scripts:
            implied = script[: len(script) - question.spelled_out]
            if any(is_upset(table, s, draft.text) for s in steps_of(table, position, implied)):
                return None
    return tuple(question.answer(table, position) for question in draft.questions)


def _past(table: Table, position: object) -> dict[str, PastFact]:
    language, found = table.ruleset.language, {}
    for what in sorted(table.remembered):
        if fact := language.facts.get(what):
            seat = memory.recalled(position, what)
            name = "nobody" if seat is None else table.players[seat]
            value = "-" if seat is None else name
            found[what] = PastFact(what, None, value, f"{capital(fact.words)} was {name}.")
            continue
        period, _, move = what.partition(" ")
        when = "this round" if period == TIMES[0] else "this game"
        verb = language.triggers[move].verb if move in language.triggers else "make that call"
        for seat, name in ((THE_TABLE, "the table"), *enumerate(table.players)):
            times = memory.times(position, what, seat)
            said = f"So far {when}, {name} has chosen to {verb} {counted(times, 'time')}."
            found[f"{what} {seat}"] = PastFact(what, seat, str(times), said)
    return found
