"""A game in progress."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, Self

from tutor.draw.render import render
from tutor.engine.explain import AnyTable, Explanation
from tutor.engine.fields import Move
from tutor.files import records
from tutor.files.header import game_named
from tutor.files.house_rules import FilePath, house_rules_for, load_house_rules
from tutor.files.setup import Setup, read_setup, setup_keys, write_setup
from tutor.files.shapes import Names, Player
from tutor.files.tree import Scalar, from_python
from tutor.files.write import write_file
from tutor.play.graph import PhaseGraph, phase_graph
from tutor.play.offer import Offer, offers
from tutor.play.position import Position
from tutor.play.verdict import Verdict


class Game:
    """A game of "like" or "phones". The arguments are a scenario's top keys.

    `house_rules` is a map of options or the path of a house-rules file.
    """

    def __init__(
        self,
        game: str,
        players: Sequence[str],
        *,
        given: Mapping[str, Any] | None = None,
        house_rules: Mapping[str, Any] | FilePath | None = None,
        packs: Iterable[FilePath | Mapping[str, Any]] | None = None,
        deal: bool | None = None,
        seed: int | str | None = None,
    ) -> None:
        ruleset, house = game_named(game), None
        if isinstance(house_rules, str | PathLike):
            house, house_rules = house_rules_for(ruleset, load_house_rules(house_rules)), None
        keys = {"players": players, "given": given, "house_rules": house_rules}
        node = from_python(keys | {"packs": packs, "deal": deal, "seed": seed})
        found = setup_keys(ruleset).read(node, "game", Names())
        self._begin(read_setup(found, ruleset, house, Path()))

    @classmethod
    def _from_setup(cls, setup: Setup) -> Self:
        game = cls.__new__(cls)
        game._begin(setup)
        return game

    def _begin(self, setup: Setup) -> None:
        self._setup = setup
        self._log: list[Verdict] = []

    @property
    def players(self) -> tuple[str, ...]:
        """Those at the table now, clockwise."""
        return self._table.players

    @property
    def position(self) -> Position:
        return Position(self._table, self._now)

    @property
    def log(self) -> tuple[Verdict, ...]:
        """The verdicts of the moves made so far."""
        return tuple(self._log)

    @property
    def graph(self) -> PhaseGraph:
        """The phase graph under this table's rules, with the path so far marked."""
        return self._graph_after(None)

    def _graph_after(self, pending: Verdict | None) -> PhaseGraph:
        verdicts = [*self._log, pending] if pending else self._log
        path = [self._table.ruleset.state(self._setup.table, self._setup.position)]
        path += [state for verdict in verdicts for state in verdict._step.path]
        return phase_graph(self._table, path)

    def offers(self, player: str | None = None) -> list[Offer]:
        """What everyone, or one player, may do now."""
        everything = offers(self._table, self._now)
        if player is None:
            return everything
        name = self.players[Player().read(Scalar(player), "player", self._names)]
        return [offer for offer in everything if offer.by == name]

    def judge(self, do: str, by: str | None = None, **fields: Any) -> Verdict:
        """The verdict on a move, without making it. Write `with_` for the field `with`."""
        return self._judge(self._read(do, by, fields))

    def play(self, do: str, by: str | None = None, **fields: Any) -> Verdict:
        """Judge a move, and make it if it is legal. An illegal move changes nothing."""
        return self._play(self._read(do, by, fields))

    def undo(self) -> Verdict | None:
        """Take back the last move, and return its verdict; None when there is none."""
        return self._log.pop() if self._log else None

    def to_dict(self) -> dict[str, Any]:
        """The game as a scenario, with its flips, draws, options, cards and last position."""
        steps = [verdict.move for verdict in self._log]
        return write_setup(self._setup) | {"steps": steps, "expect": dict(self.position)}

    def save(self, path: FilePath) -> None:
        """Write the game as YAML, or as JSON to a .json path. `tutor.load` reads it back."""
        write_file(self.to_dict(), Path(path))

    @property
    def _table(self) -> AnyTable:
        return self._log[-1]._table_after if self._log else self._setup.table

    @property
    def _names(self) -> Names:
        return Names(self.players)

    @property
    def _now(self) -> Any:
        return self._log[-1]._step.after if self._log else self._setup.position

    def _read(self, do: str, by: str | None, fields: Mapping[str, Any]) -> Move:
        node = from_python({"do": do, "by": by, **fields})
        move: Move = records.moves(self._table.ruleset).read(node, "move", self._names)
        return move

    def _judge(self, move: Move) -> Verdict:
        # Chance depends on how many moves came before, so that undo never buys a new flip.
        seed = f"{self._setup.seed}/{len(self._log)}"
        explanation = Explanation(self._table, self._now, move, lambda: Random(seed))
        return Verdict(explanation, self._setup.house)

    def _play(self, move: Move) -> Verdict:
        verdict = self._judge(move)
        if verdict.legal:
            self._log.append(verdict)
        return verdict

    def __repr__(self) -> str:
        position = self.position
        return f"<{self._table.ruleset.title}: round {position.round}, {position.phase}>"

    def _repr_html_(self) -> str:
        return render("game.html", table=self.position.svg(), offers=self.offers())
