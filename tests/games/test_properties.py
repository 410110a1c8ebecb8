import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.games import properties
from tests.helpers import RULESETS

pytestmark = pytest.mark.parametrize("game", RULESETS)
seeds = given(seed=st.integers(0, 2**32))


@seeds
@settings(max_examples=40)
def test_fans_and_cards_agree_with_a_ledger_of_the_events(game, seed):
    properties.ledger_agrees(game, seed)


@seeds
@settings(max_examples=25)
def test_every_offer_is_accepted_and_every_accepted_move_was_offered(game, seed):
    properties.offers_match_verdicts(game, seed)


@seeds
@settings(max_examples=25)
def test_every_verdict_explains_itself_and_none_falls_off_the_graph(game, seed):
    properties.verdicts_explain_themselves(game, seed)


@seeds
@example(seed=30)  # draws a later copy of a card, after a reshuffle
@settings(max_examples=15)
def test_a_saved_game_replays_to_the_same_position_under_any_seed(game, seed, tmp_path):
    properties.saved_game_replays(game, seed, tmp_path)
