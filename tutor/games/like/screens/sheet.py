"""A move that takes more than one tap: a Challenge, an Alliance, a card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec.structs import replace

from tutor.engine.fields import Move
from tutor.session.practice.names import HUMAN
from tutor.session.practice.view import Opening
from tutor.ui.kit import Kit, Widget
from ..rules import moves as like
from ..rules.cards import Card
from ..teaching.bot.view import targets_of
from ..teaching.coach import terms_in_words
from ..teaching.conditions import CONDITIONS
from ..teaching.deals import Deal, agreement
from ..teaching.practice import LikePractice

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
_MOST_PROMISED = 5
_NUMBERS = {
    "fans": "Fans to Launch",
    "reward": "Reward if that side wins",
    "cards": "Cards if that side wins",
    "count": "Friends",
}


@dataclass
class Sheet:
    kind: type[Move]
    volunteer: bool = False
    card: Card | None = None
    picked: dict[str, Any] = field(default_factory=dict)

    def move(self, practice: LikePractice) -> Move:
        values = {name: self._value(name, allowed) for name, allowed in self._fields(practice)}
        if self.card:
            return self.kind(by=HUMAN, card=self.card.name, **values)  # type: ignore[call-arg]
        if self.kind is like.Agree:
            return agreement(HUMAN, **values)
        opening = self._opening(practice)
        condition = values.get("condition")
        more = {"condition": condition, "if_met": 1} if condition else {}
        return opening.move(**{name: values[name] for name in opening.ranges}, **more)

    def terms(self, practice: LikePractice) -> str:
        move = self.move(practice)
        return terms_in_words(practice.table, move) if isinstance(move, Deal) else ""

    def controls(self, kit: Kit, practice: LikePractice) -> Iterator[Widget]:
        for number, (name, allowed) in enumerate(self._fields(practice)):
            value, pick = self._value(name, allowed), partial(self.picked.__setitem__, name)
            if name in _PLAYERS:
                label = "Whom to tag" if self.kind is like.Challenge else _PLAYERS[name]
                players = [(practice.table.players[seat], seat) for seat in allowed]
                yield kit.chips(f"sheet-{number}", label, players, [value], pick)
            elif name == "condition":
                options = [(condition or "No condition", condition) for condition in allowed]
                yield kit.select("sheet-condition", "One Fan more if", options, value, pick)
            else:
                span = range(allowed[0], allowed[-1] + 1)
                label = "Fans promised" if self.kind is like.Agree else _NUMBERS[name]
                yield kit.stepper(f"sheet-{number}", label, value, span, pick)

    def _fields(self, practice: LikePractice) -> Iterator[tuple[str, Sequence[Any]]]:
        if self.card:
            # Not from the offers, so that a card can be tried when the rules forbid it.
            takes_effect = self.kind is like.Activate or self.card.kind != "profile"
            if takes_effect and self.card.needs_target:
                seats = practice.table.clockwise_from(HUMAN + 1)
                # Only its owner knows whether a card of their own says "another player".
                ours = practice.table.is_practice_card(self.card.name)
                yield "target", targets_of(self.card, HUMAN, seats) if ours else seats
            return
        if self.kind is like.Agree:
            yield "partner", practice.partners()
            yield "fans", range(1, _MOST_PROMISED + 1)
            return
        if subject := self._subject:
            yield subject, list(self._openings(practice))
        yield from self._opening(practice).ranges.items()
        if self.kind is like.Ally:
            yield "condition", ("", *CONDITIONS)

    @property
    def _subject(self) -> str | None:
        if self.kind is like.Ally:
            return "by" if self.volunteer else "helper"
        return "target" if self.kind is like.Challenge else None

    def _openings(self, practice: LikePractice) -> dict[Any, Opening]:
        """One opening for each subject. It spans the gaps of own rules, whose refusals say why."""
        found: dict[Any, Opening] = {}
        for one in practice.view.invitations if self.volunteer else practice.view.may(self.kind):
            key = one.by if self.volunteer else one.about.get(self._subject or "")
            others = found.get(key, one).ranges
            spans = {
                field: range(min(own[0], others[field][0]), max(own[-1], others[field][-1]) + 1)
                for field, own in one.ranges.items()
            }
            found[key] = replace(one, ranges=spans)
        return found

    def _opening(self, practice: LikePractice) -> Opening:
        openings = self._openings(practice)
        return openings[self._value(self._subject or "", list(openings))]

    def _value(self, name: str, allowed: Sequence[Any]) -> Any:
        picked = self.picked.get(name)
        return picked if picked is not None and picked in allowed else allowed[0]
