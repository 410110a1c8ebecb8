"""The Discussion calculator: the winner, the reward limits and each payout."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import dropwhile

from tutor.engine.clause import OWN_RULE
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules
from tutor.play.verdict import Verdict
from tutor.situation.ruling import Grounds, QuickRuling, must, said, words
from ..rules.payout import CARDS_OWED
from ..rules.position import KEYBOARD, TAG_WALL
from .walls import PAYOUT, Staged, Stake, Walls

_RESULT = "like.discussion.result"
_STAGING = ("like.countdown.zero", "like.discussion.last-call")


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

    def __str__(self) -> str:
        if not self.won:
            return f"{self.name} loses {counted(self.staked, 'Fan')}."
        extra = f"gains {self.gain}" if self.gain >= 0 else f"pays out {-self.gain}"
        return f"{self.name} takes back {counted(self.back, 'Fan')} and {extra}."


@dataclass(frozen=True, kw_only=True)
class Payout(QuickRuling):
    side: int | None = None  # the winning one; None until both main players have Launched
    shares: Mapping[Stake, Share] = field(default_factory=dict)  # the winners first
    launched: tuple[Stake, ...] = ()
    limits: tuple[int | None, ...] = (None, None)  # what each side can still promise
    flagged: tuple[Stake, ...] = ()
    notes: tuple[str, ...] = ()  # how conditions and a short pool came out
    short: bool = False

    @property
    def outcome(self) -> str:
        return " ".join([f"{self.headline}.", *map(str, self.shares.values())])


def payout(walls: Walls, house: HouseRules) -> Payout:
    sides = [Staged(walls, side, house) for side in (KEYBOARD, TAG_WALL)]
    if (blocker := sides[KEYBOARD].blocker) is not None:
        begun = walls.troll.launched
        return Payout(
            headline=f"Tap in the Fans on {'the Tag' if begun else 'each'} Wall",
            detail=blocker.summary if begun else "",
            grounds=Grounds(house, [blocker], blocker.rules if begun else ()),
        )

    limits = tuple(staged.limit() for staged in sides)
    owed = [staged.game.position.rewards for staged in sides]
    # Promises never change who wins, so either game tells which of the two holds the payout.
    staged, ending = sides[KEYBOARD], sides[KEYBOARD].finish()
    if ending.position.discussion_winner != staged.names[walls.troll]:
        staged, ending = sides[TAG_WALL], sides[TAG_WALL].finish()
    allies = {a: verdict for a, verdict in staged.joined.items() if a.side == staged.side}
    settled = [
        must(staged.game.play("settle", helper=staged.names[ally], met=ally.met))
        for ally in allies
        if ally.if_met
    ]
    refusals = {a: s.refused[a] for s in sides for a in s.refused if a.side == s.side}
    shortfall = " ".join(_shortfall(ending))
    notes = [_earned(staged, ally, owed[staged.side]) for ally in allies if ally.bonus]
    notes += [words(ending, event) for event in ending.step.events if event.clause is CARDS_OWED]

    verdicts = [ending, *refusals.values(), *allies.values(), *settled]
    rules = [_RESULT, *ending.rules, *(r for v in (*refusals.values(), *settled) for r in v.rules)]
    rules += ["like.alliance.reward-limit"] if walls.allies else []
    position = staged.game.position
    return Payout(
        headline=f"{position.discussion_winner} wins",
        detail=said(ending, _RESULT),
        flags=tuple(_flag(sides[a.side or KEYBOARD], a) for a in refusals),
        grounds=Grounds(
            house, verdicts, [rule for rule in rules if rule not in _STAGING], scope=PAYOUT
        ),
        side=staged.side,
        shares=_shares(staged, ending),
        launched=tuple(s for s in walls.stakes if staged.names[s] in position.launched),
        limits=limits,
        flagged=tuple(ally for s in sides for ally in s.cut_to),
        notes=tuple(
            filter(None, [*notes, shortfall, *(v.summary for v in settled), _by_own_rules(ending)])
        ),
        short=bool(shortfall),
    )


def _shares(staged: Staged, ending: Verdict) -> dict[Stake, Share]:
    walls, players, fans = staged.walls, staged.game.players, staged.game.position.fans
    back = {
        players[event.facts["who"]]: event.facts["count"]
        for event in ending.step.events
        if event.clause.kind == "took_back"
    }
    shares = {}
    for stake in (*walls.on_side(staged.side), *walls.on_side(1 - staged.side)):
        if stake not in walls.allies or stake in staged.joined:
            name, won = staged.names[stake], stake.side == staged.side
            collects = fans[name] - (stake.hand if stake.launched else 0)
            shares[stake] = Share(
                name, won, stake.likes + stake.losers, back.get(name, 0), collects
            )
    return shares


def _shortfall(ending: Verdict) -> Iterator[str]:
    for event in ending.step.events:
        if event.clause.ruling == "short-pool" or event.clause.kind == "fans_passed":
            yield words(ending, event)


def _by_own_rules(ending: Verdict) -> str:
    events = dropwhile(lambda event: OWN_RULE not in event.facts, ending.step.events)
    return " ".join(words(ending, event) for event in events)


def _earned(staged: Staged, ally: Stake, owed: Mapping[str, int]) -> str:
    name = staged.names[ally]
    earned = owed[name] - staged.cut_to.get(ally, ally.reward)
    return f"Later Launches earn {name} {earned} of the {counted(ally.bonus, 'Fan')} offered."


def _flag(staged: Staged, ally: Stake) -> str:
    name, why = staged.names[ally], staged.refused[ally].summary
    if ally in staged.cut_to:
        return f"{why} The promise to {name} is counted as {staged.cut_to[ally]}."
    return f"{name} is not counted. {why}"
