"""A real table's game as the referee follows it: the moves, grouped by the tap that made them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import islice
from math import ceil
from pathlib import Path
from typing import Annotated, Any, Self
from uuid import uuid4

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace as with_fields

from tutor.engine.fields import Move
from tutor.engine.overruling import inner_moves
from tutor.engine.seating import Join
from tutor.engine.words import fold
from tutor.files.errors import InputError, quoted
from tutor.files.formats import REFEREED_GAME, check_format
from tutor.files.house_rules import HouseRules
from tutor.files.text import decode
from tutor.files.tree import from_python, parse
from tutor.play.match import Entered, Match
from tutor.play.verdict import Verdict
from tutor.scenario.check import played_out
from tutor.scenario.expect import position_problems
from tutor.scenario.migration import is_a_saved_game, replayed_with_corrections
from tutor.scenario.scenario import Scenario, read_scenario
from tutor.session.referee.step import MOST_MOVES

Time = Annotated[float, Meta(ge=0, le=1e12)]


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    moves: int  # made by the end of it
    time: Time


class Latecomer(Struct, frozen=True, forbid_unknown_fields=True):
    """Someone who is seated as soon as the rules allow. Undoing that makes them wait again."""

    name: str
    brings: dict[str, int]  # their move's other fields
    since: Annotated[int, Meta(ge=0)]  # moves made when they began to wait


@dataclass(frozen=True)
class Timer:
    label: str
    left: int  # seconds
    rings: Entered | None = None  # what to enter at zero, unless a step offers that already

    def __str__(self) -> str:
        return f"{self.left // 60}:{self.left % 60:02}"


class _SavedGame(Struct, forbid_unknown_fields=True):
    format: int
    game: dict[str, Any]  # with the moves that were undone, so that Redo survives a reload
    taps: list[Tap]
    at: int
    id: str = ""  # see `identity_of`
    latecomers: list[Latecomer] = []


def identity_of(saved: Mapping[str, Any]) -> str:
    """A game that was saved without one gets the same one wherever it is read."""
    stored = saved.get("id")
    if isinstance(stored, str) and stored:
        return stored
    return sha256(msgspec.json.encode(saved, order="sorted")).hexdigest()[:32]


class Referee:
    def __init__(self, game: Match, now: float) -> None:
        self.game = game
        self.id = uuid4().hex
        self._latecomers: list[Latecomer] = []
        self._line = list(game.log)
        self._taps = [Tap(moves, now) for moves in range(len(self._line) + 1)]  # first, the start
        self.at = self.length
        self._written: dict[str, Any] | None = None
        self._stored: dict[str, Any] | None = None  # the game as it was read

    @classmethod
    def imported(
        cls, name: str, content: bytes, houses: Mapping[str, HouseRules], now: float
    ) -> Self:
        tree = parse(decode(content))
        scenario = read_scenario(tree, Path(name), houses, uploaded=True)
        if is_a_saved_game(tree, scenario.setup.table.ruleset):
            # It was not played under rules that it does not list.
            unruled = {game: replace(house, rules=()) for game, house in houses.items()}
            scenario = read_scenario(tree, Path(name), unruled, uploaded=True)
        return cls(_as_it_says(scenario), now)

    @property
    def length(self) -> int:
        """In taps, those undone included."""
        return len(self._taps) - 1

    @property
    def began(self) -> float:
        return self._taps[0].time

    @property
    def latest(self) -> Sequence[Verdict]:
        """What the last tap did."""
        return self.game.log[self._taps[max(self.at - 1, 0)].moves :]

    @property
    def waiting(self) -> list[Latecomer]:
        """The latecomers who have yet to be seated."""
        return [one for one in self._latecomers if not self._was_seated(one)]

    def wait(self, name: str, brings: Mapping[str, int]) -> None:
        self.stop_waiting(name)
        self._latecomers.append(Latecomer(name, dict(brings), len(self.game.log)))

    def stop_waiting(self, name: str) -> None:
        self._latecomers = [one for one in self._latecomers if fold(one.name) != fold(name)]

    def _was_seated(self, latecomer: Latecomer) -> bool:
        moves = (verdict.step.move for verdict in self.game.log[latecomer.since :])
        joined = (move.name for move in moves if isinstance(move, Join))
        return fold(latecomer.name) in map(fold, (*self.game.players, *joined))

    def _seat_latecomers(self) -> None:
        for latecomer in self.waiting:
            self.game.play_move(self._arrival(latecomer))

    def _arrival(self, latecomer: Latecomer) -> Move:
        return self.game.read({**latecomer.brings, "do": "join", "name": latecomer.name})

    def timers(self, now: float) -> Iterator[Timer]:
        """Yields the clocks that are running. They only tell: the table itself reports a zero."""
        game = self.game
        for clock in game.ruleset.clocks(game.table, game.now):
            since = self._time_of(clock.since) if clock.since else self.began
            left = min(clock.seconds, max(0, ceil(clock.seconds - (now - (since or 0)))))
            yield Timer(clock.label, left, {"do": clock.rings.word()} if clock.rings else None)

    def _time_of(self, kind: type[Move]) -> float | None:
        """When the last move of this kind was entered, overruled or not."""
        log = self.game.log
        for number in range(len(log), 0, -1):
            move = log[number - 1].step.move
            if any(isinstance(one, kind) for one in (move, *inner_moves(move))):
                return next(tap.time for tap in self._taps if tap.moves >= number)
        return None

    def play(self, moves: Iterable[Entered], now: float) -> Verdict | None:
        """All of them, as one step to undo. Or none, and then it returns the refusal."""
        before, made = self.at, len(self.game.log)
        self._latecomers = [
            with_fields(one, since=min(one.since, made)) for one in self._latecomers
        ]
        try:
            self._seat_latecomers()
            for move in islice(moves, MOST_MOVES):
                if not (verdict := self.game.play(**move)):
                    return verdict
                self._seat_latecomers()
            if len(self.game.log) > made:
                self._line, self._written = list(self.game.log), None
                self._taps[before + 1 :] = [Tap(len(self._line), now)]
                before += 1
            return None
        finally:
            self.go_to(before)

    def go_to(self, at: int) -> None:
        self.at = min(max(at, 0), self.length)
        self.game.log = self._line[: self._taps[self.at].moves]

    def moved_on(self, game: Match, now: float) -> "Referee":
        """The same game, after moves that were made elsewhere."""
        referee = Referee(game, now)
        referee.id, referee._latecomers = self.id, self._latecomers
        return referee

    def under(self, house: HouseRules) -> "Referee":
        """The same game from its start under other house rules, if its moves allow that."""
        setup = self.game.setup
        options = dict.fromkeys(setup.table.chosen) | dict(house.options)
        table = setup.table.variant(**options).with_rules(house.rules)
        game = Match(replace(setup, table=table, house=house))
        for number, verdict in enumerate(self._line, 1):
            if not (again := game.play_move(verdict.step.move)):
                raise InputError(f"move {number} would be illegal. {again.summary}")
        return self._as(game, self._latecomers)

    def renamed(self, old: str, new: str) -> "Referee":
        """The same game, as if the player had always had the new name."""
        setup, moves = self.game.setup, [verdict.step.move for verdict in self._line]
        ever = {*setup.table.players, *(move.name for move in moves if isinstance(move, Join))}
        ever |= {latecomer.name for latecomer in self._latecomers}
        if not new:
            raise InputError("a player needs a name.")
        if fold(new) in map(fold, ever - {old}):
            raise InputError(f"this game already has, or had, a player called {quoted(new)}.")
        table = setup.table.seating([new if name == old else name for name in setup.table.players])
        game = Match(replace(setup, table=table))
        for move in moves:
            theirs = isinstance(move, Join) and move.name == old
            if not (again := game.play_move(with_fields(move, name=new) if theirs else move)):
                raise InputError(f"a house rule names a player. {again.summary}")
        latecomers = [with_fields(x, name=new) if x.name == old else x for x in self._latecomers]
        return self._as(game, latecomers)

    def _as(self, game: Match, latecomers: Sequence[Latecomer]) -> "Referee":
        """This game, with its moves made again in another match."""
        return self._resumed(game, self.id, self._taps, self.at, latecomers)

    def to_dict(self) -> dict[str, Any]:
        if self._written is None:
            self._written = Match(self.game.setup, self._line).to_dict()
        taps = msgspec.to_builtins(self._taps)
        saved = {"format": REFEREED_GAME, "game": self._written, "taps": taps, "at": self.at}
        if self._latecomers:
            saved["latecomers"] = msgspec.to_builtins(self._latecomers)
        # An older game stays as it was stored until it changes, so that opening it saves nothing.
        is_as_stored = self._written is self._stored and identity_of(saved) == self.id
        return saved if is_as_stored else saved | {"id": self.id}

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        check_format(data, REFEREED_GAME, "a refereed game")
        try:
            saved = msgspec.convert(data, _SavedGame)
        except msgspec.ValidationError as error:
            raise InputError(f"this game is damaged: {error}.") from None
        game = _as_it_says(read_scenario(from_python(saved.game), Path(), {}, uploaded=True))
        ends = [tap.moves for tap in saved.taps]
        in_order = ends == sorted({0, *ends}) and ends[-1] == len(game.log)
        if not in_order or saved.at not in range(len(ends)):
            raise InputError("this game is damaged: its steps do not fit its moves.")
        referee = cls._resumed(game, identity_of(data), saved.taps, saved.at, saved.latecomers)
        referee._written = referee._stored = saved.game
        for latecomer in saved.latecomers:
            referee._arrival(latecomer)  # refuses a damaged one now, rather than at every move
        return referee

    @classmethod
    def _resumed(
        cls,
        game: Match,
        identity: str,
        taps: Sequence[Tap],
        at: int,
        latecomers: Sequence[Latecomer],
    ) -> Self:
        referee = cls(game, taps[0].time)
        referee.id, referee._taps, referee._latecomers = identity, list(taps), list(latecomers)
        referee.go_to(at)
        return referee


def _as_it_says(scenario: Scenario) -> Match:
    try:
        game = played_out(scenario)
        for problem in position_problems(game.position, scenario.expect):
            raise InputError(f"its moves do not lead to the table that it expects: {problem}.")
    except InputError:
        if corrected := replayed_with_corrections(scenario):
            return corrected
        raise
    return game
