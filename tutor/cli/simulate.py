"""`simulate`."""

import json
from collections import Counter
from functools import partial
from statistics import fmean
from time import perf_counter
from typing import Annotated, Any

import typer
from msgspec import to_builtins

from tutor.analysis.scenarios import nearest_size
from tutor.analysis.simulation import MOST_ROUNDS, RANDOM_BOTS, Bots, GameResult, Simulation
from tutor.analysis.work import finished
from tutor.cli.cores import Cores, Tell, on_all_cores
from tutor.cli.notices import checked_house
from tutor.cli.options import (
    FINDING,
    AsJson,
    Encoding,
    GameName,
    HouseRulesFiles,
    PackFiles,
    one_of,
    packs_of,
)
from tutor.cli.verify import print_finding
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules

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
    pack_files: PackFiles = None,
    _encoding: Encoding = None,
    as_json: AsJson = False,
    cores: Cores = None,
) -> None:
    """Play whole games among bots, with every move checked."""
    packs = packs_of(game, pack_files)
    house = checked_house(game, house_rules, packs)
    size = table_size(house, players)
    simulation = Simulation(house, size, bots_named(bots, house), seed, packs=packs)
    start = perf_counter()
    results = play_all(simulation, games, cores)
    seconds = perf_counter() - start
    wins = Counter(seat for result in results for seat in result.winners)
    summary: dict[str, Any] = {
        "games": games,
        "moves": sum(result.moves for result in results),
        "wins": {name: wins[seat] for seat, name in enumerate(simulation.table.players)},
        "roles": {simulation.table.players[s]: own for s, own in simulation.table.roles.items()},
        "shared": sum(len(result.winners) > 1 for result in results),
        "unfinished": sum(not result.finished for result in results),
        "stuck": sum(result.stuck for result in results),
        "rounds": fmean(result.rounds for result in results),
    }
    finding = finished(simulation.stuck_game(results))
    if as_json:  # with no timing, so that a seed's output is the same on any machine
        print(json.dumps(summary | {"findings": to_builtins([finding] if finding else [])}))
    else:
        drawn = sum(result.finished and not result.winners for result in results)
        _print_summary(summary, drawn, seconds)
        if finding:
            typer.secho(f"{counted(summary['stuck'], 'game')} got stuck. The shortest:", fg="red")
            print_finding(finding)
    raise typer.Exit(FINDING if finding else 0)


def _print_summary(summary: dict[str, Any], drawn: int, seconds: float) -> None:
    games, moves = summary["games"], summary["moves"]
    print(f"{counted(games, 'game')}, {moves:,} moves, {summary['rounds']:.1f} rounds a game.")
    for name, wins in summary["wins"].items():
        roles = f" ({', '.join(summary['roles'][name])})" if name in summary["roles"] else ""
        print(f"  {name}{roles} won or shared {wins} ({wins / games:.0%})")
    if drawn:
        print(f"  Nobody won {drawn} ({drawn / games:.0%})")
    if given_up := summary["unfinished"] - summary["stuck"]:
        print(f"The bots gave up {given_up} unfinished, after at most {MOST_ROUNDS} rounds.")
    print(f"{moves / seconds:,.0f} moves and {games / seconds:,.1f} games a second.")


def table_size(house: HouseRules, asked: int | None) -> int:
    return nearest_size(house) if asked is None else asked


def bots_named(name: str, house: HouseRules) -> Bots:
    if one_of(("random", "sensible"), name, "kind of bot") == "random":
        return RANDOM_BOTS
    from tutor.session.by_game import practice_bots  # noqa: PLC0415 - slow to import

    return practice_bots(house.game)


def play_all(simulation: Simulation, games: int, cores: int | None) -> list[GameResult]:
    size = -(-games // _MOST_JOBS)
    batches = [range(games)[start : start + size] for start in range(0, games, size)]
    jobs = [partial(_play, simulation, games, numbers) for numbers in batches]
    return [result for batch in on_all_cores(jobs, cores, "games") for result in batch]


def _play(simulation: Simulation, games: int, numbers: range, tell: Tell) -> list[GameResult]:
    results: list[GameResult] = []
    for number in numbers:
        results.append(simulation.play(number))
        tell(len(results), games if numbers.start == 0 else 0)  # the first job tells the total
    return results
