"""A game in progress, as the features see it: the one way from them to the engine."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Annotated, Any, ClassVar, Self

import networkx as nx
from msgspec import Meta, Struct

from tutor.draw.graph import PhaseGraph
from tutor.engine.action import ActionOffer
from tutor.engine.explain import Explanation
from tutor.engine.fields import Move
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Table
from tutor.files import records
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup, read_setup, setup_shapes, write_setup
from tutor.files.shapes import Keys, Names, Player
from tutor.files.tree import Scalar, from_python
from tutor.play.offer import Offer, offers
from tutor.play.position import NamedPosition, seat_view
from tutor.play.verdict import Verdict
from tutor.spec import rules_of

Entered = Mapping[str, Any]  # a move as a scenario writes it
_REFUSALS_KEPT = 40  # of each player


class RefusedMove(Struct, frozen=True, forbid_unknown_fields=True):
    after: Annotated[int, Meta(ge=0)]  # how many moves had been made
    move: dict[str, Any]


class MatchView(ABC):
    """A game as someone knows it. It has no seed, and makes no moves."""

    ruleset: Ruleset
    sees_all: ClassVar[bool]

    @property
    @abstractmethod
    def house(self) -> HouseRules: ...

    @property
    @abstractmethod
    def table(self) -> Table: ...

    @property
    @abstractmethod
    def now(self) -> Any:
        """The game's own position, which counts in seats."""

    @property
    @abstractmethod
    def position(self) -> NamedPosition: ...

    @abstractmethod
    def offers(
        self, player: str | None = None, among: Sequence[ActionOffer] | None = None
    ) -> list[Offer]:
        """Everyone's or one player's. `among` saves listing the engine's offers again."""

    @abstractmethod
    def seen(self, verdict: Verdict) -> Verdict:
        """The verdict on the last move, or on one that was just refused."""

    @abstractmethod
    def latest_first(self) -> Iterator[Verdict]:
        """The log, backwards."""

    @property
    def players(self) -> tuple[str, ...]:
        return self.table.players

    def seat_of(self, player: str) -> int:
        seat: int = Player().read(Scalar(player), "player", Names(self.players))
        return seat

    @property
    def over(self) -> bool:
        return self.ruleset.is_over(self.now)

    @property
    def winners(self) -> list[str]:
        return [self.players[seat] for seat in self.ruleset.winners(self.now)] if self.over else []

    def read(self, entered: Entered) -> Move:
        node, names = from_python(entered), Names(self.players, self.table.rules)
        move: Move = records.moves(self.ruleset).read(node, "move", names)
        return move

    def write(self, move: Move) -> dict[str, Any]:
        """The move with names in place of seats, as `read` takes it."""
        return records.moves(self.ruleset).write(move, Names(self.players))


class Match(MatchView):
    """The whole game, with every hidden card."""

    sees_all = True

    def __init__(
        self, setup: Setup, log: Sequence[Verdict] = (), refused: Sequence[RefusedMove] = ()
    ) -> None:
        self.setup, self.log = setup, list(log)
        self.refused = list(refused)  # the latest moves that a person tried in vain
        self.ruleset = setup.table.ruleset

    @classmethod
    def start(cls, house: HouseRules, players: Sequence[str], /, **keys: object) -> Self:
        """`keys` are a scenario's other top keys."""
        ruleset = rules_of(house.game)
        node = from_python({"players": players} | keys)
        found = Keys(setup_shapes(ruleset), ("players",)).read(node, "game", Names())
        return cls(read_setup(found, ruleset, house, Path()))

    @property
    def house(self) -> HouseRules:
        return self.setup.house

    @property
    def table(self) -> Table:
        return self.log[-1].table_after if self.log else self.setup.table

    @property
    def now(self) -> Any:
        return self.log[-1].step.after if self.log else self.setup.position

    @property
    def position(self) -> NamedPosition:
        return NamedPosition(self.table, self.now)

    def offers(
        self, player: str | None = None, among: Sequence[ActionOffer] | None = None
    ) -> list[Offer]:
        among = self.table.offers(self.now) if among is None else among
        seat = None if player is None else self.seat_of(player)
        return offers(self.table, self.now, [one for one in among if seat in (None, one.by)])

    def seen(self, verdict: Verdict) -> Verdict:
        return verdict

    def latest_first(self) -> Iterator[Verdict]:
        return reversed(self.log)

    def view(self, seat: int | None) -> NamedPosition:
        """The position with only what this seat may know. None is a spectator."""
        return seat_view(self.table, self.now, seat)

    def seat_through_the_log(self, seat: int) -> list[int | None]:
        """By the number of moves made: the seat of whoever now has this one, if they had joined."""
        seats: list[int | None] = [seat]
        for verdict in reversed(self.log):
            seats.append(verdict.seat_before(seats[-1]))
        return seats[::-1]

    def graph(self, pending: Verdict | None = None) -> PhaseGraph:
        verdicts = [*self.log, pending] if pending else self.log
        path = [self.ruleset.state(self.setup.table, self.setup.position)]
        path += [state for verdict in verdicts for state in verdict.step.path]
        graph: PhaseGraph = nx.freeze(PhaseGraph(self.table.graph, path=tuple(path)))
        return graph

    def judge_move(self, move: Move) -> Verdict:
        # Chance depends on how many moves came before, so that undo never buys a new roll.
        seed = f"{self.setup.seed}/{len(self.log)}"
        explanation = Explanation(self.table, self.now, move, lambda: Random(seed))
        return Verdict(explanation, self.setup.house)

    def play_move(self, move: Move) -> Verdict:
        verdict = self.judge_move(move)
        if verdict.legal:
            # Any later refusals were among moves that have been undone.
            self.refused = [one for one in self.refused if one.after <= len(self.log)]
            self.log.append(verdict)
        return verdict

    def note_refusal(self, verdict: Verdict) -> None:
        """Keep a move that was refused just now, for the review."""
        refused = RefusedMove(len(self.log), verdict.move)
        if refused not in self.refused:
            own = [one for one in self.refused if one.move.get("by") == refused.move.get("by")]
            dropped = own[: max(0, len(own) + 1 - _REFUSALS_KEPT)]
            self.refused = [*(one for one in self.refused if one not in dropped), refused]

    def refusals(self) -> Iterator[tuple[int, Verdict]]:
        """Yields each noted move that is still illegal, and how many moves came before it."""
        for refused in self.refused:
            if refused.after <= len(self.log):
                then = self.rewound(refused.after)
                with suppress(InputError):  # a damaged note must not cost the game
                    if not (verdict := then.judge_move(then.read(refused.move))):
                        yield refused.after, verdict

    def rewound(self, moves: int) -> "Match":
        """A copy of the game as it was after so many moves."""
        return Match(self.setup, self.log[:moves])

    def judge(self, do: str, by: str | None = None, **fields: Any) -> Verdict:
        return self.judge_move(self.read({"do": do, "by": by, **fields}))

    def play(self, do: str, by: str | None = None, **fields: Any) -> Verdict:
        return self.play_move(self.read({"do": do, "by": by, **fields}))

    def undo(self) -> Verdict | None:
        return self.log.pop() if self.log else None

    def to_dict(self) -> dict[str, Any]:
        steps = [verdict.move for verdict in self.log]
        return write_setup(self.setup) | {"steps": steps, "expect": dict(self.position)}
