"""What happens by itself in a game, and whom it waits for.

Practice is one person with bots, the referee is one device that holds every seat, and a shared
table has several devices.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import Any, ClassVar, Self

from msgspec.structs import replace

from tutor.engine.action import ActionOffer
from tutor.engine.fields import THE_TABLE, Move, Reseating
from tutor.engine.own.calling import Call
from tutor.engine.own.rule import OwnRule
from tutor.engine.ruleset import Pack
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.packs import write_pack
from tutor.files.setup import check_player_count
from tutor.play.match import Entered, Match
from tutor.play.verdict import Verdict
from tutor.session.coach import Coach
from tutor.session.playthrough import Timer
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.scheduler import Scheduler
from tutor.session.seated import SeatedGame
from tutor.session.seats import BOT, Sitter
from tutor.session.talk import Proposal, Talk
from tutor.session.view import Opening, SeatView

_ROUTINE_A_TICK, _TICKS_A_SKIP = 10, 12
EVENTS_A_TAP = 500  # own rules can give one move thousands, and each must be put into words


class Session(SeatedGame):
    """The default session, which a game may subclass.

    Where the app deals it also keeps time, which then passes only through `tick`.
    """

    scheduler: ClassVar[type[Scheduler]] = Scheduler
    coaching: ClassVar[type[Coach]] = Coach
    # Several of these fit in one tick, and share this line of the feed.
    routine: ClassVar[Mapping[type[Move], str]] = {}
    worth_reading: ClassVar[tuple[type[Move], ...]] = ()  # a rest follows these
    # These change nothing on the table, and from a person they mean "I have finished".
    closing: ClassVar[tuple[type[Move], ...]] = ()

    coming: Move | None = None  # the move that the app makes next
    holding: Sequence[int] = ()  # the people who must first say that they are done
    _events = 0  # of the moves made since the game was opened

    @classmethod
    def start(
        cls,
        house: HouseRules,
        players: Sequence[Sitter],
        packs: Sequence[Pack],
        seed: int | str,
        *,
        dealt: bool,
        shared: bool = False,
        clock: Callable[[], float] = time.time,
    ) -> Self:
        """If the app deals and there are no packs, it deals the practice pack."""
        check_player_count(house, len(players))
        ruleset, names = house.ruleset, [player.name for player in players]
        bots = [player.name for player in players if player.played_by == BOT]
        written = [write_pack(cls.playable(pack) if bots else pack, ruleset) for pack in packs]
        keys: dict[str, Any] = {"roles": {player.name: player.roles for player in players}}
        if dealt:
            keys |= {"packs": written or None, "deal": True, "given": cls.given(names, seed)}
        else:
            cards = {player.name: player.card for player in players if player.card}
            keys |= {"packs": written, "deal": ruleset.deals_by_default and bool(packs)}
            keys["given"] = refereeing_of(house.game).given(cards) if cards else None
        game = Match.start(house, names, seed=seed, **keys)
        if bots and not cls.bots_can_play(game):
            too_few = f"there are too few cards, or too few of a kind, for {len(names)} players."
            raise InputError(too_few)
        session = cls(game, clock, dealt=dealt, shared=shared, bots=bots)
        session.look_ahead()
        return session

    # What a game may say of itself.

    @classmethod
    def playable(cls, pack: Pack) -> Pack:
        """A visitor's pack, with whatever bots need to play it."""
        return pack

    @classmethod
    def given(cls, names: Sequence[str], seed: int | str) -> dict[str, Any] | None:
        return None

    @classmethod
    def bots_can_play(cls, game: Match) -> bool:
        return game.table.deal or game.ruleset.card is None

    @classmethod
    def older_proposal(cls, fields: Mapping[str, int]) -> Move | None:
        """The move of a bot's offer as format 1 saved it, or None if that is damaged."""
        return None

    def is_a_chore(self, opening: Opening) -> bool:
        """Whether the app makes this move of a person's for them."""
        return opening.kind in self.scheduler.announcements

    def would_rush(self, move: Move, seat: int) -> bool:
        """Whether this move would take away a decision that the person still has."""
        return False

    @property
    def race(self) -> Timer | None:
        """The clock against which the players are acting, if one runs."""
        return None

    # How things stand.

    @property
    def time(self) -> float:
        return self.talk.elapsed if self.dealt else self.clock()

    def view(self, seat: int) -> SeatView:
        if seat not in self._seen:
            of = self.views.of_person if seat in self.people else self.views.of
            self._seen[seat] = of(seat)
        return self._seen[seat]

    def coach(self, seat: int) -> Coach:
        return self.coaching(self, seat)

    def decisions(self, seat: int) -> list[Opening]:
        """What a person may do, less what is done for them."""
        return [opening for opening in self.view(seat).openings if not self.is_a_chore(opening)]

    def offers_to(self, seat: int) -> list[ActionOffer]:
        """The engine's offers behind a person's decisions, and then what they should report."""
        offers, kinds = self.views.offers, {opening.kind for opening in self.decisions(seat)}
        own = [one for one in offers if one.by == seat and one.action.move in kinds]
        own.sort(key=lambda offer: offer.action.aside)
        if self.reports and seat in self.reporters():
            kinds = {one.kind for one in self.reports if not one.aside}
            own += [one for one in offers if one.action.move in kinds]
        return own

    def rules_against(self, seat: int | None) -> list[OwnRule]:
        """The own rules that take a move from this player, or with None from anyone."""
        ruled_out = self.table.own.ruled_out(self.game.now) if self.table.own else ()
        return [rule for rule, move in ruled_out if seat in (None, move.by)]

    def calls(self, seat: int) -> list[Opening]:
        """Those that own rules offer a player, such as a vote or a veto."""
        return [one for one in self.views.openings.get(seat, ()) if issubclass(one.kind, Call)]

    @property
    def timers(self) -> list[Timer]:
        """Practice hurries nobody, but for a race and the timer of the whole game."""
        timers = super().timers
        if self.is_practice and not self.racing:
            return [timer for timer in timers if timer.clock.rings]
        return timers

    @property
    def racing(self) -> bool:
        """Whether the app runs a race, and so waits for nobody."""
        return False

    @property
    def bot_is_asking(self) -> bool:
        return any(proposal.by not in self.people for proposal in self.talk.proposals)

    @property
    def clocks_wait(self) -> bool:
        """A lone learner is given time to answer a bot. A group's clock stops for nobody."""
        return self.is_practice and self.bot_is_asking

    @property
    def waiting(self) -> bool:
        """Whether nothing more happens until a person acts."""
        if self.over:
            return False
        if self.racing:
            return self.clocks_wait
        return self.bot_is_asking or bool(self.holding) or self.coming is None

    @property
    def held_back(self) -> Opening | None:
        """The kind of move that waits for people, and whose it is. The rest may be a secret."""
        move = self.coming
        return Opening(type(move), move.by, {}, {}) if move and self.holding else None

    @property
    def awaited(self) -> list[int]:
        """The people whom the game is waiting for."""
        if asked := [proposal.to for proposal in self.talk.proposals] or self.holding:
            return sorted(set(asked))
        openings = self.views.openings
        due = [s for s in self.people if any(not one.aside for one in openings.get(s, ()))]
        return due or [seat for seat in self.people if self.reports and seat in self.reporters()]

    @property
    def stuck(self) -> bool:
        """Whether own rules leave nobody a move that takes the game on."""
        return bool(self.table.own) and self.waiting and not (self.awaited or self.reports)

    # What people do.

    def done(self, seat: int) -> None:
        """A person has nothing more to do. After the last, the move that was held back is made."""
        if seat in self.holding:
            self.holding = [other for other in self.holding if other != seat]
            self.talk.done.append(seat)
            if not self.holding:
                self.take_turn(by_app=False)

    def not_done(self, seat: int) -> None:
        self.talk.done = [other for other in self.talk.done if other != seat]
        self.look_ahead()

    def undo(self) -> None:
        """Takes back the last decision and all since. The same move then meets the same luck."""
        if not (number := self.last_decision):
            return
        self._check_still_secret()
        then = int(self.taps[number].time)
        undone = self.line[self.taps[number].moves - 1]
        self.go_to(number - 1)
        if self.runs:
            self.drop_the_undone()
            remarks = [remark for remark in self.talk.remarks if remark.after < self.moves]
            elapsed = then if self.dealt else 0
            self.talk = replace(self.talk, proposals=[], declined=[], done=[], rest=0)
            self.talk.remarks, self.talk.elapsed = remarks, elapsed
            if self.shared:
                self.remark(f"The host has taken back: {undone.seen_by(None).headline}")
            self.look_ahead()

    def decline(self, proposal: Proposal, *, lapsed: bool = False) -> None:
        super().decline(proposal, lapsed=lapsed)
        self.look_ahead()

    def rename(self, old: str, new: str) -> None:
        super().rename(old, new)
        self.look_ahead()

    # What the app does.

    def tick(self) -> bool:
        """Let a second pass. Returns whether anything changed."""
        if self.over or (self.racing and self.clocks_wait):
            return False
        timers = self.timers
        running = any(timer.left for timer in timers)
        passed = 1 if running and self.dealt else 0
        self.talk.elapsed += passed
        rung = [clock.rings for clock, left in timers if clock.rings and left <= passed]
        if rung and not self.clocks_wait and self.play(rung, by_app=True) is None:
            return True
        if self.waiting:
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
        """Hurry the bots towards a person's next decision. A race is never skipped."""
        racing, start, limit = self.racing, self.moves, self._events + EVENTS_A_TAP
        for _ in range(_TICKS_A_SKIP):
            self.talk.rest = 0
            self.tick()
            enough = self.moves - start >= _TICKS_A_SKIP or self._events > limit
            if self.waiting or self.over or racing != self.racing or enough:
                break

    def take_turn(self, *, by_app: bool = True) -> None:
        if self.coming is not None:
            refusal = self.play([self.coming], by_app=by_app)
            assert refusal is None, refusal.summary

    def play(self, moves: Iterable[Move | Entered], *, by_app: bool = False) -> Verdict | None:
        self._check_still_secret()
        made = self.moves
        refusal = super().play(moves, by_app=by_app)
        if self.runs and self.moves > made:
            for verdict in self.latest:
                self._events += len(verdict.step.events)
                self.hear(verdict)
            self.look_ahead()
        return refusal

    def _check_still_secret(self) -> None:
        if self.talk.revealed:
            raise InputError("someone has downloaded the game, which shows every card. It is over.")

    def hear(self, verdict: Verdict) -> None:
        """Bring the talk up to date with a move that has been made."""
        talk, step, move = self.talk, verdict.step, verdict.step.move
        if isinstance(move, Reseating):  # the talk goes by seats, which have moved
            self.talk = Talk(elapsed=talk.elapsed)
            return
        same_phase = step.after.phase == step.before.phase
        finished = {*talk.done, move.by}.intersection(self.people)
        talk.done = sorted(finished) if same_phase and isinstance(move, self.closing) else []
        talk.rest = int(isinstance(move, self.worth_reading))
        fallen = [one for one in talk.proposals if not (same_phase and self._stands(one))]
        for one in fallen:
            self.withdraw(one)
            if one.by in self.people:
                self.remark(f"Your offer to {self.table.players[one.to]} lapses.", to=one.by)

    def _stands(self, proposal: Proposal) -> bool:
        """A bot thinks again after every move."""
        return proposal.by in self.people and self.trial(self.game.read(proposal.move)).legal

    def _would_end_a_call(self, move: Move, seat: int) -> bool:
        """A call that a person may make is let pass once they have done something else."""
        if not (calls := self.calls(seat)):
            return False
        now = self.game.now
        in_this_phase = takewhile(
            lambda step: (step.before.round, step.before.phase) == (now.round, now.phase),
            (verdict.step for verdict in reversed(self.game.log)),
        )
        has_moved = any(step.move.by == seat for step in in_this_phase)
        waiting = (call for call in calls if not (call.aside and has_moved))
        return any(self.views.takes_away(move, call) for call in waiting)

    def rushed_by(self, move: Move) -> list[int]:
        undecided = (seat for seat in self.people if seat not in self.talk.done)
        return [s for s in undecided if self.would_rush(move, s) or self._would_end_a_call(move, s)]

    def look_ahead(self) -> None:
        """Choose the app's next move. It follows from saved data, so a reload changes nothing."""
        if not self.runs:
            return
        people = self.people
        self.bots = self.scheduler(seat for seat in self.table.seats if seat not in people)
        self.bots.declined = set(self.talk.declined)
        self.views = self.bots.views(self.table, self.game.now)
        self._seen: dict[int, SeatView] = {}
        openings = self.views.openings
        self.reports = [one for one in openings.get(THE_TABLE, ()) if self.is_reported(one.kind)]
        if self.reports:
            openings[THE_TABLE] = [one for one in openings[THE_TABLE] if one not in self.reports]
        move = self.bots.next_move(self.views, self.dice(), lambda m: bool(self.rushed_by(m)))
        self.coming = move or next(self._chores(), None)
        self.holding = self.rushed_by(self.coming) if self.coming else []

    def _chores(self) -> Iterator[Move]:
        """Announcements come last."""
        own = (one for seat in self.people for one in self.views.openings.get(seat, ()))
        chores = sorted(
            filter(self.is_a_chore, own), key=lambda o: o.kind in self.bots.announcements
        )
        return (opening.move() for opening in chores)

    def dice(self) -> Random:
        return Random(f"{self.game.setup.seed}/bots/{self.moves}")
