"""A position in Game of Phones, and its cards."""

from typing import Literal

from msgspec import Struct

from tutor.engine.fields import CardName, Positive, Value
from tutor.engine.own.memory import Memory
from tutor.engine.table import Table
from .options import Options

Phase = Literal["draw", "respond", "decide", "over"]
PHASES = {"draw": "Draw", "respond": "Respond", "decide": "Decide", "over": "Game over"}

Challenge = Literal["like", "unfollow", "download", "upgrade"]
# "Like card", so that it is not taken for the other game or for a Fan's side.
CHALLENGES: dict[Challenge, str] = {
    "like": "a Like card",
    "unfollow": "an Unfollow card",
    "download": "a Download card",
    "upgrade": "an Upgrade card",
}


class Card(Value, frozen=True, kw_only=True):
    type: Challenge
    text: CardName
    copies: Positive = 1

    @property
    def name(self) -> str:
        return self.text


class Held(Struct, frozen=True):
    """A slow Download that waits for its winner."""

    round: int
    holder: int
    sat_out: frozenset[int]
    upgrades: int  # riding on it
    inherited: bool = False  # its Influencer has left, and the holder is another player


class Position(Struct, frozen=True, kw_only=True):
    phase: Phase = "draw"
    round: int
    influencer: int
    cards: tuple[int, ...]
    upgrades: int  # waiting for a winner
    deck: tuple[Card, ...] | None  # in no order; None is the table's own, which never runs out
    held: tuple[Held, ...] = ()
    challenge: Challenge | None = None
    text: str = ""
    responded: frozenset[int] = frozenset()
    sat_out: frozenset[int] = frozenset()
    face_up: tuple[int, ...] = ()
    due: int | None = None  # whose turn has come in an Unfollow
    winners: tuple[int, ...] = ()
    house_memory: Memory = ()

    def held_card(self, round_: int | None) -> Held | None:
        return next((held for held in self.held if held.round == round_), None)


PhonesTable = Table[Options, Position]
