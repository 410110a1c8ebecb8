"""The two ways to close a Discussion: "What's up?" and the Countdown."""

from tutor.engine.action import BY_THE_CHECKS, Action, Run, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.table import seam
from .moves import Countdown, CountdownZero, Nothin, WhatsUp
from .payout import end_discussion, leading_side
from .position import KEYBOARD, TAG_WALL, LikeTable, Position, with_discussion

ASKED = Note(
    "like.discussion.whats-up",
    "{by} asks “What's up?”. The Discussion ends on a “Nothin” from {people}.",
)
ASKED_BY_RULING = Note("like.discussion.whats-up", ruling="who-asks")
NO_ANSWER_OWED = Note(
    "like.challenge.accept", "{tagged} has no Fan left, so owes no Launch.", ruling="stripped"
)
YIELDED = Note(
    "like.discussion.whats-up", "{by} answers “Nothin”.[ The table still waits for {people}.]"
)
STARTED = Note(
    "like.countdown.once",
    "{by} starts the Countdown. The Discussion ends at zero, unless someone plays a card.",
)
ZERO = Note("like.countdown.zero", "The Countdown reaches zero.")
BROKEN = Note("like.countdown.break", "The card breaks {who}'s Countdown.")


def must_answer(t: LikeTable, p: Position) -> tuple[int, ...]:
    """Who has yet to say "Nothin"."""
    if p.discussion is None or p.discussion.asked is None:
        return ()
    rivals = p.discussion.on_side(p.discussion.asked)
    if t.options.yield_by == "main_player":
        rivals = rivals[:1]
    return tuple(sorted([g.seat for g in rivals if g.seat not in p.discussion.yielded]))


@forbids(
    "like.challenge.accept",
    "{tagged} must Launch at least 1 Fan before anyone can try to end the Discussion.",
    ruling="before-the-answer",
)
def before_the_answer(t: LikeTable, p: Position, by: int) -> bool:
    return p.answer_due


@forbids(
    "like.discussion.whats-up",
    "Only the leading side asks “What's up?”. With {score}, that is {winner}'s, "
    "and {by} is not on it.",
    ruling="who-asks",
)
def asker_is_not_ahead(t: LikeTable, p: Position, by: int) -> bool:
    return p.live.side_of(by) != leading_side(t, p.live)


def whats_up(t: LikeTable, p: Position, move: WhatsUp, run: Run) -> Position:
    discussion = p.live
    rivals = 1 - leading_side(t, discussion)
    p = with_discussion(p, asked=rivals, yielded=frozenset())
    run.say(ASKED, people=must_answer(t, p))
    tied = discussion.likes(KEYBOARD) == discussion.likes(TAG_WALL)
    if tied or move.by not in (p.troll, p.tagged):
        run.say(ASKED_BY_RULING)
    if not discussion.answered:
        run.say(NO_ANSWER_OWED)
    return p


@forbids(
    "like.discussion.whats-up",
    "{by} owes no answer.[ The table is waiting for a “Nothin” from {people}.]",
)
def answer_is_not_theirs(t: LikeTable, p: Position, by: int) -> bool:
    return by not in must_answer(t, p)


def nothin(t: LikeTable, p: Position, move: Nothin, run: Run) -> Position:
    p = with_discussion(p, yielded=p.live.yielded | {move.by})
    waiting = must_answer(t, p)
    run.say(YIELDED, people=waiting)
    return p if waiting else end_discussion(t, p, run)


@forbids("like.countdown.once", "Only the main players, {troll} and {tagged}, have a Countdown.")
def counter_is_not_main(t: LikeTable, p: Position, by: int) -> bool:
    return by not in (p.troll, p.tagged)


@forbids(
    "like.countdown.once like.countdown.break",
    "{by} has used their one Countdown in this Discussion: a card broke it.",
    ruling="broken-countdown",
)
def countdown_is_spent(t: LikeTable, p: Position, by: int) -> bool:
    return by in p.live.broken and t.options.broken_countdown == "spent"


def countdown(t: LikeTable, p: Position, move: Countdown, run: Run) -> Position:
    run.say(STARTED)
    if not p.live.answered:
        run.say(NO_ANSWER_OWED)
    return with_discussion(p, countdown=move.by)


def countdown_zero(t: LikeTable, p: Position, move: CountdownZero, run: Run) -> Position:
    run.say(ZERO)
    return end_discussion(t, p, run)


@seam
def break_countdown(t: LikeTable, p: Position, run: Run) -> Position:
    if p.discussion is None or p.discussion.countdown is None:
        return p
    counter = p.discussion.countdown
    run.say(BROKEN, who=counter)
    return with_discussion(p, countdown=None, broken=p.discussion.broken | {counter})


def _no_discussion(rule: str, what: str) -> dict[str, Objection]:
    return {
        "discussion": Objection(
            rule, f"{what} needs a Discussion, and nobody has been Challenged."
        ),
        "": Objection(
            f"{rule} like.round.order",
            f"{what} belongs to a Discussion, and the phase is {{phase}}.",
        ),
    }


ONE_AT_A_TIME = Objection(
    "like.countdown.once", "A Countdown is already running.", ruling="one-countdown"
)

ACTIONS = (
    Action(
        move=WhatsUp,
        label="ask “What's up?”",
        apply=whats_up,
        checks=(before_the_answer, asker_is_not_ahead),
        untimely={
            "discussion.tagged": BY_THE_CHECKS,
            **_no_discussion("like.discussion.whats-up", "“What's up?”"),
        },
    ),
    Action(
        move=Nothin,
        label="answer “Nothin”",
        apply=nothin,
        checks=(answer_is_not_theirs,),
        untimely={
            "discussion.tagged": Objection(
                "like.challenge.accept like.discussion.whats-up",
                "Nobody can yield yet: {tagged} must Launch at least 1 Fan.",
            ),
            "": Objection("like.discussion.whats-up", "No “What's up?” is waiting for an answer."),
        },
    ),
    Action(
        move=Countdown,
        label="start the Countdown",
        apply=countdown,
        checks=(before_the_answer, counter_is_not_main, countdown_is_spent),
        untimely={
            "discussion.tagged": BY_THE_CHECKS,
            "discussion.countdown": ONE_AT_A_TIME,
            "discussion.both": ONE_AT_A_TIME,
            **_no_discussion("like.countdown.once", "A Countdown"),
        },
    ),
    Action(
        move=CountdownZero,
        label="let the Countdown reach zero",
        apply=countdown_zero,
        untimely={
            "": Objection(
                "like.countdown.zero like.countdown.break",
                "No Countdown is running, so none can reach zero."
                "[ Broken by a card: the count of {people}.]",
            )
        },
    ),
)
