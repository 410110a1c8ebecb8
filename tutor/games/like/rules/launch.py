"""A Launch: flipping Fans and putting them on a Wall."""

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.clause import Note, Objection
from .moves import Flip
from .position import WALLS, Position, add, with_discussion

LAUNCHED = Note(
    "like.launch.supply like.launch.flip like.launch.locked",
    "{who} Launches {fans:Fan} onto the {wall}: {flips}.",
    kind="launched",
)
SET_ASIDE = Note(
    "like.alliance.conditional",
    "That earns {helper} {count:Fan} of the conditional reward, now counted as promised.",
    ruling="conditional-reward",
)
QUESTION_CANCELLED = Note(
    "like.discussion.whats-up",
    "That cancels the “What's up?”; it may be asked again.",
    ruling="question-cancelled",
)
COUNTDOWN_GOES_ON = Note("like.countdown.break", "The Countdown keeps running.")
MORE_THAN_OWNED = Objection("like.launch.supply", "{who} has {most:no Fan} to Launch, not {fans}.")
ALREADY_ON_THE_WALL = Objection(
    "like.launch.supply like.launch.locked",
    "{who} has {most:no Fan} left to Launch, not {fans}. "
    "Those on the Wall stay there until the Discussion ends.",
)


def flip(move: Flip, run: Run) -> tuple[int, int]:
    """The Likes and Losers of a Launch: as the table saw them, or else by chance."""
    if move.fans is None:
        return move.likes, move.losers
    likes = move.likes
    if likes + move.losers != move.fans:
        likes = run.chance.getrandbits(move.fans).bit_count()
    run.record(likes=likes, losers=move.fans - likes, fans=None)
    return likes, move.fans - likes


def own_fans(p: Position, seat: int) -> range:
    return range(1, p.fans[seat] + 1)


def too_many(p: Position, seat: int) -> Objection:
    return ALREADY_ON_THE_WALL if p.on_wall(seat) else MORE_THAN_OWNED


def launch(p: Position, seat: int, move: Flip, run: Run) -> Position:
    """Launch for a player who already has a place on one of the sides."""
    likes, losers = flip(move, run)
    side = p.live.side_of(seat)
    assert side is not None
    run.say(LAUNCHED, who=seat, wall=WALLS[side], likes=likes, losers=losers)

    groups, fresh = [], likes + losers
    for group in p.live.groups:
        if group.seat == seat:
            groups.append(replace(group, likes=group.likes + likes, losers=group.losers + losers))
        elif group.bonus and fresh and group.side != side:
            earned = min(group.bonus, fresh)
            fresh -= earned
            groups.append(replace(group, reward=group.reward + earned, bonus=group.bonus - earned))
            run.say(SET_ASIDE, helper=group.seat, count=earned)
        else:
            groups.append(group)

    answered = p.live.answered or seat == p.tagged
    p = replace(
        p,
        fans=add(p.fans, seat, -likes - losers),
        launched=p.launched | {seat},
        discussion=replace(p.live, groups=tuple(groups), answered=answered),
    )
    if p.live.countdown is not None:
        run.say(COUNTDOWN_GOES_ON)
    return cancel_question(p, run)


def cancel_question(p: Position, run: Run) -> Position:
    if p.discussion is None or p.discussion.asked is None:
        return p
    run.say(QUESTION_CANCELLED)
    return with_discussion(p, asked=None, yielded=frozenset())
