"""How a situation reaches each point of a round, for Ask and the quick ruling alike."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from msgspec.structs import replace

from tutor.engine.fields import THE_TABLE
from tutor.engine.own.counters import COUNTER_EFFECTS
from tutor.engine.own.language import TIMES
from tutor.engine.own.memory import noted
from tutor.engine.own.rule import OwnRule
from tutor.engine.words import isolated
from tutor.situation.heeding import BYSTANDERS, depends_on
from tutor.situation.situation import Fact, Situation
from tutor.situation.unknown import exactly
from ..rules import moves as m
from ..rules.pick import whose_turn
from ..rules.position import Challenge, Held, Position
from ..rules.respond import waiting_for
from ..rules.rounds import DRAWS_NEXT, cleared

INFLUENCER, LEFT = 0, 1  # seats
USUAL = ("Influencer", "Left", ..., "Right")  # seating
SEAT_OF = {"influencer": INFLUENCER, "other": LEFT}
_WHO_DRAWS = Fact("influencer", "The Influencer", "Who is the Influencer?")
_UPGRADES = Fact("upgrades", "Upgrades waiting", "How many Upgrades are waiting?")
_HELD = Fact("held", "Downloads held", "How many Downloads are held?")
_NAMED = Fact("draws next", "Named to draw next", "Whom has a house rule named to draw next?")
_MOST_HELD = 12
_PHONES = ("face_up", "phones_up", "responded", "sat_out", "waiting_for", "turn")  # in own rules
_STATES = {"waiting": "not ready", "up": "responded", "down": "Unfollowed", "out": "sat out"}
_WON = Fact(
    "challenge",
    "The card",
    "Which type of card is won?",
    {"like": "Like", "unfollow": "Unfollow", "download": "Download"},
)


def any_influencer(s: Situation) -> int:
    """Where only an own rule could care who it is."""
    matters = s.rules_read("influencer", "by", "last_place", *_PHONES)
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
    most = None if s.table.sets("cards_to_win") else s.table.options.cards_to_win - 1
    if not fields.get("held") and s.rules_read("pending"):
        held = range(exactly(s.number(_HELD, 0, _MOST_HELD)))
        fields["held"] = tuple(Held(-number, LEFT, frozenset(), 0) for number in held)
    position = Position(
        round=s.round(),
        influencer=INFLUENCER,
        cards=s.holdings("cards", cards, most),
        upgrades=fields["upgrades"] if "upgrades" in fields else s.number(_UPGRADES),
        deck=None,
    )
    s.start(replace(position, **fields))
    if challenge:
        told = s.position
        # An own rule may end the responses, but scores and counters are told as they are now.
        scoring = {"gain_cards", "lose_cards", *COUNTER_EFFECTS}
        after = [rule for rule in s.rules if rule.on == ("draw",) and rule.effects]
        with s.leaving_out([r for r in after if scoring.issuperset(e.do for e in r.effects)]):
            s.then(m.Draw(by=told.influencer, type=cast(Challenge, challenge)))
        s.assume(s.position.challenge, "The game ends as that card is drawn.")
        s.position, s.steps = replace(s.position, cards=told.cards), []


def _state_of(s: Situation, seat: int, *possible: str) -> str:
    """What a player whom the question leaves out has done. Unless a rule cares, the first."""
    state, name = possible[0], s.table.players[seat]
    if possible[1:] and (
        s.rules_read(*_PHONES) or (s.rules_read(*TIMES) and s.rules_read(BYSTANDERS))
    ):
        ask = f"What has {isolated(name)} done in this round?"
        options = {one: _STATES[one] for one in possible}
        state = s.choice(Fact(f"{name} this round", f"{isolated(name)} has", ask, options))
    for move, made in ((m.Respond, state in ("up", "down")), (m.SitOut, state == "out")):
        s.has_done(move, seat, int(made), int(made))
    return state


def others_act(s: Situation, *possible: str, but: Iterable[int] = ()) -> None:
    """Go on to where those who are still to respond are each in one of these states."""
    p: Position = s.position
    seats = [seat for seat in waiting_for(s.table, p) if seat not in but]
    states = {seat: _state_of(s, seat, *possible) for seat in seats}
    responded = p.responded.union(seat for seat in seats if states[seat] in ("up", "down"))
    sat_out = p.sat_out.union(seat for seat in seats if states[seat] == "out")
    s.position = replace(p, responded=responded, sat_out=sat_out)


def turn_over(
    s: Situation, face_up: Iterable[int] | None = None, due: int = LEFT, *, only: bool = True
) -> None:
    """Go on to where these phones are face up, and `only` these if the question says so.

    By default they are those of the players on either side of the Influencer, and of any others.
    """
    p: Position = s.position
    s.assume(p.challenge, "The game is over.")
    if p.challenge == "upgrade":
        return
    waiting = {*waiting_for(s.table, p)}
    if face_up is None:
        face_up, only = waiting & {*s.table.seats[:3], s.table.seats[-1]}, False
    up = {*face_up} if only else {*face_up, *p.responded}
    possible = ["up"] if not only else []
    possible += ["down", "out"] if p.challenge == "unfollow" else ["out"]
    states = {seat: _state_of(s, seat, "up") for seat in up}
    for seat in sorted(waiting - up):
        states[seat] = _state_of(s, seat, *possible)
    s.position = replace(
        p,
        phase="decide",
        responded=p.responded.union(seat for seat in states if states[seat] != "out"),
        sat_out=p.sat_out.union(seat for seat in states if states[seat] == "out"),
        face_up=tuple(sorted(seat for seat in states if states[seat] == "up")),
        due=due,
    )


def named_earlier(s: Situation) -> None:
    """A rule on an earlier move may have named the next Influencer already."""
    if any({*rule.on} - {"card_won", "round_ends"} for rule in s.rules_that("draw_next")):
        seat = int(s.player(_NAMED, nobody=True))
        s.position = noted(s.position, DRAWS_NEXT, None if seat == THE_TABLE else seat)


def draw_next(s: Situation, challenge: str) -> None:
    s.assume(s.position.phase != "over", "The game is over.")
    s.position = replace(cleared(s.position), phase="respond", challenge=challenge)


def win_round(s: Situation, winner: int, challenge: str | None = None) -> None:
    """A player wins a card of this type, or of any."""
    draw_next(s, challenge or s.choice(_WON))
    p: Position = s.position
    s.assume(winner != p.influencer or s.attempt(m.Respond(by=winner)).legal)
    rival = next(seat for seat in s.table.seats if seat not in (winner, p.influencer))
    turn_over(s, [winner, rival], only=p.challenge == "unfollow")
    with s.leaving_out(kept_by_the_others(s)):
        s.then(win_for(s, winner))


def kept_by_the_others(s: Situation) -> list[OwnRule]:
    """The rules that forbid a move because of what other players have or have done.

    Where a move is said to have happened, they are taken to have been kept.
    """
    language, forbidding = s.table.ruleset.language, (r for r in s.rules if r.kind == "forbid")
    return [rule for rule in forbidding if depends_on(language, rule) & {*_PHONES, BYSTANDERS}]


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
