"""A move's result in at most 30 words, made of whole sentences that the game words.

A game states each point of the result in a few wordings, the fullest first. The headline takes
the points that matter most, each in the fullest wording that leaves room for the others.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, NamedTuple

from tutor.engine.clause import CARD_RULE, OWN_RULE, Clause, Event, Note
from tutor.engine.explain import move_facts, own_rules_in
from tutor.engine.overruling import Overrule
from tutor.engine.own.calling import Call
from tutor.engine.own.counters import COUNTED
from tutor.engine.own.judging import about
from tutor.engine.own.rule import OwnRule
from tutor.engine.table import Step, Table
from tutor.engine.words import Together

MOST_WORDS = 30
_MOST_POINTS = 40  # a long queue has more, but so many can never fit


class Rank(IntEnum):
    WINNER = 0
    CHANGE = 1  # what a card gave or took
    DEED = 2  # what the move was
    ASIDE = 3  # said only if everything else fits in full


# By the note: a rank and its templates. With only a rank, the note is said as it stands.
Wordings = Mapping[Clause, tuple[Rank, *tuple[str, ...]]]


class EffectWording(NamedTuple):
    """How to word an effect that several players had alike, and the fact that adds up."""

    several: str
    amount: str = "count"
    one: str = ""  # for one player, in place of the note's own sentence


_COUNTED = EffectWording("{who} now have a count of {total} {counter} each.", amount="")


@dataclass(frozen=True)
class Point:
    rank: Rank
    event: Event
    templates: Sequence[str]
    facts: Mapping[str, object]
    last_resort: str = ""  # names the players and no more, for when no template can fit


class _Worded(NamedTuple):
    rank: Rank
    wordings: Sequence[str]
    last_resort: str


class Headline:
    def __init__(self, table: Table, step: Step, setting: Sequence[OwnRule] = ()) -> None:
        """`setting` has the rules that changed the move by setting a number."""
        self._setting = setting
        self.table, self.step, self.events = table, step, step.events
        self._points: list[Point] = []
        self._by_own_rules: Point | None = None
        self._order = {id(event): number for number, event in enumerate(self.events)}
        # By the position in which a move was made: where own rules' effects on it begin.
        self._effects_begin: dict[int, int] = {}
        for number, event in enumerate(self.events):
            if OWN_RULE in event.facts and event.facts[OWN_RULE].effects:
                self._effects_begin.setdefault(id(event.position), number)

    def place_of(self, event: Event) -> int:
        return self._order[id(event)]

    def is_by_own_rule(self, event: Event) -> bool:
        return self.place_of(event) > self._effects_begin.get(id(event.position), len(self.events))

    def find(self, *clauses: Clause) -> list[Event]:
        return [event for event in self.events if event.clause in clauses]

    def say(self, event: Event, rank: Rank, *templates: str, **facts: object) -> None:
        """Make a point where this event comes. Without templates, it is the event's sentence."""
        self._points.append(Point(rank, event, templates or (event.clause.text,), facts))

    def say_each(self, wordings: Wordings) -> None:
        for event in self.events:
            if wording := wordings.get(event.clause):
                self.say(event, *wording)

    def say_changes(self, changes: Mapping[Clause, EffectWording]) -> None:
        """One point for all that cards gave and took, and one for all that own rules did."""
        changes = {**changes, COUNTED: _COUNTED}
        changed = self.find(*changes)
        by_cards = [event for event in changed if not self.is_by_own_rule(event)]
        by_rules = [event for event in changed if self.is_by_own_rule(event)]
        if by_cards:
            facts, vague = self._summed(by_cards, changes), "That affects {people}."
            self._points.append(Point(Rank.CHANGE, by_cards[-1], ["{said}"], facts, vague))
        if by_rules:
            facts, vague = self._summed(by_rules, changes), "House rules affect {people}."
            self._by_own_rules = Point(Rank.DEED, by_rules[-1], ["{said}"], facts, vague)

    def text(self) -> str:
        if not self.step.legal:
            self._say_why_not()
        else:
            self.table.ruleset.headline(self)
            self._say_own_rules()
            if isinstance(self.step.move, Overrule):
                self.say(self.events[0], Rank.CHANGE)
        self._say_settings()
        if all(point.rank == Rank.ASIDE for point in self._points):
            self.say(next((e for e in self.events if e.clause.text), self.events[0]), Rank.DEED)
        points = sorted(self._points, key=lambda point: point.rank)[:_MOST_POINTS]
        chosen = _fitted([self._worded(point) for point in points])
        places = [self.place_of(point.event) for point in points]
        in_order = sorted(zip(places, chosen, strict=True), key=lambda pair: pair[0])
        return " ".join(text for _, text in in_order if text)

    def _worded(self, point: Point) -> _Worded:
        event = point.event
        facts = {**move_facts(self.table, event.position, event.move), **event.facts, **point.facts}
        wordings = [self.table.worded(template, facts) for template in point.templates if template]
        return _Worded(point.rank, wordings, self.table.worded(point.last_resort, facts))

    def _say_why_not(self) -> None:
        event = self.events[0]
        if OWN_RULE in event.facts:
            briefer = ["House rule: {own_text}", "A house rule does not allow that."]
        elif CARD_RULE in event.facts:
            briefer = ["{who}'s {card_title} does not allow that.", "A card does not allow that."]
        else:
            briefer = ["That breaks a rule: {rule_title}"]
        title = self.table.rule(event.rules[0]).title
        self.say(event, Rank.DEED, event.clause.text, *briefer, rule_title=title)

    def _say_own_rules(self) -> None:
        events = [e for e in self.events if OWN_RULE in e.facts and isinstance(e.clause, Note)]
        count, changed = len(own_rules_in(events)), self._by_own_rules
        if isinstance(self.step.move, Call):
            self.say(events[0], Rank.CHANGE, "{by} calls “{label}”[ on {other}].")
            # A call that is on offer is an ordinary move, so only a rule that follows it is news.
            if count > 1 or not events[0].facts[OWN_RULE].offer:
                self.say(events[-1], Rank.ASIDE, "House rule: {own_text}")
        elif changed:
            wordings = ["House rule: {own_text} {said}", "House rule: {said}"]
            changed = replace(
                changed,
                templates=wordings if count == 1 else ["House rules: {said}"],
                facts={**changed.facts, "own_text": events[0].facts["own_text"]},
            )
        elif count == 1:
            self.say(events[0], Rank.DEED, "House rule: {own_text}", "A house rule applies.")
        elif count:
            self.say(events[0], Rank.DEED, "{count} house rules apply.", count=count)
        if changed:
            self._points.append(changed)

    def _say_settings(self) -> None:
        for rule in self._setting:
            wordings = ["House rule: {own_text}", "A house rule applies."]
            if rule.card:
                wordings = ["{card_title} says: {own_text}", "{card_title} applies."]
            self.say(self.events[-1], Rank.ASIDE, *wordings, **about(self.table, rule))

    def _summed(
        self, events: Sequence[Event], changes: Mapping[Clause, EffectWording]
    ) -> dict[str, object]:
        """Sentences for what these effects come to, and the players whom they touch."""
        totals: dict[tuple[Clause, str | None, int, int | None], dict[str, Any]] = {}
        for event in events:
            facts, amount = dict(event.facts), changes[event.clause].amount
            key = event.clause, facts.get("counter"), facts["who"], facts.get("other")
            if amount and key in totals:
                facts[amount] += totals[key][amount]
            totals[key] = facts
        # An effect that found nothing to take is worth saying only if that is all that happened.
        felt = {key: f for key, f in totals.items() if f.get(changes[key[0]].amount) != 0} or totals
        alike: dict[tuple[Clause, tuple[tuple[str, Any], ...]], list[int]] = {}
        for (clause, _, who, _), facts in felt.items():
            rest = tuple(fact for fact in facts.items() if fact[0] != "who")
            alike.setdefault((clause, rest), []).append(who)
        said = []
        for (clause, rest), seats in alike.items():
            change = changes[clause]
            template = change.several if seats[1:] else change.one or clause.text
            said.append(self.table.worded(template, dict(rest, who=tuple(seats))))
        people = {seat for _, _, *seats in felt for seat in seats if seat is not None}
        return {"said": " ".join(said), "people": Together(sorted(people))}


def _fitted(points: Sequence[_Worded]) -> list[str]:
    """A wording for each point, or "" if it is left out. The points come in order of rank."""
    chosen = [""] * len(points)

    def choose(number: int, wordings: Sequence[str]) -> None:
        others = " ".join(chosen[:number] + chosen[number + 1 :])
        fitting = (text for text in wordings if len(f"{others} {text}".split()) <= MOST_WORDS)
        chosen[number] = next(fitting, chosen[number])

    for number, point in enumerate(points):
        if point.rank != Rank.ASIDE:
            choose(number, [point.last_resort] if point.last_resort else point.wordings[::-1])
    # What changed hands comes before a fuller wording of anything else.
    for number, point in enumerate(points):
        if point.last_resort:
            choose(number, point.wordings[::-1])
    for number, point in enumerate(points):
        choose(number, point.wordings)
    if not any(chosen):  # only names or a plug-in's sentence can be so long
        chosen[0] = " ".join(points[0].wordings[-1].split()[:MOST_WORDS]) + "…"
    return chosen


def plain_headline(h: Headline) -> None:
    """For a game with no headlines of its own: its sentences in order, as far as they fit."""
    ruleset, after = h.table.ruleset, h.step.after
    said = [event for event in h.events if event.clause.text and OWN_RULE not in event.facts]
    winners = ruleset.winners(after) if ruleset.is_over(after) else ()
    if winners:
        won = "{who} share the victory." if winners[1:] else "{who} wins the game."
        h.say(h.events[-1], Rank.WINNER, won, who=Together(winners))
    for event in said[:1] if winners else said:
        h.say(event, Rank.DEED)
