"""Can the game still end from every position?

Inside a table's bounds this is a walk backwards from the finished games. For any other position,
random play and then a search with no bounds look for a real way to end.
"""

from collections.abc import Callable, Iterable
from functools import partial
from heapq import heappop, heappush
from itertools import chain, count
from random import Random
from typing import Any

import networkx as nx

from tutor.analysis.bounds import model_of
from tutor.analysis.chance import MOST_WAYS, ways
from tutor.analysis.moves import calls, every_move
from tutor.analysis.playouts import Playout
from tutor.analysis.verifier.results import Fault
from tutor.analysis.verifier.space import Space
from tutor.analysis.work import Work
from tutor.engine.ruleset import OVER
from tutor.engine.table import Table

_STEPS_A_SEARCH, _STEPS_A_PAUSE, _RANDOM_GAMES = 50_000, 100, 4
_FAR = 10**9  # more than any game's progress

_NO_WAY = Fault("can_end", "The game cannot end: no moves at all lead from here to the end.")
_GAVE_UP = Fault(
    "can_end", "The game may not be able to end: a search found no way from here.", "unknown"
)


class Endings:
    """Looks for a way to end the game from single positions."""

    def __init__(
        self, table: Table, abstract: Callable[[Table, Any], Any] = lambda table, position: position
    ) -> None:
        self.table, self.abstract, self.model = table, abstract, model_of(table.ruleset.key)
        self.can_end: set[Any] = set()
        self._progress = partial(self.model.progress_at, table)
        self._dice = Random(0)
        self._is_ruled = bool(table.rules or table.packs)

    def fault_from(self, position: Any) -> Work[Fault | None]:
        """Return None if the game can end."""
        # The model's guide for the search knows nothing of own rules.
        unguided = self._is_ruled or self.model.progress is None
        if self._known_to_end(position) or (unguided and (yield from self._by_luck(position))):
            return None
        return (yield from self._search(position))

    def _known_to_end(self, position: Any) -> bool:
        return position.phase == OVER or position in self.can_end

    def _by_luck(self, start: Any) -> Work[bool]:
        for number in range(_RANDOM_GAMES):
            playout = Playout(self.table, start, self._dice)
            steps = playout.play_to_the_end(asides=number % 2 == 1)
            if number >= _RANDOM_GAMES // 2:
                steps = chain(playout.steer(lambda p: _FAR - self._progress(p), lambda p: 0), steps)
            for taken, step in enumerate(steps, 1):
                if self._known_to_end(step.after):
                    self.can_end.update(earlier.before for earlier in playout.steps)
                    return True
                if taken % _STEPS_A_PAUSE == 0:
                    yield
        return False

    def _search(self, start: Any) -> Work[Fault | None]:
        """Search best first. Among equals the newest comes first, and cards and talk last."""
        table, order, steps = self.table, count(0, -1), count(1)
        came_from: dict[Any, Any] = {start: None}
        waiting = [(0, 0, next(order), start)]
        possible_calls, tried_all = calls(table), True
        while waiting:
            _, asides, _, position = heappop(waiting)
            if self._is_ruled and self.model.too_many_moves(position):
                return _GAVE_UP
            inputs = self.model.inputs(table, position)
            for move in (*inputs, *every_move(table, position), *possible_calls):
                steps_on = ways(table, position, move, MOST_WAYS)
                tried_all = tried_all and len(steps_on) < MOST_WAYS
                for step in steps_on:
                    if (taken := next(steps)) % _STEPS_A_PAUSE == 0:
                        if taken >= _STEPS_A_SEARCH:
                            return _GAVE_UP
                        yield
                    after = self.abstract(table, step.after)
                    if self._known_to_end(after):
                        while position is not None:
                            self.can_end.add(position)
                            position = came_from[position]
                        return None
                    if after not in came_from:
                        came_from[after] = position
                        detours = asides + table.actions[type(move)].aside
                        heappush(waiting, (-self._progress(after), detours, next(order), after))
        return _NO_WAY if tried_all else _GAVE_UP


def first_dead_end(space: Space, real: Table | None) -> Work[tuple[int, Fault] | None]:
    """Return the number of the nearest position that cannot be shown to end, and why.

    Nothing is returned if it can end at the `real` table, which has the usual numbers.
    """
    barred = _barred_by_the_graph(space)
    if barred or space.stopped:
        return barred
    endings, marked = Endings(space.table, space.bounds.abstract), bytearray(len(space.positions))

    def mark(*numbers: int) -> None:
        """Mark positions as able to end, with all that lead to them."""
        waiting: list[Iterable[int]] = [numbers]
        while waiting:
            for number in waiting.pop():
                if not marked[number]:
                    marked[number] = True
                    endings.can_end.add(space.positions[number])
                    waiting.append(space.sources[number])

    mark(*(number for number, position in enumerate(space.positions) if position.phase == OVER))
    for number in range(space.explored):
        if not marked[number]:
            yield
            if fault := (yield from endings.fault_from(space.positions[number])):
                if real and not (yield from Endings(real).fault_from(space.positions[number])):
                    return None
                return number, fault
            mark(number)
    return None


def _barred_by_the_graph(space: Space) -> tuple[int, Fault] | None:
    """The engine moves only along edges, so this holds whatever the bounds."""
    table = space.table
    ended_by_a_rule = any(rule.ends_the_game for rule in table.rules)
    shut = {} if ended_by_a_rule else model_of(table.ruleset.key).shut(table.options)
    graph = nx.restricted_view(table.graph, [], list(shut))
    ending = nx.ancestors(graph, OVER) | {OVER}
    why = ", since ".join(["the phase graph has no open way to the end", *shut.values()])
    for number, position in enumerate(space.positions):
        if table.ruleset.state(table, position) not in ending:
            return number, Fault("can_end", f"The game cannot end: {why}.")
    return None
