"""Unfollow: phones are turned down in turn, until two are left and someone picks."""

from msgspec.structs import replace

from tutor.engine.action import Action, Run, Subject, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.table import seam
from .moves import Unfollow
from .position import PhonesTable, Position

FINALISTS = 2

UNFOLLOWED = Note("phones.unfollow.order", "{by} unfollows {target}.")
BY_THE_ELIMINATED = Note(
    "phones.unfollow.eliminated", "A player whose phone is down still takes their turn."
)
OWN_PHONE = Note(
    "phones.unfollow.order phones.unfollow.eliminated",
    "{by} turns down their own phone, which is allowed.",
)
NEXT_TURN = Note("phones.unfollow.order", "{who} is next to unfollow someone.")
LAST_TWO = Note(
    "phones.unfollow.last-two",
    "The last two are {people}, and {picker} picks the winner.",
)


@seam
def last_two_picker(t: PhonesTable, p: Position) -> int:
    assert p.due is not None
    start = p.due
    if t.options.last_two == "skip_both" and {start, t.left_of(start)} & set(p.face_up):
        start += 2
    return next(seat for seat in t.clockwise_from(start) if seat not in p.face_up)


@seam
def begin_turn(t: PhonesTable, p: Position, due: int, run: Run) -> Position:
    p = replace(p, due=due)
    if len(p.face_up) == FINALISTS:
        run.say(LAST_TWO, people=p.face_up, picker=last_two_picker(t, p))
    else:
        run.say(NEXT_TURN, who=due)
    return p


@forbids(
    "phones.unfollow.order",
    "Turns start left of the Influencer and go clockwise, so this one is {turn}'s, not {by}'s.",
)
def not_their_turn(t: PhonesTable, p: Position, by: int) -> bool:
    return by != p.due


@forbids(
    "phones.unfollow.order phones.unfollow.eliminated",
    "{target}'s phone is not face up, and a turn must put one down.",
    ruling="unfollow-turn",
)
def already_down(t: PhonesTable, p: Position, by: int, target: int) -> bool:
    return target not in p.face_up


def unfollow(t: PhonesTable, p: Position, move: Unfollow, run: Run) -> Position:
    run.say(OWN_PHONE if move.target == move.by else UNFOLLOWED)
    if move.by not in p.face_up:
        run.say(BY_THE_ELIMINATED)
    p = replace(p, face_up=tuple([seat for seat in p.face_up if seat != move.target]))
    return begin_turn(t, p, t.left_of(move.by), run)


ACTIONS = (
    Action(
        move=Unfollow,
        label="unfollow {target:or}",
        apply=unfollow,
        checks=(not_their_turn,),
        subject=Subject("target", (already_down,)),
        untimely={
            "draw": Objection("phones.round.draw phones.unfollow.order", "No card is in play."),
            "respond": Objection(
                "phones.round.reveal phones.unfollow.order",
                "Phones are unfollowed only after an Unfollow card's responses are turned over.",
            ),
            "decide.last_two": Objection(
                "phones.unfollow.last-two",
                "Only two phones are up, so nobody unfollows: {turn} picks the winner.",
            ),
            "decide.like": Objection(
                "phones.like.judge phones.unfollow.order",
                "Nobody is unfollowed on a Like card: {influencer} picks the winner.",
            ),
            "decide.download": Objection(
                "phones.download.winner phones.unfollow.order",
                "Nobody is unfollowed on a Download card: the card itself says who wins.",
            ),
        },
    ),
)
