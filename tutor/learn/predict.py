"""The choices of a step that asks what will happen. The engine knows the answer."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tutor.engine.explain import AnyTable
from tutor.engine.words import counted, listed
from tutor.files import records, shapes
from tutor.play.position import Position
from tutor.play.verdict import Verdict
from tutor.scenario.scenario import ScenarioStep

_NUMBERS, _MOST = 4, 5
_NOUNS = {"fans": "Fan", "friends": "Friend", "hands": "card", "cards": "card"}
_NOUNS |= {"upgrades": "Upgrade", "rewards": "Fan", "deck": "card", "history": "card"}


def value_in(position: Position, step: ScenarioStep, players: Sequence[str]) -> Any:
    value = position[str(step.predict)]
    value = value if step.of is None else value[players[step.of]]
    return tuple(value) if isinstance(value, list) else value


def other_readings_give(verdict: Verdict, step: ScenarioStep) -> list[Any]:
    values = []
    for reading in verdict.other_readings:
        option = {reading.option: reading.value}
        position = Position(verdict._table.variant(**option), verdict._why.under(option).after)
        values.append(value_in(position, step, verdict._table.players))
    return values


def answers_to(step: ScenarioStep, after: Position, table: AnyTable) -> list[tuple[str, Any]]:
    """Labelled values, the true one among them."""
    field = str(step.predict)
    truth, chance = value_in(after, step, table.players), Random(step.say)
    shape = records.view(table.ruleset).keys.shapes[field]
    if isinstance(truth, int):
        least = max(0, truth - chance.randrange(_NUMBERS))
        noun = _NOUNS.get(field)
        return [(counted(n, noun) if noun else str(n), n) for n in range(least, least + _NUMBERS)]
    if isinstance(shape, shapes.Word):
        at = shape.words.index(truth)
        near = shape.words[max(0, at - 1 - chance.randrange(2)) :][:_NUMBERS]
        return [(table.ruleset.phases.get(word, word), word) for word in near]

    # Those whom the move is about are the likeliest guesses, so they are kept at a big table.
    named = [*(truth if isinstance(truth, tuple) else [truth]), *after.values()]
    likely = sorted(table.players, key=lambda name: name not in named)[: _MOST - 1]
    people = [name for name in table.players if name in likely or name == truth]
    if not isinstance(truth, tuple):
        nobody = [("Nobody", None)] if isinstance(shape, shapes.Maybe) else []
        return [*((name, name) for name in people), *nobody]
    groups = dict.fromkeys([*((name,) for name in people), truth, ()])
    return [(listed(group) or "Nobody", group) for group in groups]
