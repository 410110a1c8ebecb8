"""Finding a game's syllabus."""

from functools import cache

from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles.syllabus import Syllabus
from tutor.learn.puzzles.tables import House
from tutor.learn.puzzles.unscripted import plain_syllabus
from tutor.spec import installed, rules_of


@cache
def syllabus_of(game: str) -> Syllabus:
    spec = installed()[game]
    return spec.load(spec.syllabus, plain_syllabus(spec.rules))


def house_of(game: str, rules: HouseRules | None) -> House:
    rules = rules or HouseRules(game)
    changes = tuple(sorted(rules.changed().items()))
    return House(rules_of(game), changes, tuple(rules.rulings), rules.rules)
