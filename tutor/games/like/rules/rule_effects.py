"""The effects that only a rule or a pack's card has: on hands, on flips and on the flow of play."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.clause import Note, Objection
from tutor.engine.own.memory import noted
from tutor.engine.words import listed
from . import piles
from .agreements import let_lapse
from .alliances import cards_due
from .cards import titled
from .friends import end_game
from .payout import end_discussion
from .position import (
    TAG_WALL,
    Discussion,
    Group,
    LikeTable,
    Position,
    add,
    put,
    with_discussion,
    with_fans,
)
from .resolve import FANS_GAINED, NOT_ON_A_WALL, WALL_CHANGED
from .rounds import NEXT_TROLL

Values = Mapping[str, Any]

SWAPPED = Note("", "{who} and {other} swap hands.")
CARDS_TAKEN = Note("", "{who} takes {count:no card} from {other}.", kind="cards_passed")
LOOKED = Note("", "{who} looks at {other}'s hand.", kind="looked")
SEEN = Note("", "{other} holds {cards}.")
FRIENDS_TAKEN = Note("", "{who} takes {count:no Friend} from {other}.")
FLIPPED = Note("like.launch.flip", "{who} flips {count:no Fan}, and gets {flipped:no Like}.")
TAKEN_OFF = Note("", "{who} takes {count:no Fan} back from the Wall.")
TAG_MOVED = Note("", "{who} is Tagged instead of {other}.")
TAG_STAYS = Note("", "The Tag cannot move to {who} now.")
AGAIN = Note("", "{troll} may Challenge once more this round.")
NOT_AGAIN = Note("", "A second Challenge has to wait for a Discussion to be paid out in full.")
NAMED_TROLL = Note("like.round.next-troll", "{who} will be the next Troll.")
CALLED_OFF = Note("like.end.winner", "That ends the game.")
GIVEN_TO = Note("like.end.winner", "The game ends, and goes to {people}.")
NOT_THERE_TO_TAKE = Objection("like.cards.any-time", "{who} does not hold {title}.")
TOO_MANY_LIKES = Objection(
    "like.launch.flip like.cards.post", "{count:Fan} cannot show {flipped:Like}."
)


def swap_hands(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
    one, other = values["who"], values["with"]
    run.say(SWAPPED, who=one, other=other)
    first, second = p.hands[one], p.hands[other]
    if one == other:
        return p
    p = replace(p, hands=put(put(p.hands, one, ()), other, ()))
    return piles.gain(t, piles.gain(t, p, one, tuple(second), run), other, tuple(first), run)


def take_cards(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
    """Chance picks each card, unless the move's `drawn` names it."""
    who, victim = values["who"], values["from"]
    count, cards = min(values["count"], len(p.hands[victim])), []
    run.say(CARDS_TAKEN, who=who, other=victim, count=count)
    for _ in range(count):
        hand, name = p.hands[victim], run.next_named("drawn", who, victim)
        if name is None and None not in hand:
            name = hand[run.chance.randrange(len(hand))]
            run.record_named("drawn", name)
        if (index := piles.find(hand, name)) is None:
            raise run.refuse(NOT_THERE_TO_TAKE, who=victim, title=titled(t, name))
        cards.append(hand[index] or name)
        p = replace(p, hands=put(p.hands, victim, piles.without(hand, index)))
    return piles.gain(t, p, who, tuple(cards), run)


def look_at_hand(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
    who, other = values["who"], values["from"]
    run.say(LOOKED, who=who, other=other)
    if None not in p.hands[other]:  # at a real table, the player sees for themselves
        cards = listed([f"“{name}”" for name in p.hands[other]]) or "no card"
        run.reveal(SEEN, to=(who, other), other=other, cards=cards)
    return p


def steal_friends(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
    who, victim = values["who"], values["from"]
    count = min(values["count"], p.friends[victim])
    run.say(FRIENDS_TAKEN, who=who, other=victim, count=count)
    return replace(p, friends=add(add(p.friends, victim, -count), who, count))


def _flip(seat: int, count: int, run: Run) -> int:
    """The Likes of so many Fans: as the move's `flipped` gives them, or else by chance."""
    likes: int | None = run.next_named("flipped")
    if likes is None:
        likes = run.chance.getrandbits(count).bit_count()
        run.record_named("flipped", likes)
    if likes > count:
        raise run.refuse(TOO_MANY_LIKES, count=count, flipped=likes)
    run.say(FLIPPED, who=seat, count=count, flipped=likes)
    return likes


def flip_for_fans(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
    likes = _flip(values["who"], int(values["count"]), run)
    run.say(FANS_GAINED, who=values["who"], count=likes)
    return with_fans(p, values["who"], likes)


def _on_a_wall(change: Any) -> Any:
    """An effect on a player's group. `change(group, count, run)` gives its Likes and Losers."""

    def apply(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
        who = values["who"]
        if not (old := p.discussion and p.discussion.group_of(who)):
            run.say(NOT_ON_A_WALL, who=who)
            return p
        likes, losers = change(old, values["count"], run)
        if returned := old.size - likes - losers:
            run.say(TAKEN_OFF, who=who, count=returned)
        run.say(WALL_CHANGED, who=who, likes=likes, losers=losers)
        new, groups = replace(old, likes=likes, losers=losers), p.live.groups
        p = with_discussion(p, groups=put(groups, groups.index(old), new))
        return with_fans(p, who, returned)

    return apply


@_on_a_wall
def turn_losers(group: Group, count: int, run: Run) -> tuple[int, int]:
    turned = min(count, group.losers)
    return group.likes + turned, group.losers - turned


@_on_a_wall
def turn_likes(group: Group, count: int, run: Run) -> tuple[int, int]:
    turned = min(count, group.likes)
    return group.likes - turned, group.losers + turned


@_on_a_wall
def flip_losers(group: Group, count: int, run: Run) -> tuple[int, int]:
    turned = _flip(group.seat, int(min(count, group.losers)), run)
    return group.likes + turned, group.losers - turned


@_on_a_wall
def flip_likes(group: Group, count: int, run: Run) -> tuple[int, int]:
    flipped = int(min(count, group.likes))
    turned = flipped - _flip(group.seat, flipped, run)
    return group.likes - turned, group.losers + turned


@_on_a_wall
def take_back_losers(group: Group, count: int, run: Run) -> tuple[int, int]:
    return group.likes, group.losers - min(count, group.losers)


def move_tag(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
    """Only before the Tagged User has Launched, and only to a player from outside."""
    who, discussion = values["who"], p.discussion
    has_launched = discussion and (discussion.answered or discussion.groups[TAG_WALL].size)
    if not discussion or has_launched or discussion.group_of(who):
        run.say(TAG_STAYS, who=who)
        return p
    run.say(TAG_MOVED, who=who, other=p.tagged)
    groups = put(discussion.groups, TAG_WALL, Group(who, TAG_WALL))
    return replace(p, tagged=who, discussion=Discussion(groups, broken=discussion.broken))


def challenge_again(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
    """Whoever has Launched this round may still buy, however the next Discussion goes."""
    if p.phase != "last_call" or p.unsettled or cards_due(p):
        run.say(NOT_AGAIN)
        return p
    if run.via and run.via[-1] != "last_call":  # the same move has ended the Discussion
        run.via.append("last_call")
    p = let_lapse(p, run)
    run.say(AGAIN)
    return replace(p, phase="discussion")


def name_next_troll(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
    run.say(NAMED_TROLL, who=values["who"])
    return noted(p, NEXT_TROLL, values["who"])


def end_now(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
    run.say(CALLED_OFF)
    return end_game(end_discussion(t, p, run) if p.discussion else p, run)


def win(t: LikeTable, p: Position, run: Run, values: Values) -> Position:
    p, people = end_discussion(t, p, run) if p.discussion else p, tuple(sorted(values["who"]))
    run.say(GIVEN_TO, people=people)
    return replace(p, phase="over", victors=people)
