"""A late arrival and a player who leaves. The book is silent on both, so all of this is ours."""

from functools import partial

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.clause import Note, Objection
from tutor.engine.fields import Reseating
from tutor.engine.seating import Join, Leave, among_the_rest, renumbered, seating
from .pick import whose_turn
from .position import PhonesTable, Position
from .rounds import end_if_settled, release_upgrades

JOINED = Note(
    "phones.players", "{name} sits down on {who}'s left, with no cards.", ruling="late-arrival"
)
TOO_LATE = Note(
    "phones.players", "The phones are already turned over, so {name} sits this one out."
)
LEFT = Note("phones.players", "{target} leaves, and their cards leave the game.", ruling="leaving")
NEW_INFLUENCER = Note("phones.players", "{who} is the Influencer instead.")
HANDED_ON = Note("phones.players", "{who} now holds the Download from round {count}.")
NEW_TURN = Note("phones.players", "The turn is now {who}'s.")
CARD_IN_PLAY = Objection(
    "phones.players",
    "{target} is the Influencer, and can leave once this round has ended.",
    ruling="leaving",
)
FACE_UP = Objection(
    "phones.players",
    "{target}'s phone is face up. They can leave once it is down or this round has ended.",
    ruling="leaving",
)


def join(t: PhonesTable, p: Position, move: Join, run: Run) -> Position:
    seat = move.seat(len(t.seats))
    run.say(JOINED, who=seat - 1)
    p = reseated(p, move)
    if p.phase == "decide":
        run.say(TOO_LATE)
        p = replace(p, sat_out=p.sat_out | {seat})
    held = tuple([replace(card, sat_out=card.sat_out | {seat}) for card in p.held])
    return replace(p, cards=move.inserted(p.cards, 0), held=held)


def leave(t: PhonesTable, p: Position, move: Leave, run: Run) -> Position:
    seat, left, turn = move.target, t.left_of(move.target), whose_turn(t, p)
    if seat == p.influencer and p.challenge:
        raise run.refuse(CARD_IN_PLAY)
    if seat in p.face_up:
        raise run.refuse(FACE_UP)
    run.say(LEFT)
    if seat == p.influencer:
        run.say(NEW_INFLUENCER, who=left)
        p = replace(p, influencer=left)
    held = []
    for card in p.held:
        if card.holder == seat:
            run.say(HANDED_ON, who=left, count=card.round)
        held.append(replace(card, holder=left, inherited=True) if card.holder == seat else card)
    p = replace(p, held=tuple(held), due=left if p.due == seat else p.due)
    p, rest = replace(reseated(p, move), cards=move.removed(p.cards)), t.after(move)
    p = release_upgrades(rest, p, run)
    if turn is not None and (turn == seat or move.moved(turn) != whose_turn(rest, p)):
        among_the_rest(t, move, run, lambda told: told.say(NEW_TURN, who=whose_turn(rest, p)))
    if p.phase == "draw" and p.deck == ():
        return among_the_rest(t, move, run, partial(end_if_settled, rest, p))
    return p


def reseated(p: Position, move: Reseating) -> Position:
    """With every seat that the position names brought up to date, and a leaver's dropped."""

    def some(seats: frozenset[int]) -> frozenset[int]:
        return frozenset(renumbered(seats, move))

    return replace(
        p,
        influencer=move.moved(p.influencer),
        due=None if p.due is None else move.moved(p.due),
        responded=some(p.responded),
        sat_out=some(p.sat_out),
        face_up=renumbered(p.face_up, move),
        held=tuple(
            replace(h, holder=move.moved(h.holder), sat_out=some(h.sat_out)) for h in p.held
        ),
    )


ACTIONS = seating("phones.players", "late-arrival", Join, join, leave)
