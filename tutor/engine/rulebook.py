"""A game's rules, our rulings, its options and its words, as data."""

from typing import Any

import msgspec
from msgspec import Struct

from tutor.engine.words import fill

OUR_RULING = "Our ruling"


class PlainFact(Struct, frozen=True, forbid_unknown_fields=True):
    """A general question that a rule or a ruling answers by itself."""

    id: str
    asks: str  # it starts with "Who" for a role, and with "How" or "What" for a number
    answer: str | int  # "yes", "no", a number or a role; or an option's value, as "{hand_limit}"
    says: str = ""  # the answer as a true sentence, if the rule's own text will not do
    role: str = ""  # the fact of a question that names the player with that role
    unless: tuple[str, ...] = ()  # options that could make it untrue, besides its rule's own
    always: bool = False  # whether it stays true whatever a table's own rules do


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule in our own words, and where the publisher's rulebook states it."""

    id: str
    title: str
    section: str
    text: str
    facts: tuple[PlainFact, ...] = ()
    # Those that it deals in, each as an effect's unit. If they are not given, it may be any.
    pieces: tuple[str, ...] | None = None


class Ruling(Struct, frozen=True, forbid_unknown_fields=True):
    """A decision where the rulebook is unclear or silent: ours, unless it has a `source`."""

    id: str
    rule: str
    text: str
    why: str
    option: str | None = None  # switches to the other reading
    # The other reading is a different game unless some clause finds this ruling in play.
    only_when_cited: bool = False
    also: tuple[str, ...] = ()  # other rules that it bears on
    source: str = ""  # who says `text`, such as the game's own FAQ
    added: str = ""  # what we rule besides, where that source is silent too
    facts: tuple[PlainFact, ...] = ()

    @property
    def credit(self) -> str:
        return self.source or OUR_RULING

    @property
    def heading(self) -> str:
        return f"From {self.source}" if self.source else f"{OUR_RULING}, not the book's"

    @property
    def reason(self) -> str:
        """What follows its text: why it holds, and which part is ours."""
        return f"Why: {self.why} We add: {self.added}" if self.added else f"Why: {self.why}"


class Option(Struct, frozen=True, forbid_unknown_fields=True):
    """A house-rule option: one sentence for each value, or one with the number in it."""

    id: str
    title: str
    rule: str
    common: bool = False  # it comes up in most games, so the editor shows it first
    clock: bool = False  # it only sets a clock, and changes no verdict
    text: str = ""
    values: dict[str, str] = {}
    also: tuple[str, ...] = ()  # other rules that it bears on, and rulings that it sets aside

    @property
    def rules(self) -> tuple[str, ...]:
        return (self.rule, *self.also)

    def other_than(self, value: object) -> list[str | bool]:
        """Its other values. An option that is a number has none to list."""
        return [not value] if isinstance(value, bool) else [v for v in self.values if v != value]

    def sentence(self, value: object) -> str:
        return self.values.get(str(value).lower()) or fill(self.text, {"value": value})


class Preset(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    options: dict[str, int | bool | str] = {}


class GlossaryTerm(Struct, frozen=True, forbid_unknown_fields=True):
    """One of the game's own words, and what players say instead."""

    name: str
    rule: str
    meaning: str
    also: tuple[str, ...] = ()


class _Listed(Struct, forbid_unknown_fields=True):
    rule: list[Rule] = []
    ruling: list[Ruling] = []
    option: list[Option] = []
    preset: list[Preset] = []
    term: list[GlossaryTerm] = []
    gallery: list[dict[str, Any]] = []
    card_gallery: list[dict[str, Any]] = []
    questions: list[str] = []


class Rulebook:
    def __init__(self, *toml: str) -> None:
        files = [msgspec.toml.decode(text, type=_Listed) for text in toml]
        self.rules = {rule.id: rule for file in files for rule in file.rule}
        self.rulings = {ruling.id: ruling for file in files for ruling in file.ruling}
        self.options = {option.id: option for file in files for option in file.option}
        self.presets = [Preset("By the book"), *(one for file in files for one in file.preset)]
        self.glossary = [term for file in files for term in file.term]
        self.gallery = [rule for file in files for rule in file.gallery]  # own rules to start from
        self.card_gallery = [card for file in files for card in file.card_gallery]
        self.questions = [one for file in files for one in file.questions]  # for Ask to suggest

    @property
    def texts(self) -> list[Rule | Ruling]:
        return [*self.rules.values(), *self.rulings.values()]

    def is_a_term(self, word: str) -> bool:
        """Whether one of the game's own words starts with this one, which keeps its capital."""
        singular = word.replace("ies", "y").removesuffix("s")
        return any(term.name.split()[0] in (word, singular) for term in self.glossary)
