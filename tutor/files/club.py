"""What a club publishes the tutor with: a title, house rules and card packs."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from tutor.engine.ruleset import Pack
from tutor.engine.words import distinct, typed_name
from tutor.files.house_rules import (
    HouseRules,
    load_house_rules,
    read_house_rules,
    write_house_rules,
)
from tutor.files.packs import load_pack, pack_file, read_pack
from tutor.files.tree import from_python
from tutor.spec import rules_of, rulesets

TITLE = "Rules tutor"


@dataclass(frozen=True)
class Club:
    title: str = TITLE
    houses: Mapping[str, HouseRules] = field(default_factory=dict)
    packs: Mapping[str, tuple[Pack, ...]] = field(default_factory=dict)

    def house(self, game: str) -> HouseRules:
        return self.houses.get(game) or HouseRules(game)

    def to_json(self) -> str:
        """A kernel on a gateway or in a browser cannot open the club's files."""
        houses = {game: write_house_rules(house) for game, house in self.houses.items()}
        packs = {g: [pack_file(p, rules_of(g)) for p in packs] for g, packs in self.packs.items()}
        return json.dumps({"title": self.title, "houses": houses, "packs": packs})

    @classmethod
    def from_json(cls, text: str) -> "Club":
        found = json.loads(text)
        houses = {game: read_house_rules(from_python(h)) for game, h in found["houses"].items()}
        packs = {
            g: tuple(read_pack(from_python(p)) for p in ps) for g, ps in found["packs"].items()
        }
        return cls(found["title"], houses, packs)


def load_club(title: str | None, house_rules: Iterable[Path], packs: Iterable[Path]) -> Club:
    by_game: dict[str, tuple[Pack, ...]] = {}
    for path in packs:
        game, pack = load_pack(path, [ruleset for ruleset in rulesets() if ruleset.card])
        others = by_game.get(game.key, ())
        name = distinct(pack.name, [other.name for other in others])
        by_game[game.key] = (*others, replace(pack, name=name))
    shown = typed_name(title or "") or TITLE
    return Club(shown, load_house_rules(house_rules), by_game)
