"""`simulate`."""

import json
from collections import Counter
from functools import partial
from statistics import fmean
from time import perf_counter
from typing import Annotated

import typer

from tutor.analysis.simulation import MOST_ROUNDS, RANDOM_BOTS, Bots, Result, Simulation
from tutor.cli.cores import Cores, Tell, on_all_cores
from tutor.cli.options import AsJson, Encoding, GameName, HouseRulesFiles, house_of, one_of
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules
from tutor.spec import rules_of

MOST_GAMES = 1_000_000
_MOST_JOBS = 64
Players = Annotated[
    int | None,
    typer.Option(help="How many bots play. By default 4, or as near as the game allows."),
]
Seed = Annotated[str, typer.Option(help="The same seed gives the same games.")]
BotsName = Annotated[
    str, typer.Option(help="random picks evenly among all offers; sensible plays as in Practice.")
]


def simulate(
    game: GameName,
    players: Players = None,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")] = 100,
    seed: Seed = "0",
    bots: BotsName = "random",
    house_rules: HouseRulesFiles = None,
    _encoding: Encoding = None,
    as_json: AsJson = False,
    cores: Cores = None,
) -> None:
    """Play whole games among bots, with every move checked."""
    house = house_of(game, house_rules)
    simulation = Simulation(house, table_size(house, players), bots_named(bots, house), seed)
    start = perf_counter()
    results = play_all(simulation, games, cores)
    seconds = perf_counter() - start
    wins = Counter(seat for result in results for seat in result.winners)
    names, moves = simulation.table.players, sum(result.moves for result in results)
    shared = sum(len(result.winners) > 1 for result in results)
    unfinished = sum(not result.finished for result in results)
    rounds = fmean(result.rounds for result in results)
    if as_json:
        # No timing here: a seed's output is the same on any machine.
        played = {"games": games, "moves": moves, "wins": {n: wins[s] for s, n in enumerate(names)}}
        print(json.dumps(played | {"shared": shared, "unfinished": unfinished, "rounds": rounds}))
        return
    print(f"{counted(games, 'game')}, {moves:,} moves, {rounds:.1f} rounds a game.")
    for seat, name in enumerate(names):
        print(f"  {name} won or shared {wins[seat]} ({wins[seat] / games:.0%})")
    if drawn := sum(result.finished and not result.winners for result in results):
        print(f"  Nobody won {drawn} ({drawn / games:.0%})")
    if unfinished:
        print(f"{unfinished} were given up: stuck, or not over after {MOST_ROUNDS} rounds.")
    print(f"{moves / seconds:,.0f} moves and {games / seconds:,.1f} games a second.")


def table_size(house: HouseRules, asked: int | None) -> int:
    return rules_of(house.game).nearest_size() if asked is None else asked


def bots_named(name: str, house: HouseRules) -> Bots:
    if one_of(("random", "sensible"), name, "kind of bot") == "random":
        return RANDOM_BOTS
    from tutor.session.practice import practice_bots  # noqa: PLC0415 - slow to import

    return practice_bots(house.game)


def play_all(simulation: Simulation, games: int, cores: int | None) -> list[Result]:
    size = -(-games // _MOST_JOBS)
    jobs = [range(games)[start : start + size] for start in range(0, games, size)]
    parts = on_all_cores(partial(_play, simulation, games), jobs, cores, "games")
    return [result for part in parts for result in part]


def _play(simulation: Simulation, games: int, numbers: range, tell: Tell) -> list[Result]:
    results: list[Result] = []
    total = games if numbers.start == 0 else 0  # the first job tells it
    for number in numbers:
        tell(len(results), total)
        results.append(simulation.play(number))
    tell(len(results), total)
    return results
