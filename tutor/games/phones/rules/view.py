"""What everyone at the table can see, and the names and numbers that verdicts quote."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from tutor.engine.fields import Counters, Move, Seat, Total, Value
from tutor.engine.own.memory import counters_of
from tutor.engine.ruleset import Clock
from .graph import state_of
from .moves import Draw
from .pick import whose_turn
from .position import CHALLENGES, PHASES, Card, Challenge, Phase, PhonesTable, Position
from .respond import waiting_for

PEOPLE = frozenset(
    {"by", "target", "who", "other", "winner", "picker", "turn"}
    | {"influencer", "holder", "people", "tied"}
)
_FACE_DOWN = Card(type="like", text="")


class View(Value, frozen=True, kw_only=True):
    phase: Phase
    state: str
    round: Total
    influencer: Seat
    challenge: Challenge | None
    text: str | None
    cards: dict[Seat, Total]
    waiting_for: tuple[Seat, ...]
    face_up: tuple[Seat, ...]
    turn: Seat | None
    upgrades: Total
    pending: tuple[Total, ...]
    deck: Total | None
    winners: tuple[Seat, ...]
    counters: Counters


def look(t: PhonesTable, p: Position) -> View:
    return View(
        phase=p.phase,
        state=state_of(t, p),
        round=p.round,
        influencer=p.influencer,
        challenge=p.challenge,
        text=p.text or None,
        cards=dict(enumerate(p.cards)),
        waiting_for=waiting_for(t, p),
        face_up=p.face_up,
        turn=whose_turn(t, p),
        upgrades=p.upgrades,
        pending=tuple([held.round for held in p.held]),
        deck=None if p.deck is None else len(p.deck),
        winners=p.winners,
        counters=counters_of(t, p),
    )


def conceal(p: Position, seat: int | None) -> Position:
    """Only the deck is hidden, and from everyone alike."""
    return replace(p, deck=(_FACE_DOWN,) * len(p.deck)) if p.deck else p


def clocks(t: PhonesTable, p: Position) -> Iterator[Clock]:
    if t.options.time_limit and p.phase == "respond" and p.challenge != "upgrade":
        yield Clock("Time to respond", t.options.time_limit, Draw)


def facts(t: PhonesTable, p: Position, move: Move) -> dict[str, object]:
    drawn = move.type if isinstance(move, Draw) else None
    return {
        "phase": PHASES[p.phase],
        "influencer": p.influencer,
        "challenge": p.challenge and CHALLENGES[p.challenge],
        "turn": whose_turn(t, p),
        "people": waiting_for(t, p),
        "drawn": CHALLENGES[drawn] if drawn else "a card",
    }


def offer_facts(t: PhonesTable, fields: Mapping[str, Sequence[Any]]) -> dict[str, object]:
    """Words for an offer's choices, where the values themselves are not words."""
    return {"drawn": "a card", "round": tuple(filter(None, fields.get("round", ())))}
