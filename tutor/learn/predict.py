"""The choices of a step that asks what will happen. The engine knows the answer."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tutor.engine.words import counted, listed
from tutor.files import records, shapes
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.play.position import NamedPosition
from tutor.scenario.scenario import ScenarioStep

_NUMBERS, _PEOPLE = 4, 5


def answers_to(step: ScenarioStep, after: NamedPosition) -> list[tuple[str, Any]]:
    """The values to choose from, each with its label. The true one is among them."""
    ruleset, field = after.engine_table.ruleset, str(step.predict)
    shape = records.view(ruleset).keys.shapes[field]
    noun = syllabus_of(ruleset.key).nouns.get(field)

    def label(value: Any) -> str:
        if isinstance(value, int):
            return counted(value, noun) if noun else str(value)
        if isinstance(shape, shapes.Word):
            return ruleset.phases.get(value, str(value))
        return (listed(value) if isinstance(value, tuple) else value) or "Nobody"

    guesses = step.choices or _guesses(step, after, shape)
    values = list(dict.fromkeys([*guesses, step.foretold(after)]))
    if isinstance(values[0], int):
        values.sort()
    return [(label(value), value) for value in values]


def _guesses(step: ScenarioStep, after: NamedPosition, shape: shapes.Shape) -> Sequence[Any]:
    truth, chance = step.foretold(after), Random(step.say)
    if isinstance(truth, int):
        least = max(0, truth - chance.randrange(_NUMBERS))
        return range(least, least + _NUMBERS)
    if isinstance(shape, shapes.Word):
        first = max(0, shape.words.index(truth) - 1 - chance.randrange(2))
        return shape.words[first : first + _NUMBERS]
    if isinstance(truth, tuple):
        return [*((name,) for name in _people(truth, after, _PEOPLE - 1)), truth, ()]
    syllabus = syllabus_of(after.engine_table.ruleset.key)
    roles = [after[role] for role in syllabus.contenders.get(str(step.predict), ())]
    people = roles if roles and all(roles) else _people([truth], after, _PEOPLE)
    return [*people, truth, None] if step.predict in syllabus.may_be_nobody else [*people, truth]


def _people(true: Sequence[str], after: NamedPosition, most: int) -> list[str]:
    """Those whom the move is about are the likeliest guesses, so they are kept at a big table."""
    players, named = after.engine_table.players, list(after.values())
    likely = sorted(players, key=lambda name: (name not in true, name not in named))[:most]
    return [name for name in players if name in likely]
