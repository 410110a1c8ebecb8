"""From a judged move to words: its rules, what it rests on, and how other readings would go."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from tutor.engine.action import ActionOffer
from tutor.engine.clause import CARD_RULE, OWN_RULE, Event
from tutor.engine.concealment import concealed_step
from tutor.engine.fields import THE_TABLE, Move
from tutor.engine.own.calling import Call, rule_called
from tutor.engine.own.memory import noted, recalled
from tutor.engine.own.rule import OwnRule
from tutor.engine.rulebook import Ruling
from tutor.engine.table import Step, Table

Basis = Literal["rulebook", "ruling", "house_rule", "card"]
PRACTICE_NOTE = "(our practice card, not the publisher's)"
SHORT_PRACTICE_NOTE = "(our practice card)"
_MOST_TRIED = 20  # rules that set a number. Of more, all are cited


class OtherReading(Struct, frozen=True):
    """What the same move would come to if one of our rulings went the other way."""

    option: str
    value: str | bool
    meaning: str
    legal: bool
    difference: str


def move_facts(table: Table, position: object, move: Move) -> dict[str, object]:
    facts = asdict(table.options) | asdict(move) | dict(table.ruleset.facts(table, position, move))
    if isinstance(move, Call):
        rule = rule_called(table, move)
        facts |= {"label": rule.on[0] if rule else move.rule, "other": move.target}
    return facts | {"by": None} if move.by == THE_TABLE else facts


def sentence(table: Table, event: Event) -> str:
    if not event.clause.text:
        return ""
    facts = move_facts(table, event.position, event.move) | dict(event.facts)
    return table.worded(event.clause.text, facts)


class FirstMention(str):
    """A fact's words, which a summary spells out only once."""

    again: str


def with_practice_note(title: str) -> str:
    said = FirstMention(f"{title} {PRACTICE_NOTE}")
    said.again = f"{title} (also ours)"
    return said


def _outcome(step: Step) -> object:
    """What two readings must share to agree. Two refusals agree whatever their reasons."""
    said = [(event.clause, event.facts) for event in step.events if event.clause.text]
    return (step.after, said) if step.legal else None


class Explanation:
    """Judges a move. Everything past the bare result is worked out on demand."""

    def __init__(
        self, table: Table, position: object, move: Move, chance: Callable[[], Random]
    ) -> None:
        self.table = table
        self.position, self._move, self._chance = position, move, chance
        self.step: Step = table.step(position, move, chance())
        self.grounds = _grounds(self.step)

    @cached_property
    def rules(self) -> tuple[str, ...]:
        cited = [rule for event in self.step.events for rule in event.rules]
        setting = [rule.cited for rule in self.setting_rules if not rule.card]
        cited = [*cited, *setting, *(ruling.rule for ruling in self.rulings)]
        return tuple(dict.fromkeys(cited))

    @property
    def summary(self) -> str:
        return " ".join(self._said)

    @cached_property
    def _said(self) -> list[str]:
        return _sentences(self.table, self.step)

    @cached_property
    def house_rules(self) -> dict[str, object]:
        """The changed options that this verdict rests on."""
        table, changed = self.table, self.table.changed
        if not changed:
            return {}
        book = {key: getattr(table.book, key) for key in table.chosen}
        quoted = {name for event in self.grounds for name in event.clause.mentions}
        quoted |= {ruling.option for ruling in self._cited if ruling.option}
        used = {
            key: value
            for key, value in changed.items()
            if key in quoted or self._differs({key: book[key]})
        }
        if used or len(changed) == 1:
            return used
        # Two options can each be enough, so that taking one away changes nothing.
        plain = _outcome(self.under(book))
        if plain == _outcome(self.step):
            return {}
        return {k: v for k, v in changed.items() if _outcome(self.under(book | {k: v})) != plain}

    @property
    def own_rules(self) -> tuple[OwnRule, ...]:
        """Those that decided or changed this verdict."""
        setting = (rule for rule in self.setting_rules if not rule.card)
        return (*own_rules_in(self.grounds), *setting)

    @property
    def card_rules(self) -> tuple[OwnRule, ...]:
        """Likewise, those of cards."""
        applied = (event.facts[CARD_RULE] for event in self.grounds if CARD_RULE in event.facts)
        return (*dict.fromkeys(applied), *(rule for rule in self.setting_rules if rule.card))

    @cached_property
    def setting_rules(self) -> tuple[OwnRule, ...]:
        """The rules that have set a number or named a player, if that changes the verdict."""
        return (*self._that_set_numbers(), *self._that_named_players())

    def _that_named_players(self) -> Iterator[OwnRule]:
        table, before = self.table, self.step.before
        for fact in table.remembered & table.ruleset.language.facts.keys():
            if (rules := table.rules_naming(fact)) and recalled(before, fact) is not None:
                unnamed = Explanation(table, noted(before, fact, None), self._move, self._chance)
                yield from rules if unnamed._said != self._said else ()

    def _that_set_numbers(self) -> tuple[OwnRule, ...]:
        table = self.table
        rules = [rule for rule in (*table.rules, *table.card_rules) if rule.kind == "set"]
        rules = [rule for rule in rules if not rule.card or self._is_in_play(rule.card)]

        def matter(*some: OwnRule) -> bool:
            other = self.at(table.without(some))
            return other.step.after != self.step.after or other._said != self._said

        if not (rules and matter(*rules)):
            return ()
        if not rules[1:] or len(rules) > _MOST_TRIED:
            return tuple(rules)
        # Two rules can each be enough, so that taking one away changes nothing.
        return tuple(filter(matter, rules)) or tuple(rules)

    def _is_in_play(self, card: str) -> bool:
        """Whether anybody has a card in play before the move, after it, or between its parts."""
        cards, step = self.table.ruleset.language.cards, self.step
        between = {id(event.position): event.position for event in step.events}
        positions = (step.before, *between.values(), step.after)
        return cards is not None and any(cards.owners(position, card) for position in positions)

    @cached_property
    def other_readings(self) -> tuple[OtherReading, ...]:
        readings = []
        for key, value in self._readings_to_try():
            if step := self._differs({key: value}):
                meaning = self.table.ruleset.rulebook.options[key].sentence(value)
                said = _sentences(self.table.variant(**{key: value}), step)
                difference = _difference(self._said, said, self.step.legal, step.legal)
                readings.append(OtherReading(key, value, meaning, step.legal, difference))
        return tuple(readings)

    def _readings_to_try(self) -> Iterator[tuple[str, str | bool]]:
        table = self.table
        for ruling in table.ruleset.rulebook.rulings.values():
            key = ruling.option
            if not key or not self._stands(ruling):
                continue
            if ruling.only_when_cited and ruling not in self._cited:
                continue
            option = table.ruleset.rulebook.options[key]
            for value in option.other_than(getattr(table.options, key)):
                yield key, value

    @cached_property
    def rulings(self) -> tuple[Ruling, ...]:
        """Our rulings that a clause cites, or whose other reading changes the result."""
        decisive = {reading.option for reading in self.other_readings}
        found = [r for r in self.table.ruleset.rulebook.rulings.values() if r.option in decisive]
        return tuple(dict.fromkeys([*filter(self._stands, self._cited), *found]))

    @property
    def basis(self) -> Basis:
        card = bool(self.card_rules) or any(e.clause.depends_on_card for e in self.grounds)
        return basis_of(bool(self.house_rules or self.own_rules), self.rulings, card)

    @cached_property
    def _cited(self) -> list[Ruling]:
        rulings = self.table.ruleset.rulebook.rulings
        return [rulings[event.clause.ruling] for event in self.grounds if event.clause.ruling]

    def _stands(self, ruling: Ruling) -> bool:
        """Whether the table has left the ruling as we made it."""
        return ruling.option not in self.table.changed

    def under(self, options: Mapping[str, object]) -> Step:
        """The same move, with some options changed."""
        return self.table.variant(**options).step(self.step.before, self._move, self._chance())

    def at(self, table: Table) -> "Explanation":
        """The same move in the same position, under other rules."""
        return Explanation(table, self.step.before, self._move, self._chance)

    def offers(self) -> list[ActionOffer]:
        """What was possible in place of the move."""
        return self.table.offers(self.position)

    def _differs(self, options: Mapping[str, object]) -> Step | None:
        other = self.under(options)
        return other if _outcome(other) != _outcome(self.step) else None


class SeatExplanation(Explanation):
    """What one seat is told of a move. The costly part is worked out once, for all the seats."""

    def __init__(self, whole: Explanation, seat: int | None) -> None:
        self.table, self.seat, self._whole = whole.table, seat, whole
        self.position = whole.position
        self.step = concealed_step(whole.table, whole.step, seat)
        self.grounds = _grounds(self.step)
        # A refusal whose reason is withheld does not say what it rests on either.
        self._withheld = not whole.step.legal and self.grounds[0].clause != whole.grounds[0].clause

    @cached_property
    def house_rules(self) -> dict[str, object]:
        return {} if self._withheld else self._whole.house_rules

    @cached_property
    def setting_rules(self) -> tuple[OwnRule, ...]:
        return () if self._withheld else self._whole.setting_rules

    def _readings_to_try(self) -> Iterator[tuple[str, str | bool]]:
        for reading in () if self._withheld else self._whole.other_readings:
            yield reading.option, reading.value

    def under(self, options: Mapping[str, object]) -> Step:
        return concealed_step(self.table, self._whole.under(options), self.seat)

    def at(self, table: Table) -> Explanation:
        return SeatExplanation(self._whole.at(table), self.seat)

    def offers(self) -> list[ActionOffer]:
        offers = self._whole.offers()
        return [offer for offer in offers if offer.by == self.seat or not offer.action.secret]


def own_rules_in(events: Iterable[Event]) -> tuple[OwnRule, ...]:
    return tuple(dict.fromkeys(e.facts[OWN_RULE] for e in events if OWN_RULE in e.facts))


def basis_of(house_rules: bool, rulings: Sequence[Ruling], card: bool) -> Basis:
    if house_rules:
        return "house_rule"
    if rulings:
        return "ruling"
    return "card" if card else "rulebook"


def _grounds(step: Step) -> Sequence[Event]:
    """A refusal cites every broken rule, but speaks of and rests on the first."""
    return step.events if step.legal else step.events[:1]


def _sentences(table: Table, step: Step) -> list[str]:
    """Own rules can give a move thousands of events, so its facts are gathered only once."""
    said, is_mentioned = [], False
    for (position, move), events in groupby(_grounds(step), attrgetter("position", "move")):
        of_the_move = move_facts(table, position, move)
        for event in (event for event in events if event.clause.text):
            facts = {**of_the_move, **event.facts}
            for name in event.clause.mentions:
                if isinstance(fact := facts.get(name), FirstMention):
                    facts[name], is_mentioned = fact.again if is_mentioned else fact, True
            said.append(table.worded(event.clause.text, facts))
    return said


def _difference(ours: list[str], theirs: list[str], legal: bool, legal_too: bool) -> str:
    if legal != legal_too:
        return "Then the move is legal." if legal_too else f"Then it is illegal: {theirs[0]}"
    if new := [said for said in theirs if said not in ours]:
        return f"Then: {' '.join(new)}"
    if dropped := [said for said in ours if said not in theirs]:
        return f"Then this does not apply: {' '.join(dropped)}"
    return "Then the same things happen in another order."
