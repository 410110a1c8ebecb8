"""Like's cards as packs define them, and the few real ones whose names are known."""

from typing import ClassVar, Literal

from msgspec.structs import replace

from tutor.engine.explain import PRACTICE_NOTE, SHORT_PRACTICE_NOTE
from tutor.engine.fields import CardName, Positive, Value
from tutor.engine.words import fold
from .effects import Effect, OnPlayer, StealFans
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

YOU, TARGET, EVERYONE = range(3)


class Card(Value, frozen=True, kw_only=True):
    name: CardName
    kind: Kind | None = None
    text: str = ""
    copies: Positive = 1
    # A Post's effects, or a Profile's Superpower. None when the pack does not say.
    effects: tuple[Effect, ...] | None = None
    uses_per_round: Positive | None = None
    beside: bool = False  # a Profile that joins the one in play instead of replacing it

    # A card cannot know the players, so its effects name these instead.
    roles: ClassVar[tuple[str, ...]] = ("you", "target", "everyone")

    def problem(self) -> str | None:
        if any(isinstance(e, StealFans) and e.victim == EVERYONE for e in self.effects or ()):
            return "steal_fans takes from one player: 'from' must be you or target"
        return None

    @property
    def needs_target(self) -> bool:
        return any(
            TARGET in (getattr(effect, "who", None), getattr(effect, "victim", None))
            for effect in self.effects or ()
        )

    def effects_for(self, t: LikeTable, by: int, target: int | None) -> tuple[Effect, ...]:
        """The card's effects, with seats in place of its roles."""
        seats = {
            YOU: [by],
            TARGET: [by if target is None else target],
            EVERYONE: t.clockwise_from(by),
        }
        aimed: list[Effect] = []
        for effect in self.effects or ():
            if not isinstance(effect, OnPlayer):
                aimed.append(effect)
                continue
            victim = {"victim": seats[effect.victim][0]} if isinstance(effect, StealFans) else {}
            aimed += [replace(effect, who=seat, **victim) for seat in seats[effect.who or YOU]]
        return tuple(aimed)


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
    if name is None:
        return "a card"
    title = f"“{spelled(t, name)}”"
    if not t.is_practice_card(name):
        return title
    return f"{title} {SHORT_PRACTICE_NOTE if short else PRACTICE_NOTE}"
