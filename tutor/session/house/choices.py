"""Changing house rules, and showing what an option changes."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.asking.language import SMALL_WORDS
from tutor.asking.words import words
from tutor.bundle import scenarios_of
from tutor.engine.own.rule import OwnRule
from tutor.engine.words import distinct
from tutor.files.house_rules import HouseRules, WrittenRuling, read_house_rules, write_house_rules
from tutor.files.tree import from_python
from tutor.play.position import NamedPosition
from tutor.play.verdict import Verdict
from tutor.scenario.check import replay
from tutor.scenario.scenario import load_scenario
from tutor.spec import rules_of

_WORDS_IN_AN_ID = 3


@dataclass(frozen=True)
class Difference:
    """The smallest position in which an option matters, and how its last move goes each way."""

    story: str
    before: NamedPosition
    verdicts: dict[Any, Verdict]  # by the option's value, the default first


@cache
def difference(game: str, option: str) -> Difference | None:
    ruleset, path = rules_of(game), scenarios_of(game) / "readings" / f"{option}.yaml"
    if not path.exists():
        return None
    default = getattr(ruleset.book(ruleset.players[0]), option)
    verdicts = {}
    for value in (default, *ruleset.rulebook.options[option].other_than(default)):
        report = replay(load_scenario(path, {game: HouseRules(game, options={option: value})}))
        verdicts[value] = report.steps[-1].verdict
    usual = verdicts[default]
    return Difference(report.title, usual.before, verdicts)


def with_option(house: HouseRules, option: str, value: object) -> HouseRules:
    """`value` may be as typed. None leaves the option to the book."""
    options = {key: v for key, v in {**house.options, option: value}.items() if v is not None}
    return checked(house, options=options)


def with_ruling(house: HouseRules, text: str, amends: str | None, edited: str | None) -> HouseRules:
    """Adds a written ruling, or rewords the one whose id is `edited`."""
    ruling = WrittenRuling(edited or _new_id(house, text), text, amends)
    return checked(house.overridden({}, [ruling]))


def with_rule(house: HouseRules, rule: OwnRule, instead_of: str | None = None) -> HouseRules:
    """Replaces the rule with its id, or adds it. `instead_of` is a written ruling's id."""
    rule = with_fields(rule, id=rule.id or instead_of or _new_id(house, rule.text))
    return checked(without(house, instead_of).overridden({}, [], [rule]))


def without(house: HouseRules, removed: str | None) -> HouseRules:
    """Removes the rule or the written ruling with this id."""
    rules = tuple(rule for rule in house.rules if rule.id != removed)
    rulings = tuple(ruling for ruling in house.rulings if ruling.id != removed)
    return replace(house, rules=rules, rulings=rulings, file=None)


def checked(house: HouseRules, **changes: object) -> HouseRules:
    """Reads them as a file with these changes, so that the page refuses what a file would."""
    return read_house_rules(from_python(write_house_rules(house) | changes))


def _new_id(house: HouseRules, text: str) -> str:
    telling = [word[:20] for word in words(text) if word not in SMALL_WORDS]
    stem = " ".join(telling[:_WORDS_IN_AN_ID]) or "ruling"
    taken = [*(one.id for one in house.rules), *(one.id for one in house.rulings)]
    return distinct(stem, [one.replace("-", " ") for one in taken]).replace(" ", "-")
