"""A game in progress, for programs and notebooks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from tutor.draw.graph import PhaseGraph
from tutor.draw.render import render
from tutor.engine.words import counted
from tutor.files.house_rules import FilePath, GivenHouses, house_rules_of
from tutor.files.write import write_file
from tutor.play.excerpt import excerpt
from tutor.play.match import Match
from tutor.play.offer import Offer
from tutor.play.position import PublicPosition, as_public
from tutor.play.verdict import PublicVerdict

# Beside the games, so that a copy of a game takes no widget along.
_WATCHERS: "WeakKeyDictionary[Game, list[Callable[[], object]]]" = WeakKeyDictionary()


class Game:
    """A game, named as in a scenario. The other arguments are a scenario's top keys.

    `house_rules` is a file's path, a dict of options, or a dict shaped like the file.
    """

    def __init__(
        self,
        game: str,
        players: Sequence[str],
        *,
        given: Mapping[str, Any] | None = None,
        house_rules: GivenHouses = None,
        rules: Iterable[Mapping[str, Any]] | None = None,
        packs: Iterable[FilePath | Mapping[str, Any]] | None = None,
        deal: bool | None = None,
        seed: int | str | None = None,
        roles: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        keys = {
            "roles": roles,
            "given": given,
            "rules": rules,
            "packs": packs,
            "deal": deal,
            "seed": seed,
        }
        self._match = Match.start(house_rules_of(game, house_rules), players, **keys)

    @property
    def players(self) -> tuple[str, ...]:
        """Those at the table now, clockwise."""
        return self._match.players

    @property
    def position(self) -> PublicPosition:
        return PublicPosition(self._match.table, self._match.now)

    def view(self, player: str | None) -> PublicPosition:
        """The position with only what this player may know. None is a spectator."""
        return as_public(self._match.view(None if player is None else self._match.seat_of(player)))

    @property
    def log(self) -> tuple[PublicVerdict, ...]:
        """The verdicts of the moves made so far."""
        return tuple(verdict.public for verdict in self._match.log)

    @property
    def graph(self) -> PhaseGraph:
        """The phase graph under this table's rules, with the path so far marked."""
        return self._match.graph()

    def offers(self, player: str | None = None) -> list[Offer]:
        """What everyone, or one player, may do now."""
        return self._match.offers(player)

    def judge(self, do: str, by: str | None = None, **fields: Any) -> PublicVerdict:
        """The verdict on a move, without making it. Write `with_` for the field `with`."""
        return self._match.judge(do, by, **fields).public

    def play(self, do: str, by: str | None = None, **fields: Any) -> PublicVerdict:
        """Judge a move, and make it if it is legal. An illegal move changes nothing."""
        if not (verdict := self._match.play(do, by, **fields)):
            self._match.note_refusal(verdict)
        become(self, self._match)
        return verdict.public

    def undo(self) -> PublicVerdict | None:
        """Take back the last move, and return its verdict; None when there is none."""
        verdict = self._match.undo()
        become(self, self._match)
        return verdict.public if verdict else None

    def to_dict(self, *, start: int | None = None, lesson: bool = False) -> dict[str, Any]:
        """The game as a scenario, with its flips, draws, options, cards and last position.

        With `start`, it is a case about the moves from that one on. `lesson` makes a draft lesson.
        """
        if start is None and not lesson:
            return self._match.to_dict()
        return excerpt(self._match, 1 if start is None else start, lesson=lesson)

    def save(self, path: FilePath, *, start: int | None = None, lesson: bool = False) -> None:
        """Write `to_dict` as YAML, or as JSON to a .json path. `tutor.load` reads it back."""
        write_file(self.to_dict(start=start, lesson=lesson), Path(path))

    def __repr__(self) -> str:
        moves = counted(len(self._match.log), "move")
        return f"<{self._match.ruleset.title} after {moves}: {self.position!r}>"

    def _repr_html_(self) -> str:
        return render("play/game.html", picture=self.position.svg(), offers=self.offers())


def as_game(match: Match) -> Game:
    game = Game.__new__(Game)
    game._match = match
    return game


def match_of(game: Game) -> Match:
    return game._match


def watchers(game: Game) -> list[Callable[[], object]]:
    """Each is called after the game changes."""
    return _WATCHERS.setdefault(game, [])


def become(game: Game, match: Match) -> None:
    game._match = match
    for watcher in tuple(_WATCHERS.get(game, ())):
        watcher()
