"""Questions about Update, cards and Declarations."""

from itertools import takewhile

from msgspec.structs import replace

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import clockwise, seat_of
from tutor.engine.clause import OWN_RULE
from tutor.situation.situation import NoAnswerError, Situation
from tutor.situation.unknown import exactly, unnamed_cards
from ...rules import effects as e
from ...rules import moves as m
from ...rules.declarations import resolving_order
from ...rules.piles import SHED
from ...rules.piles import hand_limit as limit_of
from ...rules.position import KEYBOARD, Group, put
from ..positions import (
    ONLOOKER,
    SEAT_OF,
    TAGGED,
    THIRD,
    TROLL,
    called,
    card_named,
    discuss,
    launching,
    position_in,
    reach,
    somebody,
    use,
    walls,
)


def _due_to_draw(s: Situation, player: int, hand: int) -> None:
    s.has_done(m.Draw, player, 0, 0)
    reach(
        s, "update", *called("Player", player), hands={player: hand}, done=frozenset(range(player))
    )


def _drawer(s: Situation, role: str) -> int:
    """Where two may play, the one who is not the Troll has the second seat."""
    if role == "troll":
        return TROLL
    return TAGGED if s.house.sizes[0] <= THIRD else THIRD


def _draw(s: Situation, f: Facts) -> int:
    player = _drawer(s, f.role)
    s.assume(f.hand >= f.shed, "That is more cards than the player holds.")
    _due_to_draw(s, player, f.hand - f.shed)
    s.may(m.Draw(by=player))
    return player


def draws(s: Situation, f: Facts) -> int:
    player = _draw(s, f)
    return sum(drew["count"] for drew in s.happened("drew") if drew["who"] == player)


def draws_any(s: Situation, f: Facts) -> bool:
    return draws(s, f) > 0


def hand_after(s: Situation, f: Facts) -> int:
    player = _draw(s, f)
    return len(s.position.hands[player])


def move_on(s: Situation, f: Facts) -> bool:
    reach(s, "update", done=frozenset([TROLL]))
    return s.may(m.NextPhase(by=TROLL))


def reshuffle(s: Situation, f: Facts) -> bool:
    reach(s, "update", hands={TROLL: 0}, deck=(None,), history=(None,) * 5)
    s.then(m.Draw(by=TROLL))
    return bool(s.happened("reshuffled"))


def who_draws(s: Situation, f: Facts) -> str:
    return s.who_may(lambda seat: m.Draw(by=seat))


def first_draw(s: Situation, f: Facts) -> str:
    s.seat(f.troll, ...)
    s.start(position_in(s, "update"))
    return who_draws(s, f)


def next_draw(s: Situation, f: Facts) -> str:
    s.seat(*clockwise(f))
    order = s.table.clockwise_from(seat_of(s, f, f.troll, "troll"))
    drawn = order[: order.index(seat_of(s, f, f.last or f.troll, "last")) + 1]
    s.start(position_in(s, "update", troll=order[0], done=frozenset(drawn)))
    return who_draws(s, f)


def last_draw(s: Situation, f: Facts) -> str:
    s.seat(*clockwise(f))
    order = s.table.clockwise_from(seat_of(s, f, f.troll, "troll"))
    s.start(position_in(s, "update", troll=order[0], done=frozenset(order[:-1])))
    return who_draws(s, f)


def discard(s: Situation, f: Facts) -> bool:
    player = somebody(s, "other", "troll", "tagged")
    drawn = range(player + 1) if f.phase == "update" and f.drawn == "yes" else ()
    hands = {player: f.enough("hand", 1)}
    reach(s, f.phase, *called("Player", player), hands=hands, done=frozenset(drawn))
    return s.may(m.Discard(by=player, card=card_named(s)))


def _full_hand(s: Situation) -> int:
    """Reach a player's draw, with the smallest hand that is due no card. Returns their seat."""
    player = somebody(s, "other", "troll", "tagged")
    _due_to_draw(s, player, 0)
    hand, is_moving = 0, any(r.on == ("hand_limit",) and "hand" in r.reads for r in s.rules)
    while hand < (limit := exactly(limit_of(s.table, s.position, player))):
        hand = hand + 1 if is_moving else limit
        hands = put(s.position.hands, player, unnamed_cards(hand))
        s.position = replace(s.position, hands=hands)
    return player


def hand_limit(s: Situation, f: Facts) -> int:
    player = _full_hand(s)
    return len(s.position.hands[player])


def keep_hand(s: Situation, f: Facts) -> bool:
    player = _full_hand(s)
    full = len(s.position.hands[player])
    s.then(m.Draw(by=player))
    return len(s.position.hands[player]) == full


def hold(s: Situation, f: Facts) -> bool:
    """A Superpower brings the hand to that size."""
    s.assume(f.hand > 0, "A player may have no cards.")
    player = somebody(s, "troll", "other", "tagged")
    reach(s, "discussion", *called("Player", player), hands={player: f.hand - 1})
    s.then(m.Activate(by=player, effects=(e.DrawCards(),)))
    by_the_book = takewhile(lambda event: OWN_RULE not in event.facts, s.steps[-1].events)
    return all(event.clause is not SHED for event in by_the_book)


def excess(s: Situation, f: Facts) -> int:
    if hold(s, f):
        return 0
    return int(next(event for event in s.steps[-1].events if event.clause is SHED).facts["count"])


def play(s: Situation, f: Facts) -> bool:
    player = SEAT_OF[f.role]
    is_elsewhere = f.is_said("phase") and not f.is_said("during")
    if (is_elsewhere or f.during == "open") and f.phase != "discussion":
        reach(s, f.phase, *called("Player", player))
    elif f.role == "ally":
        discuss(s, [*walls(), Group(THIRD, KEYBOARD, 1)], ["Ally"], during=f.during)
    else:
        discuss(s, others=called("Player", player), during=f.during)
    p = s.position
    s.assume(p.profiles[player] if f.card == "superpower" else p.hands[player])
    return s.may(use(s, player, f.card))


def two_profiles(s: Situation, f: Facts) -> bool:
    reach(s, "update")
    s.then(use(s, TROLL, "profile"))
    return len(s.position.profiles[TROLL]) > 1


def post_stays(s: Situation, f: Facts) -> bool:
    reach(s, "update")
    s.then(use(s, TROLL, "post"))
    return not s.happened("post_spent")


def trade(s: Situation, f: Facts) -> bool:
    # Handing anything over is the move that keeps an Agreement, and here none was made.
    reach(s, "last_call", ONLOOKER)
    fans, cards = (1, 0) if f.goods == "fans" else (0, 1)
    step = s.attempt(m.Honor(by=TROLL, partner=THIRD, fans=fans, cards=cards))
    # The last objection is the one to gifts of these goods.
    s.steps.append(replace(step, events=step.events[-1:]))
    return step.legal


def interrupt(s: Situation, f: Facts) -> bool:
    discuss(s, walls((1, 0), (2, 0)), fans={TROLL: 1})
    theft = m.Play(by=TAGGED, effects=(e.LoseFans(who=TROLL),))
    s.then(m.Queue(moves=(m.Launch(by=TROLL, **launching(s, 1)), theft)))
    return not s.happened("launched")


def goes_first(s: Situation, f: Facts) -> str:
    if f.timing == "together" and f.allying == "no":
        raise NoAnswerError("Of Declarations made at the same moment, the table gives the order.")
    s.seat(f.later, f.earlier, ...)
    s.assume(f.allying == "no" or THIRD in s.table.seats)
    discuss(s, hands={TROLL: 1, TAGGED: 1})
    later = m.Ally(by=TROLL, helper=THIRD, likes=1, reward=1)
    moves = (use(s, TAGGED, "post"), later if f.allying == "yes" else use(s, TROLL, "post"))
    declared = (m.Queue if f.timing == "apart" else m.DeadHeat)(moves=moves)
    s.then(declared)
    return s.table.players[moves[resolving_order(s.table, declared)[0]].by]
