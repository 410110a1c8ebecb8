"""Who speaks next among the bots. Where the rules give no order, a seeded shuffle decides."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, ClassVar

from tutor.analysis.moves import StuckError
from tutor.engine.fields import THE_TABLE, Move
from tutor.engine.own.calling import Call
from tutor.engine.table import Table
from tutor.session.view import Opening, Views
from tutor.spec import installed

CanWait = Callable[[Move], bool]


class Scheduler:
    views: ClassVar[type[Views]] = Views
    announcements: ClassVar[tuple[type[Move], ...]] = ()  # made once everyone else has finished
    calls_freely: ClassVar[float] = 0.02  # a bot's chance, at each move, of a call that it may make

    def __init__(self, seats: Iterable[int]) -> None:
        self.seats = list(seats)  # the bots'
        self.declined: set[tuple[int, int]] = set()  # who proposed something, and who said no

    def next_move(self, views: Any, dice: Random, can_wait: CanWait) -> Move | None:
        """The move of the first bot that has one. Moves that can wait come after all others."""
        last: Move | None = None
        for seat in dice.sample(self.seats, len(self.seats)):
            if (move := self._call(views, seat, dice) or self.wish(views, seat, dice)) is None:
                continue
            if not isinstance(move, self.announcements) and not can_wait(move):
                return move
            last = last or move
        chores = filter(self.is_a_chore, views.openings.get(THE_TABLE, ()))
        move = last or next((opening.any_move(dice) for opening in chores), None)
        return move or (self._last_resort(views, dice) if views.table.own else None)

    def _call(self, views: Views, seat: int, dice: Random) -> Move | None:
        """A call that the bot must make, such as a vote, or now and then one that it may."""
        for opening in views.openings.get(seat, ()):
            if issubclass(opening.kind, Call):
                must = views.is_due(opening)
                if must or dice.random() < self.calls_freely:
                    calls = list(opening.every_move())
                    if move := self.best_call(views, calls, dice, must=must):
                        return move
        return None

    def best_call(
        self, views: Any, calls: Sequence[Move], dice: Random, *, must: bool
    ) -> Move | None:
        """Which of one rule's calls a bot makes, if any."""
        return dice.choice(calls)

    def _last_resort(self, views: Views, dice: Random) -> Move | None:
        """Own rules may forbid all that the bots would like. If only they can move, one must."""
        main = [opening for own in views.openings.values() for opening in own if not opening.aside]
        if any(opening.by not in self.seats for opening in main):
            return None
        possible = [opening for opening in main if self.can_be_forced(opening)]
        return dice.choice(possible).move() if possible else None

    def can_be_forced(self, opening: Opening) -> bool:
        return True

    def wish(self, views: Any, seat: int, dice: Random) -> Move | None:
        """What one bot would do now. None is to stay quiet."""
        openings = [one for one in views.of(seat).openings if not issubclass(one.kind, Call)]
        if not openings:
            return None
        if bot := installed()[views.table.ruleset.key].bot:
            return bot(views.table, views.position, [m for o in openings for m in o.every_move()])
        move: Move = dice.choice(openings).any_move(dice)
        return move

    def is_a_chore(self, opening: Opening) -> bool:
        """Whether this move of the table's own is made as soon as the bots are quiet."""
        return True

    def among_bots(self, table: Table, dice: Random, position: Any) -> Move:
        move = self.next_move(self.views(table, position), dice, lambda move: False)
        if move is None:
            raise StuckError
        return move
