"""The facts of a reading: those that were said, those that are assumed, and a control for each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tutor.asking.direct.kinds import CLAIMS, ENOUGH, UNSAID, Reading, Slot, kinds_of
from tutor.engine.words import fold, listed
from tutor.files.house_rules import HouseRules
from tutor.situation.situation import (
    NOT_SAID,
    Control,
    Fact,
    NoAnswerError,
    Situation,
    number_options,
)
from tutor.spec import rules_of

WHO, WHOM = "who", "whom"  # in a question about a game under way
_LONGEST_LIST = 12
_SAMPLES = {"seat": "Ana, Ben, Cho, Dev", "player": "Ana, Ben", "up": "Ben, Cho"}
_SAMPLE_NAMES = ("Ana", "Ben", "Cho", "Dev")


class Stated:
    """What a reading says of each fact of its kind. `players` are those of a game under way."""

    def __init__(self, reading: Reading, house: HouseRules, players: Sequence[str] = ()) -> None:
        kinds = kinds_of(house.game)
        self._reading, self.house, self.players = reading, house, players
        self.kind = kinds.of(reading.heading)
        happened = (name for name in kinds.events_for(reading.kind) if not players)
        self.events = [name for name in happened if reading.facts.get(name) == "yes"]
        self._defaults = kinds.defaults(reading.kind, self.events)
        claim = CLAIMS.get(self.kind.answer, "")
        self.claim = claim if claim in reading.facts else ""  # the fact with the answer to check
        if self.claim:
            self._defaults[claim] = None
        self.slots = {name: kinds.facts[name] for name in self._defaults}
        if players:
            choices = {player: player for player in players}
            self.slots[WHO] = Slot("The player", "Who is meant?", choices=choices)
            self.slots[WHOM] = Slot("The other player", "Whom is it aimed at?", choices=choices)
            self._defaults[WHOM] = ""
        given = {name: text for name, text in reading.facts.items() if name in self.slots}
        figures = {n: self._figure(n, text) for n, text in given.items() if text != UNSAID}
        self.said = {n: text for n, text in figures.items() if self.slots[n].read(text) is not None}
        for name in list(self.said):
            same = self._same(name)
            if same and same <= self.said.keys() and self.slots[name].choices:
                del self.said[name]  # figures are the more exact
        self.vague = {n for n, text in given.items() if text == "some" and self.slots[n].is_count}
        self.assumed = {name: self.slots[name].some for name in self.vague if self.slots[name].some}
        for name, default in self._defaults.items():
            other = self.slots[name].unless
            lapsed = other in self.vague or self.said.get(other, "0") != "0"
            told = self.said if default == ENOUGH else self.told  # "some" is taken to be enough
            is_open = name in told or given.get(name) in (UNSAID, "full")
            if default and not lapsed and not is_open:
                self.assumed[name] = default

    @property
    def told(self) -> set[str]:
        return {*self.said, *self.vague}

    def names(self, answer: str) -> bool:
        """Whether an answer is a player who was named, and not just a role."""
        given = (text for name, text in self.said.items() if name != self.claim)
        named = {fold(one) for text in (*given, *self.players) for one in text.split(",")}
        return not named.isdisjoint(map(fold, answer.split(" and ")))

    def is_optional(self, name: str) -> bool:
        return self._defaults.get(name) == ""

    @property
    def lists_names(self) -> bool:
        return any(self.slots[name].holds == "names" for name in self.said)

    def changed(self, control: Control, text: str) -> Reading:
        name = control.fact
        if control.at is not None:
            row = (c for c in self.controls() if c.fact == name)
            text = ",".join(text if c.at == control.at else c.value or "0" for c in row)
        kept = {
            other: value
            for other, value in self._reading.facts.items()
            if other not in self._same(name) and name not in self._same(other)
        }
        return Reading(self._reading.heading, kept | {name: text})

    def controls(self) -> Iterator[Control]:
        values = {name: self.slots[name].read(text) for name, text in self.said.items()}
        for name, slot in self.slots.items():
            value = values.get(name)
            if slot.holds == "numbers":
                counts = [*map(str, value or ()), *[""] * _LONGEST_LIST]
                for at, player in enumerate(values.get("player", [])[:_LONGEST_LIST]):
                    options = NOT_SAID | number_options(slot.least, counts[at])
                    yield Control(name, player, counts[at], options, at=at)
            elif slot.holds == "names":
                yield Control(name, slot.label, ", ".join(value or ()), {})
            elif slot.holds == "name":
                known = {fold(one): one for one in (*values.get("seat", ()), value) if one}
                options = NOT_SAID | {one: one for one in known.values()}
                yield Control(name, slot.label, value or "", options if "seat" in values else {})
            else:
                yield self._single(name, "" if value is None else str(value))

    def _single(self, name: str, text: str) -> Control:
        slot, assumed = self.slots[name], self.assumed.get(name, "")
        options = slot.choices or number_options(slot.least, text)
        if assumed in options:
            return Control(name, slot.label, assumed, options, assumed=True)
        if assumed or name in self.vague:
            labels = {ENOUGH: slot.enough, "": "some", **options}
            meant = listed([labels.get(one, one) for one in assumed.split("|")], "or")
            return Control(name, slot.label, "", {"": meant, **options}, assumed=True)
        return Control(name, slot.label, text, NOT_SAID | options)

    def _same(self, name: str) -> set[str]:
        same = self.slots[name].instead_of.split() if name in self.slots else ()
        return self.slots.keys() & same

    def _figure(self, name: str, text: str) -> str:
        slot = self.slots[name]
        if not slot.is_count:
            return text
        if text == "full" and slot.full:
            if any(rule.on == (slot.full,) for rule in self.house.rules):
                return ""  # the number may differ from player to player, so it is asked for
            ruleset = rules_of(self.house.game)
            book = ruleset.book(ruleset.nearest_size())
            return str(self.house.options.get(slot.full) or getattr(book, slot.full))
        return "0" if text == "none" else text


@dataclass
class Facts:
    """A reading's facts as attributes. One that was not said is an unknown of the situation.

    A fact that an event changes has its value after the engine has played that event.
    """

    _stated: Stated
    _situation: Situation
    _used: set[str]
    _answering: Callable[[str, str], Callable[[Situation, "Facts"], Any]]  # by game and kind
    _before: str = ""  # the event that is being played, if one is
    _changed: dict[str, Any] = field(default_factory=dict)

    def __getattr__(self, name: str) -> Any:
        stated, events = self._stated, kinds_of(self._stated.house.game).events
        past = stated.events
        if self._before:
            past, name = (
                past[: past.index(self._before)],
                events[self._before].renames.get(name, name),
            )
        for event in reversed(past):
            if name in events[event].leaves:
                return events[event].leaves[name]
            if name in events[event].changes:
                if name not in self._changed:
                    self._changed[name] = self._play(event, events[event].changes[name])
                return self._changed[name]
        return self._as_told(name)

    def _play(self, event: str, kind: str) -> Any:
        self._used.add(event)
        with self._situation.beforehand() as earlier:
            facts = replace(self, _situation=earlier, _before=event, _changed={})
            return self._answering(self._stated.house.game, kind)(earlier, facts)

    def _as_told(self, name: str) -> Any:
        stated, slot = self._stated, self._stated.slots[name]
        self._used.add(name)
        text = stated.said.get(name) or stated.assumed.get(name, "")
        if (value := slot.read(text)) is not None:
            return value
        if name in stated.vague:
            return self._situation.number(_as_fact(name, slot), 1)
        if stated.is_optional(name):
            return None
        if slot.choices:
            return self._situation.choice(_as_fact(name, slot), text.split("|") if text else ())
        if slot.holds == "number":
            return self._situation.number(_as_fact(name, slot), slot.least)
        raise self.missing(name)

    def missing(self, name: str) -> NoAnswerError:
        """Names cannot be tried in turn, as numbers and choices are, so they are asked for."""
        error = NoAnswerError(name)
        error.needs = _as_fact(name, self._stated.slots[name])
        return error

    def enough(self, name: str, least: int) -> int:
        """A number that, if it is assumed or only said to be some, is at least this."""
        value: int = getattr(self, name)
        if self.is_enough(name):
            self._situation.assume(value >= least)
        return value

    def is_said(self, name: str) -> bool:
        return name in self._stated.said

    def is_enough(self, name: str) -> bool:
        return self._stated.assumed.get(name) == ENOUGH or name in self._stated.vague

    def to_try(self, name: str) -> list[int]:
        """The number that was said. If none was, the question is whether any of these will do."""
        self._used.add(name)
        if name in self._stated.said or name in self._stated.assumed:
            return [getattr(self, name)]
        return self._situation.amounts()


def _as_fact(name: str, slot: Slot) -> Fact:
    return Fact(name, slot.label, slot.ask, slot.choices)


def with_samples(game: str, heading: str) -> Reading:
    """With names filled in, so that a kind can be tried with no typing."""
    kinds, names = kinds_of(game), iter(_SAMPLE_NAMES)
    slots = {name: kinds.facts[name] for name in kinds.of(heading).defaults}
    facts = {name: _SAMPLES[name] for name in slots if name in _SAMPLES}
    single = (name for name, slot in slots.items() if slot.holds == "name" and not slot.instead_of)
    return Reading(heading, facts | {name: next(names) for name in single})
