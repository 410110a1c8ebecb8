"""Can the game still end from every position?

Inside a table's bounds this is a walk backwards from the finished games. For any other position,
random play and then a search with no bounds look for a real way to end.
"""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import chain, count, islice
from random import Random
from typing import Any

import networkx as nx

from tutor.analysis.chance import ways
from tutor.analysis.moves import every_move
from tutor.analysis.playouts import Playout, calls
from tutor.analysis.verifier.bounds import Model
from tutor.analysis.verifier.results import Status
from tutor.analysis.verifier.space import Space
from tutor.analysis.work import Work
from tutor.engine.ruleset import OVER
from tutor.engine.table import Table

_STEPS_A_SEARCH, _STEPS_A_PAUSE, _RANDOM_GAMES = 50_000, 100, 4
_FAR = 10**9  # more than any game's progress

Failure = tuple[Status, str]
_NO_WAY: Failure = "refuted", "The game cannot end: no moves at all lead from here to the end."
_GAVE_UP: Failure = "unknown", "The game may not be able to end: a search found no way from here."


class Endings:
    """Looks for a way to end the game from single positions."""

    def __init__(self, table: Table, model: Model) -> None:
        self.table, self.model = table, model
        self.abstract: Callable[[Table, Any], Any] = lambda table, position: position
        self._can_end: set[Any] = set()
        self._dice = Random(0)

    def failure_from(self, position: Any) -> Work[Failure | None]:
        """Return None if the game can end."""
        # The model's guide for the search knows nothing of own rules.
        unguided = self.table.rules or self.model.progress is None
        if self._known_to_end(position) or (unguided and (yield from self._by_luck(position))):
            return None
        return (yield from self._search(position))

    def _known_to_end(self, position: Any) -> bool:
        return position.phase == OVER or position in self._can_end

    def _by_luck(self, start: Any) -> Work[bool]:
        progress = self.model.progress_at(self.table)
        for number in range(_RANDOM_GAMES):
            playout = Playout(self.table, start, self._dice, self.model.inputs)
            steps = playout.play_to_the_end(asides=number % 2 == 1)
            if number >= _RANDOM_GAMES // 2:
                steps = chain(playout.steer(lambda p: _FAR - progress(p), lambda p: 0), steps)
            for taken, step in enumerate(steps, 1):
                if self._known_to_end(step.after):
                    self._can_end.update(earlier.before for earlier in playout.steps)
                    return True
                if taken % _STEPS_A_PAUSE == 0:
                    yield
        return False

    def _search(self, start: Any) -> Work[Failure | None]:
        """Search best first. Among equals the newest comes first, and cards and talk last."""
        table, progress = self.table, self.model.progress_at(self.table)
        order, steps = count(0, -1), count(1)
        came_from: dict[Any, Any] = {start: None}
        waiting = [(0, 0, next(order), start)]
        possible_calls = calls(table)
        while waiting:
            _, asides, _, position = heappop(waiting)
            if table.rules and self.model.too_many_moves(position):
                return _GAVE_UP
            inputs = self.model.inputs(table, position)
            for move in (*inputs, *every_move(table, position), *possible_calls):
                for step, _ in ways(table, position, move):
                    if (taken := next(steps)) % _STEPS_A_PAUSE == 0:
                        if taken >= _STEPS_A_SEARCH:
                            return _GAVE_UP
                        yield
                    after = self.abstract(table, step.after)
                    if self._known_to_end(after):
                        while position is not None:
                            self._can_end.add(position)
                            position = came_from[position]
                        return None
                    if after not in came_from:
                        came_from[after] = position
                        detours = asides + table.actions[type(move)].aside
                        heappush(waiting, (-progress(after), detours, next(order), after))
        return _NO_WAY


class SpaceEndings(Endings):
    """Looks for a way to end the game from every position of an explored table."""

    def __init__(self, space: Space, model: Model) -> None:
        super().__init__(space.table, model)
        self.space, self.abstract = space, space.bounds.abstract
        self._ends = bytearray(len(space.positions))

    def first_failure(self) -> Work[tuple[int, Failure] | None]:
        """Return the number of the nearest position that cannot be shown to end, and why."""
        space, barred = self.space, self._barred_by_the_graph()
        if barred or space.stopped:
            return barred
        sources = space.sources()
        for number, position in enumerate(space.positions):
            if position.phase == OVER:
                self._spread(number, sources)
        for number, position in enumerate(islice(space.positions, space.explored)):
            if not self._ends[number]:
                yield
                if failure := (yield from self.failure_from(position)):
                    return number, failure
                self._spread(number, sources)
        return None

    def _barred_by_the_graph(self) -> tuple[int, Failure] | None:
        """The engine moves only along edges, so this holds whatever the bounds."""
        shut = self.model.shut(self.table.options)
        graph = nx.restricted_view(self.table.graph, [], list(shut))
        ending = nx.ancestors(graph, OVER) | {OVER}
        if len(ending) == len(graph):
            return None
        why = ", since ".join(["the phase graph has no open way to the end", *shut.values()])
        for number, position in enumerate(self.space.positions):
            if self.table.ruleset.state(self.table, position) not in ending:
                return number, ("refuted", f"The game cannot end: {why}.")
        return None

    def _spread(self, number: int, sources: Callable[[int], Iterable[int]]) -> None:
        """Mark a position as able to end, with all that lead to it."""
        ends, waiting = self._ends, [number]
        ends[number] = True
        while waiting:
            for source in sources(waiting.pop()):
                if not ends[source]:
                    ends[source] = True
                    waiting.append(source)

    def _known_to_end(self, position: Any) -> bool:
        number = self.space.numbers.get(position)
        if number is not None and self._ends[number]:
            return True
        return super()._known_to_end(position)
