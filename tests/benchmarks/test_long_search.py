"""The properties of tests/games, on many more games, and the verifier at its default depth."""

import json
from time import perf_counter

import pytest

from tests.games import properties
from tests.helpers import RULESETS, run

pytestmark = pytest.mark.bench


@pytest.mark.parametrize("game", RULESETS)
def test_a_thousand_random_games(game, tmp_path):
    for seed in range(1000):
        properties.ledger_agrees(game, seed)
        properties.offers_match_verdicts(game, seed)
        properties.verdicts_explain_themselves(game, seed)
        if seed % 5 == 0:
            properties.saved_game_replays(game, seed, tmp_path)


@pytest.mark.parametrize("game", RULESETS)
def test_the_default_verify(game):
    start = perf_counter()
    done = run("verify", game, "--json")
    found = json.loads(done.stdout)
    print(f"\nverify {game}: {found['states']:,} positions in {perf_counter() - start:.0f} s")
    assert found["holds"], found["findings"]
