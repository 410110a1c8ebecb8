"""Who speaks next among the bots. Where the rules give no order, a seeded shuffle decides."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, ClassVar

from tutor.engine.fields import THE_TABLE, Move
from tutor.engine.table import Table
from tutor.learn.practice.view import Opening, Views
from tutor.spec import installed

CanWait = Callable[[Move], bool]


class Scheduler:
    views: ClassVar[type[Views]] = Views
    announcements: ClassVar[tuple[type[Move], ...]] = ()  # made once everyone else has finished

    def __init__(self, seats: Iterable[int]) -> None:
        self.seats = list(seats)  # the bots'

    def next_move(self, views: Any, dice: Random, can_wait: CanWait) -> Move | None:
        """The first bot with something to say; then whatever had to wait for the others."""
        last: Move | None = None
        for seat in dice.sample(self.seats, len(self.seats)):
            if (move := self.wish(views, seat, dice)) is None:
                continue
            if not isinstance(move, self.announcements) and not can_wait(move):
                return move
            last = last or move
        chores = filter(self.is_a_chore, views.openings.get(THE_TABLE, ()))
        return last or next((opening.any_move(dice) for opening in chores), None)

    def wish(self, views: Any, seat: int, dice: Random) -> Move | None:
        """What one bot would do now. None is to stay quiet."""
        openings = views.of(seat).openings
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
        assert move is not None, "nobody can move"
        return move
