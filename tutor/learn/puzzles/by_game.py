"""Finding a game's syllabus."""

from dataclasses import replace
from functools import cache

from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles.syllabus import Syllabus
from tutor.learn.puzzles.unscripted import plain_syllabus
from tutor.spec import installed


@cache
def syllabus_of(game: str) -> Syllabus:
    spec = installed()[game]
    return spec.load(spec.syllabus, plain_syllabus(spec.rules))


def house_of(game: str, rules: HouseRules | None) -> HouseRules:
    """Only what bears on a puzzle, so that equal rules set equal puzzles."""
    if not rules:
        return HouseRules(game)
    return replace(rules, name="", file=None, options=rules.changed())
