"""A move that takes more than one tap: a Challenge, an Alliance, a card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec.structs import replace

from tutor.engine.fields import Move
from tutor.engine.table import Table
from tutor.session.view import Opening, SeatView
from tutor.ui.kit import Kit, Widget
from ..rules import moves as like
from ..rules.cards import Card
from ..teaching.bot.card_worth import targets_of
from ..teaching.conditions import CONDITIONS
from ..teaching.deals import STAY_OUT

CONFIRM: dict[type[Move], str] = {
    like.Challenge: "“I tag you!”",
    like.Launch: "Launch",
    like.Buy: "Buy",
    like.Ally: "Make the offer",
    like.Agree: "Make the offer",
    like.Play: "Play it",
    like.Activate: "Use the Superpower",
}
_PLAYERS = {
    "target": "On whom",
    "helper": "Your Ally",
    "by": "Whose side",
    "partner": "Who stays out",
}
_MOST_PROMISED, _USUAL_REWARD = 5, 1
_NUMBERS = {
    "fans": "Fans to Launch",
    "reward": "Fans as reward",
    "cards": "Cards as reward",
    "count": "Friends",
}


@dataclass
class Sheet:
    openings: Sequence[Opening]  # all for one kind of move
    subject: str = ""  # the field in which they differ
    picked: dict[str, Any] = field(default_factory=dict)

    @property
    def move(self) -> Move:
        opening = self._opening
        values = {name: self._value(name, allowed) for name, allowed in opening.ranges.items()}
        if condition := self.picked.get("condition"):
            values |= {"condition": condition, "if_met": 1}
        return opening.move(**values)

    def controls(self, kit: Kit, players: Sequence[str]) -> Iterator[Widget]:
        kind = self._opening.kind
        subject = {self.subject: list(self._by_subject)} if self.subject else {}
        for number, (name, allowed) in enumerate({**subject, **self._opening.ranges}.items()):
            value, pick = self._value(name, allowed), partial(self.picked.__setitem__, name)
            if name in _PLAYERS:
                label = "Whom to tag" if kind is like.Challenge else _PLAYERS[name]
                seats = [(players[seat], seat) for seat in allowed]
                yield kit.chips(f"sheet-{number}", label, seats, [value], pick)
            else:
                span = range(allowed[0], allowed[-1] + 1)
                label = "Fans promised" if kind is like.Agree else _NUMBERS[name]
                yield kit.stepper(f"sheet-{number}", label, value, span, pick)
        if kind is like.Ally:
            options = [("No condition", ""), *((words, words) for words in CONDITIONS)]
            value = self.picked.get("condition", "")
            pick = partial(self.picked.__setitem__, "condition")
            yield kit.select("sheet-condition", "One Fan more if", options, value, pick)

    @property
    def _by_subject(self) -> dict[Any, Opening]:
        """One opening for each subject. It spans the gaps of own rules, whose refusals say why."""
        found: dict[Any, Opening] = {}
        for one in self.openings:
            key = one.by if self.subject == "by" else one.about.get(self.subject)
            found[key] = _spanning(found[key], one) if key in found else one
        return found

    @property
    def _opening(self) -> Opening:
        openings = self._by_subject
        return openings[self._value(self.subject, list(openings))]

    def _value(self, name: str, allowed: Sequence[Any]) -> Any:
        picked = self.picked.get(name)
        return picked if picked in allowed else allowed[0]


def card_sheet(table: Table, view: SeatView, kind: type[Move], card: Card) -> Sheet:
    """It is not made from the offers, so that a card can be tried when the rules forbid it."""
    ranges: dict[str, Sequence[int]] = {}
    if card.needs_target and (kind is like.Activate or card.kind != "profile"):
        seats = table.clockwise_from(view.seat + 1)
        # Only its owner knows whether a card of their own says "another player".
        ours = table.is_practice_card(card.name)
        ranges["target"] = targets_of(card, view.seat, seats) if ours else seats
        own = (one for one in view.may(kind) if one.about["card"] == card.name)
        if card.only_when and (allowed := {s for one in own for s in one.ranges["target"]}):
            ranges["target"] = [seat for seat in seats if seat in allowed]
    return Sheet([Opening(kind, view.seat, {"card": card.name}, ranges)])


def alliance_sheet(openings: Sequence[Opening], subject: str, seat: int | None = None) -> Sheet:
    """It opens on the usual terms, so that only the partner is left to choose."""
    return Sheet(openings, subject, {subject: seat, "reward": _USUAL_REWARD})


def agreement_sheet(by: int, partners: Sequence[int]) -> Sheet:
    ranges: dict[str, Sequence[int]] = {"partner": partners, "fans": range(1, _MOST_PROMISED + 1)}
    return Sheet([Opening(like.Agree, by, {"terms": STAY_OUT}, ranges)])


def _spanning(one: Opening, other: Opening) -> Opening:
    spans = {}
    for name, own in one.ranges.items():
        ends = (own[0], own[-1], other.ranges[name][0], other.ranges[name][-1])
        spans[name] = range(min(ends), max(ends) + 1)
    return replace(one, ranges=spans)
