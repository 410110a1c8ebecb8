"""One human's game against bots: what happens next, and when it waits for them."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from itertools import takewhile
from random import Random
from typing import Any, ClassVar, Self

from msgspec import Struct, to_builtins

from tutor.analysis.scenarios import cast
from tutor.engine.fields import Move, Reseating
from tutor.engine.own.calling import Call, rule_called
from tutor.engine.ruleset import Pack
from tutor.engine.table import Step
from tutor.engine.words import typed_name
from tutor.files.errors import InputError
from tutor.files.formats import PRACTICE_GAME
from tutor.files.house_rules import HouseRules
from tutor.files.packs import write_pack
from tutor.files.setup import check_player_count
from tutor.play.match import Match, RefusedMove
from tutor.play.verdict import Verdict
from tutor.session.practice.coach import Coach
from tutor.session.practice.names import HUMAN, NAMELESS, seat_names
from tutor.session.practice.scheduler import Scheduler
from tutor.session.practice.talk import Remark, Talk
from tutor.session.practice.view import Opening
from tutor.session.session import Session, Timer, damaged

_ROUTINE_A_TICK, _TICKS_A_SKIP, _REMARKS_KEPT = 10, 12, 6
EVENTS_A_TAP = 500  # own rules can give one move thousands, and each must be put into words


class SavedPractice(Struct, forbid_unknown_fields=True):
    format: int
    game: dict[str, Any]
    talk: Talk
    refused: list[RefusedMove] = []


def usual_roles(house: HouseRules, players: int) -> list[list[str]]:
    """By seat, the roles that a rule needs to end the game, such as teams, dealt in turn."""
    dealt = cast([rule for rule in house.rules if rule.ends_the_game], players)
    return [list(dealt.get(seat, ())) for seat in range(players)]


class Practice(Session):
    """The default practice game, which a game may subclass. Time passes only through `tick`."""

    scheduler: ClassVar[type[Scheduler]] = Scheduler
    coaching: ClassVar[type[Coach]] = Coach
    # Several of these fit in one tick, and share this line of the feed.
    routine: ClassVar[Mapping[type[Move], str]] = {}
    worth_reading: ClassVar[tuple[type[Move], ...]] = ()  # a rest follows these
    # These change nothing on the table, and from the human they mean "I have finished".
    closing: ClassVar[tuple[type[Move], ...]] = ()

    def __init__(self, game: Match, talk: Talk) -> None:
        self.take_up(game)
        self.table, self.talk = game.table, talk
        self.bots = self.scheduler(seat for seat in self.table.seats if seat != HUMAN)
        self._events = 0  # of the moves made since the game was opened
        self.look_ahead()

    @classmethod
    def dealt(
        cls,
        house: HouseRules,
        players: int,
        name: str,
        seed: int,
        packs: Sequence[Pack] = (),
        roles: Sequence[Sequence[str]] = (),
    ) -> Self:
        """With no packs, the practice pack is dealt. `roles` are by seat."""
        ruleset = house.ruleset
        check_player_count(house, players)
        names = seat_names([typed_name(name) or NAMELESS], players)
        written = [write_pack(cls.playable(pack), ruleset) for pack in packs] or None
        given = cls.given(names, seed)
        by_name = dict(zip(names, roles or usual_roles(house, players), strict=True))
        game = Match.start(
            house, names, roles=by_name, given=given, packs=written, deal=True, seed=seed
        )
        if not cls.bots_can_play(game):
            raise InputError(
                f"there are too few cards, or too few of a kind, for {players} players."
            )
        quiet = Talk(
            offer=None, countdown=None, declined=[], done=False, rest=0, elapsed=0, remarks=[]
        )
        return cls(game, quiet)

    @classmethod
    def resumed(cls, game: Match, saved: SavedPractice) -> Self:
        talk = saved.talk
        if not cls.bots_can_play(Match(game.setup)):
            raise damaged("it was not dealt from packs that bots can play.")
        for number, verdict in enumerate(game.log, 1):
            move = verdict.step.move
            called = rule_called(game.table, move) if isinstance(move, Call) else None
            if cls.is_never_made(move) or (called and not called.offer):
                raise damaged(f"move {number} cannot be made.")
        if any(remark.after > len(game.log) for remark in talk.remarks) or not cls.fits(game, talk):
            raise damaged("what was being said does not fit the table.")
        game.refused = saved.refused
        practice = cls(game, talk)
        practice._scenario = saved.game
        return practice

    @classmethod
    def playable(cls, pack: Pack) -> Pack:
        """A visitor's pack, with whatever bots need to play it."""
        return pack

    @classmethod
    def given(cls, names: Sequence[str], seed: int) -> dict[str, Any] | None:
        return None

    @classmethod
    def bots_can_play(cls, game: Match) -> bool:
        return game.table.deal or game.ruleset.card is None

    @classmethod
    def is_never_made(cls, move: Move) -> bool:
        return isinstance(move, Reseating)

    @classmethod
    def fits(cls, game: Match, talk: Talk) -> bool:
        """Whether saved talk could have gone with this game."""
        return talk.offer is None and talk.countdown is None

    def to_dict(self) -> dict[str, Any]:
        saved = {"format": PRACTICE_GAME, "game": self.scenario, "talk": to_builtins(self.talk)}
        return saved | self.saved_refusals()

    @property
    def moves(self) -> int:
        return len(self.game.log)

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def stuck(self) -> bool:
        """Whether own rules leave nobody a move that takes the game on."""
        if not self.table.own or self.over or self.coming or self.racing:
            return False
        return all(opening.aside for opening in self.view.openings)

    @property
    def racing(self) -> bool:
        """Whether a clock runs, so that the game does not wait for the human."""
        return self.talk.countdown is not None

    @property
    def timer(self) -> Timer | None:
        """The timer of the whole game, while one runs. Practice lets no other clock hurry."""
        timers = self.timers(self.talk.elapsed)
        return next((one for one in timers if one.clock.rings and not one.clock.since), None)

    @property
    def waiting(self) -> bool:
        """Whether nothing more happens until the human acts."""
        if self.over:
            return False
        if self.talk.offer:
            return True
        return not self.racing and (self.held_back is not None or self.coming is None)

    def tick(self) -> bool:
        """Let a second pass. Returns whether anything changed."""
        timer = self.timer
        running = bool(timer and timer.left)
        if running:
            self.talk.elapsed += 1
        elif timer and timer.clock.rings and not self.talk.offer:
            return self.make(timer.clock.rings).legal
        if self.over or self.waiting:
            return running
        self.play_for_a_second()
        return True

    def play_for_a_second(self) -> None:
        if self.talk.rest:
            self.talk.rest -= 1
            return
        limit = self._events + EVENTS_A_TAP
        for _ in range(_ROUTINE_A_TICK):
            routine = type(self.coming) in self.routine
            self.take_turn()
            more = routine and type(self.coming) in self.routine
            if not more or self.waiting or self._events > limit:
                break

    def skip(self) -> None:
        """Hurry the bots towards the human's next decision. A race is never skipped."""
        racing, start, limit = self.racing, self.moves, self._events + EVENTS_A_TAP
        for _ in range(_TICKS_A_SKIP):
            self.talk.rest = 0
            self.tick()
            enough = self.moves - start >= _TICKS_A_SKIP or self._events > limit
            if self.waiting or self.over or racing != self.racing or enough:
                break

    def act(self, move: Move) -> Verdict | None:
        """Make the human's move, if the engine allows it. None when a bot will not join in it."""
        if move.by != HUMAN:
            raise InputError("that is not your move to make.")
        return self.declare(move)

    def declare(self, move: Move) -> Verdict:
        """Make the human's move. A game may have a bot declare something at the same time."""
        return self.make(move)

    def done(self) -> None:
        """The human has nothing more to do: make the move that was held back for them."""
        if self.held_back:
            self.talk.done = True
            self.take_turn()

    def bookmark(self) -> tuple[int, Talk]:
        return self.moves, deepcopy(self.talk)

    def go_back(self, moves: int, talk: Talk) -> None:
        """Returns to a bookmark. The same moves then meet the same luck."""
        self.game.log = self.game.log[:moves]
        self.record(moves)
        self.talk = talk
        self.look_ahead()

    def take_turn(self) -> None:
        if self.coming is not None:
            verdict = self.make(self.coming)
            assert verdict, verdict.summary

    def make(self, move: Move) -> Verdict:
        if verdict := self.game.play_move(move):
            self.record(self.moves - 1)
            self._events += len(verdict.step.events)
            self.hear(move, verdict.step.before, verdict.step.after)
            self.look_ahead()
        return verdict

    def trial(self, move: Move) -> Step:
        """Judge a move without making it, and without a look at how chance will really fall."""
        return self.table.step(self.game.now, move, Random(0))

    def hear(self, move: Move, before: Any, after: Any) -> None:
        """Bring the talk up to date with a move that has been made."""
        talk = self.talk
        finished = talk.done or move.by == HUMAN
        talk.done = finished and isinstance(move, self.closing) and after.phase == before.phase
        talk.rest, talk.offer = int(isinstance(move, self.worth_reading)), None

    def would_rush(self, move: Move) -> bool:
        """Whether this move would take away a decision that the human still has."""
        return False

    @property
    def calls(self) -> list[Opening]:
        """Those that own rules offer the human, such as a vote or a veto."""
        return [opening for opening in self.view.openings if issubclass(opening.kind, Call)]

    def _would_end_a_call(self, move: Move) -> bool:
        """A call that the human may make is let pass once they have done something else."""
        now = self.game.now
        in_this_phase = takewhile(
            lambda step: (step.before.round, step.before.phase) == (now.round, now.phase),
            (verdict.step for verdict in reversed(self.game.log)),
        )
        has_moved = any(step.move.by == HUMAN for step in in_this_phase)
        waiting = (call for call in self.calls if not (call.aside and has_moved))
        return any(self.views.takes_away(move, call) for call in waiting)

    def look_ahead(self) -> None:
        """Choose the bots' next move. It follows from saved data, so a reload changes nothing."""
        self.views = self.bots.views(self.table, self.game.now)
        self.view = self.views.of(HUMAN)
        self.coach = self.coaching(self)

        def rushes(move: Move) -> bool:
            return not self.talk.done and (self.would_rush(move) or self._would_end_a_call(move))

        # The human's announcements are made for them, unless they have more to decide.
        chores = (o.move() for o in self.view.openings if o.kind in self.bots.announcements)
        move = self.bots.next_move(self.views, self.dice(), rushes) or next(chores, None)
        self.coming: Move | None = move
        # It is made once the human says that they are done.
        self.held_back: Move | None = move if move and rushes(move) else None

    def dice(self) -> Random:
        return Random(f"{self.game.setup.seed}/bots/{self.moves}")

    def remark(self, text: str, *, led_to_last_move: bool = False) -> None:
        """One that led to a move goes before it, so that the move's result is the last word."""
        said = Remark(self.moves - 1 if led_to_last_move else self.moves, text)
        self.talk.remarks = [*self.talk.remarks, said][-_REMARKS_KEPT:]
