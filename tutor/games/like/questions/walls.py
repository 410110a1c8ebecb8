"""The facts of a Discussion, and a game that arrives at them.

A host sees the Walls, not the order that the Fans came in. The two sides' promises each need
the other Wall to be there first, so a game is staged for one side's promises at a time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tutor.engine.fields import MAX_COUNT
from tutor.files.house_rules import HouseRules
from tutor.play.scope import Scope
from tutor.play.verdict import Verdict
from tutor.situation.names import named
from tutor.situation.ruling import must, stage
from ..rules import RULESET
from ..rules.position import KEYBOARD, TAG_WALL

SEATS = RULESET.players
MAINS = ("Troll", "Tagged User")
# A main player's Fans may have come in several Launches, so only an Ally's count is known.
PAYOUT = Scope(
    judges="ally discussion_ends",
    knows="by helper count troll tagged winner loser phase",
    effects="gain_fans draw_cards",
    touches="challenge launch buy",
)
MOST = 30  # of any one count, which keeps every sum within what a move may name


@dataclass(eq=False)
class Stake:
    """One player's part in the Discussion."""

    role: str
    side: int | None  # None for a player who stayed out
    likes: int = 0
    losers: int = 0
    removed: int = 0  # Launched, then taken off the Wall by a card after the promises
    hand: int = 0  # Fans that are not on a Wall
    friends: int = 0
    stripped: bool = False  # the Tagged User had no Fan left to answer with
    # An Ally's terms.
    reward: int = 0
    cards: int = 0  # from the main player's hand
    bonus: int = 0  # out of what the other side Launches later
    later: int = 0  # what the other side did Launch after this Alliance
    if_met: int = 0  # on any other condition
    met: bool = False
    all_in: bool = False  # the recruiter had no Fan off the Wall

    @property
    def launched(self) -> int:
        return self.likes + self.losers + self.removed

    @property
    def flips(self) -> dict[str, int]:
        return {"likes": self.likes, "losers": self.losers + self.removed}


@dataclass
class Walls:
    troll: Stake = field(default_factory=lambda: Stake(MAINS[KEYBOARD], KEYBOARD))
    tagged: Stake = field(default_factory=lambda: Stake(MAINS[TAG_WALL], TAG_WALL))
    allies: list[Stake] = field(default_factory=list)  # in the order they joined
    typed: dict[str, str] = field(default_factory=dict)  # names, by role

    @property
    def stakes(self) -> list[Stake]:
        return [self.troll, self.tagged, *self.allies]

    def on_side(self, side: int) -> list[Stake]:
        return [stake for stake in self.stakes if stake.side == side]

    def add_ally(self, side: int) -> Stake:
        roles = (f"Ally {number}" for number in range(1, SEATS.stop))
        taken = {ally.role for ally in self.allies}
        self.allies.append(Stake(next(role for role in roles if role not in taken), side))
        return self.allies[-1]

    def later(self, ally: Stake) -> int:
        """The other side's Fans that came after an Alliance, and so after every earlier one.

        Where nobody has said, they came first, which is the order kindest to the promise.
        """
        since = self.allies[self.allies.index(ally) :]
        said = [other.later for other in since if other.side == ally.side and other.bonus]
        wall = sum(stake.launched for stake in self.stakes if stake.side != ally.side)
        return min(max(said, default=0), wall)

    def names(self, others: Sequence[Stake] = ()) -> dict[Stake, str]:
        everyone = [*self.stakes, *others]
        return dict(zip(everyone, named([s.role for s in everyone], self.typed), strict=True))


class Staged:
    """The Discussion up to its last Launch, with the promises of `side` and none of the other's."""

    def __init__(self, walls: Walls, side: int, house: HouseRules) -> None:
        # A spare player shows what one more Ally could be offered.
        spare = [Stake("Another player", None)] if len(walls.stakes) < SEATS[-1] else []
        self.walls, self.side, self.names = walls, side, walls.names(spare)
        players = list(self.names.values())
        self.game = stage(
            house, players, PAYOUT, phase="discussion", fans=dict.fromkeys(players, MAX_COUNT)
        )
        self.joined: dict[Stake, Verdict] = {}
        self.refused: dict[Stake, Verdict] = {}
        self.cut_to: dict[Stake, int] = {}  # promises over the limit, and the limit
        self.blocker = self._open()
        if self.blocker is None:
            self._recruit()

    def limit(self, helper: str | None = None) -> int | None:
        """The most that the side can still promise; None when it can recruit nobody."""
        for offer in self.game.offers(self.names[self.walls.stakes[self.side]]):
            if offer.do == "ally" and helper in (None, *offer.choices["helper"]):
                return int(offer.choices["reward"][-1])
        return None

    def finish(self) -> Verdict:
        """End the Discussion, with everyone holding the Fans that the host gave them."""
        for stake, name in self.names.items():
            self._give(name, stake.hand if stake.launched else 0)
        must(self.game.play("countdown", self.names[self.walls.troll]))
        return must(self.game.play("countdown_zero"))

    def _open(self) -> Verdict | None:
        """The Challenge and its answer. Returns the refusal of either."""
        troll, tagged = self.walls.troll, self.walls.tagged
        by, target = self.names[troll], self.names[tagged]
        verdict = self.game.play("challenge", by, target=target, **troll.flips)
        if verdict and tagged.stripped and not tagged.launched:
            self._give(target, 0)
        elif verdict:
            verdict = self.game.play("launch", target, **tagged.flips)
        return None if verdict else verdict

    def _recruit(self) -> None:
        walls = self.walls
        rival, *rival_allies = walls.on_side(1 - self.side)
        for ally in rival_allies:
            self._join(ally)
        rivals = [rival, *(ally for ally in rival_allies if ally in self.joined)]
        wall = sum(stake.launched for stake in rivals)
        allies = walls.on_side(self.side)[1:]
        waiting = min(wall, walls.later(allies[0])) if allies else 0
        if waiting:
            # Whose the late Fans were changes nothing, so the main player Launches them all.
            likes = min(wall - waiting, sum(stake.likes for stake in rivals))
            self._lay(dict.fromkeys(rivals, (0, 0)) | {rival: (likes, wall - waiting - likes)})
        for ally in allies:
            waiting -= self._raise(rival, waiting - walls.later(ally))
            self._join(ally, ally.reward, ally.bonus, ally.if_met)
        self._raise(rival, waiting)
        self._lay({s: (s.likes, s.losers) for s in (walls.troll, walls.tagged, *self.joined)})

    def _join(self, ally: Stake, reward: int = 0, bonus: int = 0, if_met: int = 0) -> None:
        main = self.walls.troll if ally.side == KEYBOARD else self.walls.tagged
        by, helper = self.names[main], self.names[ally]
        terms: dict[str, Any] = {"helper": helper, "bonus": bonus, **ally.flips}
        if ally.cards and ally.side == self.side:
            # Nobody is asked for the hand, which is taken to hold what was promised.
            self._adjust({"do": "draw_cards", "who": by, "count": ally.cards})
            terms["cards"] = ally.cards
        if if_met:
            terms |= {"if_met": if_met, "condition": "as agreed"}
        supply = self.game.position.fans[by]
        if ally.all_in:
            self._give(by, 0)
        verdict = self.game.play("ally", by, reward=reward, **terms)
        if not verdict:
            self.refused[ally] = verdict
            if reward and (most := self.limit(helper)) is not None:
                verdict = self.game.play("ally", by, reward=most, **terms)
                if verdict:
                    self.cut_to[ally] = most
        if verdict:
            self.joined[ally] = verdict
        if ally.all_in:
            self._give(by, supply)

    def _raise(self, main: Stake, count: int) -> int:
        if count > 0:
            must(self.game.play("launch", self.names[main], losers=count))
        return max(count, 0)

    def _give(self, who: str, fans: int) -> None:
        self._adjust(
            {"do": "lose_fans", "who": who, "count": MAX_COUNT},
            {"do": "gain_fans", "who": who, "count": fans},
        )

    def _lay(self, groups: dict[Stake, tuple[int, int]]) -> None:
        self._adjust(
            *(
                {"do": "change_wall", "who": self.names[stake], "likes": likes, "losers": losers}
                for stake, flips in groups.items()
                for likes, losers in ((-MAX_COUNT, -MAX_COUNT), flips)
            )
        )

    def _adjust(self, *effects: dict[str, Any]) -> None:
        must(self.game.play("adjust", effects=list(effects)))
