"""The facts of a Discussion, as a host enters them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from tutor.situation.names import named
from ..rules.position import KEYBOARD, TAG_WALL
from .positions import MAINS

MOST = 30  # of any one count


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
        roles = (f"Ally {number}" for number in count(1))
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
