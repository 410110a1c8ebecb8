"""How a situation reaches each point of a round, for Ask and the quick rulings alike."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from tutor.situation.situation import Fact, Situation
from tutor.situation.unknown import unnamed_cards
from ..rules import moves as m
from ..rules.cards import CARDS_IN_THE_BOX, UNNAMED_PROFILE
from ..rules.payout import leading_side
from ..rules.position import KEYBOARD, TAG_WALL, Group, Phase, Position, with_discussion
from ..rules.start import STARTING_HAND, in_discussion

TROLL, TAGGED, THIRD, FOURTH = range(4)  # seats
MAINS = ("Troll", "Tagged User")
SEAT_OF = {"troll": TROLL, "tagged": TAGGED, "ally": THIRD, "other": THIRD}
Flips = tuple[int, int]  # Likes and Losers
BySeat = Mapping[int, int] | None

_AFTER_THE_DISCUSSION = ("last_call", "new_friends", "help", "keyboard")
_ROLES = ("troll", "tagged", "winner", "loser")  # as own rules name them
_FRIENDS = ("friends", "most_friends", "fewest_friends")
_ROLE = Fact(
    "role",
    "The player is",
    "Is the player the Troll, the Tagged User or neither?",
    {"other": "neither main player", "troll": "the Troll", "tagged": "the Tagged User"},
)
_SIDE = Fact(
    "side",
    "The player's side",
    "Is the player on the Troll's side or the Tagged User's?",
    {"troll": "the Troll's", "tagged": "the Tagged User's"},
)
_RESULT = Fact(
    "result",
    "This round's Discussion",
    "Who won this round's Discussion?",
    {"troll": "the Troll won", "tagged": "the Tagged User won", "skipped": "there was none"},
)
_ENDED_BY = Fact(
    "ended by",
    "The Discussion ended on",
    "Did the Discussion end on a Countdown, or on “Nothin”?",
    {"countdown": "a Countdown", "nothin": "“Nothin”"},
)


def somebody(s: Situation, *roles: str) -> int:
    """The seat of a player whose role only an own rule could care about."""
    roles = roles or tuple(_ROLE.options)
    return SEAT_OF[s.choice(_ROLE, roles) if s.rules_read(*_ROLES) else roles[0]]


def either_main(s: Situation) -> int:
    """Likewise for one of the two main players, whose moves a rule may tell apart."""
    return SEAT_OF[s.choice(_SIDE)] if s.house.rules else TROLL


def position_in(
    s: Situation,
    phase: Phase,
    *,
    fans: BySeat = None,
    friends: BySeat = None,
    hands: BySeat = None,
    **fields: Any,
) -> Position:
    """At the table as it is seated. `fans` are off the Walls. What is not given is unknown."""
    options, seats = s.table.options, s.table.seats
    most_cards = options.hand_limit if options.hand_limit_applies == "always" else None
    if not s.rules_read("hand"):  # the book counts every hand, but no question turns on that
        hands = {**dict.fromkeys(seats, min(STARTING_HAND, options.hand_limit)), **(hands or {})}
    wins_friends = any(e.do == "gain_friends" for rule in s.house.rules for e in rule.effects)
    if phase != "new_friends" and not wins_friends and not s.rules_read(*_FRIENDS):
        friends = {**dict.fromkeys(seats, 0), **(friends or {})}  # likewise, to find who has won
    # Anyone at the goal in New Friends would be the point of the question.
    short_of_goal = phase == "new_friends" and not options.timer_only
    most_friends = options.friends_to_end - 1 if short_of_goal else None
    position = Position(
        phase=phase,
        round=1 if phase == "setup" else s.round(),
        troll=None if phase == "setup" else TROLL,
        fans=s.holdings("Fans", fans),
        friends=s.holdings("Friends", friends, most_friends),
        hands=tuple(map(unnamed_cards, s.holdings("cards", hands, most_cards))),
        profiles=((UNNAMED_PROFILE,),) * len(seats),
        deck=(None,) * CARDS_IN_THE_BOX,
    )
    if phase in _AFTER_THE_DISCUSSION:
        position = _after_the_discussion(s, position, fields.get("launched"))
    return replace(position, **fields)


def _after_the_discussion(s: Situation, p: Position, launched: frozenset[int] | None) -> Position:
    results = list(_RESULT.options)
    if launched is not None:
        results = results[:2] if launched else results[2:]
    elif p.phase == "last_call":
        results = results[:2]
    result = s.choice(_RESULT, results) if s.rules_read("tagged", "winner", "loser") else results[0]
    if result == "skipped":
        return p
    mains = frozenset([TROLL, TAGGED])
    return replace(p, tagged=TAGGED, launched=mains, discussion_winner=SEAT_OF[result])


def reach(s: Situation, phase: Phase, *others: str, size: int | None = None, **known: Any) -> None:
    """Start in a phase, with no Discussion under way."""
    second = MAINS[TAGGED] if phase in _AFTER_THE_DISCUSSION else "Neighbour"
    s.seat(MAINS[TROLL], second, *(others or ["Onlooker"]), ..., size=size)
    if phase == "setup":
        known = {"fans": dict.fromkeys(s.table.seats, 0)} | known
    if phase not in _AFTER_THE_DISCUSSION:
        s.has_done(m.Challenge, TROLL, 0, 0)
    s.start(position_in(s, phase, **known))


def walls(keyboard: Flips = (2, 0), tag_wall: Flips = (1, 0)) -> list[Group]:
    """The main players' groups. No own rule can read a Wall, so the default is as good as any."""
    return [Group(TROLL, KEYBOARD, *keyboard), Group(TAGGED, TAG_WALL, *tag_wall)]


def discuss(
    s: Situation,
    groups: Sequence[Group] = (),
    others: Sequence[str] = ("Onlooker",),
    *,
    during: str = "open",
    **known: Any,
) -> None:
    """Start in a Discussion. By default `others` sit after the main players."""
    if during == "ended":
        reach(s, "last_call", *others, **known)
        return
    s.seat_by_default(*MAINS, *others, ...)
    troll, tagged, *allies = groups or walls()
    if during == "unanswered":
        tagged = Group(TAGGED, TAG_WALL)
    s.has_done(m.Challenge, TROLL, 1, 1)
    s.has_done(m.Launch, TAGGED, *((0, 0) if during == "unanswered" else (1, None)))
    for main in (troll, tagged):
        recruited = sum(ally.side == main.side for ally in allies)
        s.has_done(m.Ally, main.seat, recruited, recruited)
    s.start(in_discussion(position_in(s, "discussion", **known), troll, tagged, *allies))
    if during in ("question", "countdown"):
        told, move = s.position, m.WhatsUp if during == "question" else m.Countdown
        s.then(move(by=leading_side(s.table, told.live)))
        # An own rule may have ended the Discussion, but what the players hold is told as it is now.
        s.position, s.steps = replace(s.position, fans=told.fans, hands=told.hands), []
    if during == "unanswered":
        s.assume(s.position.answer_due, "A Tagged User with no Fans owes no Launch.")


def close(s: Situation) -> None:
    """End the Discussion, in either of the two ways."""
    p: Position = s.position
    s.assume(p.discussion, "The Discussion has ended already.")
    if s.choice(_ENDED_BY) == "countdown":
        s.position = with_discussion(p, countdown=TROLL)
        s.then(m.CountdownZero())
    else:
        main, *allies = p.live.on_side(1 - leading_side(s.table, p.live))
        yielded = frozenset(ally.seat for ally in allies)
        s.position = with_discussion(p, asked=main.side, yielded=yielded)
        s.then(m.Nothin(by=main.seat))
