"""The choices of a step that asks what will happen. The engine knows the answer."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tutor.engine.words import counted, listed
from tutor.files import records, shapes
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.puzzles.syllabus import Syllabus
from tutor.play.position import NamedPosition
from tutor.scenario.scenario import ScenarioStep

_NUMBERS, _PEOPLE = 4, 5


def answers_to(step: ScenarioStep, after: NamedPosition) -> list[tuple[str, Any]]:
    """The values to choose from, each with its label. The true one is among them."""
    values = list(dict.fromkeys([*(step.choices or _guesses(step, after)), step.foretold(after)]))
    if isinstance(values[0], int):
        values.sort()
    return [(label_of(value, step, after), value) for value in values]


def label_of(value: Any, step: ScenarioStep, after: NamedPosition) -> str:
    if isinstance(value, int):
        noun = _syllabus(after).nouns.get(str(step.predict))
        return counted(value, noun) if noun else str(value)
    if isinstance(_shape(step, after), shapes.Word):
        return after.engine_table.ruleset.phases.get(value, str(value))
    return (listed(value) if isinstance(value, tuple) else value) or "Nobody"


def _syllabus(position: NamedPosition) -> Syllabus:
    return syllabus_of(position.engine_table.ruleset.key)


def _shape(step: ScenarioStep, after: NamedPosition) -> shapes.Shape:
    return records.view(after.engine_table.ruleset).keys.shapes[str(step.predict)]


def _guesses(step: ScenarioStep, after: NamedPosition) -> Sequence[Any]:
    truth, chance, shape = step.foretold(after), Random(step.say), _shape(step, after)
    if isinstance(truth, int):
        least = max(0, truth - chance.randrange(_NUMBERS))
        return range(least, least + _NUMBERS)
    if isinstance(shape, shapes.Word):
        return shape.words[max(0, shape.words.index(truth) - 1 - chance.randrange(2)) :][:_NUMBERS]
    if isinstance(truth, tuple):
        return [*((name,) for name in _people(truth, after, _PEOPLE - 1)), truth, ()]
    roles = [after[role] for role in _syllabus(after).contenders.get(str(step.predict), ())]
    people = roles if roles and all(roles) else _people([truth], after, _PEOPLE)
    return [*people, truth, *([None] if step.predict in _syllabus(after).may_be_nobody else [])]


def _people(true: Sequence[str], after: NamedPosition, most: int) -> list[str]:
    """Those whom the move is about are the likeliest guesses, so they are kept at a big table."""
    players, named = after.engine_table.players, list(after.values())
    likely = sorted(players, key=lambda name: (name not in true, name not in named))[:most]
    return [name for name in players if name in likely]
