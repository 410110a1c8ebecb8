"""What a table is opened with: its code, its rules and its cards."""

import json
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import Struct

from tutor.engine.ruleset import Pack
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules, read_house_rules, write_house_rules
from tutor.files.packs import read_pack, write_pack
from tutor.files.tree import from_python
from tutor.session.by_game import starts_by_chance

# No vowels, so that it spells nothing, and no letter that is taken for another.
_LETTERS, _LENGTH = "BCDFGHJKMNPQRSTVWXYZ", 5
CODE = re.compile(f"[{_LETTERS}]{{{_LENGTH}}}")
MOST_BYTES = 1_000_000


class _WrittenTerms(Struct, forbid_unknown_fields=True):
    house: dict[str, Any]
    packs: list[dict[str, Any]]
    dealt: bool
    host: str


@dataclass(frozen=True)
class Terms:
    house: HouseRules
    packs: Sequence[Pack]
    dealt: bool
    host: str  # their name

    def to_json(self) -> str:
        packs = [write_pack(pack, self.house.ruleset) for pack in self.packs]
        written = _WrittenTerms(write_house_rules(self.house), packs, self.dealt, self.host)
        text = json.dumps(msgspec.to_builtins(written))
        if len(text) > MOST_BYTES:
            raise InputError("its cards and house rules come to over 1 MB.")
        return text

    @classmethod
    def from_json(cls, text: str | bytes) -> "Terms":
        try:
            written = msgspec.json.decode(text, type=_WrittenTerms)
        except (msgspec.MsgspecError, ValueError, RecursionError) as error:
            raise InputError(f"its terms cannot be read: {error}.") from None
        house = read_house_rules(from_python(written.house))
        if written.packs and not house.ruleset.card:
            raise InputError(f"{house.ruleset.title} has no cards.")
        packs = [read_pack(from_python(pack), house.ruleset) for pack in written.packs]
        return cls(house, packs, written.dealt or starts_by_chance(house.ruleset), written.host)


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
