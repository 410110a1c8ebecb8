"""New Friends, and the end of the game."""

from collections.abc import Iterator
from itertools import accumulate, islice, takewhile

from msgspec.structs import replace

from tutor.engine.action import Action, Limit, Run, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.rule import Term
from tutor.engine.table import seam
from .moves import Buy
from .position import LikeTable, Position, add

BOUGHT = Note(
    "like.friends.cost like.friends.eligible",
    "{by} pays {price:Fan} to the Web for {count:Friend}.",
    kind="bought",
    option="friend_cost",
)
LOSER_BUYS = Note("like.friends.eligible", ruling="who-may-buy")
GOAL_REACHED = Note(
    "like.end.trigger",
    "The game ends, because {people} reached the goal of {friends_to_end:Friend}.",
)
GOAL_NOT_BOUGHT = Note("like.end.trigger", ruling="friend-from-a-card")
GOAL_IN_TIMER_MODE = Note("like.timer", ruling="timer")
WON = Note("like.end.winner like.goal", "{winner} has the most Friends, {count}, and wins.")
SHARED = Note(
    "like.end.winner like.goal", "{people} have {count:Friend} each, and share the victory."
)
BUYS_NOTHING = Objection("like.friends.cost", "A purchase is at least 1 Friend.")
TOO_DEAR = Objection(
    "like.friends.cost",
    "At {friend_cost:Fan} each, {count:Friend} would cost {price}, and {by} has {supply:Fan}.",
)
TOO_DEAR_IN_ALL = Objection(
    "like.friends.cost", "{count:Friend} would cost {price:Fan} in all, and {by} has {supply}."
)
_FREE = Term("number", 0)
_SAME_IN_A_PURCHASE = frozenset({"player", "you", "usual", "role", "profile", "round", "players"})


def winners(p: Position) -> tuple[int, ...]:
    most = max(p.friends)
    return p.victors or tuple(seat for seat, friends in enumerate(p.friends) if friends == most)


def goal(t: LikeTable, p: Position, seat: int) -> int:
    return t.number("friends_to_end", p, seat, t.options.friends_to_end)


def cost(t: LikeTable, p: Position, seat: int) -> int:
    """What this player's next Friend costs. Free ones stop at the goal, or they never would."""
    each = t.number("friend_cost", p, seat, t.options.friend_cost)
    return 1 if each == 0 and p.friends[seat] >= goal(t, p, seat) else each


def fans_per_friend(t: LikeTable, p: Position, seat: int) -> int:
    """For weighing Fans against Friends, which a free Friend would make impossible."""
    return cost(t, p, seat) or t.options.friend_cost


def _cost_varies(t: LikeTable) -> bool:
    """Whether one purchase may pay different prices for its Friends."""
    settings = t.own.settings.get("friend_cost", ()) if t.own else ()
    rules = (setting.rule for setting in settings)
    return any(rule.to == _FREE or not rule.reads <= _SAME_IN_A_PURCHASE for rule in rules)


def _costs(t: LikeTable, p: Position, seat: int) -> Iterator[int]:
    """What each Friend costs in turn, if a rule sets the price."""
    while True:
        yield (each := cost(t, p, seat))
        p = replace(p, fans=add(p.fans, seat, -each), friends=add(p.friends, seat, 1))


def price(t: LikeTable, p: Position, seat: int, count: int) -> int:
    if _cost_varies(t):
        return sum(islice(_costs(t, p, seat), count))
    return count * cost(t, p, seat)


def at_the_goal(t: LikeTable, p: Position) -> tuple[int, ...]:
    return tuple(seat for seat in t.seats if p.friends[seat] >= goal(t, p, seat))


@seam
def goal_reached(t: LikeTable, p: Position) -> bool:
    return not t.options.timer_only and bool(at_the_goal(t, p))


def end_game(p: Position, run: Run) -> Position:
    people = winners(p)
    run.say(
        SHARED if len(people) > 1 else WON, winner=people[0], people=people, count=max(p.friends)
    )
    return replace(p, phase="over")


def end_at_goal(t: LikeTable, p: Position, run: Run) -> Position:
    people = at_the_goal(t, p)
    run.say(
        GOAL_REACHED, people=people, friends_to_end=min(goal(t, p, s) for s in people or t.seats)
    )
    if p.bought_goal.isdisjoint(people):
        run.say(GOAL_NOT_BOUGHT)
    if p.last_round:
        run.say(GOAL_IN_TIMER_MODE)
    return end_game(p, run)


@forbids(
    "like.friends.eligible like.discussion.optional",
    "Nobody Launched a Fan this round, so nobody may buy.",
    ruling="who-may-buy",
)
def discussion_was_skipped(t: LikeTable, p: Position, by: int) -> bool:
    return not p.launched and t.options.who_may_buy == "launchers"


@forbids(
    "like.friends.eligible",
    "{by} Launched no Fan in this round's Discussion, so may not buy.",
)
def did_not_launch(t: LikeTable, p: Position, by: int) -> bool:
    return by not in p.launched and t.options.who_may_buy == "launchers"


@forbids("like.friends.cost", "A Friend costs {friend_cost:Fan}, and {by} has {supply}.")
def cannot_afford_one(t: LikeTable, p: Position, by: int) -> bool:
    return p.fans[by] < cost(t, p, by)


@forbids(
    "like.friends.cost like.end.trigger",
    "Nobody buys past {friends_to_end:Friend} at this table. "
    "{by} has {friends}, and asks for {count} more.",
    option="buy_past_goal",
)
def already_at_goal(t: LikeTable, p: Position, by: int) -> bool:
    return not t.options.buy_past_goal and p.friends[by] >= goal(t, p, by)


def friends_within_reach(t: LikeTable, p: Position, by: int, _: None) -> range:
    if _cost_varies(t):
        totals = islice(accumulate(_costs(t, p, by)), MAX_COUNT)
        most = sum(1 for _ in takewhile(lambda total: total <= p.fans[by], totals))
    else:
        most = p.fans[by] // cost(t, p, by)
    if not t.options.buy_past_goal:
        most = min(most, goal(t, p, by) - p.friends[by])
    return range(1, most + 1)


def why_not_that_many(t: LikeTable, p: Position, move: Buy) -> Objection:
    if move.count == 0:
        return BUYS_NOTHING
    total = price(t, p, move.by, move.count)
    if total <= p.fans[move.by]:
        return already_at_goal.objection
    return TOO_DEAR if total == move.count * cost(t, p, move.by) else TOO_DEAR_IN_ALL


def buy(t: LikeTable, p: Position, move: Buy, run: Run) -> Position:
    by, paid = move.by, price(t, p, move.by, move.count)
    run.say(BOUGHT, who=by, count=move.count, price=paid)
    if by in p.lost:
        run.say(LOSER_BUYS)
    if p.friends[by] < goal(t, p, by) <= p.friends[by] + move.count:
        p = replace(p, bought_goal=p.bought_goal | {by})
    p = replace(p, fans=add(p.fans, by, -paid), friends=add(p.friends, by, move.count))
    return end_at_goal(t, p, run) if t.options.end_check == "at_once" and goal_reached(t, p) else p


ACTIONS = (
    Action(
        move=Buy,
        label="buy {count:Friend}",
        apply=buy,
        checks=(discussion_was_skipped, did_not_launch, cannot_afford_one, already_at_goal),
        limits=(Limit("count", friends_within_reach, why_not_that_many),),
        untimely={
            "last_call": Objection(
                "like.round.order like.discussion.last-call like.friends.eligible",
                "Buying waits until {troll} has opened New Friends.",
            ),
            "": Objection(
                "like.round.order like.friends.eligible",
                "Friends are bought in New Friends, and the phase is {phase}.",
            ),
        },
    ),
)
