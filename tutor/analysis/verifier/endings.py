"""Can the game still end from every position?

Inside the bounds this is a walk backwards from the finished games. A position that is left over
may need moves beyond the bounds, so a search with no bounds looks for a real way to end from it.
"""

from bisect import bisect_left
from collections.abc import Callable, Generator, Iterator
from heapq import heappop, heappush
from itertools import count, islice
from random import Random
from typing import Any

import networkx as nx

from tutor.analysis.chance import ways
from tutor.analysis.moves import every_move, random_play
from tutor.analysis.playouts import LONGEST_GAME, wander
from tutor.analysis.verifier.bounds import Model
from tutor.analysis.verifier.results import Status
from tutor.analysis.verifier.space import Space
from tutor.engine.ruleset import OVER
from tutor.engine.table import Step

_STEPS_A_SEARCH = 50_000
_STEPS_A_PAUSE = 1_000
_TRIES = 4
_WHY = {
    "refuted": "no moves at all lead from here to the end",
    "unknown": "it does not end within the bounds, and a search beyond them found no way either",
}


class Endings:
    def __init__(self, space: Space, model: Model) -> None:
        self.space, self.table, self.model = space, space.table, model
        self.failure: tuple[Status, int, str] | None = None  # with a position's number, and why
        self._ends = bytearray(len(space.positions))
        self._ends_outside: set[Any] = set()
        self._dice = Random(0)

    def decide(self) -> Iterator[None]:
        positions = self.space.positions
        self.failure = self._barred_by_the_graph()
        if self.failure or not self.space.complete:
            return
        sources = self.space.sources()
        for number, position in enumerate(positions):
            if self.table.ruleset.is_over(position):
                self._spread(number, sources)
        for number in self._in_doubt():
            if self._ends[number]:
                continue
            yield
            position = positions[number]
            lucky_first = self.model.progress is None or self.space.bounds.sampled
            ends = lucky_first and self._ends_by_luck(position)
            status = "proved" if ends else (yield from self._search(position))
            if status == "unknown" and self.table.rules and self._ends_by_luck(position):
                status = "proved"  # the guide of the search knows nothing of own rules
            if status == "proved":
                self._spread(number, sources)
            else:
                self.failure = status, number, _WHY[status]
                return

    def _in_doubt(self) -> Iterator[int]:
        """Nearest first. Of a random game only some, from the first that looks lost."""
        space = self.space
        if not space.bounds.sampled:
            yield from range(len(space.positions))
            return
        for last in (n for n in reversed(range(len(space.positions))) if not self._ends[n]):
            route = [0, *space.route(last)]
            lost = bisect_left(
                route, True, key=lambda n: not self._ends_by_luck(space.positions[n])
            )
            later = (lost + 2**power - 1 for power in range(len(route).bit_length()))
            yield from (*(route[at] for at in later if at < len(route)), last)

    def _barred_by_the_graph(self) -> tuple[Status, int, str] | None:
        """The engine moves only along edges, so this holds whatever the bounds."""
        shut = self.model.shut(self.table.options)
        graph = nx.restricted_view(self.table.graph, [], list(shut))
        ending = nx.ancestors(graph, OVER) | {OVER}
        if len(ending) == len(graph):
            return None
        for number, position in enumerate(self.space.positions):
            if self.table.ruleset.state(self.table, position) not in ending:
                why = ["the phase graph has no open way to the end", *shut.values()]
                return "refuted", number, ", since ".join(why)
        return None

    def _spread(self, number: int, sources: Callable[[int], Any]) -> None:
        ends, waiting = self._ends, [number]
        ends[number] = True
        while waiting:
            for source in sources(waiting.pop()):
                if not ends[source]:
                    ends[source] = True
                    waiting.append(source)

    def _known_to_end(self, position: Any) -> bool:
        number = self.space.numbers.get(position)
        inside = number is not None and self._ends[number]
        return (
            self.table.ruleset.is_over(position) or bool(inside) or position in self._ends_outside
        )

    def _ends_by_luck(self, start: Any) -> bool:
        """With nothing to guide a search, random play finds an end sooner."""
        if self.table.rules:
            plays = (
                wander(self.table, start, self._dice, plainly=n % 2 == 0, inputs=self.model.inputs)
                for n in range(_TRIES)
            )
            return any(self._reaches_an_end(start, islice(play, LONGEST_GAME)) for play in plays)
        play = random_play(self.table, start, self._dice)
        return self._reaches_an_end(start, islice(play, _STEPS_A_PAUSE))

    def _reaches_an_end(self, start: Any, steps: Iterator[Step]) -> bool:
        trail = [start]
        for step in steps:
            trail.append(step.after)
            if self._known_to_end(step.after):
                self._ends_outside.update(trail)
                return True
        return False

    def _search(self, start: Any) -> Generator[None, None, Status]:
        """Best first, and among equals the newest, with cards and talk left until last."""
        table, bounds, order = self.table, self.space.bounds, count(0, -1)
        progress = self.model.progress or (lambda table, position: 0)
        came_from: dict[Any, Any] = {start: None}
        waiting, steps = [(0, 0, next(order), start)], count(1)
        while waiting:
            _, asides, _, position = heappop(waiting)
            for move in (*self.model.inputs(table, position), *every_move(table, position)):
                for step, _ in ways(table, position, move):
                    if (taken := next(steps)) % _STEPS_A_PAUSE == 0:
                        if taken >= _STEPS_A_SEARCH:
                            return "unknown"
                        yield
                    after = bounds.abstract(table, step.after)
                    if self._known_to_end(after):
                        while position is not None:
                            self._ends_outside.add(position)
                            position = came_from[position]
                        return "proved"
                    if after not in came_from:
                        came_from[after] = position
                        detours = asides + table.actions[type(move)].aside
                        rank = -progress(table, after), detours, next(order)
                        heappush(waiting, (*rank, after))
        return "refuted"
