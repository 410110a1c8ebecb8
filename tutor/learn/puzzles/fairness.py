"""Whether a learner can work out a puzzle's answer from its picture and its words."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tutor.engine.fields import THE_TABLE
from tutor.engine.own import memory
from tutor.engine.own.language import TIMES
from tutor.engine.own.rule import read_by
from tutor.engine.table import Step, Table
from tutor.engine.words import capital, counted, listed
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.puzzles.draft import Answers, Draft
from tutor.learn.puzzles.scene import Scene, has_flips
from tutor.learn.puzzles.sealing import rests_on_the_unseen
from tutor.situation.heeding import rules_met
from tutor.situation.outcome import Outcome
from tutor.situation.situation import Fact, Situation
from tutor.situation.unknown import ImpossibleError

_MOST_FACTS_STATED = 3
_EFFORT = 40  # so that only a few cases are tried before a fact is stated instead


class PastFact(NamedTuple):
    """One entry of what own rules remember."""

    what: str
    seat: int | None  # whose count it is; None for a fact that is a player
    value: str  # as a Situation is told it
    sentence: str


def undisputed_answers(draft: Draft) -> Answers:
    """The engine's answers. Raises ImpossibleError if another reading of the book changes them."""
    scene = draft.scene
    scene.assume(not any(scene.is_upset(step, draft.pieces) for step in scene.steps))
    scene.assume(not rests_on_the_unseen(draft))
    right = fair_answers(draft, scene)
    readings = (fair_answers(draft, scene.at(other)) for other in _other_readings(scene.table))
    if right is None or any(answers != right for answers in readings):
        raise ImpossibleError
    return right


def facts_to_state(draft: Draft, right: Answers) -> list[str]:
    """A sentence for each role, counter or past fact that the answer depends on.

    Raises ImpossibleError if that would take too many.
    """
    scene = draft.scene
    if not (scene.table.remembered or scene.position.house_memory):
        return []

    past = _past(scene.table, scene.position)
    roles = {key: fact.value for key, fact in past.items() if fact.what.startswith(memory.ROLE)}

    def ask(situation: Situation) -> Answers:
        situation.table = scene.table
        entries = []
        for key, fact in past.items():
            if fact.seat is None:
                seat = situation.player(Fact(key, "", ""), nobody=True)
                entries.append((fact.what, seat, 1))
            else:
                entries.append((fact.what, fact.seat, situation.number(Fact(key, "", ""))))
        position = replace(scene.position, house_memory=tuple(entries))
        return fair_answers(draft, scene.at(scene.table, position)) or ()

    told: dict[str, str] = {}
    stated: list[str] = []
    while len(stated) <= _MOST_FACTS_STATED:
        outcome = Outcome(ask, scene.house, told, _EFFORT + 3 * len(scene.house.rules))
        if outcome.answer == right:
            return stated
        if not outcome.needs or (key := outcome.needs.key) in told:
            break
        told |= roles if key in roles else {key: past[key].value}
        stated.append(past[key].sentence)
    raise ImpossibleError


def fair_answers(draft: Draft, scene: Scene) -> Answers | None:
    """None if an own rule upsets a move that the questions imply, or rests on something unseen."""
    for question in draft.questions if scene.table.rules else ():
        for script in question.scripts:
            steps = scene.trials_of(*script)
            implied = steps[: len(script) - question.spelled_out]
            if any(scene.is_upset(step, draft.pieces) for step in implied):
                return None
            if any(_cannot_be_seen(scene, step) for step in steps):
                return None
    return draft.answers(scene)


def _cannot_be_seen(scene: Scene, step: Step) -> bool:
    """Whether a step rests on an effect's flip, or on a fact that no puzzle shows."""
    setting = [rule for rule in scene.table.rules if rule.kind == "set"]
    read = read_by([*setting, *rules_met(scene.table, step)])
    return has_flips(step) or bool(read & syllabus_of(scene.house.game).unpictured)


def _other_readings(table: Table) -> Iterator[Table]:
    """One table for each way that a ruling of ours could go instead, unless the house has said."""
    rulebook = table.ruleset.rulebook
    for ruling in rulebook.rulings.values():
        # A ruling that counts only when cited switches to another game, not another reading.
        if ruling.option and ruling.option not in table.chosen and not ruling.only_when_cited:
            ours = getattr(table.options, ruling.option)
            for value in rulebook.options[ruling.option].other_than(ours):
                yield table.variant(**{ruling.option: value})


def _roles(table: Table, position: object) -> str:
    said = []
    for seat, name in enumerate(table.players):
        if roles := memory.roles_of(table, position, seat):
            said.append(f"{name} is {listed([f'“{role}”' for role in roles])}")
    return f"The only roles: {'; '.join(said)}." if said else "Nobody has a role."


def _past(table: Table, position: object) -> dict[str, PastFact]:
    language, found = table.ruleset.language, {}
    for what in sorted(table.remembered):
        if fact := language.facts.get(what):
            seat = memory.recalled(position, what)
            name = "nobody" if seat is None else table.players[seat]
            value = "-" if seat is None else name
            found[what] = PastFact(what, None, value, f"{capital(fact.words)} was {name}.")
            continue
        if what.startswith((memory.ROLE, memory.TALLY)):
            for seat, name in enumerate(table.players):
                count = memory.times(position, what, seat)
                said = f"{name}'s count of “{what.removeprefix(memory.TALLY)}” is {count}."
                said = _roles(table, position) if what.startswith(memory.ROLE) else said
                found[f"{what} {seat}"] = PastFact(what, seat, str(count), said)
            continue
        period, _, move = what.partition(" ")
        when = "this round" if period == TIMES[0] else "this game"
        verb = language.triggers[move].verb if move in language.triggers else "make that call"
        for seat, name in ((THE_TABLE, "the table"), *enumerate(table.players)):
            times = memory.times(position, what, seat)
            said = f"So far {when}, {name} has chosen to {verb} {counted(times, 'time')}."
            found[f"{what} {seat}"] = PastFact(what, seat, str(times), said)
    return found
