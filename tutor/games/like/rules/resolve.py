"""Carrying out a card's effects. An effect takes no more than there is."""

from collections.abc import Iterable

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.clause import Note
from . import effects as e
from . import piles
from .friends import goal_reached
from .moves import Adjust
from .payout import end_discussion
from .position import LikeTable, Position, add, put, with_discussion, with_fans

FANS_GAINED = Note("", "{who} gains {count:no Fan}.", kind="fans_gained")
FANS_LOST = Note("", "{who} loses {count:no Fan}.", kind="fans_lost")
FANS_STOLEN = Note("", "{who} takes {count:no Fan} from {other}.", kind="fans_passed")
FRIENDS_GAINED = Note("", "{who} gains {count:no Friend}.", kind="friends_gained")
AT_THE_GOAL = Note(
    "like.end.trigger",
    "That reaches the goal, which counts at the end of New Friends.",
    ruling="friend-from-a-card",
)
FRIENDS_LOST = Note("", "{who} loses {count:no Friend}.", kind="friends_lost")
CARDS_DRAWN = Note("", "{who} draws {count:no card}.", kind="drew")
CARDS_DISCARDED = Note("", "{who} discards {count:no card}.", kind="discarded")
PROFILE_REMOVED = Note(
    "like.cards.profile", "{who}'s Profile goes to the History.", kind="profile_discarded"
)
NO_PROFILE = Note("", "{who} has no Profile to lose.")
WALL_CHANGED = Note(
    "",
    "{who}'s group on the Wall now shows {likes:no Like}[ and {losers:Loser}].",
    kind="wall_changed",
)
NOT_ON_A_WALL = Note("", "{who} has no place on a Wall, so no Wall changes.")
WALL_IS_SAFE = Note("like.launch.locked", "{who}'s Fans on the Wall stay where they are.")
PROMISE_IS_SAFE = Note(
    "like.alliance.binding",
    "{who} keeps {count:Fan} set aside for an Ally's condition, out of any card's reach.",
    ruling="worded-condition",
)
CUT_SHORT = Note("", "That ends the Discussion.")
NO_DISCUSSION = Note("", "There is no Discussion to end.")


def resolve(t: LikeTable, p: Position, by: int, effects: Iterable[e.Effect], run: Run) -> Position:
    for effect in effects:
        if isinstance(effect, e.EndDiscussion):
            run.say(CUT_SHORT if p.discussion else NO_DISCUSSION)
            p = end_discussion(t, p, run) if p.discussion else p
        else:
            p = _on_player(t, p, by if effect.who is None else effect.who, effect, run)
    return p


def _on_player(t: LikeTable, p: Position, who: int, effect: e.OnPlayer, run: Run) -> Position:
    match effect:
        case e.GainFans(count=count):
            run.say(FANS_GAINED, who=who, count=count)
            return with_fans(p, who, count)
        case e.LoseFans():
            count = min(effect.count, _within_reach(p, who, run))
            run.say(FANS_LOST, who=who, count=count)
            if count < effect.count:
                _spare_the_rest(p, who, effect.count, run)
            return with_fans(p, who, -count)
        case e.StealFans(victim=victim):
            count = min(effect.count, _within_reach(p, victim, run))
            run.say(FANS_STOLEN, who=who, other=victim, count=count)
            _spare_the_rest(p, victim, effect.count, run)
            return with_fans(with_fans(p, victim, -count), who, count)
        case e.GainFriends(count=count):
            run.say(FRIENDS_GAINED, who=who, count=count)
            gained = replace(p, friends=add(p.friends, who, count))
            if goal_reached(t, gained) and not goal_reached(t, p) and p.phase != "over":
                run.say(AT_THE_GOAL)
            return gained
        case e.LoseFriends():
            count = min(effect.count, p.friends[who])
            run.say(FRIENDS_LOST, who=who, count=count)
            return replace(p, friends=add(p.friends, who, -count))
        case e.DrawCards(count=count):
            run.say(CARDS_DRAWN, who=who, count=piles.drawable(p, count))
            return piles.draw(t, p, who, count, run)
        case e.DiscardCards():
            count = min(effect.count, len(p.hands[who]))
            run.say(CARDS_DISCARDED, who=who, count=count)
            return piles.discard(t, p, who, count, run)
        case e.ChangeWall():
            return _change_wall(p, who, effect, run)
        case _:
            return _remove_profile(p, who, run)


def _within_reach(p: Position, seat: int, run: Run) -> int:
    return p.fans[seat] if isinstance(run.move, Adjust) else p.fans[seat] - p.set_aside(seat)


def _spare_the_rest(p: Position, seat: int, wanted: int, run: Run) -> None:
    reach = _within_reach(p, seat, run)
    if reach < min(wanted, p.fans[seat]):
        run.say(PROMISE_IS_SAFE, who=seat, count=p.fans[seat] - reach)
    if wanted > p.fans[seat] and p.on_wall(seat):
        run.say(WALL_IS_SAFE, who=seat)


def _change_wall(p: Position, who: int, effect: e.ChangeWall, run: Run) -> Position:
    old = p.discussion.group_of(who) if p.discussion else None
    if old is None:
        run.say(NOT_ON_A_WALL, who=who)
        return p
    likes, losers = max(0, old.likes + effect.likes), max(0, old.losers + effect.losers)
    run.say(WALL_CHANGED, who=who, likes=likes, losers=losers)
    groups = p.live.groups
    new = replace(old, likes=likes, losers=losers)
    return with_discussion(p, groups=put(groups, groups.index(old), new))


def _remove_profile(p: Position, who: int, run: Run) -> Position:
    """With two Profiles in play, the newer one goes."""
    if not p.profiles[who]:
        run.say(NO_PROFILE, who=who)
        return p
    run.say(PROFILE_REMOVED, who=who, count=1)
    *kept, gone = p.profiles[who]
    return piles.to_history(replace(p, profiles=put(p.profiles, who, tuple(kept))), gone)
