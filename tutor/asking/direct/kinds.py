"""The kinds of question that a game can answer, and one question read as one of them."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal
from urllib.parse import parse_qsl, urlencode

import msgspec
from msgspec import Struct

from tutor.engine.words import capital, typed_name
from tutor.spec import installed

MOST = 60  # of anything that a question counts
VAGUE = ("none", "some", "full")  # a number that is said without a figure
ENOUGH = "enough"  # as a default: as many as the move needs, or more
ANSWERS = ("yes or no", "number", "name")
_LONGEST_NAME, _LONGEST_FACT = 24, 300


class Slot(Struct, frozen=True, forbid_unknown_fields=True):
    """A fact that the reader can find in a question."""

    label: str
    ask: str
    holds: Literal["number", "numbers", "name", "names"] = "number"
    choices: dict[str, str] = {}
    least: int = 0
    adds: bool = False  # whether several figures for it are added up
    some: str = ""  # what "some" is assumed to mean, if not just more than none
    full: str = ""  # the option whose value it then has
    instead_of: str = ""  # facts that say the same thing in another way
    unless: str = ""  # a fact that, once said, takes this one's default away

    @property
    def is_count(self) -> bool:
        return self.holds == "number" and not self.choices

    @property
    def is_single(self) -> bool:
        return self.holds in ("number", "name") and not self.adds

    def read(self, text: str) -> Any:
        """None if it is no value of this fact."""
        parts = [part for part in map(typed_name, text.split(",")) if part]
        if self.choices:
            return text if text in self.choices else None
        if self.holds in ("name", "names"):
            values: list[Any] = [capital(part[:_LONGEST_NAME]) for part in parts]
        else:
            values = [int(part) for part in parts if re.fullmatch(r"[0-9]{1,2}", part)]
            if len(values) < len(parts) or not all(self.least <= n <= MOST for n in values):
                return None
        if self.holds.endswith("s"):
            return values or None
        return values[0] if len(values) == 1 else None


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    asks: str
    rule: str  # the one that it is about
    opposite: str = ""
    opens: str = ""  # a section of the list, which it is the first in
    # `fact` is asked for if it matters. `fact=a` is assumed, `fact=a|b` is assumed to be one of
    # those, and `fact?` is optional.
    facts: str = ""

    @property
    def answer(self) -> str:
        """Which of ANSWERS it has."""
        if self.asks.startswith("Who"):
            return "name"
        return "number" if self.asks.startswith(("What", "How")) else "yes or no"

    @property
    def defaults(self) -> dict[str, str | None]:
        found = re.findall(r"(\w+)(\?|=[\w|]+)?", self.facts)
        return {name: mark[1:] if mark else None for name, mark in found}


class Cue(Struct, frozen=True, forbid_unknown_fields=True):
    """Words that call for a ruling, or give a fact, which the models' examples do not teach."""

    says: tuple[str, ...]  # regular expressions, all of which the question's words must match
    ruling: str = ""
    headings: tuple[str, ...] = ()  # if given, the reader must also have heard one of these
    facts: dict[str, str] = {}  # for that heading. With none, there is no direct answer

    def fits(self, words: str, heading: str) -> bool:
        if self.headings and heading not in self.headings:
            return False
        return all(re.search(rf"\b(?:{pattern})\b", words) for pattern in self.says)


class Kinds(Struct, frozen=True, forbid_unknown_fields=True):
    facts: dict[str, Slot] = {}
    kinds: dict[str, Kind] = {}
    cues: tuple[Cue, ...] = ()  # the first that fits counts
    hints: tuple[Cue, ...] = ()  # of facts that only own rules read; the first for each counts

    def of(self, heading: str) -> Kind:
        return self.kinds[Reading(heading).kind]

    @property
    def questions(self) -> dict[str, str]:
        """By heading: a kind's name, or `not` and its name for the opposite question."""
        both = ({n: k.asks, f"not {n}": k.opposite} for n, k in self.kinds.items())
        return {heading: text for pair in both for heading, text in pair.items() if text}


class Reading(Struct, frozen=True):
    """Facts are text, as a link or a form has them. A list has commas."""

    heading: str
    facts: Mapping[str, str] = {}

    @property
    def kind(self) -> str:
        return self.heading.removeprefix("not ")

    @property
    def opposite(self) -> bool:
        return self.heading != self.kind

    @property
    def query(self) -> str:
        """As part of a link."""
        return urlencode({"kind": self.heading, **self.facts})


def from_query(game: str, query: str) -> Reading | None:
    """A fact that is given several times is a list."""
    found: dict[str, list[str]] = {}
    for name, text in parse_qsl(query):
        found.setdefault(name, []).append(text)
    facts = {name: ",".join(texts)[:_LONGEST_FACT] for name, texts in found.items()}
    heading = facts.pop("kind", "")
    return Reading(heading, facts) if heading in kinds_of(game).questions else None


@cache
def kinds_of(game: str) -> Kinds:
    path = installed()[game].folder / "questions" / "kinds.toml"
    return msgspec.convert(tomllib.loads(path.read_text("utf-8")) if path.exists() else {}, Kinds)
