"""Like's cards as packs define them, and the few real ones whose names are known."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from tutor.engine.explain import SHORT_PRACTICE_NOTE, with_practice_note
from tutor.engine.fields import CardName, Positive, Value
from tutor.engine.own.language import Language
from tutor.engine.own.rule import ON_PLAY, OwnEffect, OwnRule, Term
from tutor.engine.own.wording import read_back
from tutor.engine.words import counted, fold
from .position import LikeTable

Kind = Literal["post", "profile"]

CARDS_IN_THE_BOX = 19 + 65
UNNAMED_PROFILE = "Profile"
# The rulebook says that these two are Profiles, that one may be played in New Friends
# and that the other is never dealt at setup. It gives no effect for them or for Game Over.
SUPERMODEL = "Supermodel"
DOUBLE_PROFILE = "Double Profile"
NAMED_BY_THE_BOOK = {fold(name): name for name in (SUPERMODEL, DOUBLE_PROFILE, "Game Over")}

DOWNLOAD = "Download"  # a Post that Like's FAQ names


class Card(Value, frozen=True, kw_only=True, cache_hash=True):
    name: CardName
    kind: Kind | None = None
    text: str = ""
    copies: Positive = 1
    # A Post's effects, or a Superpower that its owner activates. None when the pack does not say.
    effects: tuple[OwnEffect, ...] | None = None
    uses_per_round: Positive | None = None
    beside: bool = False  # a Profile that joins the one in play instead of replacing it
    only_when: tuple[Term, ...] = ()  # when those effects can be used
    while_in_play: tuple[OwnRule, ...] = ()  # a Superpower that acts by itself

    def problem(self) -> str | None:
        if self.while_in_play and self.kind != "profile":
            return "only a Profile stays in play, so 'while_in_play' needs 'kind: profile'"
        return None

    @property
    def action(self) -> OwnRule:
        """What playing the Post or activating the Superpower does, as a rule."""
        return _action(self)

    @property
    def rules(self) -> tuple[OwnRule, ...]:
        lasting = self.while_in_play
        text = "" if lasting[1:] or self.effects else self.text  # if it is all that the card does
        return (self.action, *(replace(r, card=self.name, text=r.text or text) for r in lasting))

    @property
    def acts_by_itself(self) -> bool:
        """Whether it has a Superpower, and none to activate."""
        return bool(self.while_in_play) and self.effects is None

    @property
    def needs_target(self) -> bool:
        return "target" in self.action.reads

    def read_back(self, language: Language) -> str:
        """Returns what the tutor makes it do, in plain words, whatever its text says."""
        said = [read_back(language, rule) for rule in self.rules[1:]]
        if self.effects is not None or self.only_when:
            uses = f" (up to {counted(self.uses_per_round or 0, 'time')} a round)"
            if self.kind == "profile":
                said.append(f"When activated{uses if self.uses_per_round else ''}:")
            said.append(read_back(language, self.action))
        if self.beside:
            said.append("It joins the Profile in play.")
        return " ".join(said)


@lru_cache(maxsize=1024)
def _action(card: Card) -> OwnRule:
    effects = card.effects or ()
    return OwnRule(
        "", card.text, "after", (ON_PLAY,), card.only_when, False, effects, card=card.name
    )


def defined(t: LikeTable, name: str | None) -> Card | None:
    card = t.card(name) if t.packs else None
    return card if isinstance(card, Card) else None


def is_named(card: str | None, name: str) -> bool:
    return card is not None and fold(card) == fold(name)


def spelled(t: LikeTable, name: str) -> str:
    """The name as its pack or the rulebook spells it."""
    card = defined(t, name)
    return card.name if card else NAMED_BY_THE_BOOK.get(fold(name), name)


def kind_of(t: LikeTable, name: str | None) -> Kind:
    card = defined(t, name)
    if card and card.kind:
        return card.kind
    return "profile" if is_named(name, SUPERMODEL) or is_named(name, DOUBLE_PROFILE) else "post"


def titled(t: LikeTable, name: str | None, *, short: bool = False) -> str:
    """The card as a sentence mentions it."""
    if not name:
        return "a card"
    title = f"“{spelled(t, name)}”"
    if not t.is_practice_card(name):
        return title
    return f"{title} {SHORT_PRACTICE_NOTE}" if short else with_practice_note(title)
