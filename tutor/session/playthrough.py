"""A game's moves, grouped by the tap that made them: Undo, clocks and late arrivals."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from math import ceil
from typing import Annotated, Any, NamedTuple
from uuid import uuid4

from msgspec import Meta, Struct
from msgspec.structs import replace as with_fields

from tutor.engine.fields import Move
from tutor.engine.overruling import inner_moves
from tutor.engine.ruleset import Clock
from tutor.engine.seating import NOT_YET, Join
from tutor.engine.table import Table
from tutor.engine.words import fold, listed
from tutor.files.errors import InputError, quoted
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup, write_setup
from tutor.play.match import Entered, Match, RefusedMove
from tutor.play.verdict import Verdict
from tutor.session.referee.step import MOST_MOVES

Brought = int | str | list[str]


class Tap(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    moves: int  # made by the end of it
    time: Annotated[float, Meta(ge=0, le=1e12)]
    by_app: bool = False  # a bot's move, or a routine one that nobody had to enter


class Latecomer(Struct, frozen=True, forbid_unknown_fields=True):
    """Someone who is seated as soon as the rules allow. Undoing that makes them wait again."""

    name: str
    brings: dict[str, Brought]  # their move's other fields
    since: Annotated[int, Meta(ge=0)]  # moves made when they began to wait


class Timer(NamedTuple):
    clock: Clock
    left: int  # seconds

    def __str__(self) -> str:
        return f"{self.left // 60}:{self.left % 60:02}"


class Mark(NamedTuple):
    """How far a game had come."""

    moves: int
    round: int
    last: object  # the last move's verdict, to be compared and not read


class Playthrough:
    def __init__(self, game: Match, clock: Callable[[], float] = time.time) -> None:
        self.id, self.clock = uuid4().hex, clock
        self.latecomers: list[Latecomer] = []
        self.follow(game)

    def follow(self, game: Match) -> None:
        """Takes up moves that were made elsewhere, each as a tap of its own."""
        self._take_up(game)
        self.taps = [Tap(moves, self.time) for moves in range(len(game.log) + 1)]  # and the start
        self.at = self.length

    def _take_up(self, game: Match) -> None:
        self.game = game
        self.line = list(game.log)  # it keeps the moves that are then undone
        self._setup: dict[str, Any] = {}
        self._steps: list[Entered] = []  # those written so far: a long game is slow to write

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def time(self) -> float:
        return self.clock()

    @property
    def length(self) -> int:
        """The number of taps, including those that were undone."""
        return len(self.taps) - 1

    @property
    def moves(self) -> int:
        return len(self.game.log)

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def mark(self) -> Mark:
        return Mark(self.moves, self.game.now.round, self.game.log[-1] if self.moves else None)

    def goes_on_from(self, mark: Mark) -> bool:
        """Whether it is still that round, and none of the moves before the mark was undone."""
        stands = not mark.moves or self.game.log[mark.moves - 1 : mark.moves] == [mark.last]
        return stands and mark.round == self.game.now.round

    @property
    def about(self) -> str:
        stage = "Finished" if self.over else f"Round {self.game.now.round}"
        return f"{stage}: {listed(self.game.players)}"

    @property
    def latest(self) -> Sequence[Verdict]:
        """What the last tap did."""
        return self.game.log[self.taps[max(self.at - 1, 0)].moves :]

    @property
    def last_decision(self) -> int:
        """The number of the last tap that a person made, or 0."""
        return next((n for n in range(self.at, 0, -1) if not self.taps[n].by_app), 0)

    @property
    def written_setup(self) -> dict[str, Any]:
        self._setup = self._setup or write_setup(self.game.setup)
        return self._setup

    @property
    def steps(self) -> list[Entered]:
        """The whole line of moves, as a scenario writes them."""
        self._steps += [verdict.move for verdict in self.line[len(self._steps) :]]
        return self._steps

    @property
    def last_position(self) -> dict[str, Any]:
        return dict(Match(self.game.setup, self.line[-1:]).position)

    @property
    def timers(self) -> list[Timer]:
        """The clocks that are running."""
        game, found = self.game, []
        for clock in game.ruleset.clocks(game.table, game.now):
            passed = max(0, self.time - self._started(clock))
            found.append(Timer(clock, max(0, ceil(clock.seconds - passed))))
        return found

    def _started(self, clock: Clock) -> float:
        """When the move that starts it was last entered, overruled or not."""
        for number in range(self.at, 0, -1) if clock.since else ():
            for verdict in self.line[self.taps[number - 1].moves : self.taps[number].moves]:
                move = verdict.step.move
                if any(isinstance(one, clock.since or ()) for one in (move, *inner_moves(move))):
                    return self.taps[number].time
        return self.taps[0].time

    def play(self, moves: Iterable[Move | Entered], *, by_app: bool = False) -> Verdict | None:
        """Makes the moves as one step to undo. If one is refused, makes none and returns that."""
        game, at, made = self.game, self.at, self.moves
        self.latecomers = [with_fields(one, since=min(one.since, made)) for one in self.latecomers]
        try:
            self._seat_latecomers(game)
            for move in islice(moves, MOST_MOVES):
                verdict = game.play_move(move if isinstance(move, Move) else game.read(move))
                if not verdict:
                    if self.moves == made and not by_app:  # else it is about to be undone
                        game.note_refusal(verdict)
                    return verdict
                self._seat_latecomers(game)
            if self.moves > made:
                self.line[made:] = game.log[made:]
                del self._steps[made:]
                self.taps[at + 1 :] = [Tap(self.moves, self.time, by_app)]
                self.at += 1
            return None
        finally:
            del game.log[self.taps[self.at].moves :]

    def go_to(self, at: int) -> None:
        self.at = min(max(at, 0), self.length)
        self.game.log = self.line[: self.taps[self.at].moves]

    def drop_the_undone(self) -> None:
        del self.taps[self.at + 1 :], self.line[self.moves :], self._steps[self.moves :]

    @property
    def unseated(self) -> list[Latecomer]:
        return [one for one in self.latecomers if not self._was_seated(one)]

    def must_wait(self, name: str) -> bool:
        """Whether a newcomer may join, but not yet."""
        verdict = self.game.judge("join", name=name)
        return not verdict.legal and verdict.step.events[0].clause.kind == NOT_YET

    def wait(self, name: str, brings: Mapping[str, Brought]) -> None:
        self.stop_waiting(name)
        self.latecomers.append(Latecomer(name, dict(brings), self.moves))

    def stop_waiting(self, name: str) -> None:
        self.latecomers = [one for one in self.latecomers if fold(one.name) != fold(name)]

    def _was_seated(self, latecomer: Latecomer) -> bool:
        if fold(latecomer.name) in map(fold, self.game.players):
            return True
        moves = (verdict.step.move for verdict in self.game.log[latecomer.since :])
        joined = (move.name for move in moves if isinstance(move, Join))
        return fold(latecomer.name) in map(fold, joined)

    def ahead(self) -> Match:
        """A copy of the game as the next move would find it, to try moves in."""
        game = Match(self.game.setup, self.game.log)
        self._seat_latecomers(game)
        return game

    def _seat_latecomers(self, game: Match) -> None:
        for latecomer in self.unseated:
            game.play_move(self.arrival(latecomer))

    def arrival(self, latecomer: Latecomer) -> Move:
        return self.game.read({**latecomer.brings, "do": "join", "name": latecomer.name})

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
        ever |= {latecomer.name for latecomer in self.latecomers}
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
        self.latecomers = list(map(renamed, self.latecomers))

    def _replay(self, setup: Setup, moves: Iterable[Move], cause: str) -> None:
        """If a move is refused, nothing changes. The error is `cause`, with the move's number."""
        game = Match(setup)
        for number, move in enumerate(moves, 1):
            if not (verdict := game.play_move(move)):
                raise InputError(f"{cause.format(number)} {verdict.summary}")
        for after, refusal in Match(self.game.setup, self.line, self.game.refused).refusals():
            again = game.rewound(after).judge_move(refusal.step.move)
            game.refused.append(RefusedMove(after, again.move))
        self._take_up(game)
        self.go_to(self.at)
