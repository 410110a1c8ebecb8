"""A real table's game as the referee follows it: the moves, grouped by the tap that made them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Self
from uuid import uuid4

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace as with_fields

from tutor.engine.fields import Move
from tutor.engine.overruling import inner_moves
from tutor.engine.ruleset import Clock
from tutor.engine.seating import Join
from tutor.engine.words import fold, listed
from tutor.files.errors import InputError, quoted
from tutor.files.formats import REFEREED_GAME
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.files.text import decode
from tutor.files.tree import parse
from tutor.play.match import Entered, Match, RefusedMove
from tutor.play.verdict import Verdict
from tutor.scenario.migration import is_a_saved_game
from tutor.scenario.scenario import read_scenario
from tutor.session.referee.step import MOST_MOVES
from tutor.session.session import Session, damaged, read_saved, replayed, stored_game

Time = Annotated[float, Meta(ge=0, le=1e12)]


Brought = int | str | list[str]


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    moves: int  # made by the end of it
    time: Time


class Latecomer(Struct, frozen=True, forbid_unknown_fields=True):
    """Someone who is seated as soon as the rules allow. Undoing that makes them wait again."""

    name: str
    brings: dict[str, Brought]  # their move's other fields
    since: Annotated[int, Meta(ge=0)]  # moves made when they began to wait


class _SavedGame(Struct, forbid_unknown_fields=True):
    format: int
    game: dict[str, Any]  # with the moves that were undone, so that Redo survives a reload
    taps: list[Tap]
    at: int
    id: str = ""  # see `identity_of`
    latecomers: list[Latecomer] = []
    refused: list[RefusedMove] = []


def identity_of(saved: Mapping[str, Any]) -> str:
    """Returns a saved game's id. One saved without an id gets the same in every tab."""
    stored = saved.get("id")
    if isinstance(stored, str) and stored:
        return stored
    return sha256(msgspec.json.encode(saved, order="sorted")).hexdigest()[:32]


class Referee(Session):
    def __init__(self, game: Match, now: float) -> None:
        self.id = uuid4().hex
        self._latecomers: list[Latecomer] = []
        self._stored: dict[str, Any] | None = None  # the game as it was read
        self.follow(game, now)

    def follow(self, game: Match, now: float) -> None:
        """Takes up moves that were made elsewhere, each as a tap of its own."""
        self.take_up(game)
        self._taps = [Tap(moves, now) for moves in range(len(game.log) + 1)]  # first, the start
        self.at = self.length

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
        return cls(replayed(scenario), now)

    @property
    def length(self) -> int:
        """The number of taps, including those that were undone."""
        return len(self._taps) - 1

    @property
    def about(self) -> str:
        game = self.game
        stage = "Finished" if game.over else f"Round {game.position.round}"
        return f"{stage}: {listed(game.players)}"

    @property
    def latest(self) -> Sequence[Verdict]:
        """What the last tap did."""
        return self.game.log[self._taps[max(self.at - 1, 0)].moves :]

    @property
    def waiting(self) -> list[Latecomer]:
        """The latecomers who have yet to be seated."""
        return [one for one in self._latecomers if not self._was_seated(one)]

    def wait(self, name: str, brings: Mapping[str, Brought]) -> None:
        self.stop_waiting(name)
        self._latecomers.append(Latecomer(name, dict(brings), len(self.game.log)))

    def stop_waiting(self, name: str) -> None:
        self._latecomers = [one for one in self._latecomers if fold(one.name) != fold(name)]

    def _was_seated(self, latecomer: Latecomer) -> bool:
        moves = (verdict.step.move for verdict in self.game.log[latecomer.since :])
        joined = (move.name for move in moves if isinstance(move, Join))
        return fold(latecomer.name) in map(fold, (*self.game.players, *joined))

    def ahead(self) -> Match:
        """A copy of the game as the next move would find it, to try moves in."""
        game = Match(self.game.setup, self.game.log)
        self._seat_latecomers(game)
        return game

    def _seat_latecomers(self, game: Match) -> None:
        for latecomer in self.waiting:
            game.play_move(self._arrival(latecomer))

    def _arrival(self, latecomer: Latecomer) -> Move:
        return self.game.read({**latecomer.brings, "do": "join", "name": latecomer.name})

    def started(self, clock: Clock) -> float:
        """When the move that starts it was last entered, overruled or not."""
        if clock.since is None:
            return self._taps[0].time
        log = self.game.log
        for number in range(len(log), 0, -1):
            move = log[number - 1].step.move
            if any(isinstance(one, clock.since) for one in (move, *inner_moves(move))):
                return next(tap.time for tap in self._taps if tap.moves >= number)
        return 0

    def play(self, moves: Iterable[Entered], now: float) -> Verdict | None:
        """Makes the moves as one step to undo. If one is refused, makes none and returns that."""
        before, made = self.at, len(self.game.log)
        self._latecomers = [
            with_fields(one, since=min(one.since, made)) for one in self._latecomers
        ]
        try:
            self._seat_latecomers(self.game)
            for move in islice(moves, MOST_MOVES):
                if not (verdict := self.game.play(**move)):
                    if len(self.game.log) == made:  # else its position is about to be undone
                        self.game.note_refusal(verdict)
                    return verdict
                self._seat_latecomers(self.game)
            if len(self.game.log) > made:
                self.record(made)
                self._taps[before + 1 :] = [Tap(len(self.line), now)]
                before += 1
            return None
        finally:
            self.go_to(before)

    def go_to(self, at: int) -> None:
        self.at = min(max(at, 0), self.length)
        self.game.log = self.line[: self._taps[self.at].moves]

    def play_by(self, house: HouseRules) -> None:
        """Replays the game from its start under other house rules, if its moves allow that."""
        setup = self.game.setup
        options = dict.fromkeys(setup.table.chosen) | dict(house.options)
        table = setup.table.variant(**options).with_rules(house.rules)
        moves = [verdict.step.move for verdict in self.line]
        self._replay(replace(setup, table=table, house=house), moves, "move {} would be illegal.")

    def rename(self, old: str, new: str) -> None:
        """Replays the game as if the player had always had the new name."""
        setup, moves = self.game.setup, [verdict.step.move for verdict in self.line]
        ever = {*setup.table.players, *(move.name for move in moves if isinstance(move, Join))}
        ever |= {latecomer.name for latecomer in self._latecomers}
        if not new:
            raise InputError("a player needs a name.")
        if fold(new) in map(fold, ever - {old}):
            raise InputError(f"this game already has, or had, a player called {quoted(new)}.")

        def renamed(one: Any) -> Any:
            is_theirs = isinstance(one, Join | Latecomer) and one.name == old
            return with_fields(one, name=new) if is_theirs else one

        table = setup.table.seating([new if name == old else name for name in setup.table.players])
        cause = "a house rule names a player."
        self._replay(replace(setup, table=table), map(renamed, moves), cause)
        self._latecomers = list(map(renamed, self._latecomers))

    def _replay(self, setup: Setup, moves: Iterable[Move], cause: str) -> None:
        """If a move is refused, nothing changes. The error is `cause`, with the move's number."""
        game = Match(setup)
        for number, move in enumerate(moves, 1):
            if not (verdict := game.play_move(move)):
                raise InputError(f"{cause.format(number)} {verdict.summary}")
        for after, refusal in Match(self.game.setup, self.line, self.game.refused).refusals():
            again = game.rewound(after).judge_move(refusal.step.move)
            game.refused.append(RefusedMove(after, again.move))
        self.take_up(game)
        self.go_to(self.at)

    def to_dict(self) -> dict[str, Any]:
        taps = msgspec.to_builtins(self._taps)
        saved = {"format": REFEREED_GAME, "game": self.scenario, "taps": taps, "at": self.at}
        saved |= self.saved_refusals()
        if self._latecomers:
            saved["latecomers"] = msgspec.to_builtins(self._latecomers)
        # An older game gets no id until it changes.
        is_as_stored = self.scenario is self._stored and identity_of(saved) == self.id
        return saved if is_as_stored else saved | {"id": self.id}

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        saved = read_saved(data, _SavedGame, REFEREED_GAME, "a refereed game")
        game = stored_game(saved.game)
        game.refused = saved.refused
        ends = [tap.moves for tap in saved.taps]
        in_order = ends == sorted({0, *ends}) and ends[-1] == len(game.log)
        if not in_order or saved.at not in range(len(ends)):
            raise damaged("its steps do not fit its moves.")
        referee = cls(game, saved.taps[0].time)
        referee.id, referee._latecomers = identity_of(data), saved.latecomers
        referee._scenario = referee._stored = saved.game
        referee._taps = saved.taps
        referee.go_to(saved.at)
        for latecomer in saved.latecomers:
            referee._arrival(latecomer)  # refuses a damaged one now, rather than at every move
        return referee
