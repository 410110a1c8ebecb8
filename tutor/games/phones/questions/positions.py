"""How a situation reaches each point of a round, for Ask and the quick ruling alike."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from msgspec.structs import replace

from tutor.situation.situation import Fact, Situation
from ..rules import moves as m
from ..rules.pick import whose_turn
from ..rules.position import Challenge, Position
from ..rules.respond import waiting_for
from ..rules.rounds import cleared

INFLUENCER, LEFT = 0, 1  # seats
USUAL = ("Influencer", "Left", ..., "Right")  # seating
SEAT_OF = {"influencer": INFLUENCER, "other": LEFT}
_WHO_DRAWS = Fact("influencer", "The Influencer", "Who is the Influencer?")
_UPGRADES = Fact("upgrades", "Upgrades waiting", "How many Upgrades are waiting?")
_WON = Fact(
    "challenge",
    "The card",
    "Which type of card is won?",
    {"like": "Like", "unfollow": "Unfollow", "download": "Download"},
)


def any_influencer(s: Situation) -> int:
    """Where only an own rule could care who it is."""
    matters = s.rules_read("influencer", "by", "last_place")
    return s.player(_WHO_DRAWS) if matters else s.table.seats[-1]


def reach(
    s: Situation,
    challenge: str | None = None,
    *,
    cards: Mapping[int, int] | None = None,
    **fields: Any,
) -> None:
    """Start just after this card is drawn, or before any is. Whatever is not given is unknown."""
    s.seat_by_default(*USUAL)
    for seat in s.table.seats:
        for move in (m.Respond, m.SitOut):
            s.has_done(move, seat, 0, 0)
    position = Position(
        round=s.round(),
        influencer=INFLUENCER,
        cards=s.holdings("cards", cards, s.table.options.cards_to_win - 1),
        upgrades=fields["upgrades"] if "upgrades" in fields else s.number(_UPGRADES),
        deck=None,
    )
    s.start(replace(position, **fields))
    if challenge:
        told = s.position
        s.then(m.Draw(by=told.influencer, type=cast(Challenge, challenge)))
        s.assume(s.position.challenge, "The game ends as that card is drawn.")
        # An own rule may have ended the responses, but the scores are told as they are now.
        s.position, s.steps = replace(s.position, cards=told.cards), []


def turn_over(s: Situation, face_up: Iterable[int] | None = None, due: int = LEFT) -> None:
    """Go on to where these phones are face up, or those of all whom the book has respond."""
    p: Position = s.position
    s.assume(p.challenge, "The game is over.")
    if p.challenge != "upgrade":
        up = tuple(sorted({*p.responded, *waiting_for(s.table, p)} if face_up is None else face_up))
        s.position = replace(p, phase="decide", responded=frozenset(up), face_up=up, due=due)


def draw_next(s: Situation, challenge: str) -> None:
    s.assume(s.position.phase != "over", "The game is over.")
    s.position = replace(cleared(s.position), phase="respond", challenge=challenge)


def win_round(s: Situation, winner: int, challenge: str | None = None) -> None:
    """A player wins a card of this type, or of any."""
    draw_next(s, challenge or s.choice(_WON))
    p: Position = s.position
    s.assume(winner != p.influencer or s.attempt(m.Respond(by=winner)).legal)
    rival = next(seat for seat in s.table.seats if seat not in (winner, p.influencer))
    turn_over(s, [winner, rival])
    s.then(win_for(s, winner))


def win_for(s: Situation, winner: int) -> m.Award | m.Pick:
    """The move that gives this round's card to a player."""
    picker = whose_turn(s.table, s.position)
    return m.Award(target=winner) if picker is None else m.Pick(by=int(picker), target=winner)


def who_took(s: Situation, kind: str) -> str:
    """The player who won a card or its Upgrades, by the kind of that event."""
    events = (event for step in s.steps for event in step.events if event.clause.kind == kind)
    seats: list[int] = [event.facts["who"] for event in events]
    s.assume(seats)
    return s.table.players[seats[0]]
