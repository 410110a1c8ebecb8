"""Questions about buying Friends, and the end of a round or of the game."""

from typing import Any

from msgspec.structs import replace

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import scores, seat_holder
from tutor.engine.words import listed
from tutor.situation.situation import NoAnswerError, Situation
from ...rules import moves as m
from ...rules.friends import winners
from ...rules.position import Phase, put
from ...rules.view import timer_minutes
from ..buying import finish_round, most_purchases, total
from ..positions import TAGGED, THIRD, TROLL, discuss, position_in, reach, somebody
from .result import lead

_FIRST, _RIVAL = 0, 1  # seats, where nobody's role matters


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
    launchers = {"yes": (TROLL, TAGGED, buyer), "no": (TROLL, TAGGED), "skipped": ()}[launched]
    purse = {} if fans is None else {buyer: fans}
    reach(s, phase, "Buyer", fans=purse, launched=frozenset(launchers), size=size)
    return buyer


def _with_friends(s: Situation, seat: int, friends: int) -> None:
    s.position = replace(s.position, friends=put(s.position.friends, seat, friends))


def may_buy(s: Situation, buyer: int, count: int) -> bool:
    """Where an own rule has them bought in parts, neither yes nor no would be the whole truth."""
    if s.may(m.Buy(by=buyer, count=count)):
        return True
    if count > 1 and s.house.rules and count <= total(most_purchases(s, buyer)):
        raise NoAnswerError("Not in one purchase at this table, but they can be bought in several.")
    return False


def buy(s: Situation, f: Facts) -> bool:
    buyer = _to_buy(s, f.fans, f.launched, phase=f.phase)
    f.enough("fans", f.wanted * s.table.options.friend_cost)
    if f.goal != "no":
        first = buyer if f.goal == "self" else int(buyer == TROLL)
        _with_friends(s, first, s.table.options.friends_to_end - 1)
        held, price = s.position.fans, s.table.options.friend_cost
        s.position = replace(s.position, fans=put(held, first, held[first] + price))
        s.then(m.Buy(by=first))
    return may_buy(s, buyer, int(f.wanted))


def afford(s: Situation, f: Facts) -> bool:
    buyer = _to_buy(s, f.fans)
    f.enough("fans", f.wanted * s.table.options.friend_cost)
    return may_buy(s, buyer, int(f.wanted))


def skip_buying(s: Situation, f: Facts) -> bool:
    buyer = _to_buy(s)
    s.assume(s.position.fans[buyer] >= s.table.options.friend_cost)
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
    before = s.position.fans[buyer]
    s.assume(fans is not None or before >= wanted * s.table.options.friend_cost)
    if not s.house.rules:
        s.then(m.Buy(by=buyer, count=wanted))
    elif not s.try_to(m.Buy(by=buyer, count=wanted)):
        s.then(*[m.Buy(by=buyer)] * wanted)
    return int(before - s.position.fans[buyer])


def change(s: Situation, f: Facts) -> int:
    return int(f.fans - _spent(s, int(f.wanted), f.fans))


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
    reach(s, f.phase, "Player", fans={player: f.fans}, done=frozenset([player] if again else []))
    return s.may(m.TakeFan(by=player))


def skip_fan(s: Situation, f: Facts) -> bool:
    reach(s, "help", "Player", fans={somebody(s): 0})
    return s.may(m.NextPhase(by=TROLL))


def free_fans(s: Situation, f: Facts) -> int:
    """As many times as the rules let them take one."""
    player = somebody(s)
    s.has_done(m.TakeFan, player, 0, 0)
    reach(s, "help", "Player", fans={player: f.fans})
    taken = s.may(m.TakeFan(by=player))
    while taken:
        taken = bool(s.try_to(m.TakeFan(by=player)))
    return max(0, int(s.position.fans[player] - f.fans))


def new_troll(s: Situation) -> str:
    s.then(m.PassKeyboard(by=s.position.troll))
    s.assume(s.position.phase != "over", "The game ends with this round.")
    return s.table.players[int(s.position.troll)]


def next_troll(s: Situation, f: Facts) -> str:
    troll = seat_holder(s, f, "troll")
    s.start(position_in(s, "keyboard", troll=troll))
    return new_troll(s)


def pass_to(s: Situation, f: Facts) -> bool:
    s.seat("Troll", "Left", "Tagged User", ..., "Right")
    target = {"self": TROLL, "left": 1, "winner": THIRD, "right": s.table.seats[-1]}[f.whom]
    s.start(position_in(s, "keyboard", tagged=THIRD, discussion_winner=THIRD))
    return s.may(m.PassKeyboard(by=TROLL, target=target))


def _ends_with(s: Situation, friends: int, size: int) -> bool:
    """Whether the game ends in the round in which a player buys the last of so many Friends."""
    buyer = _to_buy(s, size=size)
    _with_friends(s, buyer, max(0, friends - 1))
    if friends:
        s.assume(s.position.fans[buyer] >= s.table.options.friend_cost)
        s.read_repeat(m.Buy, buyer)
        s.then(m.Buy(by=buyer))
        # An own rule may have given more, but the question says how many they have.
        _with_friends(s, buyer, friends)
    finish_round(s)
    return bool(s.position.phase == "over")


def goal(s: Situation, f: Facts) -> int:
    s.assume(not _ends_with(s, 0, f.players), "The game ends whoever has Friends.")
    for friends in s.trials(1):
        if _ends_with(s, friends, f.players):
            return max(0, int(friends - f.friends))
    raise NoAnswerError("At this table no number of Friends ends the game.")


def game_over(s: Situation, f: Facts) -> bool:
    return _ends_with(s, f.friends, f.players)


def _winners(s: Situation, *friends: int, **known: Any) -> tuple[int, ...]:
    return winners(position_in(s, "over", friends=dict(enumerate(friends)), **known))


def game_winner(s: Situation, f: Facts) -> str:
    friends = scores(s, f)
    s.assume(any(friends), "Nobody has a Friend yet.")
    return listed([s.table.players[seat] for seat in _winners(s, *friends)])


def wins_game(s: Situation, f: Facts) -> bool:
    own, rival = lead(f, "friends", "rival_friends")
    s.seat(..., size=3)
    return _FIRST in _winners(s, own, rival, rival)


def fans_count(s: Situation, f: Facts) -> bool:
    s.seat(..., size=3)
    return _RIVAL not in _winners(s, 1, 1, 0, fans={_FIRST: 2, _RIVAL: 0})


def timer(s: Situation, f: Facts) -> int:
    s.seat(..., size=f.players)
    return timer_minutes(s.table)


def timer_rings(s: Situation, f: Facts) -> bool:
    discuss(s)
    s.then(m.TimerEnds())
    return s.position.discussion is not None
