"""What one seat may see. It is all that a bot is ever given."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec import Struct

from tutor.engine.explain import AnyTable
from tutor.engine.fields import THE_TABLE, Move
from tutor.games.like import position as like
from tutor.games.like.cards import Card, defined
from tutor.games.like.moves import Agree, Ally, Honor, WhatsUp
from tutor.games.like.payout import leading_side
from tutor.learn.practice.like_aim import targets_of

# An Agreement is free talk, which bots cannot hold.
_LEFT_OUT = (Agree, Honor)
Pair = tuple[int, int]  # who proposed an Alliance, and who declined it


class Opening(Struct, frozen=True):
    """One of the engine's offers, about one subject."""

    kind: type[Move]
    by: int
    about: Mapping[str, Any]
    ranges: Mapping[str, Sequence[Any]]

    def move(self, **picked: Any) -> Move:
        """The move with these values, and the first allowed for any other."""
        first = {field: values[0] for field, values in self.ranges.items()}
        return self.kind(by=self.by, **self.about, **(first | picked))


class Walls(Struct, frozen=True):
    """A Discussion, as everyone sees it."""

    discussion: like.Discussion
    ahead: int
    wins_ties: int


class SeatView(Struct, frozen=True):
    seat: int
    public: Any  # the game's own View: counts, never cards
    options: Any
    openings: tuple[Opening, ...]
    # Alliances that a main player could make with this seat, so that it may volunteer.
    invitations: tuple[Opening, ...] = ()
    hand: tuple[Card, ...] = ()
    profiles: tuple[Card, ...] = ()
    walls: Walls | None = None

    def may(self, kind: type[Move]) -> list[Opening]:
        return [opening for opening in self.openings if opening.kind is kind]

    def card(self, name: str) -> Card:
        return next(card for card in (*self.hand, *self.profiles) if card.name == name)


class Views:
    """Cuts a position into what each seat, and the table itself, may see and do."""

    def __init__(self, table: AnyTable, position: Any) -> None:
        self.table, self.position = table, position
        self.public: Any = table.ruleset.look(table, position)
        self._walls = _walls(table, position)
        # Asking again before the answer would only start the question over.
        asked = self._walls is not None and self._walls.discussion.asked is not None
        skipped = (*_LEFT_OUT, WhatsUp) if asked else _LEFT_OUT
        self._openings: dict[int, list[Opening]] = {}
        for offer in table.offers(position):
            action = offer.action
            if action.move in skipped:
                continue
            for subject in table.subjects(position, offer):
                about = {action.subject.field: subject} if action.subject else {}
                ranges = table.limits(position, offer, subject)
                if "target" in ranges and (card := defined(table, about.get("card"))):
                    ranges["target"] = targets_of(card, offer.by, ranges["target"])
                self._openings.setdefault(offer.by, []).append(
                    Opening(action.move, offer.by, about, ranges)
                )

    def of(self, seat: int, declined: Collection[Pair] = ()) -> SeatView:
        """A seat's view, without the Alliances that it has proposed in vain."""
        table, position = self.table, self.position
        openings = tuple(
            opening
            for opening in self._openings.get(seat, ())
            if opening.kind is not Ally or (seat, opening.about["helper"]) not in declined
        )
        if seat == THE_TABLE or not isinstance(position, like.Position):
            return SeatView(seat, self.public, table.options, openings)
        invitations = tuple(
            opening
            for main in (position.troll, position.tagged)
            if main is not None and (seat, main) not in declined
            for opening in self._openings.get(main, ())
            if opening.kind is Ally and opening.about["helper"] == seat
        )
        hand, profiles = _cards(table, position.hands[seat]), _cards(table, position.profiles[seat])
        return SeatView(
            seat, self.public, table.options, openings, invitations, hand, profiles, self._walls
        )


def _cards(table: AnyTable, names: Sequence[str | None]) -> tuple[Card, ...]:
    return tuple([card for name in names if (card := defined(table, name))])


def _walls(table: AnyTable, position: object) -> Walls | None:
    if not isinstance(position, like.Position) or position.discussion is None:
        return None
    level = like.Discussion(())
    return Walls(position.live, leading_side(table, position.live), leading_side(table, level))
