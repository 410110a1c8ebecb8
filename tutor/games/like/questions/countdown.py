"""The Countdowns of one Discussion. Every call is told the time, so nothing here has a clock."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules
from tutor.situation.names import named
from tutor.situation.ruling import QuickRuling, Told, said
from tutor.situation.situation import Situation
from ..rules import RULESET
from ..rules import moves as m
from ..rules.position import with_discussion
from .positions import MAINS, TAGGED, TROLL, discuss


def countdown_seconds(s: Situation) -> int:
    """How long the clock of a Countdown runs in this Discussion."""
    counting = with_discussion(s.position, countdown=TROLL)
    return next(iter(s.table.ruleset.clocks(s.table, counting))).seconds


@dataclass(frozen=True, kw_only=True)
class CountRuling(QuickRuling):
    may_start: tuple[bool, ...] = (False, False)  # for each main player
    seconds: int = 0


@dataclass
class Countdowns:
    typed: dict[str, str] = field(default_factory=dict)
    broken: list[int] = field(default_factory=list)  # whose a card has broken, the latest last
    counter: int | None = None  # whose is running, or has reached zero
    seconds: int = 0
    started: float = 0
    left: float = 0
    over: bool = False

    @property
    def names(self) -> list[str]:
        return named(MAINS, self.typed)

    @property
    def running(self) -> bool:
        return self.counter is not None and not self.over

    def start(self, main: int, now: float, house: HouseRules, told: Told = None) -> None:
        ruling = self.ruling(house, told)
        if ruling.may_start[main]:
            self.counter, self.started = main, now
            self.left = self.seconds = ruling.seconds

    def advance(self, now: float) -> None:
        if self.running:
            # A clock that is set back must not give time back.
            self.left = max(0, min(self.left, self.seconds - (now - self.started)))
            self.over = self.left == 0

    def card_played(self, now: float) -> None:
        """A card after zero is too late, even if the page had not yet shown zero."""
        self.advance(now)
        if self.counter is not None and not self.over:
            self.broken.append(self.counter)
            self.counter = None

    def ruling(self, house: HouseRules, told: Told = None) -> CountRuling:
        if self.counter is None:
            return CountRuling.on(self._who_may_count, house, told)
        if self.over:
            return CountRuling.on(self._at_zero, house, told)
        breaks = RULESET.rulebook.rules["like.countdown.break"].text
        return CountRuling(headline=f"{self.names[self.counter]} is counting", detail=breaks)

    def _reach(self, s: Situation) -> None:
        for main in (TROLL, TAGGED):
            s.has_done(m.Countdown, main, self.broken.count(main), self.broken.count(main))
        s.seat(*self.names, ...)
        discuss(s)
        s.assume(s.position.discussion and s.position.live.countdown is None)
        s.position = with_discussion(s.position, broken=frozenset(self.broken))

    def _who_may_count(self, s: Situation) -> CountRuling:
        self._reach(s)
        s.steps = starts = [s.attempt(m.Countdown(by=main)) for main in (TROLL, TAGGED)]
        seconds = countdown_seconds(s)
        if self.broken:
            headline, lines = "Broken: the Discussion goes on", []
            for main in (self.broken[-1], 1 - self.broken[-1]):
                may = f"{self.names[main]} may count{' again' if main in self.broken else ''}."
                lines.append(may if starts[main].legal else said(s, starts[main]))
        else:
            headline = "Who is counting?"
            lines = [f"A Countdown lasts {counted(seconds, 'second')}."]
            lines += [said(s, start) for start in starts if not start.legal]
        may_start = tuple(start.legal for start in starts)
        return CountRuling(
            headline=headline, detail=" ".join(lines), may_start=may_start, seconds=seconds
        )

    def _at_zero(self, s: Situation) -> CountRuling:
        self._reach(s)
        s.position = with_discussion(s.position, countdown=self.counter)
        zero = s.attempt(m.CountdownZero())
        # Nobody has said what the Walls show, so the payout is no part of this ruling.
        s.steps = [replace(zero, events=zero.events[:1])]
        headline = "Zero: the Discussion is over" if zero.legal else "The Discussion goes on"
        return CountRuling(headline=headline, detail=said(s, zero, "like.countdown.zero"))
