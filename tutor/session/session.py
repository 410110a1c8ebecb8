"""A game in progress and its seats: who may do what, what happens by itself, and who is awaited.

Practice is one person with bots, the referee is one device that holds every seat, and a shared
table has several devices.
"""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import Any, ClassVar, Self

from msgspec.structs import replace

from tutor.engine.fields import THE_TABLE, Move, Reseating
from tutor.engine.overruling import inner_moves
from tutor.engine.own.calling import Call
from tutor.engine.ruleset import Pack
from tutor.engine.table import Step, Table
from tutor.files import records
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.packs import write_pack
from tutor.files.setup import check_player_count
from tutor.files.shapes import Names
from tutor.play.match import Entered, Match
from tutor.play.verdict import Verdict
from tutor.session.coach import Coach
from tutor.session.playthrough import Playthrough, Timer
from tutor.session.referee.refereeing import prompts, refereeing_of
from tutor.session.referee.step import Prompt
from tutor.session.scheduler import Scheduler
from tutor.session.seats import BOT, Device, Sitter
from tutor.session.talk import Proposal, Remark, Talk
from tutor.session.view import Opening, SeatView

_ROUTINE_A_TICK, _TICKS_A_SKIP, _REMARKS_KEPT = 10, 12, 12
EVENTS_A_TAP = 500  # own rules can give one move thousands, and each must be put into words


class Session(Playthrough):
    """The default session, which a game may subclass.

    With `dealt`, the app deals, flips and keeps time, which then passes only through `tick`.
    Otherwise the table has the real box, and tells what came up.
    """

    scheduler: ClassVar[type[Scheduler]] = Scheduler
    coaching: ClassVar[type[Coach]] = Coach
    # Several of these fit in one tick, and share this line of the feed.
    routine: ClassVar[Mapping[type[Move], str]] = {}
    worth_reading: ClassVar[tuple[type[Move], ...]] = ()  # a rest follows these
    # These change nothing on the table, and from a person they mean "I have finished".
    closing: ClassVar[tuple[type[Move], ...]] = ()

    def __init__(
        self,
        game: Match,
        clock: Callable[[], float] = time.time,
        *,
        dealt: bool = False,
        shared: bool = False,
        bots: Collection[str] = (),
    ) -> None:
        self.dealt, self.shared, self.bot_names, self.talk = dealt, shared, set(bots), Talk()
        self.coming: Move | None = None  # the move that the app makes next
        self.holding: list[int] = []  # the people who must first say that they are done
        self._prompts: tuple[object, list[Prompt]] = None, []
        self._events = 0  # of the moves made since the game was opened
        super().__init__(game, clock)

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

    def parties(self, move: Move) -> set[int]:
        """Those whose consent a move takes."""
        return {move.by}

    def teller(self, move: Move) -> int | None:
        """Who has yet to tell how chance fell, once a proposal at a real table is accepted."""
        return None

    def bot_agrees(self, seat: int, move: Move) -> bool:
        return False

    def is_reported(self, kind: type[Move]) -> bool:
        """Whether people tell of this move of the table's own. If not, the app makes it."""
        return not self.dealt

    def reporters(self) -> set[int]:
        """Who may tell of them, besides the host."""
        leader = self.game.ruleset.leader
        return {getattr(self.game.now, leader)} if leader else set(self.people)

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
    def table(self) -> Table:
        return self.game.table

    @property
    def time(self) -> float:
        return self.talk.elapsed if self.dealt else self.clock()

    @property
    def runs(self) -> bool:
        """Whether the app takes the game on. The referee only follows it."""
        return self.dealt or self.shared

    @property
    def people(self) -> list[int]:
        return [seat for seat, name in enumerate(self.game.players) if name not in self.bot_names]

    def seats_of(self, device: Device) -> list[int]:
        players = self.game.players
        held = players if device.players is None else device.players
        return [players.index(name) for name in held if name in players]

    def view(self, seat: int) -> SeatView:
        if seat not in self._seen:
            of = self.views.of_person if seat in self.people else self.views.of
            self._seen[seat] = of(seat)
        return self._seen[seat]

    @property
    def prompts(self) -> list[Prompt]:
        """The likely next steps at a real table, worked out once for all its phones."""
        moment = self.game.log[-1] if self.moves else self.game.setup
        if self._prompts[0] is not moment:
            self._prompts = moment, prompts(self.game)
        return self._prompts[1]

    def coach(self, seat: int) -> Coach:
        return self.coaching(self, seat)

    def decisions(self, seat: int) -> list[Opening]:
        """What a person may do, less what is done for them."""
        return [opening for opening in self.view(seat).openings if not self.is_a_chore(opening)]

    def calls(self, seat: int) -> list[Opening]:
        """Those that own rules offer a player, such as a vote or a veto."""
        return [one for one in self.views.openings.get(seat, ()) if issubclass(one.kind, Call)]

    def proposals_to(self, seat: int) -> list[Proposal]:
        return [proposal for proposal in self.talk.proposals if proposal.to == seat]

    @property
    def timers(self) -> list[Timer]:
        """Practice hurries nobody, but for a race and the timer of the whole game."""
        timers = super().timers
        if self.dealt and not self.shared and not self.racing:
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
    def waiting(self) -> bool:
        """Whether nothing more happens until a person acts."""
        if self.over:
            return False
        if self.bot_is_asking:
            return True
        return not self.racing and (bool(self.holding) or self.coming is None)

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

    def enter(self, moves: Sequence[Entered], device: Device) -> Verdict | None:
        """Makes a tap's moves, and returns the refusal if there is one."""
        if self.runs and len(moves) == 1:
            return self.act(self.game.read(moves[0]), device)
        if not device.is_host:
            raise InputError("only the host enters several moves at once.")
        return self.play(moves)

    def act(self, move: Move, device: Device) -> Verdict | None:
        """Makes a move, or proposes it if it takes two. Returns the refusal if there is one."""
        if not self.may_make(move, device):
            raise InputError("that is not your move to make.")
        own = self.parties(move) & set(self.seats_of(device))
        others = self.parties(move) - own
        if not (own and others):
            return self.declare(move)
        if not (verdict := self.game.judge_move(move)):
            self.game.note_refusal(verdict)
            return verdict
        (partner,), (proposer,) = others, own
        if partner in self.people:
            self.propose(move, proposer, partner)
        elif self.bot_agrees(partner, move):
            return self.declare(move)
        return None

    def may_make(self, move: Move, device: Device) -> bool:
        seats, kind = self.seats_of(device), type(move)
        if device.is_host:  # but trying another's cards would tell what they hold
            tried = (
                one for one in (move, *inner_moves(move)) if self.table.actions[type(one)].secret
            )
            return not self.dealt or all(one.by in seats for one in tried)
        if not getattr(kind, "needs_player", True):
            is_a_report = self.table.actions[kind].offered and self.is_reported(kind)
            return is_a_report and not self.reporters().isdisjoint(seats)
        return not self.parties(move).isdisjoint(seats)

    def declare(self, move: Move) -> Verdict | None:
        """Makes a person's move. A game may have a bot declare something at the same time."""
        return self.play([move])

    def propose(self, move: Move, by: int, to: int) -> None:
        """It takes the place of any earlier proposal of that player's."""
        others = [one for one in self.talk.proposals if one.by != by]
        self.talk.proposals = [*others, Proposal(self._written(move), by, to)]

    def _written(self, move: Move) -> dict[str, Any]:
        return records.moves(self.game.ruleset).write(move, Names(self.game.players))

    def accept(self, proposal: Proposal, told: Entered | None = None) -> Verdict | None:
        """`told` is how chance fell. Returns the refusal, if the game has since moved on."""
        self.withdraw(proposal)
        move = self.game.read({**proposal.move, **(told or {})})
        if self.teller(move) == proposal.by:
            self.talk.proposals.append(
                replace(proposal, by=proposal.to, to=proposal.by, agreed=True)
            )
            return None
        return self.play([move])

    def decline(self, proposal: Proposal) -> None:
        self.withdraw(proposal)
        names = self.game.players
        self.remark(f"{names[proposal.to]} declines {names[proposal.by]}'s offer.")
        self.talk.declined = sorted({*self.talk.declined, (proposal.by, proposal.to)})
        self.look_ahead()

    def withdraw(self, proposal: Proposal) -> None:
        if proposal not in self.talk.proposals:
            raise InputError("that offer no longer stands.")
        self.talk.proposals.remove(proposal)

    def done(self, seat: int) -> None:
        """A person has nothing more to do. After the last, the move that was held back is made."""
        if seat in self.holding:
            self.holding.remove(seat)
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

    def rename(self, old: str, new: str) -> None:
        proposed = [(self.game.read(one.move), one) for one in self.talk.proposals]
        super().rename(old, new)
        self.bot_names = {new if name == old else name for name in self.bot_names}
        self.talk.proposals = [replace(one, move=self._written(move)) for move, one in proposed]
        self.look_ahead()

    def remark(self, text: str, *, to: int | None = None, led_to_last_move: bool = False) -> None:
        """One that led to a move goes before it, so that the move's result is the last word."""
        said = Remark(self.moves - 1 if led_to_last_move else self.moves, text, to)
        self.talk.remarks = [*self.talk.remarks, said][-_REMARKS_KEPT:]

    # What the app does.

    def tick(self) -> bool:
        """Let a second pass. Returns whether anything changed."""
        if self.over or (self.racing and self.bot_is_asking):
            return False
        running = any(timer.left for timer in self.timers)
        if running and self.dealt:
            self.talk.elapsed += 1
        rung = [clock.rings for clock, left in self.timers if clock.rings and not left]
        if rung and not self.bot_is_asking and self.play(rung, by_app=True) is None:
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
        made = self.moves
        refusal = super().play(moves, by_app=by_app)
        if self.runs and self.moves > made:
            for verdict in self.latest:
                self._events += len(verdict.step.events)
                self.hear(verdict)
            self.look_ahead()
        return refusal

    def trial(self, move: Move) -> Step:
        """Judge a move without making it, and without a look at how chance will really fall."""
        return self.table.step(self.game.now, move, Random(0))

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
        talk.proposals = [one for one in talk.proposals if same_phase and self._stands(one)]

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
