"""Like's bounded tables."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from math import ceil

from msgspec.structs import replace as with_terms

from tutor.analysis.bounds import Amount, Bounds, Depth, Loop, Model, StartFields
from tutor.analysis.moves import every_move
from tutor.engine.fields import Move
from tutor.engine.own.memory import counters_of, recalled
from tutor.engine.words import counted
from ..rules import effects as e
from ..rules import moves as m
from ..rules.cards import defined, kind_of
from ..rules.friends import cost, goal_reached
from ..rules.graph import state_of
from ..rules.options import Options, is_timed
from ..rules.piles import hand_limit
from ..rules.position import LikeTable, Position
from ..rules.setup import starting_fans
from ..rules.start import STARTING_HAND, Given
from .conservation import unaccounted
from .symmetry import ABSTRACTS, alike

_SHORT_GAME = {"hand_limit": 1, "friends_to_end": 1}
_MOST_FANS = 40  # with more in play, one position has thousands of Alliances to try
_NO_AGREEMENTS = frozenset({m.Agree})


def _timer(t: LikeTable, p: Position) -> Iterator[Move]:
    """Yield the timer's ring, if there is a timer. Earlier in a round it would change nothing."""
    if is_timed(t.options) and p.phase == "keyboard":
        yield m.TimerEnds()


def _whole_game(name: str, players: int, fans: int, cards: int) -> Bounds:
    card = "one card, of unknown effect" if cards else "no card"
    return Bounds(
        name=name,
        limits="{players:player}, from setup to the end at 1 Friend. Each begins a round with up "
        f"to {counted(fans, 'Fan')}. Allies, both ways of ending a Discussion, a Superpower each "
        f"and {card}. No Agreements, and no card as a reward.",
        players=players,
        at_most=_SHORT_GAME | {"starting_fans": fans},
        start={"given": {"phase": "setup", "hands": 0, "deck": cards, "history": 0}},
        abstract=alike,
        within=lambda p: p.phase != "update" or (max(p.fans) <= fans and not any(p.friends)),
        left_out=_NO_AGREEMENTS,
        follows=_promises_no_card,
        inputs=_timer,
    )


def _promises_no_card(p: Position, move: Move) -> bool:
    return not (isinstance(move, m.Ally) and move.cards)


def _tags_left(p: Position, move: Move) -> bool:
    return not isinstance(move, m.Challenge) or move.target == (move.by + 1) % len(p.fans)


def _tagging_left(bounds: Bounds) -> Bounds:
    """Fix who is Tagged. Seats are alike within a Discussion, so little is lost."""
    limits = f"{bounds.limits} The Troll Challenges only the player on their left."

    def follows(p: Position, move: Move) -> bool:
        return _tags_left(p, move) and _promises_no_card(p, move)

    return replace(bounds, limits=limits, follows=follows)


def _narrowed(bounds: Bounds) -> Bounds:
    def follows(p: Position, move: Move) -> bool:
        if isinstance(move, m.Ally):
            side = p.live.side_of(move.by) or 0
            return not move.cards and move.reward == min(1, p.live.size(1 - side))
        if isinstance(move, m.Challenge):
            return _tags_left(p, move) and sum(map(len, p.hands)) == len(p.hands[move.target])
        return not (
            p.discussion and move.by != p.troll and isinstance(move, m.Activate | m.Countdown)
        )

    limits = (
        f"{bounds.limits} In a Discussion the Tagged User is on the Troll's left and is the one "
        "who may hold the card, only the Troll uses a Superpower or starts a Countdown, and a "
        "reward is 1 Fan if it can be."
    )
    return replace(bounds, limits=limits, follows=follows)


def _one_discussion() -> Mapping[str, object]:
    fans, hands = {"Ana": 1, "Ben": 1, "Cho": 1}, {"Ana": 1, "Ben": 0, "Cho": 0}
    given = {"phase": "discussion", "fans": fans, "hands": hands, "deck": 0, "history": 0}
    return {"given": given}


def _in_the_discussion(p: Position) -> bool:
    return p.phase in ("discussion", "last_call")


def _promises(t: LikeTable, p: Position) -> Iterator[Move]:
    for move in every_move(t, p):
        if isinstance(move, m.Ally):
            yield with_terms(move, bonus=1)
            yield with_terms(move, condition="the table says so", if_met=1)
        elif (
            move == m.Agree(by=0, partner=2) and state_of(t, p) == "discussion" and not p.agreements
        ):
            yield m.Agree(by=0, partner=2, fans=1, cards=1)


PROMISES = Bounds(
    name="Promises",
    limits="One Discussion among {players:player} with 1 Fan each, with conditional and worded "
    "rewards, the Troll's card as a reward, and an Agreement in which the Troll promises a Fan "
    "and a card.",
    players=3,
    at_most=_SHORT_GAME,
    start=_one_discussion(),
    abstract=alike,
    within=_in_the_discussion,
    left_out=frozenset({m.Agree, m.Activate, m.Play, m.Countdown}),
    inputs=_promises,
)


def _card_effects(t: LikeTable, p: Position) -> Iterator[Move]:
    if p.discussion is None or p.troll is None:
        return
    effects = (e.GainFans(who=p.tagged), e.LoseFans(who=p.tagged), e.EndDiscussion())
    for effect in (*effects, e.ChangeWall(likes=-1, losers=-1)):
        yield m.Activate(by=p.troll, effects=(effect,))
        if p.hands[p.troll]:
            yield m.Play(by=p.troll, effects=(effect,))


def _one_fan_tagged(p: Position) -> bool:
    return p.tagged is None or p.fans[p.tagged] + p.on_wall(p.tagged) <= 1


CARD_EFFECTS = Bounds(
    name="Card effects",
    limits="One Discussion, Ana against Ben, with 1 Fan each. The Troll's card and Superpower "
    "may give or take the Tagged User's Fan, shrink the Troll's Wall, or end the Discussion. "
    "The card may be promised to an Ally first.",
    players=3,
    at_most=_SHORT_GAME,
    start=_one_discussion(),
    abstract=partial(alike, exact_walls=True),
    within=lambda p: _in_the_discussion(p) and _one_fan_tagged(p),
    left_out=frozenset({m.Agree, m.Activate, m.Play}),
    follows=_tags_left,
    inputs=_card_effects,
)


def _corrections(t: LikeTable, p: Position) -> Iterator[Move]:
    if p.phase != "over":
        yield m.TimerEnds()
    for effect in (e.GainFans, e.LoseFans):
        yield m.Adjust(effects=(effect(who=p.troll or 0),))


CORRECTIONS = Bounds(
    name="Corrections and the timer",
    limits="{players:player} with up to 2 Fans each, and no Challenge. At any moment the "
    "timer may ring, or the table may give or take one of the Troll's Fans.",
    players=3,
    at_most=_SHORT_GAME,
    fixed={"starting_fans": 2},
    start={"given": {"phase": "setup", "hands": 0, "deck": 0, "history": 0}},
    abstract=alike,
    within=lambda p: max(p.fans) <= 2 and sum(p.friends) <= 1,
    left_out=frozenset({m.Agree, m.Activate, m.Challenge}),
    inputs=_corrections,
)


BUYING = Bounds(
    name="Buying",
    limits="One New Friends phase among {players:player}, two of whom Launched. Each can afford 3 "
    "Friends, and the goal is 2.",
    players=3,
    fixed={"friend_cost": 1, "friends_to_end": 2},
    start={"given": {"phase": "new_friends", "fans": 3, "launched": ["Ana", "Ben"], "hands": 0}},
    abstract=alike,
    within=lambda p: p.phase in ("new_friends", "over"),
    left_out=_NO_AGREEMENTS,
)


def tables(depth: Depth) -> list[Bounds]:
    found = [_whole_game("One Fan each", 3, 1, 1), PROMISES, CARD_EFFECTS, BUYING, CORRECTIONS]
    if depth != "quick":
        found.append(_whole_game("Two Fans each", 3, 2, 0))
    if depth == "default":
        found.append(_narrowed(_whole_game("Three Fans each", 3, 3, 1)))
    if depth == "deep":
        found += [
            _whole_game("Three Fans each", 3, 3, 1),
            _tagging_left(_whole_game("Four players", 4, 2, 1)),
        ]
    return found


def _progress(t: LikeTable, p: Position) -> int:
    """Score the most Friends first, then a pile that would buy one, then few other Fans."""
    owned = [p.fans[seat] + p.on_wall(seat) for seat in t.seats]
    price = cost(t, p, owned.index(max(owned)))
    return 10 * ((price + 1) * max(p.friends) + min(max(owned), price)) - sum(owned) // 3


_ROUNDS: frozenset[type[Move]] = frozenset(
    {m.SetupLaunch, m.FirstTroll, m.Draw, m.NextPhase, m.PassKeyboard}
)
_DISCUSSIONS: frozenset[type[Move]] = _ROUNDS | {m.Challenge, m.Launch, m.WhatsUp}
_OPEN_DISCUSSION = Loop(
    "A Discussion may go on for ever: a Superpower cancels each “What's up?”, and nobody has "
    "to start a Countdown.",
    "like.discussion.whats-up",
    _DISCUSSIONS | {m.Activate},
    "discussion.whats_up",
)
_UNTIMED_LOOPS = (
    Loop(
        "Every Troll may decline to Challenge, round after round for ever.",
        "like.discussion.optional",
        _ROUNDS,
        "discussion",
    ),
    Loop(
        "Nobody has to buy a Friend, so Discussions may be won and lost for ever.",
        "like.friends.eligible",
        _DISCUSSIONS | {m.Nothin, m.TakeFan},
        "last_call",
    ),
)


def _shut(options: Options) -> dict[tuple[str, str], str]:
    if is_timed(options):
        return {}
    return {("keyboard", "over"): "only the timer can end it and this table sets none"}


def _where_numbers_part(lower: int) -> Mapping[str, Mapping[str, object]]:
    return {
        "hand_limit": {"hands": {"Ana": lower}},
        "friend_cost": {"phase": "new_friends", "fans": {"Ana": lower}, "launched": ["Ana"]},
        "friends_to_end": {"phase": "new_friends", "friends": {"Ana": lower}},
    }


def _earliest_round(t: LikeTable, p: Position) -> int | None:
    """Cards aside, new Fans come only from the Web, and somebody always has one already."""
    over_the_limit = any(len(p.hands[seat]) > hand_limit(t, p, seat) for seat in t.seats)
    if goal_reached(t, p) or (over_the_limit and t.options.hand_limit_applies == "always"):
        return None
    last_tagged = recalled(p, "last_tagged")
    if last_tagged is not None and t.left_of(last_tagged) == p.troll:
        return None  # that player was the last Troll
    earned = sum(p.fans) + sum(cost(t, p, seat) * p.friends[seat] for seat in t.seats)
    from_the_web = earned - sum(starting_fans(t, p, seat) for seat in t.seats)
    return max(ceil(from_the_web / (len(t.seats) - 1)), 1) + 1


def _with_cards(t: LikeTable, given: Given, holders: Mapping[str, int]) -> Given:
    """A Profile goes into play. A card that no pack defines is both in play and in the hand."""
    hands, profiles = dict(given.hands), dict(given.profiles)
    for name, seat in holders.items():
        known, hand = defined(t, name), hands.get(seat, STARTING_HAND)
        if not known or kind_of(t, name) == "profile":
            profiles[seat] = name
        if not known or kind_of(t, name) == "post":
            hands[seat] = (name, *((None,) * hand if isinstance(hand, int) else hand)[:-1])
    return with_terms(given, hands=hands, profiles=profiles)


def _given_at(t: LikeTable, p: Position) -> Given | None:
    if p.discussion or p.phase == "setup":
        return None
    return Given(
        phase=p.phase,
        round=p.round,
        troll=p.troll,
        fans=dict(enumerate(p.fans)),
        friends=dict(enumerate(p.friends)),
        hands={seat: hand if any(hand) else len(hand) for seat, hand in enumerate(p.hands)},
        profiles={s: own[0] for s, own in enumerate(p.profiles) if own and defined(t, own[0])},
        launched=tuple(sorted(p.launched)),
        last_tagged=recalled(p, "last_tagged"),
        counters=counters_of(t, p),
    )


_AMOUNTS = {
    ("gain_fans", "count"): Amount("Fan", "fans"),
    ("lose_fans", "count"): Amount("Fan", "fans", -1, instead="steal_fans"),
    ("gain_friends", "count"): Amount("Friend", "friends"),
    ("lose_friends", "count"): Amount("Friend", "friends", -1, instead="steal_friends"),
    ("draw_cards", "count"): Amount("card", "hand"),
    ("discard_cards", "count"): Amount("card", "hand", -1, instead="take_cards"),
    ("change_wall", "likes"): Amount("Fan", "wall_likes", needs="side", instead="turn_likes"),
    ("change_wall", "losers"): Amount("Fan", "wall_losers", needs="side", instead="turn_losers"),
}


def _too_many_moves(p: Position) -> bool:
    on_the_walls = sum(group.size for group in p.discussion.groups) if p.discussion else 0
    return sum(p.fans) + on_the_walls > _MOST_FANS


MODEL = Model(
    tables=tables,
    abstracts=ABSTRACTS,
    shrunk=frozenset({"hand", "hands", "deck", "history"}),
    piles=frozenset({"deck", "history"}),
    pieces="Fans and cards",
    unaccounted=unaccounted,
    progress=_progress,
    too_many_moves=_too_many_moves,
    starts=StartFields(
        per_player={"fans": 3, "friends": 0, "hands": 1},
        roles=("troll", "last_tagged"),
        supply="fans",
        earliest_round=_earliest_round,
        with_cards=_with_cards,
        given_at=_given_at,
    ),
    amounts=_AMOUNTS,
    score="friends",
    goal_that_only_ends="friends_to_end",
    loops=lambda options: [*(() if is_timed(options) else _UNTIMED_LOOPS), _OPEN_DISCUSSION],
    for_loops=_whole_game("Loops", 3, 2, 0),
    inputs=_timer,
    shut=_shut,
    where_numbers_part=_where_numbers_part,
)
