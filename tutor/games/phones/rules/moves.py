"""The moves of Game of Phones, with the fields that files give them."""

from typing import ClassVar

from tutor.engine.fields import Count, Move, Seat, TableMove, Total
from .position import Challenge


class Draw(Move, frozen=True, kw_only=True):
    type: Challenge | None = None
    text: str = ""


class Respond(Move, frozen=True, kw_only=True):
    pass


class SitOut(Move, frozen=True, kw_only=True):
    pass


class Reveal(TableMove, frozen=True, kw_only=True):
    pass


class Pick(Move, frozen=True, kw_only=True):
    target: Seat


class Unfollow(Move, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("eliminate",)
    target: Seat


class Award(TableMove, frozen=True, kw_only=True):
    target: Seat
    round: Total | None = None
    tied: tuple[Seat, ...] = ()


class Hold(Move, frozen=True, kw_only=True):
    pass


class Complete(TableMove, frozen=True, kw_only=True):
    pass


class Adjust(TableMove, frozen=True, kw_only=True):
    cards: dict[Seat, Count]
    upgrades: Count | None = None
    influencer: Seat | None = None

    def problem(self) -> str | None:
        return None if self.cards else "'cards' needs the score of at least one player"
