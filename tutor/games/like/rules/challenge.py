"""The Discussion's two main players: the Challenge, its answer and raises."""

from msgspec.structs import replace

from tutor.engine.action import Action, Limit, Run, Subject, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.table import seam
from .launch import launch, own_fans, too_many
from .moves import Challenge, Launch
from .position import KEYBOARD, TAG_WALL, Discussion, Group, LikeTable, Position

TAGGED = Note(
    "like.challenge.once like.challenge.launch", "{by} Challenges {target}, who must answer."
)
ANSWERED = Note("like.challenge.accept", "{by} answers the Challenge.")
RAISED = Note("like.launch.raise", "{by} raises.")
RAISED_WHILE_AHEAD = Note("like.launch.raise", "{by} raises while ahead.", ruling="raises")
BEFORE_THE_ANSWER = Note("like.challenge.accept", ruling="before-the-answer")
EMPTY_CHALLENGE = Objection(
    "like.challenge.launch", "A Challenge needs at least 1 Fan, and {by} Launched none."
)
EMPTY_ANSWER = Objection(
    "like.challenge.accept", "{by} cannot refuse the Challenge and must Launch at least 1 Fan."
)
EMPTY_RAISE = Objection(
    "like.launch.raise like.launch.supply", "A raise is at least 1 Fan, and {by} Launched none."
)


@forbids("like.challenge.once", "Only the Troll may Challenge, and that is {troll}, not {by}.")
def challenger_is_not_troll(t: LikeTable, p: Position, by: int) -> bool:
    return by != p.troll


@forbids("like.discussion.no-fans", "{by} has no Fans, so cannot Challenge anyone.")
def challenger_has_no_fans(t: LikeTable, p: Position, by: int) -> bool:
    return p.fans[by] == 0


@forbids("like.challenge.once", "{by} must Challenge another player.")
def challenges_self(t: LikeTable, p: Position, by: int, target: int) -> bool:
    return target == by


@forbids("like.discussion.no-fans", "{target} has no Fans, so cannot be Challenged.")
def target_has_no_fans(t: LikeTable, p: Position, by: int, target: int) -> bool:
    return p.fans[target] == 0


def fans_to_launch(t: LikeTable, p: Position, by: int, _: object) -> range:
    return own_fans(p, by)


def why_not_that_challenge(t: LikeTable, p: Position, move: Challenge) -> Objection:
    return too_many(p, move.by) if move.size else EMPTY_CHALLENGE


def challenge(t: LikeTable, p: Position, move: Challenge, run: Run) -> Position:
    run.say(TAGGED)
    sides = Discussion((Group(move.by, KEYBOARD), Group(move.target, TAG_WALL)))
    # A rule or a card can allow a second Challenge in a round.
    p = replace(p, tagged=move.target, discussion=sides, discussion_winner=None, lost=())
    return launch(p, move.by, move, run)


@forbids(
    "like.alliance.terms like.launch.raise",
    "{by} is not in this Discussion. The only way in is an Alliance with {troll} or {tagged}.",
)
def launches_from_outside(t: LikeTable, p: Position, by: int) -> bool:
    return p.live.group_of(by) is None


@forbids(
    "like.alliance.no-raise like.launch.raise",
    "{by} is an Ally, and an Ally Launches only once. Just {troll} and {tagged} may raise.",
)
def ally_raises(t: LikeTable, p: Position, by: int) -> bool:
    return by not in (p.troll, p.tagged) and p.live.group_of(by) is not None


@forbids("like.launch.supply", "{by} has no Fan left to Launch.")
def nothing_to_launch(t: LikeTable, p: Position, by: int) -> bool:
    return p.fans[by] == 0


def why_not_that_launch(t: LikeTable, p: Position, move: Launch) -> Objection:
    if move.size:
        return too_many(p, move.by)
    return EMPTY_ANSWER if move.by == p.tagged and not p.live.answered else EMPTY_RAISE


@seam
def answer_or_raise(t: LikeTable, p: Position, move: Launch, run: Run) -> Position:
    if move.by == p.tagged and not p.live.answered:
        run.say(ANSWERED)
    elif p.answer_due:
        run.say(RAISED)
        run.say(BEFORE_THE_ANSWER)
    else:
        side = p.live.side_of(move.by) or KEYBOARD
        ahead = p.live.likes(side) > p.live.likes(1 - side)
        run.say(RAISED_WHILE_AHEAD if ahead else RAISED)
    return launch(p, move.by, move, run)


ONE_CHALLENGE = Objection(
    "like.challenge.once", "{troll} has already Challenged {tagged}: one Challenge a round."
)

ACTIONS = (
    Action(
        move=Challenge,
        label="Challenge {target:or} with {fans:Fan}[ ({flips})]",
        apply=challenge,
        checks=(challenger_is_not_troll, challenger_has_no_fans),
        subject=Subject("target", (challenges_self, target_has_no_fans)),
        limits=(Limit("fans", fans_to_launch, why_not_that_challenge, measure="size"),),
        untimely={
            "discussion": ONE_CHALLENGE,
            "last_call": Objection(
                "like.challenge.once like.round.order",
                "This round's Discussion is over: there is one Challenge a round.",
            ),
            "": Objection(
                "like.round.order like.challenge.once",
                "A Challenge belongs to the Discussion phase, and the phase is {phase}.",
            ),
        },
    ),
    Action(
        move=Launch,
        label="Launch {fans:Fan}[ ({flips})]",
        apply=answer_or_raise,
        checks=(launches_from_outside, ally_raises, nothing_to_launch),
        limits=(Limit("fans", fans_to_launch, why_not_that_launch, measure="size"),),
        untimely={
            "discussion": Objection(
                "like.challenge.launch like.launch.raise",
                "There is no Wall to Launch onto until {troll} Challenges someone.",
            ),
            "": Objection(
                "like.round.order like.launch.raise",
                "Fans are Launched during a Discussion, and the phase is {phase}.",
            ),
        },
    ),
)
