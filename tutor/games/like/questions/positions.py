"""How a situation reaches each point of a round, for Ask and the quick rulings alike."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from tutor.engine.fields import THE_TABLE
from tutor.engine.own.language import TIMES
from tutor.engine.words import isolated
from tutor.situation.heeding import BYSTANDERS
from tutor.situation.situation import Fact, Situation
from tutor.situation.unknown import UnknownNames, unnamed_cards
from ..rules import moves as m
from ..rules.cards import CARDS_IN_THE_BOX, SUPERMODEL, UNNAMED_PROFILE, Kind
from ..rules.own import FLIPS, SHOWING, WALL_TOTALS
from ..rules.payout import leading_side
from ..rules.position import KEYBOARD, TAG_WALL, Group, Phase, Position, with_discussion
from ..rules.start import STARTING_HAND, in_discussion

TROLL, TAGGED, THIRD, FOURTH = range(4)  # seats
MAINS = ("Troll", "Tagged User")
ONLOOKER = "Onlooker"
SEAT_OF = {"troll": TROLL, "tagged": TAGGED, "ally": THIRD, "other": THIRD}
Flips = tuple[int, int]  # Likes and Losers
BySeat = Mapping[int, int] | None
Described = Mapping[int, tuple[str, ...]]  # by seat: which of "size", "likes" and "reward" are told

_AFTER_THE_DISCUSSION = ("last_call", "new_friends", "help", "keyboard")
_NOTHING: Described = {}
_LONGEST_DRAW = 12  # the deck and the History are taken to hold so many between them

# Facts and effects, as own rules name them.
_RESULTS = ("tagged", "winner", "loser", "launched", "lost", "winnings", "last_tagged")
_ROLES = ("troll", "side", "leader", "can_be_challenged", *_RESULTS)
_FRIENDS = ("friends", "most_friends", "fewest_friends", "gain_friends", "steal_friends")
HANDS = ("hand", "take_cards", "swap_hands")
_OWN_WALL = ("wall", "wall_likes", "wall_losers")
WALL_COUNTS = (*SHOWING, "wall", "can_be_challenged")
_TOOK_PART = ("launched", "lost", "winnings")
WHO_IS_IN = (*_OWN_WALL, *_TOOK_PART, "side", "rewards", "must_answer", "can_be_challenged")
COUNTS, REWARDS = ("count", "move.fans"), ("reward", "move.reward")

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
_WINNER = Fact("won by", "The Discussion's winner", "Who won this round's Discussion?")
_TAGGED = Fact("was tagged", "The Tagged User", "Who was Tagged this round?")
_COUNTING = Fact(
    "counting",
    "A Countdown is running",
    "Is a Countdown running?",
    {"no": "no", "troll": "the Troll's", "tagged": "the Tagged User's"},
)
_HELPS = {"nobody": "nobody", "troll": "the Troll", "tagged": "the Tagged User"}
_DECK = Fact("deck", "Cards in the deck", "How many cards are in the deck?")
_HISTORY = Fact("history", "Cards in the History", "How many cards are in the History?")
_ENDED_BY = Fact(
    "ended by",
    "The Discussion ended on",
    "Did the Discussion end on a Countdown, or on “Nothin”?",
    {"countdown": "a Countdown", "nothin": "“Nothin”"},
)


def somebody(s: Situation, *roles: str) -> int:
    """The seat of a player whose role only an own rule could care about."""
    roles = roles or tuple(_ROLE.options)
    matters = s.rules_read(*_ROLES) or s.house.sizes[0] == len(MAINS)
    return SEAT_OF[s.choice(_ROLE, roles) if matters else roles[0]]


def called(name: str, seat: int) -> list[str]:
    """The players to seat after the main ones, so that there is one in this seat."""
    return [name] if seat == THIRD else []


def either_main(s: Situation) -> int:
    """Likewise for one of the two main players, whose moves a rule may tell apart."""
    return SEAT_OF[s.choice(_SIDE)] if s.house.rules else TROLL


def launching(s: Situation, count: int) -> dict[str, Any]:
    """The fields of a Launch whose flips nobody has told."""
    return {"fans": count} if s.rules_read(*FLIPS) else {"likes": count}


def card_named(s: Situation, which: str = "") -> str | None:
    """The card, if it is one that a rule names."""
    facts = ("card", "move.card")
    if not s.rules_read(*facts):
        return None
    names = {name: f"“{name}”" for name in s.labels_of(*facts)} | {"Another card": "another"}
    return s.choice(Fact(f"card name {which}", f"The card {which}", "Which card is it?", names))


def use(s: Situation, player: int, card: str, which: str = "") -> m.CardMove:
    """A card whose effect is no part of the question. `which` tells several apart."""
    fact = Fact(f"aimed at {which}", f"The card {which} is aimed at", "At whom is the card aimed?")
    aim = int(s.player(fact, nobody=True)) if s.rules_read("target", "move.target") else THE_TABLE
    target = None if aim == THE_TABLE else aim
    if card == "superpower":
        profiles = s.position.profiles[player] if s.rules_read("profile") else ()
        name = profiles[-1] if profiles else card_named(s, which)
        return m.Activate(by=player, card=name, target=target, effects=())
    if card == "supermodel":
        return m.Play(by=player, card=SUPERMODEL, target=target, effects=())
    kind: Kind = "profile" if card == "profile" else "post"
    return m.Play(by=player, card=card_named(s, which), kind=kind, target=target, effects=())


def position_in(
    s: Situation,
    phase: Phase,
    *,
    fans: BySeat = None,
    friends: BySeat = None,
    hands: BySeat = None,
    launched: Mapping[int, bool] | None = None,
    anyone_tagged: bool = False,
    **fields: Any,
) -> Position:
    """At the table as it is seated. `fans` are off the Walls. What is not given is unknown.

    After the Discussion, `launched` is empty if there was none. The second seat is the Tagged
    User's, unless the question has the players in their real order and says `anyone_tagged`.
    """
    options, seats = s.table.options, s.table.seats
    is_capped = options.hand_limit_applies == "always" and not s.table.sets("hand_limit")
    if not s.rules_read(*HANDS):  # the book counts every hand, but no question turns on that
        hands = {**dict.fromkeys(seats, min(STARTING_HAND, options.hand_limit)), **(hands or {})}
    if phase != "new_friends" and not s.rules_read(*_FRIENDS):
        friends = {**dict.fromkeys(seats, 0), **(friends or {})}  # likewise, to find who has won
    # Anyone at the goal in New Friends would be the point of the question.
    has_a_goal = not (options.timer_only or s.table.sets("friends_to_end"))
    most_friends = options.friends_to_end - 1 if phase == "new_friends" and has_a_goal else None
    held = s.holdings("cards", hands, options.hand_limit if is_capped else None)
    position = Position(
        phase=phase,
        round=1 if phase == "setup" else s.round(),
        troll=None if phase == "setup" else fields.pop("troll", TROLL),
        fans=s.holdings("Fans", fans),
        friends=s.holdings("Friends", friends, most_friends),
        hands=tuple(map(unnamed_cards, held)),
        profiles=_profiles(s),
        deck=(None,) * CARDS_IN_THE_BOX,
    )
    if s.rules_read("deck", "history"):
        deck, history = (s.number(pile, 0, CARDS_IN_THE_BOX) for pile in (_DECK, _HISTORY))
        s.assume(deck + history >= _LONGEST_DRAW)
        position = replace(position, deck=unnamed_cards(deck), history=unnamed_cards(history))
    if s.rules_read("last_round"):
        rung = s.whether("last round", "The timer has rung", "Has the timer rung?")
        position = replace(position, last_round=rung)
    if phase in _AFTER_THE_DISCUSSION:
        position = _after_the_discussion(s, position, launched, anyone=anyone_tagged)
    if phase != "update" and s.rules_that("challenge_again") and s.rules_read(*_RESULTS, *TIMES):
        ask = "Has a house rule allowed a second Challenge this round?"
        s.rule_out("second challenge", "A second Challenge was allowed", ask)
    return replace(position, **fields)


def _profiles(s: Situation) -> tuple[Any, ...]:
    if not s.rules_read("profile"):
        return ((UNNAMED_PROFILE,),) * len(s.table.seats)

    def of(name: str) -> tuple[str, ...]:
        shown = isolated(name)
        cards = [
            card
            for card in s.labels_of("profile")
            if s.whether(f"{name} is {card}", f"{shown} is “{card}”", f"Is {shown} a “{card}”?")
        ]
        if cards:
            return tuple(cards)
        options = {"own": "one that nobody else has", "shared": "the same as another", "no": "none"}
        ask = f"What Profile does {shown} have?"
        which = s.choice(Fact(f"{name} profile", f"{shown}'s Profile", ask, options))
        return {"own": (f"{UNNAMED_PROFILE} {name}",), "shared": (UNNAMED_PROFILE,), "no": ()}[
            which
        ]

    unknown = (UnknownNames(partial(of, name)) for name in s.table.players)
    return tuple(map(tuple, unknown) if s.case.is_an_example else unknown)


def _after_the_discussion(
    s: Situation, p: Position, launched: Mapping[int, bool] | None, *, anyone: bool
) -> Position:
    assert p.troll is not None
    troll = p.troll
    results, tagged = list(_RESULT.options), TAGGED
    if launched is not None:
        results = results[:2] if launched else results[2:]
    elif p.phase == "last_call":
        results = results[:2]
    if not s.rules_read(*_RESULTS):
        winner = THE_TABLE if results == ["skipped"] else p.troll
    elif anyone:
        winner = int(s.player(_WINNER, nobody=True))
        tagged = s.player(_TAGGED) if winner == p.troll else winner
        s.assume(tagged != p.troll)
    else:
        winner = SEAT_OF.get(s.choice(_RESULT, results), THE_TABLE)
    if winner == THE_TABLE:
        return p
    known = {p.troll: True, **(launched or {})}
    in_it = frozenset([tagged, *filter(known.get, known)])
    p = replace(p, tagged=tagged, launched=in_it, discussion_winner=winner)
    if s.rules_read(*_TOOK_PART):
        mains = {main: main != winner for main in (troll, int(tagged))}
        stayed_out = {seat: False for seat in known if not known[seat]}
        p = replace(
            p,
            launched=s.those_who("Launched this round", known),
            lost=s.those_who("was on the losing side", stayed_out | mains),
            winnings=s.holdings("Fans", when="as winnings"),
        )
    if p.phase == "last_call" and s.rules_read("rewards_due"):
        s.rule_out("due", "A reward is still to be settled", "Is an Ally's reward still unsettled?")
    return p


def reach(s: Situation, phase: Phase, *others: str, size: int | None = None, **known: Any) -> None:
    """Start in a phase, with no Discussion under way. `others` sit after the first two."""
    second = MAINS[TAGGED] if phase in _AFTER_THE_DISCUSSION else "Neighbour"
    names = (MAINS[TROLL], second, *(others or [ONLOOKER]))
    s.seat_by_default(*names, ..., size=size, optional=int(not others))
    if phase == "setup":
        known = {"fans": dict.fromkeys(s.table.seats, 0)} | known
    if phase not in _AFTER_THE_DISCUSSION:
        s.has_done(m.Challenge, TROLL, 0, 0)
    s.start(position_in(s, phase, **known))


def walls(keyboard: Flips = (2, 0), tag_wall: Flips = (1, 0)) -> list[Group]:
    """The main players' groups. By the book, the default is as good as any."""
    return [Group(TROLL, KEYBOARD, *keyboard), Group(TAGGED, TAG_WALL, *tag_wall)]


def discuss(
    s: Situation,
    groups: Sequence[Group] = (),
    others: Sequence[str] = (),
    *,
    during: str = "open",
    described: Described | None = _NOTHING,
    **known: Any,
) -> None:
    """Start in a Discussion. By default `others` sit after the main players.

    Whatever is not `described` of the groups is unknown if a rule reads it. With None, they are
    the whole Discussion, just as it is.
    """
    if during == "ended":
        reach(s, "last_call", *others, **known)
        return
    s.seat_by_default(*MAINS, *(others or [ONLOOKER]), ..., optional=int(not others))
    groups = groups or walls()
    if described is not None:
        groups = [*groups, *_further_allies(s, groups, described, len(MAINS) + len(others))]
        groups = _loosened(s, groups, described)
    troll, tagged, *allies = groups
    if during == "unanswered":
        tagged = Group(TAGGED, TAG_WALL)
    s.has_done(m.Challenge, TROLL, 1, 1)
    s.has_done(m.Launch, TAGGED, *((0, 0) if during == "unanswered" else (1, None)))
    for main in (troll, tagged):
        recruited = sum(ally.side == main.side for ally in allies)
        s.has_done(m.Ally, main.seat, recruited, recruited)
    s.start(in_discussion(position_in(s, "discussion", **known), troll, tagged, *allies))
    _close_in(s, during)
    if during == "unanswered":
        s.assume(s.position.answer_due, "A Tagged User with no Fans owes no Launch.")


def _further_allies(
    s: Situation, groups: Sequence[Group], described: Described, named: int
) -> list[Group]:
    """Allies who were not mentioned, if a rule could read them. They sit after the `named`."""
    has_totals = any("likes" in told for told in described.values())
    is_read = s.rules_read(*WHO_IS_IN) and (has_totals or s.rules_read(BYSTANDERS, *WALL_TOTALS))
    if len(groups) == len(s.table.seats) or not is_read:
        return []
    ask = "Are there Allies in this Discussion besides any that you have mentioned?"
    question = "more allies", "There are other Allies", ask
    if described:  # the question's figures would have to be shared out among them
        s.rule_out(*question)
    if not s.whether(*question):
        return []
    s.require_size()
    found = []
    for seat in s.table.seats[named:]:
        name = s.table.players[seat]
        shown = isolated(name)
        side = s.choice(Fact(f"{name} helps", f"{shown} helps", f"Whom does {shown} help?", _HELPS))
        if side != "nobody":
            found.append(Group(seat, SEAT_OF[side], 0, 1))
    return found


def _loosened(s: Situation, groups: Sequence[Group], described: Described) -> Sequence[Group]:
    """The groups, with an unknown number for each that a rule reads and nobody has told."""
    if not s.rules_read(*WALL_COUNTS, *REWARDS, "reward_limit", "rewards"):
        return groups

    def count(what: str, seat: int, least: int) -> int:
        name = s.table.players[seat]
        ask = f"How many {what} does {isolated(name)} have on a Wall?"
        return s.number(
            Fact(f"{what} {name} wall", f"{isolated(name)}'s {what} on a Wall", ask), least
        )

    loosened = []
    rewards = s.holdings("Fans", when="promised to them")
    for group in groups:
        seat, told = group.seat, described.get(group.seat, ())
        size = group.size if "size" in told else count("Fans", seat, 1)
        likes = group.likes  # which only keep the lead, unless a rule reads them
        if "likes" in told or s.rules_read(*SHOWING):
            likes = likes if "likes" in told else count("Likes", seat, 0)
            s.assume(likes <= size)
        is_open = seat > TAGGED and "reward" not in told and s.rules_read("rewards")
        reward = rewards[seat] if is_open else group.reward
        loosened.append(replace(group, likes=likes, losers=size - likes, reward=reward))
    return loosened


def _close_in(s: Situation, during: str) -> None:
    """Ask "What's up?" or start a Countdown, if the question says so or a rule could care."""
    counting = "no"
    if s.rules_read("countdown"):
        counting = s.choice(_COUNTING, list(_COUNTING.options)[during == "countdown" :])
    if during == "open" and s.rules_read("must_answer"):
        ask = "Is a “What's up?” waiting for its answer?"
        during = "question" if s.whether("asked", "“What's up?” is asked", ask) else during
    if during in ("question", "countdown"):
        told, move = s.position, m.WhatsUp if during == "question" else m.Countdown
        by = leading_side(s.table, told.live)
        s.then(move(by=SEAT_OF.get(counting, by) if during == "countdown" else by))
        # An own rule may have ended the Discussion, but what the players hold is told as it is now.
        s.position, s.steps = replace(s.position, fans=told.fans, hands=told.hands), []
    if counting != "no" and s.position.discussion:
        s.position = with_discussion(s.position, countdown=SEAT_OF[counting])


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
