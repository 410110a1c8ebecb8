"""The clocks that are running. They only tell: the table itself reports a zero."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from tutor.play.match import Entered
from tutor.session.referee.session import Referee


@dataclass(frozen=True)
class Timer:
    label: str
    left: int  # seconds
    rings: Entered | None = None  # what to enter at zero, unless a step offers that already

    def __str__(self) -> str:
        return f"{self.left // 60}:{self.left % 60:02}"


def timers(referee: Referee, now: float) -> Iterator[Timer]:
    game = referee.game
    for clock in game.ruleset.clocks(game.table, game.now):
        since = referee.time_of(clock.since) if clock.since else referee.began
        left = min(clock.seconds, max(0, ceil(clock.seconds - (now - (since or 0)))))
        yield Timer(clock.label, left, {"do": clock.rings.word()} if clock.rings else None)
