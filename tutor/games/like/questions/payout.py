"""The Discussion calculator: the winner, the reward limits and each payout."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec.structs import replace

from tutor.engine.explain import own_rules_in, sentence
from tutor.engine.table import Step
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules
from tutor.situation.outcome import Outcome
from tutor.situation.ruling import QuickRuling, Told, said
from tutor.situation.situation import Fact, Situation
from tutor.situation.unknown import ImpossibleError, exactly
from ..rules import moves as m
from ..rules.alliances import promised
from ..rules.payout import CARDS_OWED
from ..rules.position import KEYBOARD, TAG_WALL, Group
from .alliances import Alliances
from .positions import TAGGED, close, discuss
from .walls import Stake, Walls


@dataclass(frozen=True)
class Share:
    """What one player takes from the Walls."""

    name: str
    won: bool
    staked: int
    back: int
    collects: int  # `back` included

    @property
    def gain(self) -> int:
        """Below 0 for a main player who makes up a short pool."""
        return self.collects - self.back

    @property
    def change(self) -> int:
        return self.gain if self.won else self.collects - self.staked

    def __str__(self) -> str:
        extra = f"gains {self.gain}" if self.gain >= 0 else f"pays out {-self.gain}"
        if self.won:
            return f"{self.name} takes back {counted(self.back, 'Fan')} and {extra}."
        lost = f"{self.name} loses {counted(self.staked, 'Fan')}"
        return f"{lost}, and {extra} by a house rule." if self.gain else f"{lost}."


@dataclass(frozen=True, kw_only=True)
class Payout(QuickRuling):
    side: int | None = None  # the winning one; None while there is no result
    shares: Mapping[Stake, Share] = field(default_factory=dict)  # the winners first
    groups: tuple[Group, ...] = ()  # the Walls, with the promises that stand
    notes: tuple[str, ...] = ()  # how conditions and a short pool came out
    applied: tuple[str, ...] = ()  # own rules, which may do more than the shares show

    @property
    def summary(self) -> str:
        return " ".join([f"{self.headline}.", *map(str, self.shares.values() or [self.detail])])


def payout(
    walls: Walls, house: HouseRules, told: Told = None, others: Sequence[Stake] | None = None
) -> Payout:
    """With `others`, who stayed out, everyone's Friends and Fans off the Wall are known too."""
    if not walls.troll.launched:
        return Payout(headline="Tap in the Fans on each Wall")
    if not (walls.tagged.launched or walls.tagged.stripped):
        return Payout.on(partial(_unanswered, walls), house, told)
    return Payout.on(partial(pay_out, walls, others), house, told)


def _unanswered(walls: Walls, s: Situation) -> Payout:
    s.seat(*list(walls.names().values())[:2], ...)
    discuss(s, during="unanswered")
    s.may(m.Launch(by=TAGGED))
    return Payout(headline="Tap in the Fans on the Tag Wall", detail=said(s, s.steps[-1]))


def reach_walls(s: Situation, walls: Walls, groups: Sequence[Group], **known: Any) -> None:
    """A player whose Fans a card has taken off the Wall has still Launched."""
    discuss(s, groups, described=None, **known)
    launched = frozenset(group.seat for group in groups if walls.stakes[group.seat].launched)
    s.position = replace(s.position, launched=launched)


def pay_out(walls: Walls, others: Sequence[Stake] | None, s: Situation) -> Payout:
    """Leaves the situation just after the payout."""
    stakes = [*walls.stakes, *(others or ())]
    names = list(walls.names(others or ()).values())
    s.seat(*names, ..., size=None if others is None else len(names))
    known = {} if others is None else dict(enumerate(stakes))
    fans = {seat: stake.hand for seat, stake in known.items()}
    friends = {seat: stake.friends for seat, stake in known.items()}
    if not walls.tagged.launched:
        fans[TAGGED] = 0
    alliances = Alliances(s, walls, friends)
    groups = alliances.groups
    reach_walls(s, walls, groups, fans=fans, friends=friends)
    before = s.position.fans
    close(s)
    ending, side = s.steps[-1], s.position.discussion_winner
    for ally in s.position.unsettled if s.position.phase != "over" else ():
        s.then(m.Settle(helper=ally.seat, met=stakes[ally.seat].met))
    settled = [said(s, step, "like.alliance.conditional") for step in s.steps[1:]]
    applied = own_rules_in(event for step in s.steps for event in step.events)
    s.steps += alliances.steps

    back = {e.facts["who"]: e.facts["count"] for e in ending.events if e.clause.kind == "took_back"}
    shares = {}
    for group in sorted(groups, key=lambda group: group.side != side):
        seat, collects = group.seat, int(s.position.fans[group.seat] - before[group.seat])
        share = Share(names[seat], group.side == side, group.size, back.get(seat, 0), collects)
        shares[stakes[seat]] = share
    return Payout(
        headline=f"{names[side]} wins",
        detail=said(s, ending, "like.discussion.result"),
        flags=tuple(alliances.flags),
        side=side,
        shares=shares,
        groups=tuple(groups),
        notes=(*alliances.earned(side), *_notes(s, ending), *settled),
        applied=tuple(rule.id for rule in applied),
    )


def _notes(s: Situation, ending: Step) -> Iterator[str]:
    for event in ending.events:
        clause = event.clause
        if clause is CARDS_OWED or clause.ruling == "short-pool" or "short_pool" in clause.mentions:
            yield sentence(s.table, event)


def most_promised(s: Situation, ally: Callable[..., m.Ally]) -> int:
    """Make an Alliance with the largest reward that the rules allow, and return that reward."""
    side = s.position.live.side_of(by := ally().by)
    unpromised = max(0, s.position.live.size(1 - side) - promised(s.position.live, side))
    most = exactly(s.table.number("reward_limit", s.position, by, unpromised))
    if made := s.try_to(*(ally(reward=n) for n in range(most, -1, -1))):
        return made.reward
    raise ImpossibleError


def reward_limits(walls: Walls, paid: Payout, house: HouseRules) -> list[int | None]:
    """What each side can still promise, where that is the same whoever the next Ally is."""
    names = list(walls.names([Stake("Another player", None)]).values())

    def limit(side: int, s: Situation) -> int:
        s.seat(*names, ...)
        discuss(s, paid.groups, described=None)
        helper, fans = len(names) - 1, s.amount(Fact("help", "", ""), 1)
        s.assume(s.position.fans[helper] >= fans and s.position.fans[side])
        ally = partial(m.Ally, by=side, helper=helper, likes=fans)
        return most_promised(s, ally)

    if paid.side is None or len(names) > house.sizes[-1]:
        return [None, None]
    return [Outcome(partial(limit, side), house).answer for side in (KEYBOARD, TAG_WALL)]
