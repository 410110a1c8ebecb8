"""Where the book can be read two ways and the result differs: both results, and keeping one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from tutor.engine.rulebook import Ruling
from tutor.files.house_rules import HouseRules
from tutor.situation.ruling import QuickRuling

Found = TypeVar("Found", bound=QuickRuling)


@dataclass(frozen=True)
class Way(Generic[Found]):
    """One way to read the book, and the ruling that follows from it."""

    option: str
    value: str | bool
    meaning: str
    answer: Found
    ours: bool
    in_force: bool
    kept: bool  # the house rules name it, which they may do for our reading too


@dataclass(frozen=True)
class Fork(Generic[Found]):
    ruling: Ruling
    readings: tuple[Way[Found], ...]  # ours first


def keep(house: HouseRules, option: str, value: str | bool) -> HouseRules:
    """The table's rules with one reading chosen. They no longer match any file."""
    return replace(house, options={**house.options, option: value}, file=None)


def forks(
    ask: Callable[[HouseRules], Found], house: HouseRules, answer: Found
) -> list[Fork[Found]]:
    """`answer` is `ask(house)`. The whole question is asked again under each other reading."""
    ruleset = house.ruleset
    book, found = ruleset.book(ruleset.players[0]), []
    verdicts = answer.grounds.verdicts if answer.grounds else []
    disputed = {reading.option for verdict in verdicts for reading in verdict.other_readings}
    disputed.update(answer.grounds.house_rules if answer.grounds else ())
    for ruling in ruleset.rulebook.rulings.values():
        if ruling.option is None or ruling.option not in disputed:
            continue
        option = ruleset.rulebook.options[ruling.option]
        key, chosen = option.id, house.options.get(option.id)
        ours = getattr(book, key)
        readings = []
        for value in (ours, *option.other_than(ours)):
            in_force = value == (ours if chosen is None else chosen)
            result = answer if in_force else ask(keep(house, key, value))
            meaning = option.sentence(value)
            readings.append(
                Way(key, value, meaning, result, value == ours, in_force, value == chosen)
            )
        answers = [reading.answer for reading in readings]
        if all(one.grounds for one in answers) and len({one.summary for one in answers}) > 1:
            found.append(Fork(ruling, tuple(readings)))
    return found
