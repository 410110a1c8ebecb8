"""After a payout: who may buy Friends, how many, and whether the game ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tutor.engine.fields import MAX_COUNT
from tutor.engine.words import counted, isolated, listed
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match
from tutor.play.scope import Scope
from tutor.play.verdict import Verdict
from tutor.situation.ruling import Grounds, QuickRuling, must, said, stage
from .discussion import Payout
from .walls import SEATS, Stake, Walls

_BUYING = Scope(
    judges="buy",
    knows="by count fans friends most_friends fewest_friends players troll phase times_this_round",
    touches="discussion_ends round_ends",
)


@dataclass(frozen=True)
class Purse:
    name: str
    fans: int  # after the payout
    friends: int
    most: int  # the Friends that they may buy
    why_not: str


@dataclass(frozen=True, kw_only=True)
class Purchases(QuickRuling):
    purses: Mapping[Stake, Purse]
    ends: bool
    winners: tuple[str, ...]  # anyone who wins in some order of buying

    @property
    def outcome(self) -> str:
        may = [f"{isolated(p.name)} {p.most}" for p in self.purses.values() if p.most]
        return f"{super().outcome} Friends on sale: {listed(may) or 'none'}."


def onlookers(count: int) -> list[Stake]:
    return [Stake(f"Other player {number + 1}", None) for number in range(count)]


def buyers(walls: Walls, others: Sequence[Stake], paid: Payout, house: HouseRules) -> list[Stake]:
    """Who may buy, own rules aside, if they can afford to."""
    names = walls.names(others)
    players = list(names.values())
    launched = [names[stake] for stake in paid.launched]
    fans = dict.fromkeys(players, MAX_COUNT)
    game = stage(house, players, phase="new_friends", launched=launched, fans=fans)
    return [stake for stake, name in names.items() if game.judge("buy", name)]


def whose_fans_matter(
    walls: Walls, others: Sequence[Stake], paid: Payout, house: HouseRules
) -> list[Stake]:
    names = walls.names(others)
    return (
        list(names)
        if _BUYING.applied(house, names.values())
        else buyers(walls, others, paid, house)
    )


def who_may_buy(walls: Walls, paid: Payout, house: HouseRules) -> str:
    others = onlookers(len(walls.stakes) < SEATS[-1])
    allowed, names = buyers(walls, others, paid, house), walls.names(others)
    people = [names[stake] for stake in allowed if stake not in others]
    if any(stake in allowed for stake in others):
        people.append("everyone else")
    return listed(people)


def purchases(walls: Walls, others: Sequence[Stake], paid: Payout, house: HouseRules) -> Purchases:
    """`others` are the players who stayed out; with them the table has its real size."""
    names = walls.names(others)
    collected = {stake: share.collects for stake, share in paid.shares.items()}
    fans = {name: max(0, stake.hand + collected.get(stake, 0)) for stake, name in names.items()}
    game = stage(
        house,
        list(names.values()),
        _BUYING,
        phase="new_friends",
        launched=[names[stake] for stake in paid.launched],
        fans=fans,
        friends={name: stake.friends for stake, name in names.items()},
    )
    alone = {name: _taken_back(game, _buys_all(game, name)) for name in game.players}
    most = {
        name: bought[-1].position.friends[name] - game.position.friends[name]
        for name, bought in alone.items()
        if bought
    }
    # Asking for one too many finds what holds each player back.
    limits = {name: game.judge("buy", name, count=most.get(name, 0) + 1) for name in game.players}
    purses = {
        stake: Purse(
            name,
            fans[name],
            stake.friends,
            most.get(name, 0),
            "" if name in most else limits[name].summary,
        )
        for stake, name in names.items()
    }

    sprees = [_spree(game, most, first) for first in most or [None]]
    endings = [spree[-1] for spree in sprees]
    winners = tuple(p for p in game.players if any(p in end.position.winners for end in endings))
    goal = counted(game.table.options.friends_to_end, "Friend")
    if not winners:
        headline = "The game goes on"
        at_goal = max(endings[0].position.friends.values()) >= game.table.options.friends_to_end
        detail = (
            "It does not end this round." if at_goal else f"Nobody can reach {goal} this round."
        )
    elif len({tuple(end.position.winners) for end in endings}) > 1:
        headline = "The game can end"
        detail = f"Who wins depends on who buys first: {listed(winners, 'or')}."
    else:
        certain = game.judge("next_phase", game.players[0]).position.phase == "over"
        headline = "The game ends" if certain else "The game can end"
        lead = "If everyone buys all they can: " if most else ""
        detail = lead + said(endings[0], "like.end.winner")

    rules = ["like.end.trigger", "like.friends.eligible", "like.friends.cost"]
    rules += ["like.end.winner"] if winners else []
    return Purchases(
        headline=headline,
        detail=detail,
        grounds=Grounds(house, [*limits.values(), *sprees[0], *endings], rules, scope=_BUYING),
        purses=purses,
        ends=bool(winners),
        winners=winners,
    )


def _spree(game: Match, most: Mapping[str, int], first: str | None) -> list[Verdict]:
    """Everyone buys all they can, `first` first, until the phase ends. It is then taken back."""
    verdicts: list[Verdict] = []
    for name in sorted(most, key=lambda name: name != first):
        verdicts += _buys_all(game, name)
    if game.position.phase != "over":
        verdicts.append(must(game.play("next_phase", game.players[0])))
    return _taken_back(game, verdicts)


def _buys_all(game: Match, name: str) -> list[Verdict]:
    """An own rule may have them buy a few at a time."""
    verdicts = []
    while counts := [
        offer.choices["count"][-1] for offer in game.offers(name) if offer.do == "buy"
    ]:
        verdicts.append(must(game.play("buy", name, count=max(counts))))
    return verdicts


def _taken_back(game: Match, verdicts: list[Verdict]) -> list[Verdict]:
    for _ in verdicts:
        game.undo()
    return verdicts
