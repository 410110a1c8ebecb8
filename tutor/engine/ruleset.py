"""What a folder under games/ provides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

from tutor.engine.action import Action
from tutor.engine.clause import Objection
from tutor.engine.fields import Move, Value
from tutor.engine.graph import Barrier, Graph
from tutor.engine.rulebook import Rulebook


class Card(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def copies(self) -> int: ...


@dataclass(frozen=True)
class Pack:
    name: str
    cards: tuple[Card, ...]
    note: str = ""
    practice: bool = False  # written by this project, and always said to be


class ImpossibleStartError(ValueError):
    """A starting position that the rules could never reach. `key` is the part to blame."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    key: str
    title: str
    players: range
    phases: Mapping[str, str]  # each phase's word in files, and its name at the table
    rulebook: Rulebook
    actions: tuple[Action, ...]
    # The types that files are read into.
    options: type[Value]
    given: type[Value]
    view: type[Value]
    card: type[Value]
    # (number of players) -> the options as the book has them
    book: Callable[[int], Any]
    # (options) -> the phase graph
    graph: Callable[[Any], Graph]
    # (table, given, chance) -> the first position, and `given` with its chance filled in
    start: Callable[[Any, Any, Random], tuple[Any, Any]]
    # (table, position) -> its node in the graph
    state: Callable[[Any, Any], str]
    # (table, position) -> what everyone at the table can see
    look: Callable[[Any, Any], Value]
    # (table, position, move) -> the names and numbers that sentences may use
    facts: Callable[[Any, Any, Move], Mapping[str, object]]
    # (table, an offer's values by field) -> words for those that are not words already
    offer_facts: Callable[[Any, Mapping[str, Sequence[Any]]], Mapping[str, object]]
    # (table, position) -> what the game's table.svg template draws
    picture: Callable[[Any, Any], Mapping[str, object]]
    # Phases that refuse nearly every move, for one and the same reason.
    closed: Mapping[str, Objection]
    off_graph: Objection
    # Why the graph does not join two states. The first that fits is the reason.
    barriers: tuple[Barrier, ...] = ()
    # Other ways that people say a word in a file.
    spoken: Mapping[str, str] = field(default_factory=dict)
    # Whether play draws from the practice pack when no pack is named.
    deals_by_default: bool = False
