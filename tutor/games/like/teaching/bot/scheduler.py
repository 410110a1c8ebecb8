"""Who speaks next in Like, where an Alliance takes two."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from tutor.analysis.moves import StuckError
from tutor.engine.fields import THE_TABLE, Move
from tutor.engine.table import Table
from tutor.session.scheduler import Scheduler
from tutor.session.view import Opening
from ...rules.cards import defined
from ...rules.moves import Activate, Ally, CountdownZero, NextPhase, PassKeyboard
from . import deals, sensible
from .cards import WORTH_DOING
from .view import LikeViews


class LikeScheduler(Scheduler):
    """It returns an Alliance only if every bot in it consents."""

    views = LikeViews
    announcements = (NextPhase, PassKeyboard)  # like.round.order
    calls_freely = 0.5  # and only when it gains by that
    speak = staticmethod(sensible.speak)  # its Alliance is only a proposal
    consent = staticmethod(deals.consent)

    def __init__(self, seats: Iterable[int]) -> None:
        super().__init__(seats)
        self._seconds = 0
        # This round's uses of Superpowers with no limit, which a position does not count.
        self._round, self._uncounted = 0, tuple[tuple[int, str], ...]()

    def wish(self, views: LikeViews, seat: int, dice: Random) -> Move | None:
        """A bot asks each partner once in a Discussion, so that haggling always ends."""
        while isinstance(move := self.speak(views.of(seat, self.declined), dice), Ally):
            partner = move.helper if seat == move.by else move.by
            if partner not in self.seats or self.consent(views.of(partner), move, dice).agrees:
                break
            self.declined.add((seat, partner))
        return move

    def best_call(
        self, views: LikeViews, calls: Sequence[Move], dice: Random, *, must: bool
    ) -> Move | None:
        gains = {one.move: one.gain for one in views.of(calls[0].by).appraisals}
        best = max(dice.sample(calls, len(calls)), key=lambda call: gains.get(call, 0))
        return best if must or gains.get(best, 0) > WORTH_DOING else None

    def is_a_chore(self, opening: Opening) -> bool:
        return opening.kind is not CountdownZero  # that is the clock's to call

    def can_be_forced(self, opening: Opening) -> bool:
        return opening.kind is not Ally or opening.about["helper"] in self.seats

    def among_bots(self, table: Table, dice: Random, position: Any) -> Move:
        """During a Countdown, each move takes a second."""
        if position.phase != "discussion":
            self.declined.clear()
        if position.round != self._round:
            self._round, self._uncounted = position.round, ()
        views = LikeViews(table, replace(position, activated=position.activated + self._uncounted))
        move = self.next_move(views, dice, lambda move: False)
        card = defined(table, move.card) if isinstance(move, Activate) else None
        if move and card and card.uses_per_round is None:
            self._uncounted += ((move.by, card.name),)
        counting = position.discussion and position.discussion.countdown is not None
        self._seconds = self._seconds + 1 if counting else 0
        in_time = self._seconds < table.options.countdown_seconds
        zero = any(opening.kind is CountdownZero for opening in views.openings.get(THE_TABLE, ()))
        if move and (in_time or not zero):
            return move
        if not zero:
            raise StuckError
        return CountdownZero()
