"""Each game's own words, and what players say instead."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    rule: str
    meaning: str
    also: tuple[str, ...] = ()


@cache
def glossary(game: str) -> tuple[Term, ...]:
    text = (files("tutor.games") / game / "glossary.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, tuple[Term, ...]])["term"]
