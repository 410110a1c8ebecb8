"""What a game's questions are made of (facts, events and what is asked), and one read as such."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Any, Literal
from urllib.parse import parse_qs, urlencode

import msgspec
from msgspec import Struct

from tutor.engine.rulebook import PlainFact, Ruling
from tutor.engine.words import capital, typed_name
from tutor.spec import installed, rules_of

MOST = 60  # of anything that a question counts
VAGUE = ("none", "some", "full")  # a number that is said without a figure
ENOUGH = "enough"  # as a default: as many as the move needs, or more
UNSAID = "unsaid"  # as a value: the question turns on it, so it is asked for and not assumed
YES_OR_NO = "yes or no"
# Any number or name may be asked about as a yes or no: "do I draw 2 cards?"
CLAIMS = {"number": "claimed", "name": "named"}
_LONGEST_NAME, _LONGEST_FACT = 24, 300


class Slot(Struct, frozen=True, forbid_unknown_fields=True):
    """A fact that the reader can find in a question."""

    label: str
    ask: str
    # How a statement says it: a phrase with its `{value}`, or a phrase for each choice.
    told: str | dict[str, str] = ""
    holds: Literal["number", "numbers", "name", "names"] = "number"
    choices: dict[str, str] = {}
    least: int = 0
    most: int = MOST
    adds: bool = False  # whether several figures for it are added up
    some: str = ""  # what "some" is assumed to mean, if not just more than none
    enough: str = ENOUGH  # how a statement says that default
    full: str = ""  # the option whose value it then has
    instead_of: str = ""  # facts that say the same thing in another way
    unless: str = ""  # a fact that, once said, takes this one's default away
    holding: str = ""  # what it counts of the player's, so that an own rule can read it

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
            if len(values) < len(parts) or not all(self.least <= n <= self.most for n in values):
                return None
        if self.holds.endswith("s"):
            return values or None
        return values[0] if len(values) == 1 else None


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that can be asked."""

    asks: str
    rule: str  # the one that it is about
    says: str  # the answer as a clause, which statement.py fills in
    opposite: str = ""
    opens: str = ""  # a section of the list, which it is the first in
    # `fact` is asked for if it matters. `fact=a` is assumed, `fact=a|b` is assumed to be one of
    # those, and `fact?` is optional.
    facts: str = ""
    live: bool = False  # whether only a game under way can answer it
    plain: PlainFact | None = None  # if a rule states the answer, and no move is needed to find it

    @property
    def answer(self) -> str:
        """YES_OR_NO, "number" or "name"."""
        if self.asks.startswith("Who"):
            return "name"
        return "number" if self.asks.startswith(("What", "How")) else YES_OR_NO

    @property
    def defaults(self) -> dict[str, str | None]:
        found = re.findall(r"(\w+)(\?|=[\w|]+)?", self.facts)
        return {name: mark[1:] if mark else None for name, mark in found}


class Happening(Struct, frozen=True, forbid_unknown_fields=True):
    """An event that has just happened or is supposed to. It goes with any question that it affects.

    It is also a fact of the same name, whose value is then "yes".
    """

    changes: dict[str, str]  # for each fact, the kind that works out its new value
    leaves: dict[str, str] = {}  # facts that it settles
    renames: dict[str, str] = {}  # its own names for those kinds' facts


class Hint(Struct, frozen=True, forbid_unknown_fields=True):
    """Words that give a fact which the reading lacks, or that put an assumption in doubt."""

    says: tuple[str, ...]  # regular expressions, all of which the question's words must match
    facts: dict[str, str] = {}  # with none, the words show that the question is of another kind
    kinds: tuple[str, ...] = ()  # if given, it counts only for these
    despite: str = ""  # a value of those facts that it replaces

    def fits(self, words: str, kind: str) -> bool:
        if self.kinds and kind not in self.kinds:
            return False
        return all(re.search(rf"\b(?:{pattern})\b", words) for pattern in self.says)


class Kinds(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    facts: dict[str, Slot] = {}
    events: dict[str, Happening] = {}  # in the order in which they are played
    kinds: dict[str, Kind] = {}
    anywhere: tuple[str, ...] = ()  # facts that are read in any question, for own rules
    units: tuple[str, ...] = ()  # what can be counted, and must not be taken for one another
    hints: tuple[Hint, ...] = ()  # the first for each fact counts

    def of(self, heading: str) -> Kind:
        return self.kinds[Reading(heading).kind]

    @cached_property
    def questions(self) -> dict[str, str]:
        """The kinds that the engine works out, by heading, each followed by its opposite."""
        worked = {name: kind for name, kind in self.kinds.items() if not (kind.plain or kind.live)}
        both = ({name: k.asks, f"not {name}": k.opposite} for name, k in worked.items())
        return {heading: text for pair in both for heading, text in pair.items() if text}

    def events_for(self, kind: str) -> list[str]:
        """Those that change a fact of this kind, unless it plays them itself."""
        own = self.kinds[kind].defaults
        return [
            name
            for name, event in self.events.items()
            if own.keys() & event.changes and name not in own and kind not in event.changes.values()
        ]

    def defaults(self, kind: str, events: Iterable[str] = ()) -> dict[str, str | None]:
        """The facts of a kind and of these events before it, as `Kind.defaults` gives them."""
        found = self.kinds[kind].defaults
        for name in reversed(list(events)):
            event = self.events[name]
            found = {
                fact: found[fact] for fact in found if fact not in event.changes | event.leaves
            }
            for played in event.changes.values():
                own = self.kinds[played].defaults
                needed = {event.renames.get(fact, fact): own[fact] for fact in own}
                found = needed | found | {f: needed[f] for f in needed if found.get(f) == ""}
            found[name] = ""
        return found

    def rule_out(self, kind: str, words: str) -> bool:
        return any(not hint.facts and hint.fits(words, kind) for hint in self.hints)

    def hinted(self, reading: "Reading", words: str) -> "Reading":
        facts = dict(reading.facts)
        for hint in self.hints:
            if hint.fits(words, reading.kind):
                kept = (
                    name for name in hint.facts if facts.get(name, hint.despite) != hint.despite
                )
                facts |= hint.facts | {name: facts[name] for name in kept}
        return Reading(reading.heading, facts)


class Reading(Struct, frozen=True):
    """What is asked, as a kind's name or `not` and its name, with the facts and events.

    Facts are text, as a link or a form has them. A list has commas.
    """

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
    """The reverse of `Reading.query`. A fact that is given several times is a list."""
    facts = {name: ",".join(texts)[:_LONGEST_FACT] for name, texts in parse_qs(query).items()}
    reading = Reading(facts.pop("kind", ""), facts)
    return reading if reading.kind in kinds_of(game).kinds else None


_SHARED_FACTS = {
    "claimed": Slot("The number in question", "Which number do you mean?", most=99),
    "named": Slot("The player in question", "Which player do you mean?", holds="name"),
    "meant": Slot("The player's name", "Which player is that?", holds="name"),
}


@cache
def kinds_of(game: str) -> Kinds:
    """Those of the game's kinds.toml, and one for each plain fact of its rules."""
    path = installed()[game].folder / "questions" / "kinds.toml"
    found = msgspec.convert(tomllib.loads(path.read_text("utf-8")) if path.exists() else {}, Kinds)
    book = rules_of(game).rulebook
    for stating in book.texts:
        for fact in stating.facts:
            if fact.id in found.kinds:
                raise ValueError(f"{game} has two questions with the id {fact.id}")
            rule = stating.rule if isinstance(stating, Ruling) else stating.id
            facts = f"{fact.role or 'meant'}?" if fact.asks.startswith("Who") else ""
            if fact.role:
                found.facts.setdefault(fact.role, _SHARED_FACTS["meant"])
            says = fact.says or stating.text
            found.kinds[fact.id] = Kind(fact.asks, rule, says, facts=facts, plain=fact)
    found.facts.update(_SHARED_FACTS)
    return found
