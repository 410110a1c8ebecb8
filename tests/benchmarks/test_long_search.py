"""The properties of tests/games, on many more games."""

import pytest

from tests.games import properties
from tests.helpers import RULESETS

pytestmark = pytest.mark.bench


@pytest.mark.parametrize("game", RULESETS)
def test_a_thousand_random_games(game, tmp_path):
    for seed in range(1000):
        properties.ledger_agrees(game, seed)
        properties.offers_match_verdicts(game, seed)
        properties.verdicts_explain_themselves(game, seed)
        if seed % 5 == 0:
            properties.saved_game_replays(game, seed, tmp_path)
