"""The answer to "is that allowed?"."""

from collections.abc import Collection, Iterable, Mapping
from copy import copy
from functools import cached_property
from typing import Any

from msgspec.structs import asdict

from tutor.draw.render import render
from tutor.engine.concealment import seat_before
from tutor.engine.explain import Basis, Explanation, OtherReading, SeatExplanation
from tutor.engine.headline import Headline
from tutor.engine.own.judging import about
from tutor.engine.own.rule import ON_PLAY, OwnRule
from tutor.engine.rulebook import OUR_RULING, Ruling
from tutor.engine.table import Table
from tutor.files import records
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.files.shapes import Names
from tutor.play.offer import Offer, describe, instead, offers
from tutor.play.position import NamedPosition, PublicPosition, seat_view

BASIS_NAMES: dict[Basis, str] = {
    "rulebook": "Rulebook",
    "ruling": OUR_RULING,
    "house_rule": "House rule",
    "card": "Depends on the card",
}
NOT_ENFORCED = "Your table's ruling, not enforced:"
_BRIEF_OFFERS = 3


def name_of_basis(basis: Basis, rulings: Iterable[Ruling]) -> str:
    """A ruling that is not ours goes by the name of its source."""
    credits = dict.fromkeys(ruling.credit for ruling in rulings) if basis == "ruling" else {}
    return " + ".join(credits) or BASIS_NAMES[basis]


class PublicVerdict:
    """Whether a move is legal, and why. It is true when the move is legal.

    This is `tutor.Verdict`, so it has only the attributes that the manual promises.
    """

    def __init__(self, explanation: Explanation, house: HouseRules) -> None:
        self._why, self._house = explanation, house
        self._table, self._step = explanation.table, explanation.step
        self._table_after = self._table.after(self._step.move) if self.legal else self._table

    @property
    def legal(self) -> bool:
        return self._step.legal

    def __bool__(self) -> bool:
        return self.legal

    @property
    def move(self) -> dict[str, Any]:
        """The move as a scenario writes it, with any flips and draws filled in."""
        return records.moves(self._table.ruleset).write(self._step.move, Names(self._table.players))

    @property
    def description(self) -> str:
        """The move in words."""
        return describe(self._table, self._step.before, self._step.move)

    @property
    def rules(self) -> tuple[str, ...]:
        """Rule ids, the decisive one first."""
        return self._why.rules

    @property
    def basis(self) -> Basis:
        return self._why.basis

    @cached_property
    def headline(self) -> str:
        """The move's result, or why it is refused, in at most 30 words."""
        return Headline(self._table, self._step, self._why.setting_rules).text()

    @property
    def summary(self) -> str:
        """What happened or what is wrong, with this table's names and numbers."""
        return self._why.summary

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        """The rulings that the verdict rests on: this project's, or those of a game's FAQ."""
        return self._why.rulings

    @property
    def other_readings(self) -> tuple[OtherReading, ...]:
        """Where reading the book the other way would change the result."""
        return self._why.other_readings

    @property
    def house_rules(self) -> dict[str, Any]:
        """The changed options that the verdict rests on."""
        return dict(self._why.house_rules)

    @property
    def reason(self) -> str:
        """The summary, and in words whatever it rests on besides the rulebook."""
        written = [f"{NOT_ENFORCED} {ruling.text}" for ruling in self._written]
        grounds = [f"{head} {text}" for head, text in self._grounds]
        return " ".join([self.summary, *written, *grounds])

    @cached_property
    def instead(self) -> tuple[str, ...]:
        """For an illegal move, what is possible instead."""
        return () if self.legal else tuple(instead(self._table, self._offers, self._step.move.by))

    @property
    def _offers(self) -> list[Offer]:
        return offers(self._table, self._why.position, self._why.offers())

    @cached_property
    def position(self) -> PublicPosition:
        """The position after the move; unchanged by an illegal one."""
        return PublicPosition(self._table_after, self._step.after)

    def to_dict(self) -> dict[str, Any]:
        return {
            "move": self.move,
            "legal": self.legal,
            "headline": self.headline,
            "rules": list(self.rules),
            "basis": self.basis,
            "reason": self.reason,
            "rulings": [ruling.id for ruling in self.rulings],
            "other_readings": [asdict(reading) for reading in self.other_readings],
            "house_rules": self.house_rules,
            "instead": list(self.instead),
            "position": dict(self.position),
        }

    @property
    def _written(self) -> list[WrittenRuling]:
        return [ruling for ruling in self._house.rulings if ruling.amends in self.rules]

    @cached_property
    def _grounds(self) -> list[tuple[str, str]]:
        """Headed paragraphs: the table's rules first, then our rulings and their alternatives."""
        options = self._table.ruleset.rulebook.options
        return [
            *(("House rule:", options[k].sentence(v)) for k, v in self.house_rules.items()),
            *(self._ground_of(rule) for rule in self._why.setting_rules),
            *((f"{r.heading}:", f"{r.text} {r.reason}") for r in self.rulings),
            *(("The other reading:", _other_result(reading)) for reading in self.other_readings),
        ]

    def _ground_of(self, rule: OwnRule) -> tuple[str, str]:
        facts = about(self._table, rule)
        return f"{facts.get('card_title', 'House rule')}:", facts["own_text"]

    def __repr__(self) -> str:
        return f"<{'Legal' if self.legal else 'Illegal'} [{self.rules[0]}] {self.summary}>"

    def _repr_html_(self) -> str:
        return Verdict(self._why, self._house).html(standalone=True)


class Verdict(PublicVerdict):
    """A verdict as the features see it, with the engine's own table and step."""

    def __init__(self, explanation: Explanation, house: HouseRules) -> None:
        super().__init__(explanation, house)
        self.table, self.step, self.table_after = self._table, self._step, self._table_after

    @property
    def own_rules(self) -> tuple[OwnRule, ...]:
        return self._why.own_rules

    @property
    def card_rules(self) -> tuple[OwnRule, ...]:
        return self._why.card_rules

    @cached_property
    def public(self) -> PublicVerdict:
        return PublicVerdict(self._why, self._house)

    @cached_property
    def position(self) -> NamedPosition:
        return NamedPosition(self.table_after, self.step.after)

    @property
    def before(self) -> NamedPosition:
        """The position in which the move was judged."""
        return NamedPosition(self.table, self.step.before)

    @property
    def basis_name(self) -> str:
        """The basis as the page shows it."""
        if self.basis == "card" and self.card_rules:
            return "The card"
        return name_of_basis(self.basis, self.rulings)

    @property
    def tag(self) -> str:
        """The basis beside a headline. Neither the book nor a card doing as it says needs one."""
        as_it_says = self.card_rules and all(rule.on == (ON_PLAY,) for rule in self._why.card_rules)
        return (
            ""
            if self.basis == "rulebook" or (self.basis == "card" and as_it_says)
            else self.basis_name
        )

    @property
    def written(self) -> list[WrittenRuling]:
        """The table's written rulings that amend one of the rules cited."""
        return self._written

    def seen_by(self, seat: int | None) -> "Verdict":
        """The same verdict with only what this seat may know. None is a spectator.

        The seat is numbered as after the move. For earlier moves, see `SeatMatch`.
        """
        return SeatVerdict(SeatExplanation(self._why, seat), self._house, seat)

    def seat_before(self, seat: int | None) -> int | None:
        """The number that a seat had before the move, or None if it is a newcomer's."""
        return seat_before(self.table, self.step.move, seat) if self.legal else seat

    def under(self, options: Mapping[str, object]) -> "Verdict":
        """The same move in the same position, with some options changed."""
        return self.at(self.table.variant(**options))

    def at(self, table: Table) -> "Verdict":
        return Verdict(self._why.at(table), self._house)

    def brief(self) -> "Verdict":
        """With only the main things that the mover, or else anyone, may do instead."""
        brief = copy(self)
        if not self.legal:
            main = [offer for offer in self._offers if not offer.aside]
            own = [offer for offer in main if offer.by == self.move.get("by")]
            brief.instead = tuple(map(str, (own or main)[:_BRIEF_OFFERS]))
        return brief

    def html(
        self,
        *,
        standalone: bool = False,
        about: str | None = None,
        unquoted: Collection[str] = (),
        folded: bool = False,
    ) -> str:
        """The rule `about` leads the others, and the book's words for `unquoted` are left out.

        With `folded`, there is only the part that opens, for a page that states the result itself.
        """
        rules = dict.fromkeys([about or self.rules[0], *self.rules])
        return render(
            "play/verdict.html",
            verdict=self,
            folded=folded,
            grounds=self._grounds,
            rules=[self.table.rule(rule) for rule in rules],
            unquoted=unquoted,
            standalone=standalone,
        )


class SeatVerdict(Verdict):
    """A verdict whose positions are one seat's views."""

    def __init__(self, explanation: Explanation, house: HouseRules, seat: int | None) -> None:
        super().__init__(explanation, house)
        self.seat = seat

    @cached_property
    def position(self) -> NamedPosition:
        return seat_view(self.table_after, self.step.after, self.seat)

    @property
    def before(self) -> NamedPosition:
        return seat_view(self.table, self.step.before, self.seat_before(self.seat))

    def at(self, table: Table) -> Verdict:
        return SeatVerdict(self._why.at(table), self._house, self.seat)


def _other_result(reading: OtherReading) -> str:
    setting = f"{reading.option}: {str(reading.value).lower()}"
    return f"{reading.meaning} {reading.difference} (To play it that way, set {setting}.)"
