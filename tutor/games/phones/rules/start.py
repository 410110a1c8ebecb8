"""The first position of a Game of Phones."""

from random import Random

from tutor.engine.fields import Count, Counters, Positive, Seat, Value
from .position import Card, PhonesTable, Position


class Given(Value, frozen=True, kw_only=True):
    round: Positive = 1
    influencer: Seat = 0
    cards: dict[Seat, Count] = {}
    upgrades: Count = 0
    last_winner: Seat | None = None
    counters: Counters = {}


def start(t: PhonesTable, given: Given | None, chance: Random) -> tuple[Position, Given]:
    given = given or Given()
    cards = [card for pack in t.packs for card in pack.cards if isinstance(card, Card)]
    position = Position(
        round=given.round,
        influencer=given.influencer,
        cards=tuple(given.cards.get(seat, 0) for seat in t.seats),
        upgrades=given.upgrades,
        deck=tuple(card for card in cards for _ in range(card.copies)) if t.deal else None,
    )
    return t.noting(t.opening(position, given.counters), "last_winner", given.last_winner), given
