"""After a payout: who may buy Friends, how many, and whether the game ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import compress, product

from msgspec.structs import replace

from tutor.engine.words import isolated, listed
from tutor.files.house_rules import HouseRules
from tutor.situation.outcome import Outcome
from tutor.situation.ruling import QuickRuling, Told, said
from tutor.situation.situation import REPEAT, Situation
from ..rules import moves as m
from ..rules.friends import cost, friends_within_reach, winners
from ..rules.position import Position, put
from .payout import Payout, pay_out, reach_walls
from .positions import TROLL, close
from .walls import Stake, Walls


@dataclass(frozen=True)
class Purse:
    name: str
    fans: int  # after the payout
    most: int  # the Friends that they may buy
    why_not: str


@dataclass(frozen=True, kw_only=True)
class Purchases(QuickRuling):
    purses: Mapping[Stake, Purse] = field(default_factory=dict)
    winners: tuple[str, ...] = ()  # anyone who wins in some order of buying

    @property
    def summary(self) -> str:
        may = [f"{isolated(p.name)} {p.most}" for p in self.purses.values() if p.most]
        return f"{super().summary} Friends on sale: {listed(may) or 'none'}."


def onlookers(count: int) -> list[Stake]:
    return [Stake(f"Other player {number + 1}", None) for number in range(count)]


def _open_new_friends(s: Situation) -> None:
    """Cards that the winner owes change no purchase, so they are taken to be handed over."""
    s.position = replace(s.position, owed_cards=(), unsettled=())
    if s.position.phase != "over":
        s.then(m.NextPhase(by=TROLL))


def who_may_buy(walls: Walls, paid: Payout, house: HouseRules) -> list[Stake] | None:
    """Those who may if they can afford to, with an onlooker for all who stayed out.

    None if that depends on more than the Walls show.
    """
    everyone = walls.names(onlookers(len(walls.stakes) < house.sizes[-1]))
    names = list(everyone.values())

    def may_buy(seat: int, s: Situation) -> bool:
        s.seat(*names, ...)
        reach_walls(s, walls, paid.groups)
        close(s)
        _open_new_friends(s)
        s.assume(s.position.fans[seat] >= cost(s.table, s.position, seat))
        return s.may(m.Buy(by=seat))

    questions = (partial(may_buy, seat) for seat in range(len(names)))
    answers = [Outcome(question, house, {REPEAT: "no"}).answer for question in questions]
    return None if None in answers else list(compress(everyone, answers))


def purchases(
    walls: Walls, others: Sequence[Stake], house: HouseRules, told: Told = None
) -> Purchases:
    """`others` are the players who stayed out; with them the table has its real size."""
    return Purchases.on(partial(_purchases, walls, others), house, told)


def _purchases(walls: Walls, others: Sequence[Stake], s: Situation) -> Purchases:
    pay_out(walls, others, s)
    _open_new_friends(s)
    opened, names, s.steps = s.position, s.table.players, []
    wanted = {seat: most_purchases(s, seat) for seat in s.table.seats}
    purses = {}
    for seat, stake in enumerate(walls.names(others)):
        most = total(wanted[seat])
        # Asking for one too many finds what holds each player back.
        s.steps.append(limit := s.attempt(m.Buy(by=seat, count=most + 1)))
        why_not = "" if most else said(s, limit)
        purses[stake] = Purse(names[seat], int(opened.fans[seat]), most, why_not)

    if_nobody_buys = _after_buying(s, opened, [])
    buyers = [seat for seat in s.table.seats if wanted[seat]]
    endings = []
    for first in buyers:
        order = [first, *(seat for seat in buyers if seat != first)]
        endings.append(_after_buying(s, opened, [one for seat in order for one in wanted[seat]]))
    results = set(endings or [if_nobody_buys])
    people = tuple(name for seat, name in enumerate(names) if any(seat in r for r in results))
    if not people and _some_purchases_end_it(s, opened, wanted):
        headline, detail = "The game can end", "That depends on who buys how many."
    elif not people:
        headline, detail = "The game goes on", "It does not end this round, whatever is bought."
    elif len(results) > 1:
        headline = "The game can end"
        detail = f"Who wins depends on who buys first: {listed(people, 'or')}."
    else:
        headline = "The game ends" if if_nobody_buys else "The game can end"
        result = f"{listed(people)} {'share the victory' if people[1:] else 'wins'}."
        detail = f"If everyone buys all they can, {result}" if buyers else result
    return Purchases(headline=headline, detail=detail, purses=purses, winners=people)


def _some_purchases_end_it(
    s: Situation, opened: Position, wanted: Mapping[int, list[m.Buy]]
) -> bool:
    """Under an own rule, the game may end only if someone buys less than they can."""
    if not (s.table.sets("friends_to_end") or any(rule.ends_the_game for rule in s.rules)):
        return False
    for counts in product(*(range(total(most) + 1) for most in wanted.values())):
        bought = [m.Buy(by=seat) for seat, n in zip(wanted, counts, strict=True) for _ in range(n)]
        if _after_buying(s, opened, bought):
            return True
    return False


def _after_buying(s: Situation, opened: Position, bought: Sequence[m.Buy]) -> tuple[int, ...]:
    """Who has won by the end of the round, if anyone has."""
    s.position = opened
    for purchase in bought:
        s.try_to(purchase)
    cited = list(s.steps)
    finish_round(s)
    if s.position.phase != "over":
        s.steps = cited
        return ()
    return winners(s.position)


def finish_round(s: Situation) -> None:
    """Play on from the payout for as long as the game could still end in this round."""
    phases = ["last_call", "new_friends"]
    if any(rule.ends_the_game for rule in s.rules):
        phases += ["help", "keyboard"]
    while s.position.phase in phases:
        move = m.PassKeyboard if s.position.phase == "keyboard" else m.NextPhase
        s.then(move(by=s.position.troll))


def most_purchases(s: Situation, buyer: int) -> list[m.Buy]:
    """The purchases that get the most Friends, since an own rule may have them made in parts."""
    fans = put(s.position.fans, buyer, int(s.position.fans[buyer]))
    found: list[tuple[list[m.Buy], Position]] = [([], replace(s.position, fans=fans))]
    seen = set()
    for bought, p in found:
        counts = friends_within_reach(s.table, p, buyer, None)
        for count in counts if s.rules else counts[-1:]:
            if not (step := s.attempt(m.Buy(by=buyer, count=count), p)).legal:
                continue
            purchases = [*bought, m.Buy(by=buyer, count=count)]
            times = len(purchases) if s.table.remembered else 0
            if (reached := (total(purchases), times, int(step.after.fans[buyer]))) not in seen:
                seen.add(reached)
                found.append((purchases, step.after))
    return max((bought for bought, _ in found), key=total)


def total(purchases: Sequence[m.Buy]) -> int:
    return sum(purchase.count for purchase in purchases)
