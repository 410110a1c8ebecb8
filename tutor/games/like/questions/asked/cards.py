"""Questions about Update, cards and Declarations."""

from itertools import takewhile

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import clockwise, seat_of
from tutor.engine.clause import OWN_RULE
from tutor.situation.situation import NoAnswerError, Situation
from ...rules import effects as e
from ...rules import moves as m
from ...rules.cards import SUPERMODEL
from ...rules.declarations import resolving_order
from ...rules.piles import SHED
from ...rules.position import KEYBOARD, Group
from ...rules.update import cards_due
from ..positions import SEAT_OF, TAGGED, THIRD, TROLL, discuss, position_in, reach, somebody, walls


def _due_to_draw(s: Situation, player: int, hand: int) -> None:
    s.has_done(m.Draw, player, 0, 0)
    reach(s, "update", "Player", hands={player: hand}, done=frozenset(range(player)))


def _draw(s: Situation, f: Facts) -> int:
    player = TROLL if f.role == "troll" else THIRD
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


def discard(s: Situation, f: Facts) -> bool:
    player = somebody(s, "other", "troll")
    drawn = range(player + 1) if f.phase == "update" and f.drawn == "yes" else ()
    reach(s, f.phase, "Player", hands={player: f.enough("hand", 1)}, done=frozenset(drawn))
    return s.may(m.Discard(by=player))


def hand_limit(s: Situation, f: Facts) -> int:
    """The smallest hand that is due no card."""
    _due_to_draw(s, TROLL, 0)
    for hand in s.trials(1):
        if not cards_due(s.table, position_in(s, "update", hands={TROLL: hand}), TROLL):
            break
    return hand


def keep_hand(s: Situation, f: Facts) -> bool:
    player, full = somebody(s, "other", "troll"), hand_limit(s, f)
    _due_to_draw(s, player, full)
    s.then(m.Draw(by=player))
    return len(s.position.hands[player]) == full


def hold(s: Situation, f: Facts) -> bool:
    """A Superpower brings the hand to that size."""
    s.assume(f.hand > 0, "A player may have no cards.")
    reach(s, "discussion", hands={TROLL: f.hand - 1})
    s.then(m.Activate(by=TROLL, effects=(e.DrawCards(),)))
    by_the_book = takewhile(lambda event: OWN_RULE not in event.facts, s.steps[-1].events)
    return all(event.clause is not SHED for event in by_the_book)


def use(player: int, card: str) -> m.CardMove:
    if card == "superpower":
        return m.Activate(by=player, effects=())
    if card == "supermodel":
        return m.Play(by=player, card=SUPERMODEL, effects=())
    return m.Play(by=player, kind="profile" if card == "profile" else "post", effects=())


def play(s: Situation, f: Facts) -> bool:
    role = f.role
    if f.during == "open" and f.phase != "discussion":
        reach(s, f.phase, "Player")
    elif role == "ally":
        discuss(s, [*walls(), Group(THIRD, KEYBOARD, 1)], ["Ally"], during=f.during)
    else:
        discuss(s, others=["Player"], during=f.during)
    s.assume(f.card == "superpower" or s.position.hands[SEAT_OF[role]])
    return s.may(use(SEAT_OF[role], f.card))


def two_profiles(s: Situation, f: Facts) -> bool:
    reach(s, "update")
    s.then(use(TROLL, "profile"))
    return len(s.position.profiles[TROLL]) > 1


def post_stays(s: Situation, f: Facts) -> bool:
    reach(s, "update")
    s.then(use(TROLL, "post"))
    return not s.position.history


def trade(s: Situation, f: Facts) -> bool:
    # Handing anything over is the move that keeps an Agreement, and here none was made.
    reach(s, "last_call")
    fans, cards = (1, 0) if f.goods == "fans" else (0, 1)
    return s.attempt(m.Honor(by=TROLL, partner=THIRD, fans=fans, cards=cards)).legal


def interrupt(s: Situation, f: Facts) -> bool:
    discuss(s, walls((1, 0), (2, 0)), fans={TROLL: 1})
    theft = m.Play(by=TAGGED, effects=(e.LoseFans(who=TROLL),))
    s.then(m.Queue(moves=(m.Launch(by=TROLL, likes=1), theft)))
    return not s.happened("launched")


def goes_first(s: Situation, f: Facts) -> str:
    if f.timing == "together" and f.allying == "no":
        raise NoAnswerError("Of Declarations made at the same moment, the table gives the order.")
    s.seat(f.later, f.earlier, ...)
    discuss(s, hands={TROLL: 1, TAGGED: 1})
    later = m.Ally(by=TROLL, helper=THIRD, likes=1, reward=1)
    moves = (use(TAGGED, "post"), later if f.allying == "yes" else use(TROLL, "post"))
    declared = (m.Queue if f.timing == "apart" else m.DeadHeat)(moves=moves)
    s.then(declared)
    return s.table.players[moves[resolving_order(s.table, declared)[0]].by]
