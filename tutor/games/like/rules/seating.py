"""A late arrival and a player who leaves. The book is silent on both; the FAQ covers arriving."""

from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.clause import Note, Objection
from tutor.engine.fields import CardName, Positive, Reseating
from tutor.engine.own.memory import with_new_seats
from tutor.engine.seating import NOT_YET, Join, Leave, among_the_rest, renumbered, seating
from . import piles
from .alliances import cards_due
from .cards import DOUBLE_PROFILE, UNNAMED_PROFILE, is_named, kind_of, spelled, titled
from .options import by_the_book
from .position import Group, LikeTable, Position, put
from .setup import seat_first_troll, starting_fans
from .start import STARTING_HAND


class LikeJoin(Join, frozen=True, kw_only=True, tag="join"):
    hidden_fields: ClassVar[tuple[str, ...]] = ("drawn",)
    likes: Positive | None = None  # of the starting Launch that showed one; chance flips otherwise
    profile: CardName | None = None
    drawn: tuple[CardName | None, ...] = ()


JOINED = Note(
    "like.players like.setup.profile like.setup.hand",
    "{name} sits down on {who}'s left, with {dealt:no Profile}, {count:no card} and no Friends.",
    ruling="late-arrival",
)
KEPT = Note(
    "like.setup.fans",
    "{name} Launches {starting_fans:Fan} from the Web, and keeps the {count:Like}.",
)
SAME_GOAL = Note("like.players", "The goal and the starting Fans stay as they were at the start.")
LEFT = Note(
    "like.players",
    "{target} leaves. Their Fans and Friends go back, and their cards go to the History.",
    ruling="leaving",
)
LAPSED = Note("like.players", "Agreements with {target} lapse.")
NEW_TROLL = Note("like.players", "{who} is the Troll for this round.")
STANDS_IN = Note(
    "like.players", "{who} finishes the round as the Troll, so that {other} is still the next one."
)
MID_ROUND = Objection(
    "like.players",
    "This round is under way, so {name} waits, and joins at the start of the next one.",
    kind=NOT_YET,
    ruling="late-arrival",
)
WRONG_SEAT = Objection(
    "like.players",
    "{name} sits on the Troll's right, between {who} and {troll}.",
    ruling="late-arrival",
)
TOO_MANY_LIKES = Objection(
    "like.setup.fans",
    "{name} Launches {starting_fans:Fan}, so cannot keep {kept}.",
    ruling="late-arrival",
)
LAUNCHES_WITH_THE_REST = Objection(
    "like.setup.fans",
    "Setup is not over, so {name} sits down first, and then Launches like everyone else.",
    ruling="late-arrival",
)
NOT_A_STARTING_PROFILE = Objection(
    "like.setup.profile",
    "{title} is not a Profile in the deck that {name} could start with.",
    ruling="late-arrival",
)
IN_THE_DISCUSSION = Objection(
    "like.players",
    "{target} is in the Discussion, and can leave once it has ended and its rewards are settled.",
    ruling="leaving",
)


def joins_with_a_round(t: LikeTable, p: Position) -> bool:
    return t.options.late_arrival == "next_round" and p.phase != "setup"


def _on_the_trolls_right(t: LikeTable, p: Position, move: LikeJoin, run: Run) -> LikeJoin:
    if p.phase != "update" or p.done:
        raise run.refuse(MID_ROUND)
    assert p.troll is not None
    right = t.clockwise_from(p.troll)[-1]
    if move.after not in (None, right):
        raise run.refuse(WRONG_SEAT, who=right)
    run.record(after=right)
    return replace(move, after=right)


def join(t: LikeTable, p: Position, move: LikeJoin, run: Run) -> Position:
    if joins_with_a_round(t, p):
        move = _on_the_trolls_right(t, p, move, run)
    seat = move.seat(len(t.seats))
    all_have_drawn = p.phase == "update" and len(p.done) == len(t.seats)
    p, profiles = _deal_profile(t, reseated(p, move), move, run)
    p = replace(
        p,
        fans=move.inserted(p.fans, 0),
        friends=move.inserted(p.friends, 0),
        hands=move.inserted(p.hands, ()),
        profiles=move.inserted(p.profiles, profiles),
        winnings=p.winnings and move.inserted(p.winnings, 0),
        done=p.done | {seat} if all_have_drawn else p.done,
    )
    # What own rules remember is reseated only once the move is made.
    larger, seated = t.after(move), with_new_seats(p, move, len(t.seats))
    cards = piles.drawable(p, min(STARTING_HAND, piles.hand_limit(larger, seated, seat)))
    run.say(JOINED, who=seat - 1, dealt=len(profiles), count=cards)
    p = replace(piles.draw(larger, seated, seat, cards, run), house_memory=p.house_memory)
    if p.phase != "setup":
        p = replace(
            p, fans=put(p.fans, seat, _kept(starting_fans(larger, seated, seat), move, run))
        )
    elif move.likes:
        raise run.refuse(LAUNCHES_WITH_THE_REST)
    _keep_the_goal(t, len(p.fans), run)
    return p


def _deal_profile(
    t: LikeTable, p: Position, move: LikeJoin, run: Run
) -> tuple[Position, tuple[str, ...]]:
    def may_start_with(card: str) -> bool:
        return kind_of(t, card) != "post" and not is_named(card, DOUBLE_PROFILE)

    name = move.profile
    if name is None and t.deal:
        known = [c for c in p.deck if c and kind_of(t, c) == "profile" and may_start_with(c)]
        name = run.chance.choice(known) if known else None
        run.record(profile=name)
    index = piles.find(p.deck, name)
    if name and (index is None or not may_start_with(name)):
        raise run.refuse(NOT_A_STARTING_PROFILE, title=titled(t, name))
    if index is None:
        return p, ()
    profile = spelled(t, name) if name else UNNAMED_PROFILE
    return replace(p, deck=piles.without(p.deck, index)), (profile,)


def _kept(launched: int, move: LikeJoin, run: Run) -> int:
    likes = move.likes
    while not likes:  # like.setup.relaunch
        likes = run.chance.getrandbits(launched).bit_count()
    if likes > launched:
        raise run.refuse(TOO_MANY_LIKES, kept=likes, starting_fans=launched)
    run.record(likes=likes)
    run.say(KEPT, count=likes, starting_fans=launched)
    return likes


def leave(t: LikeTable, p: Position, move: Leave, run: Run) -> Position:
    seat = move.target
    unpaid = [*(ally.seat for ally in p.unsettled), *cards_due(p)]
    owes_or_is_owed = [p.discussion_winner, *unpaid] if unpaid else []
    if (p.discussion and p.discussion.group_of(seat)) or seat in owes_or_is_owed:
        raise run.refuse(IN_THE_DISCUSSION)
    run.say(LEFT)
    if any(seat in (agreement.by, agreement.partner) for agreement in p.agreements):
        run.say(LAPSED)
    if seat == p.troll:
        p = replace(p, troll=_next_troll(t, p, seat, run))
    profiles = [None if name == UNNAMED_PROFILE else name for name in p.profiles[seat]]
    p = replace(
        reseated(piles.to_history(p, *p.hands[seat], *profiles), move),
        fans=move.removed(p.fans),
        friends=move.removed(p.friends),
        hands=move.removed(p.hands),
        profiles=move.removed(p.profiles),
        winnings=move.removed(p.winnings),
    )
    _keep_the_goal(t, len(p.fans), run)
    return among_the_rest(t, move, run, partial(seat_first_troll, p)) if p.phase == "setup" else p


def _next_troll(t: LikeTable, p: Position, leaver: int, run: Run) -> int:
    """Whoever is on the leaver's left has the next chance to Challenge, and has it once."""
    _, left, *_, right = t.clockwise_from(leaver)
    if p.phase in ("update", "discussion"):
        run.say(NEW_TROLL, who=left)
        return left
    run.say(STANDS_IN, who=right, other=left)
    return right


def _keep_the_goal(t: LikeTable, players: int, run: Run) -> None:
    if by_the_book(players) != t.book:
        run.say(SAME_GOAL)


def reseated(p: Position, move: Reseating) -> Position:
    """With every seat that the position names brought up to date, and a leaver's dropped."""

    def one(seat: int | None) -> int | None:
        return move.moved(seat) if seat is not None and move.stays(seat) else None

    def some(seats: frozenset[int]) -> frozenset[int]:
        return frozenset(renumbered(seats, move))

    def groups(old: tuple[Group, ...]) -> tuple[Group, ...]:
        return tuple([replace(g, seat=move.moved(g.seat)) for g in old if move.stays(g.seat)])

    live = p.discussion
    return replace(
        p,
        troll=one(p.troll),
        tagged=one(p.tagged),
        discussion_winner=one(p.discussion_winner),
        done=some(p.done),
        full_hands=some(p.full_hands),
        launched=some(p.launched),
        bought_goal=some(p.bought_goal),
        lost=renumbered(p.lost, move),
        victors=renumbered(p.victors, move),
        unsettled=groups(p.unsettled),
        owed_cards=() if one(p.discussion_winner) is None else groups(p.owed_cards),
        activated=tuple([(move.moved(s), card) for s, card in p.activated if move.stays(s)]),
        agreements=tuple(
            replace(a, by=move.moved(a.by), partner=move.moved(a.partner))
            for a in p.agreements
            if move.stays(a.by) and move.stays(a.partner)
        ),
        discussion=live
        and replace(
            live,
            groups=groups(live.groups),
            yielded=some(live.yielded),
            countdown=one(live.countdown),
            broken=some(live.broken),
        ),
    )


ACTIONS = seating("like.players", "free-seat", LikeJoin, join, leave)
