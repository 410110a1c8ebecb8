"""The things a verdict can say. The core collects them; words are built only when asked for."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from tutor.engine.fields import Move
from tutor.engine.words import fields_in

# Among the facts of an event that one of the table's own rules caused: that rule.
OWN_RULE = "own_rule"
CARD_RULE = "card_rule"  # likewise, for what a pack says that a card does
TOLD_TO = "told_to"  # of an event that reveals a secret: the seats that read it, or None for all


class Clause:
    """One sentence, with the rules that it applies and what it rests on."""

    def __init__(
        self,
        rules: str,
        text: str = "",
        *,
        kind: str = "",
        ruling: str | None = None,
        option: str | None = None,
        card: bool = False,
    ) -> None:
        self.rules = tuple(rules.split())  # the decisive one first
        self.text = text
        self.kind = kind  # names the clauses that move something, for ledgers and animations
        self.ruling = ruling
        self.depends_on_card = card
        # A sentence that quotes an option rests on it.
        self.mentions = fields_in(text) | {option} if option else fields_in(text)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({' '.join(self.rules)!r}, {self.text!r})"


class Note(Clause):
    """Something that a legal move did."""


class Objection(Clause):
    """A reason why a move is illegal."""


class Event(Struct, frozen=True, gc=False):
    """A clause, as it applied to one move made in one position."""

    clause: Clause
    facts: Mapping[str, Any]
    move: Move
    position: Any

    @property
    def rules(self) -> tuple[str, ...]:
        own = self.facts.get(OWN_RULE)
        return (own.cited,) if own else self.clause.rules


class RefusalError(Exception):
    """Raised while applying a move whose own inputs, such as a named card, are impossible."""

    def __init__(self, *events: Event) -> None:
        self.events = events
