"""What a card or a Superpower can do. The rulebook prints no card, so users enter these."""

from typing import TypeAlias

from msgspec import field

from tutor.engine.fields import Change, Count, Deed, Seat


class OnPlayer(Deed, frozen=True, kw_only=True):
    who: Seat | None = None  # the player who made the move, if left out


class Counted(OnPlayer, frozen=True, kw_only=True):
    count: Count = 1


class GainFans(Counted, frozen=True, kw_only=True):
    pass


class LoseFans(Counted, frozen=True, kw_only=True):
    pass


class GainFriends(Counted, frozen=True, kw_only=True):
    pass


class LoseFriends(Counted, frozen=True, kw_only=True):
    pass


class DrawCards(Counted, frozen=True, kw_only=True):
    pass


class DiscardCards(Counted, frozen=True, kw_only=True):
    pass


class StealFans(Counted, frozen=True, kw_only=True):
    victim: Seat = field(name="from")


class RemoveProfile(OnPlayer, frozen=True, kw_only=True):
    pass


class ChangeWall(OnPlayer, frozen=True, kw_only=True):
    likes: Change = 0
    losers: Change = 0


class EndDiscussion(Deed, frozen=True, kw_only=True):
    pass


Effect: TypeAlias = (
    GainFans
    | LoseFans
    | GainFriends
    | LoseFriends
    | DrawCards
    | DiscardCards
    | StealFans
    | RemoveProfile
    | ChangeWall
    | EndDiscussion
)
