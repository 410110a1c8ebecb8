"""Every position of a bounded table, found breadth first."""

from array import array
from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import asdict

from tutor.analysis.bounds import Bounds
from tutor.analysis.chance import MOST_WAYS, ways
from tutor.engine.table import Step
from tutor.files.setup import Setup

_STEPS_A_PAUSE = 500
# For each position that the bounds allow. A table that branches more is cut off sooner.
_STEPS_A_POSITION, _FOUND_A_POSITION = 20, 3
Watch = Callable[[int, list[Step]], None]


class Space:
    """Positions are numbered as they are found, so a lower number is never more moves away."""

    def __init__(self, setup: Setup, bounds: Bounds) -> None:
        self.setup, self.table, self.bounds = setup, setup.table, bounds
        self.positions: list[Any] = []
        self._numbers: dict[Any, int] = {}
        self.cut_off: set[int] = set()  # hashes, since they are only counted
        # By number, the positions that lead to each. The first of them is the nearest.
        self.sources: list[array[int]] = []
        self.explored = self.transitions = 0
        self.stopped = False  # by the user's limit
        self._parts: dict[Any, Any] = {}
        self._add(bounds.abstract(self.table, setup.position))

    def explore(self, watch: Watch | None = None, most: int | None = None) -> Iterator[None]:
        """Shows `watch` every step out of each position."""
        table, numbers, abstract = self.table, self._numbers, self.bounds.abstract
        next_pause = 0
        for number, position in enumerate(self.positions):
            self.stopped = number == most
            if self.stopped or self._is_full():
                break
            if self.transitions >= next_pause:
                next_pause = self.transitions + _STEPS_A_PAUSE
                yield
            steps, targets = self.steps(position), set()
            for step in steps:
                if step.after is not position:
                    after = abstract(table, step.after)
                    target = numbers.get(after)
                    targets.add(self._add(after) if target is None else target)
            for target in targets:
                if target is not None and target != number:
                    self.sources[target].append(number)
            self.explored += 1
            self.transitions += len(steps)
            if watch:
                watch(number, steps)
        numbers.clear()  # the search for endings needs the memory

    def steps(self, position: object) -> list[Step]:
        table = self.table
        moves = self.bounds.moves(table, position)
        most = MOST_WAYS if table.rules else None
        return [step for move in moves for step in ways(table, position, move, most)]

    def route(self, number: int) -> list[int]:
        """Return the positions on the shortest way to this one, without the start."""
        route = []
        while number:
            route.append(number)
            number = self.sources[number][0]
        return route[::-1]

    def steps_to(self, number: int) -> list[Step]:
        return self.played(self.route(number))

    def played(self, route: list[int]) -> list[Step]:
        """Return a route as real steps, with the seats, rounds and flips that were abstracted."""
        position, played = self.setup.position, []
        for number in route:
            step = next(
                step
                for step in self.steps(position)
                if self.bounds.abstract(self.table, step.after) == self.positions[number]
            )
            played.append(step)
            position = step.after
        return played

    def _is_full(self) -> bool:
        most = self.bounds.most_positions
        if most is None:
            return False
        too_wide = len(self.positions) > most * _FOUND_A_POSITION
        return self.explored == most or too_wide or self.transitions > most * _STEPS_A_POSITION

    def _add(self, position: Any) -> int | None:
        if not self.bounds.within(position):
            self.cut_off.add(hash(position))
            return None
        # Equal hands and scores are stored once, which saves two thirds of the memory.
        shared = self._parts.setdefault
        parts = {k: shared((k, v), v) for k, v in asdict(position).items()}
        position = type(position)(**parts)
        self._numbers[position] = number = len(self.positions)
        self.positions.append(position)
        self.sources.append(array("I"))
        return number
