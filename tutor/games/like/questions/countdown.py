"""The Countdowns of one Discussion. Every call is told the time, so nothing here has a clock."""

from dataclasses import dataclass, field, replace

from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match
from tutor.play.scope import Scope
from tutor.situation.names import named
from tutor.situation.ruling import Grounds, QuickRuling, must, said, stage
from .walls import MAINS

_COUNTING = Scope("countdown", "by troll tagged phase times_this_round", touches="countdown_zero")


@dataclass(frozen=True, kw_only=True)
class Standing(QuickRuling):
    may_start: tuple[bool, ...] = (False, False)  # for each main player


@dataclass
class Countdown:
    typed: dict[str, str] = field(default_factory=dict)
    broken: list[int] = field(default_factory=list)  # whose a card has broken, the latest last
    counter: int | None = None  # whose is running, or has reached zero
    seconds: int = 0
    started: float = 0
    left: float = 0
    over: bool = False

    @property
    def names(self) -> list[str]:
        return named((*MAINS, "Another player"), self.typed)

    @property
    def running(self) -> bool:
        return self.counter is not None and not self.over

    def length(self, house: HouseRules) -> int:
        return int(stage(house, self.names).table.options.countdown_seconds)

    def start(self, main: int, now: float, house: HouseRules) -> None:
        if self.standing(house).may_start[main]:
            self.counter, self.started = main, now
            self.left = self.seconds = self.length(house)

    def advance(self, now: float) -> None:
        if self.running:
            # A clock that is set back must not give time back.
            self.left = max(0, min(self.left, self.seconds - (now - self.started)))
            self.over = self.left == 0

    def card_played(self, now: float) -> None:
        """A card after zero is too late, even if the page had not yet shown zero."""
        self.advance(now)
        if self.counter is not None and not self.over:
            self.broken = [*(main for main in self.broken if main != self.counter), self.counter]
            self.counter = None

    def standing(self, house: HouseRules) -> Standing:
        game, names = self._staged(house), self.names
        settings = {k: v for k, v in game.table.changed.items() if k == "countdown_seconds"}
        if self.counter is not None:
            return self._counted(game, names[self.counter], house, settings)

        starts = [game.judge("countdown", name) for name in names[: len(MAINS)]]
        may_start = tuple(map(bool, starts))
        if not self.broken:
            rules = ["like.countdown.once", "like.countdown.break", "like.countdown.zero"]
            lasts = f"A Countdown lasts {counted(self.length(house), 'second')}."
            return Standing(
                headline="Who is counting?",
                detail=" ".join([lasts, *(start.summary for start in starts if not start)]),
                grounds=Grounds(house, starts, rules, settings, _COUNTING),
                may_start=may_start,
            )
        lines = [
            f"{names[main]} may count{' again' if main in self.broken else ''}."
            if starts[main]
            else starts[main].summary
            for main in (self.broken[-1], 1 - self.broken[-1])
        ]
        return Standing(
            headline="Broken: the Discussion goes on",
            detail=" ".join(lines),
            grounds=Grounds(
                house, starts, ["like.countdown.break", "like.countdown.once"], settings, _COUNTING
            ),
            may_start=may_start,
        )

    def _counted(
        self, game: Match, name: str, house: HouseRules, settings: dict[str, object]
    ) -> Standing:
        # It was legal when it started, whatever the house rules have become since.
        if not game.judge("countdown", name):
            game = Countdown(self.typed)._staged(replace(house, rules=()))
        started = must(game.play("countdown", name))
        if not self.over:
            rules = ["like.countdown.break", "like.countdown.once", "like.countdown.zero"]
            return Standing(
                headline=f"{name} is counting",
                detail=game.ruleset.rulebook.rules[rules[0]].text,
                grounds=Grounds(house, [started], rules, settings, _COUNTING),
            )
        zero = must(game.play("countdown_zero"))
        return Standing(
            headline="Zero: the Discussion is over",
            detail=said(zero, "like.countdown.zero"),
            grounds=Grounds(house, [zero], ["like.countdown.zero"], settings, _COUNTING),
        )

    def _staged(self, house: HouseRules) -> Match:
        troll, tagged, other = names = self.names
        game = stage(house, names, _COUNTING, phase="discussion", fans={troll: 1, tagged: 1})
        must(game.play("challenge", troll, target=tagged, likes=1))
        must(game.play("launch", tagged, losers=1))
        for main in self.broken:
            if game.play("countdown", names[main]):  # unless an own rule has forbidden it since
                must(game.play("play", other, effects=[]))
        return game
