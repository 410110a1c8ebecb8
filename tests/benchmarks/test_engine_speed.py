"""The engine beside python-chess, and the verifier's time and memory."""

import json
import os
import subprocess
import sys
from itertools import count
from random import Random
from time import perf_counter, process_time

import pytest

from tests.helpers import ROOT, command
from tutor.analysis.simulation import RANDOM_BOTS, Simulation
from tutor.files.house_rules import HouseRules, load_house_rules
from tutor.files.own_rules import gallery_of
from tutor.spec import rules_of

pytestmark = pytest.mark.bench
CHESS_MOVES = 100_000


def chess_moves_a_second():
    import chess  # noqa: PLC0415 - only `make bench` installs it

    dice, board, start = Random(0), chess.Board(), process_time()
    for _ in range(CHESS_MOVES):
        moves = list(board.legal_moves)
        if not moves or board.ply() == 200:
            board = chess.Board()
            moves = list(board.legal_moves)
        board.push(dice.choice(moves))
    return CHESS_MOVES / (process_time() - start)


def measured(*arguments):
    """The command's answer, CPU seconds with its start and its workers, wall seconds and MiB."""
    start = perf_counter()
    with subprocess.Popen(
        [command("rules-tutor"), *arguments, "--json"], stdout=subprocess.PIPE
    ) as p:
        found = json.loads(p.stdout.read())
        *_, used = os.wait4(p.pid, 0)
    mebibytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return found, used.ru_utime + used.ru_stime, perf_counter() - start, mebibytes


def test_random_like_outruns_random_chess(capsys):
    chess, ours = [], []
    for _ in range(3):
        chess.append(chess_moves_a_second())
        found, seconds, *_ = measured(
            "simulate", "like", "--players=4", "--games=200", "--bots=random"
        )
        ours.append((found["moves"] / seconds, found["games"] / seconds))
    moves, games = max(ours)
    with capsys.disabled():
        print(
            f"\nA CPU second: {moves:,.0f} moves and {games:.1f} games of Like; "
            f"{max(chess):,.0f} moves of chess. Ratio {moves / max(chess):.2f}"
        )
    assert moves >= 1.5 * max(chess)


@pytest.mark.parametrize("game", ["like", "phones"])
def test_verify_takes_less_than_780_000_chess_moves(game, capsys):
    """That is 30 s where python-chess makes 26,000 moves a second."""
    found, cpu, wall, mebibytes = measured("verify", game)
    chess = wall * chess_moves_a_second()
    with capsys.disabled():
        print(
            f"\nverify {game}: {found['states']:,} positions, {wall:.1f} s ({cpu:.1f} CPU s), "
            f"{mebibytes:.0f} MiB; as long as {chess:,.0f} moves of chess"
        )
    assert found["holds"]
    assert chess < 780_000


def test_a_deep_search_holds_a_million_positions_in_under_2_gb(capsys):
    found, _, wall, mebibytes = measured("verify", "like", "--deep")
    largest = max(table["states"] for table in found["bounds"].values())
    with capsys.disabled():
        print(
            f"\nverify like --deep: {found['states']:,} positions in {wall:.0f} s; "
            f"{mebibytes:.0f} MiB for the {largest:,} of its largest table"
        )
    assert found["holds"]
    assert largest >= 1_000_000
    assert mebibytes * 2**20 / largest < 2_000


def share_of_the_speed(game, rules):
    """The two tables play in turn, so that a busy moment slows both alike."""
    houses = HouseRules(game), HouseRules(game, rules=rules)
    simulations = [Simulation(house, 4, RANDOM_BOTS, "0") for house in houses]
    moves, seconds, games = [0, 0], [0.0, 0.0], [count(), count()]
    while min(moves) < 150_000:
        side, start = moves.index(min(moves)), process_time()
        moves[side] += simulations[side].play(next(games[side])).moves
        seconds[side] += process_time() - start
    return (moves[1] / seconds[1]) / (moves[0] / seconds[0])


@pytest.mark.parametrize("game", ["like", "phones"])
def test_ten_own_rules_keep_most_of_the_speed(game, capsys):
    share = share_of_the_speed(game, gallery_of(rules_of(game))[:10])
    with capsys.disabled():
        print(f"\n{game} with ten own rules: {share:.0%} of its moves a second")
    assert share >= 0.65


@pytest.mark.parametrize(
    ("game", "files", "least"),
    [("like", "*", 0.7), ("phones", "veto", 0.7), ("phones", "vote", 0.5), ("phones", "*", 0.4)],
)
def test_the_speed_under_the_example_rules(game, files, least, capsys):
    """A vote is a move that the book lacks, and each one counts all the votes again."""
    paths = sorted((ROOT / "examples/rules" / game).glob(f"{files}.yaml"))
    rules = tuple(rule for path in paths for rule in load_house_rules(path)[game].rules)
    share = share_of_the_speed(game, rules)
    with capsys.disabled():
        print(f"\n{game} with {files}.yaml: {share:.0%} of its moves a second")
    assert share >= least
