"""A table choosing its house rules: what each choice changes, and making it."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.asking.language import SMALL_WORDS
from tutor.asking.words import words
from tutor.bundle import scenarios_of
from tutor.engine.own.rule import OwnRule
from tutor.engine.words import distinct
from tutor.files.house_rules import HouseRules, read_house_rules, write_house_rules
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
    return _as_read(house, options=options)


def with_name(house: HouseRules, name: str) -> HouseRules:
    return _as_read(house, name=name)


def with_ruling(house: HouseRules, text: str, amends: str | None, at: int | None) -> HouseRules:
    """A new written ruling, or new words for the one `at` that place."""
    rulings = list(write_house_rules(house).get("rulings", ()))
    if at is None:
        rulings.append({"id": _new_id(house, text), "text": text, "amends": amends})
    else:
        rulings[at] |= {"text": text, "amends": amends}
    return _as_read(house, rulings=rulings)


def without_ruling(house: HouseRules, at: int) -> HouseRules:
    return replace(house, rulings=house.rulings[:at] + house.rulings[at + 1 :], file=None)


def with_rule(house: HouseRules, rule: OwnRule, instead_of: str | None = None) -> HouseRules:
    """In the place of the rule with its id, or else last. `instead_of` is a written ruling's id."""
    house = replace(house, rulings=tuple(one for one in house.rulings if one.id != instead_of))
    if any(one.id == rule.id for one in house.rules):
        return _as_read(
            replace(house, rules=tuple(rule if one.id == rule.id else one for one in house.rules))
        )
    rule = with_fields(rule, id=instead_of or _new_id(house, rule.text))
    return _as_read(replace(house, rules=(*house.rules, rule)))


def without_rule(house: HouseRules, rule: OwnRule) -> HouseRules:
    return replace(house, rules=tuple(one for one in house.rules if one != rule), file=None)


def _as_read(house: HouseRules, **changes: object) -> HouseRules:
    """Through the file reader, so that the page refuses what a file would be refused for."""
    return read_house_rules(from_python(write_house_rules(house) | changes))


def _new_id(house: HouseRules, text: str) -> str:
    telling = [word[:20] for word in words(text) if word not in SMALL_WORDS]
    stem = " ".join(telling[:_WORDS_IN_AN_ID]) or "ruling"
    taken = [*(one.id for one in house.rules), *(one.id for one in house.rulings)]
    return distinct(stem, [one.replace("-", " ") for one in taken]).replace(" ", "-")
