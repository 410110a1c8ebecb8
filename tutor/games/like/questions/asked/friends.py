"""Questions about buying Friends, and the end of a round or of the game."""

from typing import Any

from msgspec.structs import replace

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import numbered, rounds_later, scores, seat_holder
from tutor.engine.own.memory import noted
from tutor.engine.words import listed
from tutor.situation.situation import NoAnswerError, Situation
from tutor.situation.unknown import ImpossibleError
from ...rules import friends as buying
from ...rules import moves as m
from ...rules.position import Phase, put
from ...rules.rounds import NEXT_TROLL
from ...rules.view import timer_minutes
from ..buying import finish_round, most_purchases, total
from ..positions import TAGGED, THIRD, TROLL, called, discuss, position_in, reach, somebody
from .result import lead

_FIRST, _RIVAL = 0, 1  # seats, where nobody's role matters
_FANS = ("fans", "lose_fans", "steal_fans")  # as own rules name what depends on them
_MAIN_PLAYERS = ("winner", "loser", "troll", "tagged")


def _to_buy(
    s: Situation,
    fans: int | None = None,
    launched: str = "yes",
    phase: Phase = "new_friends",
    size: int | None = None,
) -> int:
    """Reach New Friends, and return the buyer's seat."""
    roles = {"yes": (), "no": ("other",), "skipped": ("other", "troll")}[launched]
    buyer = somebody(s, *roles)
    known = {"yes": {TAGGED: True, buyer: True}, "no": {buyer: False}, "skipped": {}}[launched]
    purse = {} if fans is None else {buyer: fans}
    reach(s, phase, *called("Buyer", buyer), fans=purse, launched=known, size=size)
    return buyer


def _with(s: Situation, field: str, seat: int, count: int) -> None:
    s.position = replace(s.position, **{field: put(getattr(s.position, field), seat, count)})


def _can_pay(s: Situation, buyer: int, count: int) -> None:
    """The buyer has enough Fans. Unless a rule cares how many more, they have just enough."""
    due = buying.price(s.table, s.position, buyer, count)
    if s.rules_read(*_FANS):
        s.assume(s.position.fans[buyer] >= due)
    else:
        _with(s, "fans", buyer, due)


def may_buy(s: Situation, buyer: int, count: int) -> bool:
    """Where an own rule has them bought in parts, neither yes nor no would be the whole truth."""
    if s.may(m.Buy(by=buyer, count=count)):
        return True
    if count > 1 and s.rules and count <= total(most_purchases(s, buyer)):
        raise NoAnswerError("Not in one purchase at this table, but they can be bought in several.")
    return False


def buy(s: Situation, f: Facts) -> bool:
    buyer = _to_buy(s, f.fans, f.launched, phase=f.phase)
    if f.goal != "no":
        first = buyer if f.goal == "self" else int(buyer == TROLL)
        _with(s, "friends", first, buying.goal(s.table, s.position, first) - 1)
        cost = buying.cost(s.table, s.position, first)
        _with(s, "fans", first, s.position.fans[first] + cost)
        s.then(m.Buy(by=first))
    if f.is_enough("fans"):
        _can_pay(s, buyer, int(f.wanted))
    return may_buy(s, buyer, int(f.wanted))


def afford(s: Situation, f: Facts) -> bool:
    buyer = _to_buy(s, f.fans)
    if f.is_enough("fans"):
        _can_pay(s, buyer, int(f.wanted))
    return may_buy(s, buyer, int(f.wanted))


def skip_buying(s: Situation, f: Facts) -> bool:
    _can_pay(s, _to_buy(s), 1)
    return s.may(m.NextPhase(by=TROLL))


def most_to_buy(s: Situation, buyer: int) -> int:
    s.read_repeat(m.Buy, buyer)
    purchases = most_purchases(s, buyer)
    if purchases:
        s.then(*purchases)
    else:
        s.may(m.Buy(by=buyer))
    return total(purchases)


def most_friends(s: Situation, f: Facts) -> int:
    return most_to_buy(s, _to_buy(s, f.fans, f.launched))


def _spent(s: Situation, wanted: int, fans: int | None = None) -> int:
    """Buy at once if the rules allow it, and else one at a time. Returns the Fans spent."""
    buyer = _to_buy(s, fans)
    s.read_repeat(m.Buy, buyer)
    if fans is None:
        _can_pay(s, buyer, wanted)
    before = s.position.fans[buyer]
    if not s.house.rules:
        s.then(m.Buy(by=buyer, count=wanted))
    elif not s.try_to(m.Buy(by=buyer, count=wanted)):
        s.then(*[m.Buy(by=buyer)] * wanted)
    return int(before - s.position.fans[buyer])


def change(s: Situation, f: Facts) -> int:
    return int(f.fans - _spent(s, int(f.wanted), f.fans))


def friends_after(s: Situation, f: Facts) -> int:
    buyer, wanted = _to_buy(s), int(f.wanted)
    _with(s, "friends", buyer, f.friends)
    _can_pay(s, buyer, wanted)
    s.read_repeat(m.Buy, buyer)
    s.then(m.Buy(by=buyer, count=wanted))
    return int(s.position.friends[buyer])


def price(s: Situation, f: Facts) -> int:
    """What the purchases ask, before anything that an own rule gives or takes afterwards."""
    spent = _spent(s, int(f.wanted))
    asked = sum(e.facts["price"] for step in s.steps for e in step.events if "price" in e.facts)
    if spent != asked:
        raise NoAnswerError(f"They cost {asked}, but a house rule then changes the buyer's Fans.")
    return spent


def fans_short(s: Situation, f: Facts) -> int:
    return max(0, int(price(s, f) - f.fans))


def free_fan(s: Situation, f: Facts) -> bool:
    player, again = somebody(s), f.again == "yes"
    s.has_done(m.TakeFan, player, int(again), None if again else 0)
    done = frozenset([player] if again else [])
    reach(s, f.phase, *called("Player", player), fans={player: f.fans}, done=done)
    return s.may(m.TakeFan(by=player))


def skip_fan(s: Situation, f: Facts) -> bool:
    player = somebody(s)
    reach(s, "help", *called("Player", player), fans={player: 0})
    return s.may(m.NextPhase(by=TROLL))


def free_fans(s: Situation, f: Facts) -> int:
    """As many times as the rules let them take one."""
    player = somebody(s)
    s.has_done(m.TakeFan, player, 0, 0)
    reach(s, "help", *called("Player", player), fans={player: f.fans})
    taken = s.may(m.TakeFan(by=player))
    while taken:
        taken = bool(s.try_to(m.TakeFan(by=player)))
    return max(0, int(s.position.fans[player] - f.fans))


def new_troll(s: Situation) -> str:
    s.then(m.PassKeyboard(by=s.position.troll))
    s.assume(s.position.phase != "over", "The game ends with this round.")
    return s.table.players[int(s.position.troll)]


def _to_pass(s: Situation, **known: Any) -> None:
    """Reach the end of a round. Where the Discussion names the next Troll, its result is asked."""
    s.heed(naming := s.rules_that(NEXT_TROLL))
    s.start(position_in(s, "keyboard", anyone_tagged=True, **known))
    earlier = [rule for rule in naming if rule.on != ("round_ends",)]
    if len(earlier) == 1 and earlier[0].on == ("discussion_ends",) and not earlier[0].when:
        (effect, *more), p = earlier[0].effects, s.position
        who = dict(effect.fields)["who"].value
        if who in _MAIN_PLAYERS and not (more or effect.when):
            read: Any = s.table.ruleset.language.facts[who].read
            named = None if p.discussion_winner is None else read(s.table, p, p)
            s.position = noted(p, NEXT_TROLL, named)


def next_troll(s: Situation, f: Facts) -> str:
    _to_pass(s, troll=seat_holder(s, f, "troll"))
    return new_troll(s)


def later_troll(s: Situation, f: Facts) -> str:
    return rounds_later(s, f, "troll", NEXT_TROLL)


def pass_to(s: Situation, f: Facts) -> bool:
    s.seat("Troll", "Left", "Tagged User", ..., "Right")
    target = {"self": TROLL, "left": 1, "winner": THIRD, "right": s.table.seats[-1]}[f.whom]
    if f.whom != "winner":
        _to_pass(s)
    elif s.rules_that(NEXT_TROLL):
        raise NoAnswerError("At this table a house rule can name the next Troll.")
    else:
        _to_pass(s, tagged=THIRD, discussion_winner=THIRD)
    if s.rules_that(NEXT_TROLL):  # a rule may name them as the Keyboard passes
        return new_troll(s) == s.table.players[target]
    return s.may(m.PassKeyboard(by=TROLL, target=target))


def _to_end(s: Situation, size: int) -> int:
    """Reach New Friends with nobody at the goal, and return the buyer's seat."""
    buyer = _to_buy(s, size=size)
    _with(s, "friends", buyer, 0)
    s.assume(s.table.options.timer_only or not buying.at_the_goal(s.table, s.position))
    return buyer


def _ends_with(s: Situation, buyer: int, friends: int) -> bool:
    """Whether the game ends in the round in which a player buys the last of so many Friends."""
    _with(s, "friends", buyer, max(0, friends - 1))
    if friends:
        _can_pay(s, buyer, 1)
        s.read_repeat(m.Buy, buyer)
        s.then(m.Buy(by=buyer))
        # An own rule may have given more, but the question says how many they have.
        _with(s, "friends", buyer, friends)
    finish_round(s)
    return bool(s.position.phase == "over")


def goal(s: Situation, f: Facts) -> int:
    buyer = _to_end(s, f.players)
    start = s.position
    for friends in (0, *s.trials("friends_to_end", buying.goal(s.table, start, buyer))):
        s.position, s.steps = start, []
        if _ends_with(s, buyer, friends):
            if not friends:
                raise ImpossibleError("The game ends whoever has Friends.")
            return max(0, int(friends - f.friends))
    raise NoAnswerError("At this table no number of Friends ends the game.")


def game_over(s: Situation, f: Facts) -> bool:
    return _ends_with(s, _to_end(s, f.players), f.friends)


def _winners(s: Situation, *friends: int, **known: Any) -> tuple[int, ...]:
    if s.rules_that("win"):
        raise NoAnswerError("At this table a house rule can give the game to someone else.")
    return buying.winners(position_in(s, "over", friends=dict(enumerate(friends)), **known))


def game_winner(s: Situation, f: Facts) -> str:
    friends = scores(s, f)
    s.assume(any(friends), "Nobody has a Friend yet.")
    return listed([s.table.players[seat] for seat in _winners(s, *friends)])


def winners(s: Situation, f: Facts) -> int:
    friends = numbered(s, f)
    s.assume(any(friends), "Nobody has a Friend yet.")
    return len(_winners(s, *friends))


def _against_rivals(s: Situation, f: Facts) -> tuple[int, ...]:
    own, rival = lead(f, "friends", "rival_friends")
    s.seat(..., size=s.house.sizes[0])
    return _winners(s, own, *[rival] * len(s.table.seats[1:]))


def wins_game(s: Situation, f: Facts) -> bool:
    return _FIRST in _against_rivals(s, f)


def wins_alone(s: Situation, f: Facts) -> bool:
    return _against_rivals(s, f) == (_FIRST,)


def fans_count(s: Situation, f: Facts) -> bool:
    s.seat(..., size=s.house.sizes[0])
    return _RIVAL not in _winners(
        s, 1, 1, *[0] * len(s.table.seats[2:]), fans={_FIRST: 2, _RIVAL: 0}
    )


def timer(s: Situation, f: Facts) -> int:
    s.seat(..., size=f.players)
    return timer_minutes(s.table)


def timer_rings(s: Situation, f: Facts) -> bool:
    discuss(s)
    s.then(m.TimerEnds())
    return s.position.discussion is not None
