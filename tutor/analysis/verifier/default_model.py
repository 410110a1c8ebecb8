"""The model of a game that gives the verifier none: only its opening is searched in full."""

from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from tutor.analysis.playouts import Playout
from tutor.analysis.verifier.bounds import Bounds, Depth, Model
from tutor.analysis.verifier.starts import opening
from tutor.bundle import scenarios_of
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules
from tutor.scenario.check import check_each
from tutor.spec import rules_of

_POSITIONS = {"quick": 1_000, "default": 10_000, "deep": 200_000}
_MORE = 50_000  # moves, in search of an edge


def default_model(house: HouseRules) -> Model:
    sizes = rules_of(house.game).players

    def tables(depth: Depth) -> list[Bounds]:
        most = _POSITIONS[depth]
        limits = f"{counted(sizes[0], 'player')}. Every position, or else the nearest {most:,}."
        return [Bounds(name="From the start", limits=limits, players=sizes[0], most_positions=most)]

    def edges_elsewhere() -> Iterator[tuple[str, str]]:
        """Yield the edges taken in the game's own scenarios, then in many random games."""
        reports = check_each([scenarios_of(house.game)], None)
        scripted = (checked.verdict.step for report in reports for checked in report.steps)
        setups = [opening(house, size) for size in sizes[:8]]
        games = (
            Playout(setup.table, setup.position, Random(seed)).play_to_the_end(asides=True)
            for seed in range(_MORE // len(setups))
            for setup in setups
        )
        for step in chain(scripted, islice(chain.from_iterable(games), _MORE)):
            if step.legal:
                yield step.before.phase, step.after.phase

    return Model(tables=tables, edges_elsewhere=edges_elsewhere)
