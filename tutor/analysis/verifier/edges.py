"""Is every edge of the phase graph used?"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from random import Random

from tutor.analysis.bounds import Bounds, model_of
from tutor.analysis.playouts import Playout
from tutor.analysis.scenarios import opening
from tutor.analysis.verifier.results import Fault, PropertyFinding, SearchResult
from tutor.analysis.verifier.space import Space
from tutor.analysis.work import Work
from tutor.bundle import scenarios_of
from tutor.engine.table import Step
from tutor.engine.words import listed
from tutor.files.house_rules import HouseRules
from tutor.scenario.check import check_each
from tutor.spec import rules_of

_RANDOM_MOVES, _STEPS_A_PAUSE = 50_000, 200


def dead_edges(
    house: HouseRules, smallest: Bounds, results: Sequence[SearchResult]
) -> Work[list[PropertyFinding]]:
    space = Space(smallest.set_up(house), smallest)
    table, graph = space.table, space.table.graph
    dead = [edge for edge in graph.edges if not any(edge in one.edges for one in results)]
    # A game's own tables are chosen to take every edge, and the default one is not.
    elsewhere = iter(()) if model_of(house.game).tables else _other_steps(house)
    while dead and (steps := list(islice(elsewhere, _STEPS_A_PAUSE))):
        used = {(step.before.phase, step.after.phase) for step in steps if step.legal}
        dead = [edge for edge in dead if edge not in used]
        yield
    if not dead:
        return []
    if not all(one.complete for one in results):
        message = f"The search was stopped with {len(dead)} of the edges still unused."
        return [PropertyFinding("no_dead_edge", "unknown", "", message)]
    if not results[0].exhaustive:
        edges = listed([f"from {source} to {target}" for source, target in dead], "or")
        message = f"No move that was tried went {edges}. An edge case could show one."
        return [PropertyFinding("no_dead_edge", "unknown", "", message)]
    yield from space.explore()
    states = [table.ruleset.state(table, position) for position in space.positions]
    findings = []
    for source, target in dead:
        labels = [graph.nodes[state]["label"] for state in (source, target)]
        message = "No move at any table went from “{}” to “{}”.".format(*labels)
        # As near as a game can come to showing it: the way to the edge's state.
        steps = space.steps_to(states.index(source)) if source in states else []
        findings.append(Fault("no_dead_edge", message).shown_by(space.setup, steps))
    return findings


def _other_steps(house: HouseRules) -> Iterator[Step]:
    """Yield the steps of the game's own scenarios, then those of many random games."""
    for report in check_each([scenarios_of(house.game)], None):
        yield from (checked.verdict.step for checked in report.steps)
    setups = [opening(house, size) for size in rules_of(house.game).players[:8]]
    games = (
        Playout(setup.table, setup.position, Random(seed)).play_to_the_end(asides=True)
        for seed in range(_RANDOM_MOVES // len(setups))
        for setup in setups
    )
    yield from islice(chain.from_iterable(games), _RANDOM_MOVES)
