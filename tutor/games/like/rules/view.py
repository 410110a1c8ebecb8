"""What everyone and each seat can see, and the names and numbers that verdicts quote."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from tutor.engine.fields import THE_TABLE, CardName, Counters, Move, Seat, Total, Value
from tutor.engine.own.memory import counters_of
from tutor.engine.own.wording import read_back
from tutor.engine.ruleset import Clock
from tutor.engine.words import counted, listed
from . import moves as m
from .alliances import cards_due, cards_promised, promised
from .cards import SUPERMODEL, UNNAMED_PROFILE, defined, titled
from .closing import must_answer
from .friends import at_the_goal, cost, goal, price, winners
from .graph import state_of
from .options import advised_minutes, is_timed
from .payout import leading_side
from .piles import hand_limit
from .playing import profile_meant
from .position import KEYBOARD, PHASES, TAG_WALL, LikeTable, Phase, Position
from .rounds import following_phase, next_troll
from .setup import starting_fans
from .update import next_to_draw

PEOPLE = frozenset(
    {"by", "target", "helper", "partner", "who", "other", "winner", "turn"}
    | {"troll", "tagged", "people"}
)


class Wall(Value, frozen=True, kw_only=True):
    likes: Total = 0
    losers: Total = 0


class View(Value, frozen=True, kw_only=True):
    phase: Phase
    state: str
    round: Total
    troll: Seat | None
    tagged: Seat | None
    fans: dict[Seat, Total]
    friends: dict[Seat, Total]
    hands: dict[Seat, Total]
    profiles: dict[Seat, CardName | None]
    second_profiles: dict[Seat, CardName | None]
    keyboard: Wall
    tag_wall: Wall
    rewards: dict[Seat, Total]  # promised to each Ally so far
    countdown: Seat | None
    must_answer: tuple[Seat, ...]
    launched: tuple[Seat, ...]
    discussion_winner: Seat | None
    deck: Total
    history: Total
    last_round: bool
    winners: tuple[Seat, ...]
    counters: Counters


def _wall(p: Position, side: int) -> Wall:
    if p.discussion is None:
        return Wall()
    likes = p.discussion.likes(side)
    return Wall(likes=likes, losers=p.discussion.size(side) - likes)


def look(t: LikeTable, p: Position) -> View:
    rewards = {group.seat: group.reward for group in p.discussion.groups} if p.discussion else {}
    return View(
        phase=p.phase,
        state=state_of(t, p),
        round=p.round,
        troll=p.troll,
        tagged=p.tagged,
        fans=dict(enumerate(p.fans)),
        friends=dict(enumerate(p.friends)),
        hands={seat: len(p.hands[seat]) for seat in t.seats},
        profiles={seat: next(iter(p.profiles[seat]), None) for seat in t.seats},
        second_profiles={seat: next(iter(p.profiles[seat][1:]), None) for seat in t.seats},
        keyboard=_wall(p, KEYBOARD),
        tag_wall=_wall(p, TAG_WALL),
        rewards={seat: rewards.get(seat, 0) for seat in t.seats},
        countdown=p.discussion.countdown if p.discussion else None,
        must_answer=must_answer(t, p),
        launched=tuple(sorted(p.launched)),
        discussion_winner=p.discussion_winner,
        deck=len(p.deck),
        history=len(p.history),
        last_round=p.last_round,
        winners=winners(p) if p.phase == "over" else (),
        counters=counters_of(t, p),
    )


def conceal(p: Position, seat: int | None) -> Position:
    """A player knows their own hand. Cards are discarded unseen, so the History is unknown too."""
    hands = [hand if owner == seat else (None,) * len(hand) for owner, hand in enumerate(p.hands)]
    deck, history = (None,) * len(p.deck), (None,) * len(p.history)
    return replace(p, hands=tuple(hands), deck=deck, history=history)


def look_as(t: LikeTable, p: Position, seat: int | None) -> dict[str, object]:
    return {"hand": [] if seat is None else list(p.hands[seat])}


def timer_minutes(t: LikeTable) -> int:
    """The length of this table's timer, or else the book's advice for so many players."""
    return t.options.timer_minutes or advised_minutes(len(t.seats))


def clocks(t: LikeTable, p: Position) -> Iterator[Clock]:
    if p.discussion and p.discussion.countdown is not None:
        label = f"{t.players[p.discussion.countdown]}'s Countdown"
        yield Clock(label, t.options.countdown_seconds, m.Countdown)
    if is_timed(t.options) and p.phase != "over" and not p.last_round:
        yield Clock("Game timer", 60 * timer_minutes(t), rings=m.TimerEnds())


def flips(likes: int, losers: int) -> str:
    return listed([counted(n, side) for n, side in ((likes, "Like"), (losers, "Loser")) if n])


def facts(t: LikeTable, p: Position, move: Move) -> dict[str, object]:
    known: dict[str, object] = {
        "players": len(t.seats),
        "phase": PHASES[p.phase],
        "round": p.round,
        "troll": p.troll,
        "tagged": p.tagged,
    }
    if move.by != THE_TABLE:
        known |= {
            "supply": p.fans[move.by],
            "friends": p.friends[move.by],
            "hand": len(p.hands[move.by]),
        }
    if t.own and t.own.settings and move.by != THE_TABLE:
        known |= _numbers(t, p, move)
    if p.troll is not None:
        known["turn"] = next_to_draw(t, p) if p.phase == "update" else next_troll(t, p)
    if p.discussion:
        known |= _discussion_facts(t, p, move)
    if due := cards_due(p):
        known |= {"winner": p.discussion_winner, "people": tuple(due), "due": sum(due.values())}
    return known | _move_facts(t, p, move)


def _numbers(t: LikeTable, p: Position, move: Move) -> dict[str, object]:
    """The game's numbers as rules have set them, for the player whom a sentence is about."""
    reached = () if isinstance(move, m.Buy) else at_the_goal(t, p)
    return {
        "friend_cost": cost(t, p, move.by),
        "friends_to_end": goal(t, p, reached[0] if reached else move.by),
        "hand_limit": hand_limit(t, p, move.by),
        "starting_fans": starting_fans(t, p, move.by),
    }


def _card_facts(t: LikeTable, name: str | None) -> dict[str, object]:
    card, says = defined(t, name), ""
    if card and (card.only_when or card.while_in_play):
        rules = [card.action] if card.effects is not None or card.only_when else card.rules[1:]
        says = card.text or " ".join(read_back(t.ruleset.language, rule) for rule in rules)
    return {"title": "their Profile" if name == UNNAMED_PROFILE else titled(t, name), "says": says}


def _discussion_facts(t: LikeTable, p: Position, move: Move) -> dict[str, object]:
    discussion = p.live
    side = discussion.side_of(move.by) or KEYBOARD
    keyboard, tag_wall = discussion.likes(KEYBOARD), discussion.likes(TAG_WALL)
    broken = tuple(sorted(discussion.broken))
    return {
        "score": f"{counted(keyboard, 'Like')} on the Keyboard and {tag_wall} on the Tag Wall",
        "winner": discussion.groups[leading_side(t, discussion)].seat,
        "rival_wall": discussion.size(1 - side),
        "promised": promised(discussion, side),
        "cards_promised": cards_promised(discussion, side),
        "people": broken if isinstance(move, m.CountdownZero) else must_answer(t, p),
    }


def _move_facts(t: LikeTable, p: Position, move: Move) -> dict[str, object]:
    match move:
        case m.Flip():
            launcher = move.helper if isinstance(move, m.Ally) else move.by
            return {"fans": move.size, "flips": flips(move.likes, move.losers), "who": launcher}
        case m.Activate():
            return _card_facts(t, move.card or profile_meant(p, move.by, None))
        case m.Play() | m.Discard():
            return _card_facts(t, move.card) | {"title": titled(t, move.card)}
        case m.Buy():
            return {"price": price(t, p, move.by, move.count)}
        case m.NextPhase():
            has_next = p.phase not in ("setup", "keyboard", "over")
            return {
                "next": has_next and PHASES[following_phase(t, p)],
                "to": move.to and PHASES[move.to],
                "announced": _announced(move.to),
            }
        case _:
            return {}


def _announced(phase: Phase | None) -> str:
    if phase == "over":
        return "the end of the game"
    return f"the next phase, {PHASES[phase]}" if phase else "the next phase"


def offer_facts(t: LikeTable, fields: Mapping[str, Sequence[Any]]) -> dict[str, object]:
    """Words for an offer's choices, where the values themselves are not words."""
    if "to" in fields:
        return {"announced": _announced(fields["to"][0])}
    if fields.get("card") == (SUPERMODEL,):
        return {"title": f"{titled(t, SUPERMODEL)}, if they hold it"}
    if "card" in fields:
        return {"title": tuple(titled(t, card, short=True) for card in fields["card"])}
    return {}
