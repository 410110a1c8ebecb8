"""How well the sensible bot plays, and how long a practice game takes to answer."""

from collections import Counter
from statistics import quantiles
from time import process_time

import pytest

from tests.learn.arena import RANDOM, SENSIBLE, act, answer, dealt, held_back, table_for, winners
from tutor.games.like.rules.moves import Ally
from tutor.session.saved import saved_form

pytestmark = pytest.mark.bench
GAMES = 1_000


def results(bot):
    table, tally = table_for("like", 4), Counter()
    for seed in range(GAMES):
        seat = seed % 4
        won = winners(table, [bot if other == seat else RANDOM for other in range(4)], seed)
        tally["won alone" if won == (seat,) else "shared" if seat in won else "lost"] += 1
    return tally


def test_the_sensible_bot_beats_three_random_ones(capsys):
    sensible, control = results(SENSIBLE), results(RANDOM)
    with capsys.disabled():
        print(f"\nOf {GAMES} games, sensible: {dict(sensible)}; a random bot: {dict(control)}")
    assert sensible["won alone"] >= 0.6 * GAMES


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("like", 8, {"friends_to_end": 15}), ("phones", 30, {"cards_to_win": 99})],
)
def test_a_move_and_its_save_stay_quick_in_a_long_game(game, players, options, capsys):
    practice, times = dealt(game, players, "Sam", 0, options), []
    while not practice.over:
        start = process_time()
        if not practice.waiting:
            practice.tick()
        elif practice.proposals_to(0):
            answer(practice, True)
        elif held_back(practice):
            practice.done(0)
        else:
            # A bot that has declined an Alliance would decline it for ever.
            act(practice, next(o for o in practice.view(0).openings if o.kind is not Ally).move())
        saved_form(practice)
        times.append(1000 * (process_time() - start))
    fifth = len(times) // 5
    early, late = (quantiles(part, n=20)[-1] for part in (times[:fifth], times[-fifth:]))
    with capsys.disabled():
        print(
            f"\n{game}, {players} players, {practice.moves} moves: CPU ms at p95 "
            f"{early:.1f} in the first fifth, {late:.1f} in the last"
        )
    assert late < 5 * early
