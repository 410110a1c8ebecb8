"""Changing house rules, and showing what an option changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.asking.language import SMALL_WORDS
from tutor.asking.words import words
from tutor.bundle import scenarios_of
from tutor.engine.own.rule import OwnRule
from tutor.engine.ruleset import Ruleset
from tutor.engine.words import distinct
from tutor.files.house_rules import HouseRules, WrittenRuling, read_house_rules, write_house_rules
from tutor.files.own_rules import gallery_of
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


def with_rules(
    house: HouseRules, rules: Sequence[OwnRule], instead_of: str | None = None
) -> HouseRules:
    """Replaces the rule that has the first one's id, or adds it. The others are added under its id.

    `instead_of` is a written ruling's id.
    """
    name = rules[0].id or instead_of or _new_id(house, rules[0].text)
    ids = [name, *(f"{name}.{rule.id.partition('.')[2]}" for rule in rules[1:])]
    named = [with_fields(rule, id=one) for rule, one in zip(rules, ids, strict=True)]
    return checked(without(house, instead_of).overridden({}, [], named))


def gallery_entries(ruleset: Ruleset) -> list[list[OwnRule]]:
    """Returns the gallery's rules, with those that belong together in one list."""
    entries: dict[str, list[OwnRule]] = {}
    for rule in gallery_of(ruleset):
        entries.setdefault(rule.family, []).append(rule)
    return list(entries.values())


def without(house: HouseRules, removed: str | None) -> HouseRules:
    """Removes the written ruling with this id, or the rule and those that belong with it."""
    is_a_rule = any(rule.id == removed for rule in house.rules)
    rules = [r for r in house.rules if not (is_a_rule and f"{r.id}.".startswith(f"{removed}."))]
    rulings = tuple(ruling for ruling in house.rulings if ruling.id != removed)
    return replace(house, rules=tuple(rules), rulings=rulings, file=None)


def checked(house: HouseRules, **changes: object) -> HouseRules:
    """Reads them as a file with these changes, so that the page refuses what a file would."""
    return read_house_rules(from_python(write_house_rules(house) | changes))


def _new_id(house: HouseRules, text: str) -> str:
    telling = [word[:20] for word in words(text) if word not in SMALL_WORDS]
    stem = " ".join(telling[:_WORDS_IN_AN_ID]) or "ruling"
    taken = [*(one.id for one in house.rules), *(one.id for one in house.rulings)]
    return distinct(stem, [one.partition(".")[0].replace("-", " ") for one in taken]).replace(
        " ", "-"
    )
