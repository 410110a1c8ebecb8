"""One human's game against bots: what happens next, and when it waits for them."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Self

from tutor.engine.explain import AnyTable
from tutor.engine.fields import Move
from tutor.engine.ruleset import Pack
from tutor.files.errors import InputError
from tutor.files.header import game_named
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.files.setup import write_setup
from tutor.games.like import moves as like
from tutor.games.phones import moves as phones
from tutor.learn.practice import saving
from tutor.learn.practice.deal import deal
from tutor.learn.practice.like_bot import SENSIBLE
from tutor.learn.practice.phones_bot import BY_CHANCE
from tutor.learn.practice.saving import Proposal, Remark, Talk
from tutor.learn.practice.scheduler import ANNOUNCEMENTS, Turn, next_turn, other_party
from tutor.learn.practice.view import SeatView, Views
from tutor.learn.practice.waiting import would_rush
from tutor.play.game import Game
from tutor.play.verdict import Verdict

HUMAN = 0
_BOTS = {"like": SENSIBLE, "phones": BY_CHANCE}
# These change nothing on the table, and from the human they mean "I have finished".
_CLOSING = (like.WhatsUp, like.Nothin, like.Countdown)
# Several of these fit in one tick; those that need reading are followed by a rest.
_ROUTINE = (like.Draw, phones.Respond)
_WORTH_READING = (like.Flip, like.CardMove, like.Buy, phones.Pick, phones.Award, phones.Hold)
_ROUTINE_A_TICK, _TICKS_A_SKIP, _REMARKS_KEPT = 10, 12, 6


class Practice:
    """The human has seat 0. Time passes only through `tick`, one second at a time."""

    def __init__(
        self,
        game: str,
        players: int,
        name: str,
        seed: int,
        options: Mapping[str, Any],
        *,
        rulings: Sequence[WrittenRuling] = (),
        packs: Sequence[Pack] = (),
    ) -> None:
        ruleset = game_named(game)
        house = HouseRules(ruleset.key, options=options, rulings=tuple(rulings))
        dealt = deal(ruleset, players, name, seed, house, packs)
        quiet = Talk(
            offer=None, countdown=None, declined=[], done=False, rest=0, elapsed=0, remarks=[]
        )
        self._begin(dealt, quiet)

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Replay a saved game. Damaged or newer data raises InputError."""
        game, talk = saving.read(data)
        _check_talk(game, talk)
        practice = cls.__new__(cls)
        practice._begin(game, talk)
        return practice

    def to_dict(self) -> dict[str, Any]:
        # The same as Game.to_dict(), without writing every move out again each time.
        game = self._written | {"steps": self._steps, "expect": dict(self.game.position)}
        return saving.write(game, self._talk)

    def _begin(self, game: Game, talk: Talk) -> None:
        self.game, self._talk = game, talk
        self.table: AnyTable = game._table
        self._bots = {s: _BOTS[self.table.ruleset.key] for s in self.table.seats if s != HUMAN}
        self._written = write_setup(game._setup)
        self._steps = [verdict.move for verdict in game.log]
        self._look_ahead()

    @property
    def moves(self) -> int:
        return len(self._steps)

    @property
    def over(self) -> bool:
        return bool(self.view.public.phase == "over")

    @property
    def offer(self) -> like.Ally | None:
        """The Alliance that a bot has put to the human. The clock stops until it is answered."""
        return self._talk.offer.terms if self._talk.offer else None

    @property
    def countdown(self) -> int | None:
        """Seconds left in the running Countdown."""
        return self._talk.countdown

    @property
    def timer(self) -> int | None:
        """Seconds until the last round, at a table that plays to a timer."""
        options = self.table.options
        minutes = getattr(options, "timer_minutes", None)
        if minutes is None and getattr(options, "timer_only", False):
            minutes = 30 if len(self.table.seats) <= 5 else 45  # like.timer's suggestion
        return None if minutes is None else max(0, 60 * minutes - self._talk.elapsed)

    @property
    def held_back(self) -> Move | None:
        """The move that is made once the human says that they are done."""
        return self._turn.move if self._held else None

    @property
    def waiting(self) -> bool:
        """Whether nothing more happens until the human acts."""
        if self.over or self.offer:
            return not self.over
        return self.countdown is None and (self._held or self._turn.move is None)

    @property
    def remarks(self) -> tuple[Remark, ...]:
        return tuple(self._talk.remarks)

    def tick(self) -> bool:
        """Let a second pass. Returns whether anything changed."""
        talk, timer = self._talk, self.timer
        if self.over:
            return False
        if timer:
            talk.elapsed += 1
        elif timer == 0 and not self.view.public.last_round and not self.offer:
            return self._make(like.TimerEnds()).legal
        if self.waiting:
            return bool(timer)
        if talk.countdown is not None:
            self._count_down(talk.countdown - 1)
        elif talk.rest:
            talk.rest -= 1
        else:
            for _ in range(_ROUTINE_A_TICK):
                routine = isinstance(self._turn.move, _ROUTINE)
                self._take_turn()
                if not routine or self.waiting or not isinstance(self._turn.move, _ROUTINE):
                    break
        return True

    def skip(self) -> None:
        """Hurry the bots towards the human's next decision. A new Countdown is never skipped."""
        counting, start = self.countdown is not None, self.moves
        for _ in range(_TICKS_A_SKIP):
            self._talk.rest = 0
            self.tick()
            changed = counting != (self.countdown is not None)
            if self.waiting or self.over or changed or self.moves - start >= _TICKS_A_SKIP:
                break

    def act(self, move: Move) -> Verdict | None:
        """Make the human's move, if the engine allows it. None when a bot declines to ally."""
        partner = other_party(move, HUMAN) if isinstance(move, like.Ally) else None
        if HUMAN not in (move.by, getattr(move, "helper", None)):
            raise InputError("that is not your move to make.")
        verdict = self.game._judge(move)
        if not verdict:
            return verdict
        if isinstance(move, like.Ally) and partner is not None:
            answer = self._bots[partner].consent(self._views.of(partner), move, self._dice())
            said = "accepts" if answer.agrees else "declines"
            self._remark(f"{self.table.players[partner]} {said}: “{answer.reason}”")
            if not answer.agrees:
                return None
        return self._make(move)

    def answer(self, accept: bool) -> None:
        """Accept or decline the Alliance on offer."""
        if (terms := self.offer) is None:
            return
        if accept:
            self._make(terms)
            return
        partner, names = other_party(terms, HUMAN), self.table.players
        self._remark(f"{names[HUMAN]} declines {names[partner]}'s offer.")
        self._talk.offer = None
        self._talk.declined = sorted({*self._talk.declined, (partner, HUMAN)})
        self._look_ahead()

    def done(self) -> None:
        """The human has nothing more to do: make the move that was held back for them."""
        if self._held:
            self._talk.done = True
            self._take_turn()

    def _count_down(self, seconds: int) -> None:
        if seconds == 0:
            self._make(like.CountdownZero())
            return
        self._talk.countdown = seconds
        if not self._held:
            self._take_turn()

    def _take_turn(self) -> None:
        if self._turn.move is not None:
            self._talk.declined = sorted(self._turn.declined)
            verdict = self._make(self._turn.move)
            assert verdict, verdict.summary

    def _make(self, move: Move) -> Verdict:
        talk, phase = self._talk, self.view.public.phase
        verdict = self.game._play(move)
        if not verdict:
            return verdict
        self._steps.append(verdict.move)
        after = verdict._step.after
        discussion = getattr(after, "discussion", None)
        if discussion is None or discussion.countdown is None:
            talk.countdown = None
        elif isinstance(move, like.Countdown):
            talk.countdown = self.table.options.countdown_seconds
        if discussion is None:
            talk.declined = []
        finished = talk.done or move.by == HUMAN
        talk.done = finished and isinstance(move, _CLOSING) and after.phase == phase
        settled = phase == "discussion" and after.phase == "last_call"
        talk.rest = 2 if settled else int(isinstance(move, _WORTH_READING))
        talk.offer = None
        self._look_ahead()
        return verdict

    def _look_ahead(self) -> None:
        """Settle what comes next. It follows from the saved data, so a reload changes nothing."""
        talk = self._talk
        self._views = views = Views(self.table, self.game._now)
        self.view: SeatView = views.of(HUMAN)

        def rushes(move: Move) -> bool:
            return not talk.done and would_rush(views, self.view, move)

        turn = next_turn(views, self._bots, frozenset(talk.declined), self._dice(), rushes)
        if turn.move is None:
            # A human Troll's announcement is made for them, unless they have more to decide.
            chores = (o.move() for o in self.view.openings if o.kind in ANNOUNCEMENTS)
            turn = Turn(next(chores, None), turn.declined)
        move = turn.move
        if talk.offer is None and isinstance(move, like.Ally) and HUMAN in (move.by, move.helper):
            talk.offer = Proposal(move.by, move.helper, move.size, move.reward)
        self._turn = turn
        self._held = move is not None and talk.offer is None and rushes(move)

    def _dice(self) -> Random:
        return Random(f"{self.game._setup.seed}/bots/{self.moves}")

    def _remark(self, text: str) -> None:
        self._talk.remarks = [*self._talk.remarks, Remark(self.moves, text)][-_REMARKS_KEPT:]


def _check_talk(game: Game, talk: Talk) -> None:
    table, offer = game._table, talk.offer
    running = game.position.get("countdown") is not None
    longest = table.options.countdown_seconds if running else 0
    if talk.countdown not in (range(1, longest + 1) if running else (None,)):
        raise saving.damaged("its Countdown does not fit the table.")
    if any(remark.after > len(game.log) for remark in talk.remarks):
        raise saving.damaged("it remembers talk from after its last move.")
    if offer is None:
        return
    parties = {offer.by, offer.helper}
    seated = HUMAN in parties and parties <= set(table.seats) and table.ruleset.key == "like"
    if not seated or not game._judge(offer.terms):
        raise saving.damaged("the Alliance on offer cannot be made.")
