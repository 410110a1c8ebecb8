"""A game's rules, as the engine reads them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol

from typing_extensions import TypeVar

from tutor.engine.action import Action
from tutor.engine.clause import Objection
from tutor.engine.fields import Move, Value
from tutor.engine.graph import Barrier, Graph
from tutor.engine.own.language import Language
from tutor.engine.own.memory import Memory
from tutor.engine.own.rule import ON_PLAY, OwnRule
from tutor.engine.rulebook import Rulebook

if TYPE_CHECKING:
    from tutor.engine.headline import Headline
    from tutor.engine.table import Table

OVER = "over"  # the last phase of every game, and the last state of its graph
USUAL_PLAYERS = 4


class InPlay(Protocol):
    """What every game's position has."""

    @property
    def phase(self) -> str: ...
    @property
    def round(self) -> int: ...
    @property
    def house_memory(self) -> Memory: ...


# Code that serves every game leaves these open.
Options = TypeVar("Options", bound=Value, default=Any)
Position = TypeVar("Position", bound=InPlay, default=Any)
Given = TypeVar("Given", bound=Value, default=Any)


class PackCard(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def copies(self) -> int: ...


@dataclass(frozen=True)
class Pack:
    name: str
    cards: tuple[PackCard, ...]
    note: str = ""
    practice: bool = False  # written by this project, and always said to be

    @cached_property
    def rules(self) -> tuple[OwnRule, ...]:
        """Those of its cards, in a game whose cards have any. Cards that act alike count once."""
        rules = (rule for card in self.cards for rule in getattr(card, "rules", ()))
        return tuple({(r.when, r.effects) if r.on == (ON_PLAY,) else r: r for r in rules}.values())


class ImpossibleStartError(ValueError):
    """A starting position that the rules could never reach. `key` is the part to blame."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


@dataclass(frozen=True)
class Clock:
    """A time limit. The engine keeps no time: the table reports what happens at zero."""

    label: str
    seconds: int
    since: type[Move] | None = None  # the last such move started it; otherwise the game's start
    rings: Move | None = None  # what to enter at zero, unless an offer covers that


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset(Generic[Options, Position, Given]):
    key: str
    title: str
    short_title: str = ""  # for where the title is too long
    players: range
    phases: Mapping[str, str]  # each phase's word in files, and its name at the table
    rulebook: Rulebook
    actions: tuple[Action, ...]
    language: Language  # of a table's own rules

    # The types that files are read into.
    options: type[Options]
    given: type[Given]
    view: type[Value]
    card: type[Value] | None = None

    book: Callable[[int], Options]  # for so many players
    graph: Callable[[Options], Graph]
    # The first position, and what was given with its chance filled in.
    start: Callable[["Table[Options, Position]", Given | None, Random], tuple[Position, Given]]
    state: Callable[["Table[Options, Position]", Position], str]  # its node in the graph
    look: Callable[["Table[Options, Position]", Position], Value]  # what everyone can see
    # The position with only what one seat may know. The seat None is a spectator.
    conceal: Callable[[Position, int | None], Position] = lambda position, seat: position
    # From such a position: the fields that a seat's view has besides, as files write them.
    look_as: Callable[["Table[Options, Position]", Position, int | None], Mapping[str, object]] = (
        lambda table, position, seat: {}
    )
    # For a game whose `given` has its position's fields: those that nobody sees, those that each
    # player sees their own item of, and the values of both kinds as `given` holds them.
    hidden: frozenset[str] = frozenset()
    private: frozenset[str] = frozenset()
    secrets: Callable[[Position], Mapping[str, object]] = lambda position: {}
    winners: Callable[[Position], tuple[int, ...]]  # of a game that is over
    may_draw: bool = False  # whether it may be over with no winner
    clocks: Callable[["Table[Options, Position]", Position], Iterable[Clock]] = lambda t, p: ()
    leader: str = ""  # the position's field for the role that goes round the table

    # The names and numbers that sentences may use, and which of those facts are seats.
    facts: Callable[["Table[Options, Position]", Position, Move], Mapping[str, object]]
    people: frozenset[str]
    headline: Callable[["Headline"], None]  # makes the points of a legal move's headline
    # Words for an offer's values, where they are not words already.
    offer_facts: Callable[
        ["Table[Options, Position]", Mapping[str, Sequence[object]]], Mapping[str, object]
    ]

    # Phases that refuse nearly every move, for one and the same reason.
    closed: Mapping[str, Objection]
    off_graph: Objection
    # Why the graph does not join two states. The first that fits is the reason.
    barriers: tuple[Barrier, ...] = ()
    # Other ways that people say a word in a file.
    spoken: Mapping[str, str] = field(default_factory=dict)
    # Keys that hold counts: a file with a huge one is refused without being read to its end.
    counts: frozenset[str] = frozenset()
    # The view's lists whose order matters to a scenario's `expect`.
    ordered: frozenset[str] = frozenset()
    # Whether play draws from the practice pack when no pack is named.
    deals_by_default: bool = False

    def is_over(self, position: Position) -> bool:
        return position.phase == OVER

    def has_move(self, word: str) -> bool:
        return any(action.move.word() == word for action in self.actions)

    def nearest_size(self, players: int = USUAL_PLAYERS) -> int:
        """The number of players nearest to this that the game takes."""
        return min(max(players, self.players[0]), self.players[-1])
