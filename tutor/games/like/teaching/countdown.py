"""The two clocks of a practice game of Like: the Countdown, and the game's timer."""

from typing import Any

from tutor.engine.fields import Move
from tutor.play.match import Match
from tutor.session.practice.saving import Talk
from tutor.session.practice.session import Practice
from ..rules import moves as m
from ..rules.options import is_timed
from ..rules.view import timer_minutes


class WithClocks(Practice):
    @classmethod
    def fits(cls, game: Match, talk: Talk) -> bool:
        if game.position.countdown is None:
            return talk.countdown is None
        return talk.countdown in range(1, game.table.options.countdown_seconds + 1)

    @property
    def timer(self) -> int | None:
        if not is_timed(self.table.options):
            return None
        return max(0, 60 * timer_minutes(self.table) - self.talk.elapsed)

    def tick(self) -> bool:
        talk, timer = self.talk, self.timer
        if self.over:
            return False
        if timer:
            talk.elapsed += 1
        elif timer == 0 and not self.view.public.last_round and not talk.offer:
            return self.make(m.TimerEnds()).legal
        if talk.countdown is None or self.waiting:
            return super().tick() or bool(timer)
        if talk.countdown == 1:
            if not self.make(m.CountdownZero()):  # an own rule forbids it
                self.take_turn()
        else:
            talk.countdown -= 1
            if not self.held_back:
                self.take_turn()
        return True

    def hear(self, move: Move, before: Any, after: Any) -> None:
        super().hear(move, before, after)
        if after.discussion is None or after.discussion.countdown is None:
            self.talk.countdown = None
        elif isinstance(move, m.Countdown):
            self.talk.countdown = self.table.options.countdown_seconds
