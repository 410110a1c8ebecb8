"""A game and its seats: what each is shown, who may make a move, and moves that take two."""

import time
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from tutor.engine.fields import Move
from tutor.engine.overruling import inner_moves
from tutor.engine.table import Step
from tutor.files.errors import InputError
from tutor.play.match import Entered, Match, MatchView
from tutor.play.seat_match import SeatMatch
from tutor.play.verdict import Verdict
from tutor.session.playthrough import Playthrough
from tutor.session.referee.refereeing import prompts
from tutor.session.referee.rehearsal import rehearsed
from tutor.session.referee.repair import Repair, overrulings, repairs
from tutor.session.referee.step import Moves, Prompt, Query
from tutor.session.seats import Device
from tutor.session.talk import Proposal, Remark, Talk

_REMARKS_KEPT = 12


class SeatedGame(Playthrough):
    """With `dealt`, the app deals and flips. Otherwise the table tells what came up in its box."""

    def __init__(
        self,
        game: Match,
        clock: Callable[[], float] = time.time,
        *,
        dealt: bool = False,
        shared: bool = False,
        bots: Collection[str] = (),
    ) -> None:
        self.dealt, self.shared, self.bot_names, self.talk = dealt, shared, frozenset(bots), Talk()
        self._prompts: tuple[object, list[Prompt]] = None, []
        super().__init__(game, clock)

    # What a game may say of itself.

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

    # Who sits where.

    @property
    def runs(self) -> bool:
        """Whether the app takes the game on. The referee only follows it."""
        return self.dealt or self.shared

    @property
    def is_practice(self) -> bool:
        return self.dealt and not self.shared

    @property
    def people(self) -> tuple[int, ...]:
        return _people(self.game.players, self.bot_names)

    def seats_of(self, device: Device) -> list[int]:
        players = self.game.players
        held = players if device.players is None else device.players
        return [players.index(name) for name in held if name in players]

    # What a seat is shown.

    def seen_by(self, seat: int | None) -> MatchView:
        """The referee holds every seat, and sees all. Elsewhere None is a spectator."""
        return SeatMatch(self.game, seat) if self.runs else self.game

    def latest_seen_by(self, seat: int | None) -> list[Verdict]:
        return list(islice(self.seen_by(seat).latest_first(), len(self.latest)))[::-1]

    def proposals_to(self, seat: int) -> list[Proposal]:
        return [proposal for proposal in self.talk.proposals if proposal.to == seat]

    @property
    def prompts(self) -> list[Prompt]:
        """The likely next steps at a real table, worked out once for all its phones."""
        moment = self.game.log[-1] if self.moves else self.game.setup
        if self._prompts[0] is not moment:
            self._prompts = moment, prompts(self.game)
        return self._prompts[1]

    @property
    def may_save(self) -> bool:
        """A saved game holds every hand and the seed, so nobody gets it while others play on."""
        return self.over or not self.shared

    def scenario(self) -> dict[str, Any]:
        if not self.may_save:
            raise InputError("the game can be saved once it is over.")
        self.talk.revealed = self.shared and self.dealt
        return self.game.to_dict()

    # What people do.

    def rehearse(self, moves: Moves, answers: Sequence[Entered]) -> list[Entered] | Query:
        """Returns a tap's moves, or else what a real table has yet to tell of them."""
        game = self.ahead()
        return list(moves(game)) if self.dealt else rehearsed(game, moves, answers)

    def repairs(self, refused: Entered, device: Device) -> list[Repair]:
        """Where the app deals, there are none: describing one would show how chance falls."""
        found = [] if self.dealt else repairs(self.game, refused)
        if device.is_host:
            return found
        single = (one for one in found if len(one.moves) == 1)
        return [one for one in single if self.may_make(self.game.read(one.moves[0]), device)]

    def overrulings(self, refused: Entered, device: Device) -> list[tuple[Repair, Verdict]]:
        return overrulings(self.game, refused) if device.is_host else []

    def trial(self, move: Move) -> Step:
        """Judge a move without making it, and without a look at how chance will really fall."""
        return self.table.step(self.game.now, move, Random(0))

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
        self.talk.proposals = [*others, Proposal(self.game.write(move), by, to)]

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

    def decline(self, proposal: Proposal, *, lapsed: bool = False) -> None:
        self.withdraw(proposal)
        by, to = (self.game.players[seat] for seat in (proposal.by, proposal.to))
        self.remark(f"{by}'s offer to {to} lapses." if lapsed else f"{to} declines {by}'s offer.")
        self.talk.declined = sorted({*self.talk.declined, (proposal.by, proposal.to)})

    def withdraw(self, proposal: Proposal) -> None:
        if proposal not in self.talk.proposals:
            raise InputError("that offer no longer stands.")
        self.talk.proposals.remove(proposal)

    def rename(self, old: str, new: str) -> None:
        proposed = [(self.game.read(one.move), one) for one in self.talk.proposals]
        super().rename(old, new)
        self.bot_names = frozenset(new if name == old else name for name in self.bot_names)
        self.talk.proposals = [replace(one, move=self.game.write(move)) for move, one in proposed]

    def remark(self, text: str, *, to: int | None = None, led_to_last_move: bool = False) -> None:
        """One that led to a move goes before it, so that the move's result is the last word."""
        said = Remark(self.moves - 1 if led_to_last_move else self.moves, text, to)
        self.talk.remarks = [*self.talk.remarks, said][-_REMARKS_KEPT:]


@lru_cache(maxsize=256)
def _people(players: tuple[str, ...], bots: frozenset[str]) -> tuple[int, ...]:
    return tuple(seat for seat, name in enumerate(players) if name not in bots)
