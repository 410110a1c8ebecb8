"""The slowest tap or tick of the what-if page, beside python-chess."""

from time import process_time

import pytest

from tests.benchmarks.test_engine_speed import chess_moves_a_second
from tests.own_rules.clubs import house_with
from tests.ui.driver import Driver

pytestmark = pytest.mark.bench

DOUBLING = (
    "after: [draw, challenge, launch, next_phase, buy, pass_keyboard, whats_up], each: player, "
    "effects: [{do: gain_fans, who: player, count: player.fans}]"
)


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("like", DOUBLING),
        ("like", "forbid: draw, when: [times_this_game >= 60]"),
        ("phones", "forbid: draw, when: [players >= 25, times_this_game >= 1]"),
    ],
    ids=["many Fans", "a long stuck game", "a large table"],
)
def test_no_tap_takes_as_long_as_26_000_chess_moves(game, rule, capsys):
    """That is a second where python-chess makes 26,000 moves a second."""
    page, seconds = Driver(f"explore/{game}/what-if", houses={game: house_with(game, rule)}), []

    def timed(action, *arguments):
        start = process_time()
        action(*arguments)
        seconds.append(process_time() - start)

    while "Searching for faults" in page.text:
        timed(page.tick)
    timed(page.tap, "Which of our worked examples change?")
    for _ in range(100):
        if page.frame["tick"]:
            timed(page.tick)
    timed(page.go, f"explore/{game}/what-if/finding/0")
    with capsys.disabled():
        print(f"\nThe slowest of {len(seconds)} taps took {max(seconds):.2f} CPU s")
    assert max(seconds) * chess_moves_a_second() < 26_000
