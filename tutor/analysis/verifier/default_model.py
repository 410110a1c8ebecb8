"""The bounded tables of a game that names none: its opening, and the course of random games."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from random import Random

from tutor.analysis.moves import random_play
from tutor.analysis.verifier.bounds import Bounds, Depth, Model
from tutor.analysis.verifier.inspection import set_up
from tutor.bundle import scenarios_of
from tutor.engine.table import Step
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.scenario.check import check_each
from tutor.spec import rules_of

_POSITIONS = {"quick": 1_000, "default": 10_000, "deep": 200_000}
_MORE = 50_000  # moves, in search of an edge
_LONGEST_GAME, _LARGEST = 2_000, 8  # moves, and players


def default_model(house: HouseRules) -> Model:
    def tables(depth: Depth) -> list[Bounds]:
        ruleset, most = rules_of(house.game), _POSITIONS[depth]
        fewest = ruleset.players[0]
        limits = f"{counted(fewest, 'player')}. Every position, or else the nearest {most:,}."
        opening = Bounds(name="From the start", limits=limits, players=fewest, most_positions=most)
        sizes = sorted({fewest, ruleset.nearest_size(_LARGEST)})
        return [opening, *(_random_games(house, players, most) for players in sizes)]

    def edges_elsewhere() -> Iterator[tuple[str, str]]:
        """In the game's own scenarios, and then in many more random games."""
        reports = check_each([scenarios_of(house.game)], None)
        scripted = (checked.verdict.step for report in reports for checked in report.steps)
        played = chain.from_iterable(_games(set_up(house, tables("quick")[0]), Random(1)))
        for step in chain(scripted, islice(played, _MORE)):
            if step.legal:
                yield step.before.phase, step.after.phase

    return Model(tables=tables, edges_elsewhere=edges_elsewhere)


def _games(setup: Setup, dice: Random) -> Iterator[list[Step]]:
    # Not without end, since a game in which nobody can move has no steps to count.
    for _ in range(max(_POSITIONS.values())):
        yield list(islice(random_play(setup.table, setup.position, dice), _LONGEST_GAME))


def _random_games(house: HouseRules, players: int, moves: int) -> Bounds:
    @cache
    def met() -> set[object]:
        setup = set_up(house, bounds)
        games = _games(setup, Random(0))
        played: list[object] = []
        while len(played) < moves:
            played += [setup.position, *(step.after for step in next(games))]
        return set(played)

    bounds = Bounds(
        name=f"Random games of {players}",
        limits=f"{counted(players, 'player')}. The positions of about {moves:,} random moves.",
        players=players,
        within=lambda position: position in met(),
    )
    return bounds
