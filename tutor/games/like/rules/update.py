"""Update: discard if you like, then draw in turn."""

from msgspec.structs import replace

from tutor.engine.action import BY_THE_CHECKS, Action, Limit, Run, Subject, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.table import seam
from . import piles
from .moves import Discard, Draw
from .position import LikeTable, Position

DREW = Note("like.update.draw", "{by} draws {count:no card}.", kind="drew")
FULL_HAND = Note(
    "like.update.hand-limit like.update.draw",
    "{by} holds {hand:card} and the limit is {hand_limit}, so draws nothing.",
)
UP_TO_LIMIT = Note(
    "like.update.hand-limit",
    "The Troll would draw 2, but a hand holds at most {hand_limit}.",
    ruling="troll-draw",
)
NO_ROOM = Note(
    "like.update.hand-limit",
    "{by} would draw {count}, but holds at most {hand_limit:card}.",
    ruling="troll-draw",
)
DISCARDED = Note("like.update.discard", "{by} discards {title} before drawing.", kind="discarded")
WITH_ROOM_TO_SPARE = Note("like.update.discard", ruling="discard-window")
WRONG_COUNT = Objection(
    "like.update.draw",
    "{by} draws {most:card}, not {count}: the Troll's share is 2 and everyone else's is 1.",
)
NOT_THEIR_SHARE = Objection("like.update.draw", "{by} draws {most:no card}, not {count}.")
OVER_THE_LIMIT = Objection(
    "like.update.hand-limit like.update.draw",
    "{by} holds {hand:card} and the limit is {hand_limit}, so draws {most}, not {count}.",
)
TOO_FEW_LEFT = Objection(
    "like.update.reshuffle like.update.draw",
    "The deck and the History hold just {most:card}, so {by} cannot draw {count}.",
    ruling="empty-deck",
)


def next_to_draw(t: LikeTable, p: Position) -> int:
    assert p.troll is not None
    # Not a count of those who have drawn: the table may have let one draw out of turn.
    for seat in t.clockwise_from(p.troll):
        if seat not in p.done:
            return seat
    return p.troll


def usual_share(p: Position, seat: int) -> int:
    return 2 if seat == p.troll else 1


def share(t: LikeTable, p: Position, seat: int) -> int:
    return t.number("cards_drawn", p, seat, usual_share(p, seat))


@seam
def cards_due(t: LikeTable, p: Position, seat: int) -> int:
    room = piles.hand_limit(t, p, seat) - len(p.hands[seat])
    if room <= 0:
        return 0
    if t.options.troll_draw == "full_then_discard":
        return share(t, p, seat)
    return min(share(t, p, seat), room)


@forbids("like.update.draw", "{by} has already drawn in this Update.")
def has_drawn(t: LikeTable, p: Position, by: int) -> bool:
    return by in p.done


@forbids("like.update.draw", "The Troll, {troll}, draws before anyone else.")
def before_the_troll(t: LikeTable, p: Position, by: int) -> bool:
    return not p.done and by != p.troll


@forbids(
    "like.update.draw",
    "Drawing goes clockwise from the Troll, so {turn} draws before {by}.",
    ruling="draw-order",
)
def out_of_turn(t: LikeTable, p: Position, by: int) -> bool:
    return by != next_to_draw(t, p)


def draw_count(t: LikeTable, p: Position, by: int, _: None) -> range:
    due = piles.drawable(p, cards_due(t, p, by))
    return range(due, due + 1)


def why_not_that_many(t: LikeTable, p: Position, move: Draw) -> Objection:
    due = cards_due(t, p, move.by)
    if piles.drawable(p, due) < due:
        return TOO_FEW_LEFT
    if due < share(t, p, move.by):
        return OVER_THE_LIMIT
    return WRONG_COUNT if due == usual_share(p, move.by) else NOT_THEIR_SHARE


def draw(t: LikeTable, p: Position, move: Draw, run: Run) -> Position:
    due = cards_due(t, p, move.by)
    wanted = share(t, p, move.by)
    if due == 0 and wanted:
        run.say(FULL_HAND)
    else:
        run.say(DREW, who=move.by, count=piles.drawable(p, due))
        if due < wanted:
            run.say(UP_TO_LIMIT if wanted == usual_share(p, move.by) else NO_ROOM, count=wanted)
    p = piles.draw(t, p, move.by, due, run)
    return replace(p, done=p.done | {move.by}, full_hands=p.full_hands - {move.by})


@forbids(
    "like.update.discard",
    "{by} has already drawn. Discarding comes before your own draw.",
    ruling="discard-window",
)
def discards_after_drawing(t: LikeTable, p: Position, by: int) -> bool:
    return by in p.done


@forbids("like.update.discard", "{by} has no card to discard.")
def nothing_to_discard(t: LikeTable, p: Position, by: int) -> bool:
    return not p.hands[by]


@forbids("like.update.discard", "{by} does not hold {title}.")
def discard_not_held(t: LikeTable, p: Position, by: int, card: str | None) -> bool:
    return card is not None and piles.find(p.hands[by], card) is None


def cards_in_hand(t: LikeTable, p: Position, by: int) -> list[str | None]:
    return list(dict.fromkeys(p.hands[by]))


def full_hands(t: LikeTable, p: Position) -> frozenset[int]:
    return frozenset(
        [seat for seat in t.seats if len(p.hands[seat]) >= piles.hand_limit(t, p, seat)]
    )


def discard(t: LikeTable, p: Position, move: Discard, run: Run) -> Position:
    was_full = move.by in p.full_hands or len(p.hands[move.by]) >= piles.hand_limit(t, p, move.by)
    p, card = piles.spend(t, p, move.by, move.card, run)
    run.record(card=move.card or card)
    run.say(DISCARDED, who=move.by, count=1)
    if not was_full:
        run.say(WITH_ROOM_TO_SPARE)
    return piles.to_history(p, card)


ACTIONS = (
    Action(
        move=Draw,
        label="draw[ {count:card}]",
        apply=draw,
        checks=(has_drawn, before_the_troll, out_of_turn),
        limits=(Limit("count", draw_count, why_not_that_many, optional=True),),
        untimely={
            "update": BY_THE_CHECKS,
            "": Objection(
                "like.update.draw like.round.order",
                "Cards are drawn in Update, and the phase is {phase}.",
            ),
        },
    ),
    Action(
        move=Discard,
        label="discard {title:or}",
        apply=discard,
        checks=(discards_after_drawing, nothing_to_discard),
        subject=Subject("card", (discard_not_held,), cards_in_hand),
        untimely={
            "update": BY_THE_CHECKS,
            "": Objection(
                "like.update.discard like.round.order",
                "Cards are discarded freely only in Update, and the phase is {phase}.",
                ruling="discard-window",
            ),
        },
        aside=True,
        secret=True,
    ),
)
