"""The first position: what a scenario gives, with the rest dealt or left at its default."""

from random import Random
from typing import Any

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.fields import CardName, Count, Counters, Move, Positive, Seat, Value
from tutor.engine.ruleset import ImpossibleStartError
from . import piles
from .cards import CARDS_IN_THE_BOX, DOUBLE_PROFILE, UNNAMED_PROFILE, is_named, kind_of, spelled
from .friends import at_the_goal
from .position import TAG_WALL, Discussion, Group, LikeTable, Phase, Pile, Position
from .setup import seat_first_troll
from .update import full_hands

STARTING_HAND = 2
# A number of unknown cards, or a list of names in which null is an unknown card.
Cards = Count | tuple[CardName | None, ...]


class Given(Value, frozen=True, kw_only=True):
    phase: Phase = "update"
    round: Positive = 1
    troll: Seat | None = None
    fans: dict[Seat, Count] = {}
    friends: dict[Seat, Count] = {}
    hands: dict[Seat, Cards] = {}
    profiles: dict[Seat, CardName | None] = {}
    launched: tuple[Seat, ...] = ()
    last_tagged: Seat | None = None
    deck: Cards | None = None
    history: Cards | None = None
    counters: Counters = {}


class _Box:
    """The cards not yet placed: the packs' when the app deals, unknown ones otherwise."""

    def __init__(self, t: LikeTable, chance: Random) -> None:
        self.t, self.chance = t, chance
        self.cards: list[str | None] = [None] * CARDS_IN_THE_BOX
        if t.deal:
            self.cards = [c.name for pack in t.packs for c in pack.cards for _ in range(c.copies)]

    def set_aside(self, cards: Cards | None) -> None:
        for name in cards if isinstance(cards, tuple) else ():
            index = piles.find(tuple(self.cards), name)
            if index is not None:
                del self.cards[index]

    def pile(self, key: str, cards: Cards) -> Pile:
        """Named cards have been set aside already; a number is dealt now."""
        if isinstance(cards, tuple):
            return tuple(name and spelled(self.t, name) for name in cards)
        if cards > len(self.cards):
            raise ImpossibleStartError(
                key, f"'{key}' needs {cards} more cards, and only {len(self.cards)} are left"
            )
        return tuple(self.cards.pop(self.chance.randrange(len(self.cards))) for _ in range(cards))

    def profile(self) -> str:
        if not self.t.deal:
            self.set_aside((None,))
            return UNNAMED_PROFILE
        names = [
            name
            for name in self.cards
            if name and kind_of(self.t, name) == "profile" and not is_named(name, DOUBLE_PROFILE)
        ]
        if not names:
            raise ImpossibleStartError(
                "profiles", "the packs hold too few Profiles to deal one each"
            )
        name = self.chance.choice(names)
        self.cards.remove(name)
        return name


def start(t: LikeTable, given: Given | None, chance: Random) -> tuple[Position, Given]:
    given = given or Given(phase="setup")
    in_setup = given.phase == "setup"
    if in_setup and any(is_named(name, DOUBLE_PROFILE) for name in given.profiles.values()):
        raise ImpossibleStartError(
            "profiles", "a Double Profile is never dealt at setup (like.setup.profile)"
        )

    box = _Box(t, chance)
    named_profiles = tuple(name for name in given.profiles.values() if name)
    for cards in (named_profiles, *given.hands.values(), given.deck, given.history):
        box.set_aside(cards)
    profiles = [given.profiles[s] if s in given.profiles else box.profile() for s in t.seats]
    hands = [box.pile("hands", given.hands.get(seat, STARTING_HAND)) for seat in t.seats]
    deck = None if given.deck is None else box.pile("deck", given.deck)
    history = None if given.history is None else box.pile("history", given.history)
    if t.deal:
        given = replace(
            given,
            profiles=dict(enumerate(profiles)),
            hands=dict(enumerate(hands)),
            deck=deck,
            history=history,
        )
    # Whatever is left is the deck or, when the deck is given, the History.
    if deck is None:
        deck = tuple(box.cards)
    elif history is None:
        history = tuple(box.cards)

    position = Position(
        phase=given.phase,
        round=given.round,
        troll=None if in_setup else given.troll or 0,
        fans=tuple(given.fans.get(seat, 0) for seat in t.seats),
        friends=tuple(given.friends.get(seat, 0) for seat in t.seats),
        hands=tuple(hands),
        profiles=tuple((spelled(t, name),) if name else () for name in profiles),
        deck=deck,
        history=history or (),
        launched=frozenset(given.launched),
    )
    position = t.noting(t.opening(position, given.counters), "last_tagged", given.last_tagged)
    if given.phase == "update":
        position = replace(position, full_hands=full_hands(t, position))
    if given.phase == "new_friends":  # the only phase in which play can stand at a bought goal
        position = replace(position, bought_goal=frozenset(at_the_goal(t, position)))
    if in_setup:
        position = seat_first_troll(position, Run(position, Move(), chance))
    return position, given


def in_discussion(p: Position, *groups: Group, **state: Any) -> Position:
    """The position with a Discussion under way, whose Fans are beside those in the supplies.

    `groups` are the Troll's, the Tagged User's and then the Allies'. `state` sets the
    Discussion's other fields, such as `countdown`.
    """
    answered = bool(groups[TAG_WALL].size)
    return replace(
        p,
        phase="discussion",
        tagged=groups[TAG_WALL].seat,
        launched=frozenset(group.seat for group in groups if group.size),
        discussion=Discussion(groups, **{"answered": answered, **state}),
    )
