"""The bounded tables of a game that names none: its opening, and the course of random games."""

from functools import cache
from itertools import islice
from random import Random

from tutor.analysis.moves import random_play
from tutor.analysis.verifier.bounds import Bounds, Depth, Model
from tutor.analysis.verifier.inspection import set_up
from tutor.files.house_rules import HouseRules
from tutor.spec import rules_of

_POSITIONS = {"quick": 1_000, "default": 10_000, "deep": 200_000}
_LONGEST_GAME, _LARGEST = 2_000, 8  # moves, and players


def plain_model(house: HouseRules) -> Model:
    def tables(depth: Depth) -> list[Bounds]:
        ruleset, most = rules_of(house.game), _POSITIONS[depth]
        fewest = ruleset.players[0]
        limits = f"{fewest} players. Every position, or else the {most:,} nearest to the start."
        opening = Bounds(name="From the start", limits=limits, players=fewest, most_positions=most)
        sizes = sorted({fewest, ruleset.nearest_size(_LARGEST)})
        return [opening, *(_random_games(house, players, most) for players in sizes)]

    return Model(tables=tables, meant_for_every_edge=False)


def _random_games(house: HouseRules, players: int, moves: int) -> Bounds:
    @cache
    def met() -> set[object]:
        setup, dice = set_up(house, bounds), Random(0)
        played: list[object] = []
        while len(played) < moves:
            game = islice(random_play(setup.table, setup.position, dice), _LONGEST_GAME)
            played += [setup.position, *(step.after for step in game)]
        return set(played)

    bounds = Bounds(
        name=f"Random games of {players}",
        limits=f"{players} players. Every position of random games, for about {moves:,} moves.",
        players=players,
        within=lambda position: position in met(),
    )
    return bounds
