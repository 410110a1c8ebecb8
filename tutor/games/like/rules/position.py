"""A position in Like, and what can be read from it without any rule."""

from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tutor.engine.own.memory import Memory
from tutor.engine.table import Table
from .options import Options

Phase = Literal[
    "setup", "update", "discussion", "last_call", "new_friends", "help", "keyboard", "over"
]
PHASES: dict[str, str] = {
    "setup": "Setup",
    "update": "Update",
    "discussion": "Discussion",
    "last_call": "Last Call",
    "new_friends": "New Friends",
    "help": "Help from the Web",
    "keyboard": "Passing the Keyboard",
    "over": "Game over",
}

# The two sides of a Discussion. Each is also the index of its main player's group.
KEYBOARD, TAG_WALL = 0, 1
WALLS = ("Keyboard", "Tag Wall")

# Cards in the order gained. None is a card that nobody has named.
Pile = tuple[str | None, ...]
Item = TypeVar("Item")


class Group(Struct, frozen=True):
    """One player's Fans on a Wall and, for an Ally, what they were promised."""

    seat: int
    side: int
    likes: int = 0
    losers: int = 0
    reward: int = 0  # firm, including any bonus that has been earned
    bonus: int = 0  # still waiting for the other side to Launch
    condition: str = ""
    if_met: int = 0
    cards: int = 0  # from the main player's hand

    @property
    def size(self) -> int:
        return self.likes + self.losers


class Discussion(Struct, frozen=True):
    groups: tuple[Group, ...]  # the Troll, the Tagged User, then Allies as they joined
    answered: bool = False
    asked: int | None = None  # the side that was asked "What's up?"
    yielded: frozenset[int] = frozenset()
    countdown: int | None = None  # whose is running
    broken: frozenset[int] = frozenset()  # whose Countdown a card has broken

    def group_of(self, seat: int) -> Group | None:
        for group in self.groups:
            if group.seat == seat:
                return group
        return None

    def side_of(self, seat: int) -> int | None:
        for group in self.groups:
            if group.seat == seat:
                return group.side
        return None

    def on_side(self, side: int) -> list[Group]:
        return [group for group in self.groups if group.side == side]

    def likes(self, side: int) -> int:
        likes = 0
        for group in self.groups:
            if group.side == side:
                likes += group.likes
        return likes

    def size(self, side: int) -> int:
        return sum([group.likes + group.losers for group in self.groups if group.side == side])


class Agreement(Struct, frozen=True):
    """What `by` has promised `partner` by Gentlemen's Agreement and not yet paid."""

    by: int
    partner: int
    fans: int
    cards: int


class Position(Struct, frozen=True, kw_only=True):
    phase: Phase
    round: int
    troll: int | None
    fans: tuple[int, ...]  # in supply, not on a Wall
    friends: tuple[int, ...]
    hands: tuple[Pile, ...]
    profiles: tuple[tuple[str, ...], ...]
    deck: Pile  # in no order: each draw is a chance event
    history: Pile = ()
    done: frozenset[int] = frozenset()  # who has had their turn in this phase
    full_hands: frozenset[int] = frozenset()  # who began this Update with one, and has yet to draw
    discussion: Discussion | None = None
    agreements: tuple[Agreement, ...] = ()
    winnings: tuple[int, ...] = ()  # by seat: won in this Discussion and not handed on
    unsettled: tuple[Group, ...] = ()  # winning Allies whose worded condition is still open
    owed_cards: tuple[Group, ...] = ()  # winning Allies, each with the `cards` not yet handed over
    # These last until the Keyboard passes.
    tagged: int | None = None
    launched: frozenset[int] = frozenset()
    discussion_winner: int | None = None
    lost: tuple[int, ...] = ()  # the losing side
    bought_goal: frozenset[int] = frozenset()  # who bought the Friend that reaches the goal
    activated: tuple[tuple[int, str], ...] = ()  # Superpowers whose card counts their uses
    last_round: bool = False
    victors: tuple[int, ...] = ()  # whom a rule or a card has made the winners
    house_memory: Memory = ()

    @property
    def live(self) -> Discussion:
        """The Discussion, for moves that the phase graph allows only during one."""
        assert self.discussion is not None
        return self.discussion

    @property
    def answer_due(self) -> bool:
        """The Tagged User has not Launched, and has a Fan to do it with."""
        discussion = self.live
        return not discussion.answered and self.fans[discussion.groups[TAG_WALL].seat] > 0

    def on_wall(self, seat: int) -> int:
        groups = self.discussion.groups if self.discussion else ()
        return sum([group.size for group in groups if group.seat == seat])

    def set_aside(self, seat: int) -> int:
        """Fans of the supply that wait on a worded condition."""
        if not self.unsettled or seat != self.discussion_winner:
            return 0
        owed = sum([ally.if_met for ally in self.unsettled])
        return min(owed, self.winnings[seat], self.fans[seat])


LikeTable = Table[Options, Position]


def put(values: tuple[Item, ...], index: int, value: Item) -> tuple[Item, ...]:
    return (*values[:index], value, *values[index + 1 :])


def add(values: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    return (*values[:index], values[index] + change, *values[index + 1 :])


def with_fans(p: Position, seat: int, change: int) -> Position:
    return replace(p, fans=add(p.fans, seat, change))


def with_discussion(p: Position, **fields: object) -> Position:
    return replace(p, discussion=replace(p.live, **fields))
