"""A game in progress, for programs and notebooks."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from tutor.draw.render import render
from tutor.files.header import game_named
from tutor.files.house_rules import FilePath, HouseRules, house_rules_for, load_house_rules
from tutor.files.write import write_file
from tutor.play.graph import PhaseGraph
from tutor.play.match import Match
from tutor.play.offer import Offer
from tutor.play.position import Position
from tutor.play.verdict import Verdict


class Game:
    """A game, named as in a scenario. The other arguments are a scenario's top keys.

    `house_rules` is a map of options or the path of a house-rules file.
    """

    def __init__(
        self,
        game: str,
        players: Sequence[str],
        *,
        given: Mapping[str, Any] | None = None,
        house_rules: Mapping[str, Any] | FilePath | None = None,
        rules: Iterable[Mapping[str, Any]] | None = None,
        packs: Iterable[FilePath | Mapping[str, Any]] | None = None,
        deal: bool | None = None,
        seed: int | str | None = None,
    ) -> None:
        ruleset = game_named(game)
        house = HouseRules(ruleset.key)
        if isinstance(house_rules, str | PathLike):
            house, house_rules = house_rules_for(ruleset, load_house_rules(house_rules)), None
        keys = {"given": given, "house_rules": house_rules, "rules": rules, "packs": packs}
        self._match = Match.start(house, players, **keys, deal=deal, seed=seed)

    @property
    def players(self) -> tuple[str, ...]:
        """Those at the table now, clockwise."""
        return self._match.players

    @property
    def position(self) -> Position:
        return self._match.position

    @property
    def log(self) -> tuple[Verdict, ...]:
        """The verdicts of the moves made so far."""
        return tuple(self._match.log)

    @property
    def graph(self) -> PhaseGraph:
        """The phase graph under this table's rules, with the path so far marked."""
        return self._match.graph()

    def offers(self, player: str | None = None) -> list[Offer]:
        """What everyone, or one player, may do now."""
        return self._match.offers(player)

    def judge(self, do: str, by: str | None = None, **fields: Any) -> Verdict:
        """The verdict on a move, without making it. Write `with_` for the field `with`."""
        return self._match.judge(do, by, **fields)

    def play(self, do: str, by: str | None = None, **fields: Any) -> Verdict:
        """Judge a move, and make it if it is legal. An illegal move changes nothing."""
        return self._match.play(do, by, **fields)

    def undo(self) -> Verdict | None:
        """Take back the last move, and return its verdict; None when there is none."""
        return self._match.undo()

    def to_dict(self) -> dict[str, Any]:
        """The game as a scenario, with its flips, draws, options, cards and last position."""
        return self._match.to_dict()

    def save(self, path: FilePath) -> None:
        """Write the game as YAML, or as JSON to a .json path. `tutor.load` reads it back."""
        write_file(self.to_dict(), Path(path))

    def __repr__(self) -> str:
        position = self.position
        return f"<{self._match.ruleset.title}: round {position.round}, {position.phase}>"

    def _repr_html_(self) -> str:
        return render("play/game.html", table=self.position.svg(), offers=self.offers())


def as_game(match: Match) -> Game:
    game = Game.__new__(Game)
    game._match = match
    return game


def match_of(game: Game) -> Match:
    return game._match
