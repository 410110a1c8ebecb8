"""The clocks that are running. They only tell: the table itself reports a zero."""

from dataclasses import dataclass
from math import ceil

from tutor.games.like.moves import Countdown
from tutor.games.phones.moves import Draw
from tutor.referee.session import Entered, Referee


@dataclass(frozen=True)
class Timer:
    label: str
    left: int  # seconds
    rings: Entered | None = None  # what to enter at zero, unless a step offers that already

    def __str__(self) -> str:
        return f"{self.left // 60}:{self.left % 60:02}"


def timers(referee: Referee, now: float) -> list[Timer]:
    def left(seconds: int, since: float | None) -> int:
        return min(seconds, max(0, ceil(seconds - (now - (since or 0)))))

    position, options = referee.game.position, referee.game._table.options
    found = []
    if position.get("countdown"):
        seconds = left(options.countdown_seconds, referee.time_of(Countdown))
        found.append(Timer(f"{position.countdown}'s Countdown", seconds))
    minutes = getattr(options, "timer_minutes", None)
    if minutes and position.phase != "over" and not position.last_round:
        found.append(Timer("Game timer", left(60 * minutes, referee.began), {"do": "timer_ends"}))
    limit = getattr(options, "time_limit", None)
    if limit and position.phase == "respond" and position.challenge != "upgrade":
        found.append(Timer("Time to respond", left(limit, referee.time_of(Draw))))
    return found
