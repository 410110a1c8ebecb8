"""Questions about buying Friends, and the end of a round or of the game."""

from typing import Any

from tutor.asking.direct.kinds import MOST
from tutor.asking.direct.staging import (
    Facts,
    Finding,
    ImpossibleError,
    Staging,
    by_kind,
    scores,
    seated,
    seats,
    winners,
)
from .table import OTHER, PLAYERS, TAGGED, TROLL, close, discuss, lead, scope, table_of

_BUYER = "Buyer"
_BUYING = scope("buy", "count fans times_this_round", "gain_fans lose_fans")
_HELPING = scope("take_fan", "fans times_this_round", "gain_fans")
_PASSING = scope("pass_keyboard", "target", touches="round_ends")
_COST = "like.friends.cost"
_LONG_TIMER_FROM, _TIMERS = 6, (30, 45)  # the book's advice, which no move depends on


def _to_buy(s: Staging, fans: int, launched: str = "yes", /, **given: Any) -> None:
    launchers = {"yes": [TROLL, _BUYER], "no": [TROLL, TAGGED], "skipped": []}[launched]
    given = {"phase": "new_friends", "fans": {TROLL: MOST, _BUYER: fans}} | given
    s.start([TROLL, TAGGED, _BUYER], _BUYING, launched=launchers, **given)


def buy(s: Staging, f: Facts) -> Finding:
    _to_buy(s, f.fans, f.launched, phase=f.phase)
    if f.goal != "no":
        first, options = TROLL if f.goal == "other" else _BUYER, s.game.table.options
        fans = {
            TROLL: options.friend_cost,
            _BUYER: f.fans + options.friend_cost * (first == _BUYER),
        }
        _to_buy(s, 0, f.launched, fans=fans, friends={first: options.friends_to_end - 1})
        s.first("buy", first)
    rules = f"like.friends.eligible {_COST}" if f.wanted == 1 else _COST
    return s.may("buy", _BUYER, rules if f.goal == "no" else "like.end.trigger", count=f.wanted)


def afford(s: Staging, f: Facts) -> Finding:
    _to_buy(s, f.fans)
    return s.may("buy", _BUYER, _COST, count=f.wanted)


def skip_buying(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, scope("next_phase"), phase="new_friends", launched=[TROLL], fans={TROLL: MOST})
    return s.may("next_phase", TROLL, f"like.friends.eligible {_COST}")


def most_to_buy(s: Staging, player: str) -> Finding:
    offers = (offer for offer in s.game.offers(player) if offer.do == "buy")
    most = max((max(offer.choices["count"]) for offer in offers), default=0)
    bought = s.may("buy", player, _COST, count=most or 1)
    return Finding(most, bought.rules, bought.refusal)


def most_friends(s: Staging, f: Facts) -> Finding:
    _to_buy(s, f.fans, f.launched)
    return most_to_buy(s, _BUYER)


def change(s: Staging, f: Facts) -> Finding:
    _to_buy(s, f.fans)
    s.then("buy", _BUYER, count=f.wanted)
    return Finding(s.now.fans[_BUYER], _COST)


def price(s: Staging, f: Facts) -> Finding:
    _to_buy(s, MOST)
    s.then("buy", _BUYER, count=f.wanted)
    return Finding(MOST - s.now.fans[_BUYER], _COST)


def fans_short(s: Staging, f: Facts) -> Finding:
    return Finding(max(0, int(price(s, f).answer) - f.fans), _COST)


def free_fan(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _HELPING, phase=f.phase, fans={OTHER: 0 if f.again == "yes" else f.fans})
    if f.again == "yes":
        s.first("take_fan", OTHER)
    return s.may("take_fan", OTHER, "like.web.help")


def skip_fan(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, scope("next_phase"), phase="help")
    return Finding(s.may("next_phase", TROLL).answer, "like.web.help")


def free_fans(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _HELPING, phase="help", fans={OTHER: f.fans})
    taken = s.may("take_fan", OTHER, "like.web.help")
    return Finding(s.now.fans[OTHER] - f.fans, taken.rules, taken.refusal)


def next_troll(s: Staging, f: Facts) -> Finding:
    names, troll = seated(f, "troll")
    s.start(names, _PASSING, phase="keyboard", troll=troll)
    s.then("pass_keyboard", troll)
    return Finding(s.now.troll, "like.round.next-troll")


def pass_to(s: Staging, f: Facts) -> Finding:
    names = {"self": TROLL, "left": "Left", "winner": TAGGED, "right": "Right"}
    s.start(list(names.values()), _PASSING, phase="keyboard")
    return s.may("pass_keyboard", TROLL, "like.round.next-troll", target=names[f.whom])


def goal(s: Staging, f: Facts) -> Finding:
    s.start(table_of(f.players), phase="update", friends={TROLL: f.friends})
    if s.game.table.options.timer_only:
        raise ImpossibleError("At this table only the timer ends the game.")
    return Finding(max(0, s.game.table.options.friends_to_end - f.friends), "like.end.trigger")


def _finish(s: Staging) -> None:
    """Plays on to the end of the round, or of the game."""
    while s.now.phase in ("last_call", "new_friends", "help"):
        s.then("next_phase", s.now.troll)
    if not s.game.over:
        s.then("pass_keyboard", s.now.troll)


def game_over(s: Staging, f: Facts) -> Finding:
    ending = scope("", touches="round_ends buy")
    given = {"phase": "new_friends", "launched": [TROLL], "fans": {TROLL: MOST}}
    s.start(table_of(f.players), ending, friends={TROLL: max(0, f.friends - 1)}, **given)
    if f.friends:
        s.then("buy", TROLL)
    _finish(s)
    return Finding(s.game.over, "like.end.trigger")


def _end_with(s: Staging, friends: dict[str, int], **given: Any) -> Finding:
    s.start(seats(friends), phase="help", friends=friends, **given)
    s.first("timer_ends")
    _finish(s)
    return winners(s, "like.end.winner")


def game_winner(s: Staging, f: Facts) -> Finding:
    if not any((friends := scores(f)).values()):
        raise ImpossibleError("Nobody has a Friend yet.")
    return _end_with(s, friends)


def wins_game(s: Staging, f: Facts) -> Finding:
    own, rival = lead(f, "friends", "rival_friends")
    found = _end_with(s, {_BUYER: own, "Rival": rival})
    return Finding(_BUYER in s.game.winners, found.rules)


def fans_count(s: Staging, f: Facts) -> Finding:
    found = _end_with(s, {_BUYER: 1, "Rival": 1}, fans={_BUYER: 2})
    return Finding(s.game.winners == [_BUYER], found.rules)


def timer(s: Staging, f: Facts) -> Finding:
    s.start(table_of(f.players), phase="update")
    advised = _TIMERS[f.players >= _LONG_TIMER_FROM]
    return Finding(s.game.table.options.timer_minutes or advised, "like.timer")


def timer_rings(s: Staging, f: Facts) -> Finding:
    discuss(s)
    s.then("timer_ends")
    if not s.game.over:
        close(s)
    return Finding(not s.game.over, "like.timer")


STAGED = by_kind(
    *(buy, afford, skip_buying, most_friends, change, price, free_fan, free_fans),
    *(skip_fan, fans_count, fans_short),
    *(next_troll, pass_to, goal, game_over, game_winner, wins_game, timer, timer_rings),
)
