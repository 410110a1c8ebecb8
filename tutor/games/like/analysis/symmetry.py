"""Maps each position of Like to one that stands for all that play the same way."""

from functools import lru_cache

from msgspec.structs import astuple, replace

from tutor.analysis.bounds import Rotation, tells_seats_apart
from tutor.engine.own.language import TIMES
from tutor.engine.own.rule import COUNTER, read_by
from ..rules.cards import UNNAMED_PROFILE
from ..rules.position import KEYBOARD, TAG_WALL, Discussion, LikeTable, Position
from ..rules.seating import reseated

ABSTRACTS = (
    "the round's number",
    "which seat is the Troll's: the table is turned",
    "which card is which",
    "which Fans on the Walls show Likes, beyond a lead that can still be overturned "
    "(unless cards have effects)",
    "whose Countdown is running, when nobody holds a card to break it",
    "Agreements that promise nothing",
    "who began Update with a full hand, and who bought the last Friend, which only word a verdict",
    "who won a Discussion and who Launched, once that has no more effect",
)


# What rules can read and still not tell apart any positions that are treated as one.
_KEPT = frozenset(
    {"by", "target", "player", "p", "everyone", "others", "usual", "round", "players", "phase"}
    | {"troll", "helper", "launcher", "next_troll", "role", "left", "right", "seat", *TIMES}
    | {"count", "reward", "reward_cards", "likes", "losers", "fans", "friends", "hand", "deck"}
    | {"most_friends", "fewest_friends", "possible_targets", "can_be_challenged", "wall", "side"}
)
_RESULTS = frozenset({"tagged", "last_tagged", "winner", "loser"})  # kept only if they are read
_MAY_YET_BUY = ("discussion", "last_call", "new_friends")  # a rule may allow a second Challenge


def alike(t: LikeTable, p: Position, *, exact_walls: bool = False) -> Position:
    turning, forgetting, results, leads_hold = _allowed(t)
    if not forgetting:
        return replace(p, round=1)
    if p.discussion is None:
        return _between_discussions(p, turning, results)
    if p.troll or p.round > 1 or p.agreements:  # most moves leave the table as it was turned
        p = _turned(p, turning)
    if exact_walls or not leads_hold:
        return p
    return replace(p, discussion=_by_the_lead(p.live, p.fans, any(p.hands)))


@lru_cache(maxsize=8)
def _allowed(t: LikeTable) -> tuple[bool, bool, bool, bool]:
    """Return whether the table may be turned, whether anything may be forgotten, whether a
    Discussion's result is read, and whether only Launches can overturn a lead."""
    reads = {name for name in read_by(t.rules) if not name.startswith(COUNTER)}
    leads_hold = all(rule.kind in ("forbid", "set") for rule in t.rules)
    return not tells_seats_apart(t), reads <= _KEPT | _RESULTS, bool(reads & _RESULTS), leads_hold


@lru_cache(maxsize=2**12)
def _by_the_lead(discussion: Discussion, fans: tuple[int, ...], breakable: bool) -> Discussion:
    """Return the Discussion with only as many Likes as its lead needs, the rest being Losers."""
    outsiders = sum(fans) - sum([fans[group.seat] for group in discussion.groups])
    to_show, groups = [], []
    for side in (KEYBOARD, TAG_WALL):
        lead = discussion.likes(side) - discussion.likes(1 - side)
        out_of_reach = outsiders + fans[discussion.groups[1 - side].seat] + 1
        to_show.append(max(0, min(lead, out_of_reach)))
    for group in discussion.groups:
        likes = min(group.size, to_show[group.side])
        to_show[group.side] -= likes
        groups.append(replace(group, likes=likes, losers=group.size - likes))
    if discussion.countdown is not None and not breakable:
        discussion = replace(discussion, countdown=groups[KEYBOARD].seat, broken=frozenset())
    return replace(discussion, groups=tuple(groups))


@lru_cache(maxsize=2**16)
def _between_discussions(p: Position, turning: bool, results: bool) -> Position:
    owing = bool(p.unsettled) or any(a.fans or a.cards for a in p.agreements)
    forgetful = replace(
        p,
        tagged=p.tagged if results else None,
        lost=(),
        full_hands=frozenset(),
        bought_goal=frozenset(),
        unsettled=tuple([replace(g, likes=0, losers=g.size) for g in p.unsettled]),
        discussion_winner=p.discussion_winner if p.unsettled or p.owed_cards or results else None,
        winnings=p.winnings if owing else (),
        launched=p.launched if p.phase in _MAY_YET_BUY else frozenset(),
        done=p.done if p.phase in ("update", "help") else frozenset(),
    )
    return _turned(forgetful, turning)


def _turned(p: Position, turning: bool) -> Position:
    """Return the position in round 1, with the Troll in the first seat and no card named."""
    turn = Rotation(first=(p.troll or 0) if turning else 0, players=len(p.fans))
    p = reseated(p, turn)
    return replace(
        p,
        round=1,
        fans=turn.turned(p.fans),
        friends=turn.turned(p.friends),
        winnings=turn.turned(p.winnings),
        hands=tuple([(None,) * len(hand) for hand in turn.turned(p.hands)]),
        profiles=tuple([(UNNAMED_PROFILE,) * len(own) for own in turn.turned(p.profiles)]),
        deck=(None,) * len(p.deck),
        history=(None,) * len(p.history),
        agreements=tuple(sorted([a for a in p.agreements if a.fans or a.cards], key=astuple)),
    )
