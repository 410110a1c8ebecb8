"""What every game in progress has, whoever sits at it: its moves, its clocks and a saved form."""

from collections.abc import Iterator
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from tutor.engine.ruleset import Clock
from tutor.files.errors import InputError
from tutor.files.formats import check_format
from tutor.files.setup import write_setup
from tutor.files.tree import from_python
from tutor.play.match import Entered, Match
from tutor.scenario.check import played_out
from tutor.scenario.expect import position_problems
from tutor.scenario.migration import replayed_with_corrections
from tutor.scenario.scenario import Scenario, read_scenario

Saved = TypeVar("Saved")


class Timer(NamedTuple):
    clock: Clock
    left: int  # seconds

    def __str__(self) -> str:
        return f"{self.left // 60}:{self.left % 60:02}"


class Session:
    def take_up(self, game: Match) -> None:
        """Makes this the game in hand, with the moves that it already has."""
        self.game = game
        self._steps: list[Entered] = []  # those written so far: a long game is slow to write
        self.record(0)

    def record(self, since: int) -> None:
        """Notes the moves after the first `since`. They replace any that were undone."""
        self.line = list(self.game.log)  # it keeps the moves that are then undone
        self._steps = self._steps[:since]
        # A stored game stays as it was written until it changes, so opening it saves nothing.
        self._scenario: dict[str, Any] | None = None

    @property
    def scenario(self) -> dict[str, Any]:
        """The whole line of moves, as a scenario."""
        if self._scenario is None:
            self._steps += [verdict.move for verdict in self.line[len(self._steps) :]]
            setup = self.game.setup
            last = dict(Match(setup, self.line).position)
            self._scenario = write_setup(setup) | {"steps": self._steps, "expect": last}
        return self._scenario

    def saved_refusals(self) -> dict[str, Any]:
        """The part of a saved game that holds its refused moves, if it has any."""
        return {"refused": msgspec.to_builtins(self.game.refused)} if self.game.refused else {}

    def timers(self, now: float) -> Iterator[Timer]:
        """Yields the clocks that are running."""
        game = self.game
        for clock in game.ruleset.clocks(game.table, game.now):
            passed = max(0, now - self.started(clock))
            yield Timer(clock, max(0, ceil(clock.seconds - passed)))

    def started(self, clock: Clock) -> float:
        """The time from which this clock has run."""
        return 0


def damaged(cause: str) -> InputError:
    return InputError(f"it is damaged: {cause}")


def read_saved(data: object, kind: type[Saved], newest: int, what: str) -> Saved:
    """Raises InputError if the data is damaged, or has a format after `newest`."""
    check_format(data, newest, what)
    try:
        # Through JSON, which refuses text that is not Unicode.
        return msgspec.json.decode(msgspec.json.encode(data), type=kind)
    except (msgspec.MsgspecError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise damaged(f"{error}.") from None


def stored_game(written: dict[str, Any]) -> Match:
    """Replays what `Session.scenario` gave."""
    try:
        return replayed(read_scenario(from_python(written), Path(), {}, uploaded=True))
    except InputError as error:
        raise damaged(error.cause) from None


def replayed(scenario: Scenario) -> Match:
    """Raises InputError unless its moves are legal and lead to the table that it expects."""
    try:
        game = played_out(scenario)
        for problem in position_problems(game.position, scenario.expect):
            raise InputError(f"its moves do not lead to the table that it expects: {problem}.")
    except InputError:
        if corrected := replayed_with_corrections(scenario):
            return corrected
        raise
    return game
