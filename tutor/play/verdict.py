"""The answer to "is that allowed?"."""

from collections.abc import Collection, Iterable, Mapping
from copy import copy
from functools import cached_property
from typing import Any

from msgspec.structs import asdict

from tutor.draw.render import render
from tutor.engine.explain import PRACTICE_NOTE, Basis, Explanation, OtherReading
from tutor.engine.headline import headlines
from tutor.engine.overruling import inner_moves
from tutor.engine.rulebook import OUR_RULING, Ruling
from tutor.engine.table import Table
from tutor.files import records
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.files.shapes import Names
from tutor.play.offer import describe, instead, offers
from tutor.play.position import NamedPosition, PublicPosition

BASIS_NAMES: dict[Basis, str] = {
    "rulebook": "Rulebook",
    "ruling": OUR_RULING,
    "house_rule": "House rule",
    "card": "Depends on the card",
}
NOT_ENFORCED = "Your table's ruling, not enforced:"
_BRIEF_OFFERS, _HEADLINE_WORDS = 3, 25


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
        step = self._step
        return () if step.legal else tuple(instead(self._table, step.before, step.move.by))

    @cached_property
    def position(self) -> PublicPosition:
        """The position after the move; unchanged by an illegal one."""
        return PublicPosition(self._table_after, self._step.after)

    def to_dict(self) -> dict[str, Any]:
        return {
            "move": self.move,
            "legal": self.legal,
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
            *((f"{r.heading}:", f"{r.text} {r.reason}") for r in self.rulings),
            *(("The other reading:", _other_result(reading)) for reading in self.other_readings),
        ]

    def __repr__(self) -> str:
        return f"<{'Legal' if self.legal else 'Illegal'} [{self.rules[0]}] {self.summary}>"

    def _repr_html_(self) -> str:
        return Verdict(self._why, self._house).html(standalone=True)


class Verdict(PublicVerdict):
    """A verdict as the features see it, with the engine's own table and step."""

    def __init__(self, explanation: Explanation, house: HouseRules) -> None:
        super().__init__(explanation, house)
        self.table, self.step, self.table_after = self._table, self._step, self._table_after
        self.own_rules = explanation.own_rules
        self._headlines: dict[str | None, list[str]] = {}  # a game's feed asks at every tap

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
        return name_of_basis(self.basis, self.rulings)

    @property
    def written(self) -> list[WrittenRuling]:
        """The table's written rulings that amend one of the rules cited."""
        return self._written

    def headline(self, words: int = _HEADLINE_WORDS, about: str | None = None) -> str:
        """One sentence, of at most so many words. A name or a card's title may be cut short."""
        if about not in self._headlines:
            self._headlines[about] = [*headlines(self.table, self._why.grounds, about)]
        found = self._headlines[about].copy()
        if words < _HEADLINE_WORDS:
            found = [text.replace(PRACTICE_NOTE, "(our card)") for text in found]
        # A refused move's description would read as if it had been made.
        if self.legal:
            found.append(f"{self.description}.")
        if inner_moves(self.step.move):
            found.append(f"{self.summary.partition('. ')[0]}.")
        fitting = (text for text in found if len(text.split()) <= words)
        return next(fitting, " ".join(found[-1].split()[:words]) + "…")

    def under(self, options: Mapping[str, object]) -> "Verdict":
        """The same move in the same position, with some options changed."""
        return self.at(self.table.variant(**options))

    def at(self, table: Table) -> "Verdict":
        return Verdict(self._why.at(table), self._house)

    def brief(self) -> "Verdict":
        """With only the main things that the mover, or else anyone, may do instead."""
        brief = copy(self)
        if not self.legal:
            main = [offer for offer in offers(self.table, self.step.before) if not offer.aside]
            own = [offer for offer in main if offer.by == self.move.get("by")]
            brief.instead = tuple(map(str, (own or main)[:_BRIEF_OFFERS]))
        return brief

    def html(
        self, *, standalone: bool = False, about: str | None = None, unquoted: Collection[str] = ()
    ) -> str:
        """The book's words for the rules in `unquoted` are left out."""
        return render(
            "play/verdict.html",
            verdict=self,
            headline=self.headline(about=about),
            grounds=self._grounds,
            rules=[self.table.rule(rule) for rule in self.rules],
            unquoted=unquoted,
            standalone=standalone,
        )


def _other_result(reading: OtherReading) -> str:
    setting = f"{reading.option}: {str(reading.value).lower()}"
    return f"{reading.meaning} {reading.difference} (To play it that way, set {setting}.)"
