"""A visitor's house rules as changes to a site's, so that the site's later changes reach them."""

from dataclasses import replace
from typing import Any

import msgspec

from tutor.engine.own.rule import OwnRule
from tutor.engine.words import fold
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules, WrittenRuling, read_house_rules, write_house_rules
from tutor.files.tree import from_python


class _Changes(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    added: dict[str, Any] = {}  # a house-rules file of all that is new or different
    name: str | None = None
    dropped_options: list[str] = []
    dropped: list[str] = []  # the ids of rules and rulings
    order: list[str] = []  # of ids, if it is not the site's and then the visitor's


def write_changes(site: HouseRules, house: HouseRules) -> dict[str, Any]:
    """Empty if the two are the same."""
    added = HouseRules(
        house.game,
        options=dict(item for item in house.options.items() if item not in site.options.items()),
        rulings=tuple(ruling for ruling in house.rulings if ruling not in site.rulings),
        rules=tuple(rule for rule in house.rules if rule not in site.rules),
    )
    ids = _ids(house)
    changes = _Changes(
        added=write_house_rules(added) if added != HouseRules(house.game) else {},
        name=house.name if house.name != site.name else None,
        dropped_options=[option for option in site.options if option not in house.options],
        dropped=[one for one in _ids(site) if one not in ids],
    )
    if _ids(_changed(site, changes, added)) != ids:
        changes.order = ids
    return dict(msgspec.to_builtins(changes))


def read_changes(site: HouseRules, data: object) -> HouseRules:
    try:
        changes = msgspec.convert(data, _Changes)
    except msgspec.ValidationError:
        raise InputError("it is damaged.") from None
    added = read_house_rules(from_python(changes.added | {"game": site.game}))
    return _changed(site, changes, added)


def _changed(site: HouseRules, changes: _Changes, added: HouseRules) -> HouseRules:
    dropped = set(changes.dropped)
    places = {one: place for place, one in enumerate(changes.order)}

    def place(one: OwnRule | WrittenRuling) -> int:
        return places.get(fold(one.id), len(places))

    kept = replace(
        site,
        name=site.name if changes.name is None else changes.name,
        options={k: v for k, v in site.options.items() if k not in changes.dropped_options},
        rulings=tuple(one for one in site.rulings if fold(one.id) not in dropped),
        rules=tuple(one for one in site.rules if fold(one.id) not in dropped),
    )
    house = kept.overridden(added.options, added.rulings, added.rules)
    rules, rulings = sorted(house.rules, key=place), sorted(house.rulings, key=place)
    return replace(house, rules=tuple(rules), rulings=tuple(rulings))


def _ids(house: HouseRules) -> list[str]:
    return [fold(rule.id) for rule in house.rules] + [fold(one.id) for one in house.rulings]
