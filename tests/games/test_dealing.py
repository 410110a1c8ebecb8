"""What chance decides is written down, so that the game replays under any seed."""

import pytest

import tutor
from tests.helpers import THREE
from tutor.analysis.scenarios import read_back
from tutor.play.game import match_of
from tutor.scenario.check import replay

ONE_PROFILE = {"name": "Few", "cards": [{"name": "Owl", "kind": "profile"}]}


def replayed_under_another_seed(game):
    report = replay(read_back(game.to_dict() | {"seed": "another"}, {}))
    assert report.problems == []
    return report.game


def test_a_dealt_game_keeps_its_profiles_piles_flips_and_draws():
    game = tutor.Game("like", THREE, deal=True, given={"phase": "setup", "deck": 3, "history": 4})
    while game.position.phase == "setup":
        offer = game.offers()[0]
        game.play(offer.do, offer.by, **({"fans": 4} if offer.by else {}))
    for _ in THREE:
        game.play("draw", next(offer.by for offer in game.offers() if offer.do == "draw"))
    assert not any("fans" in verdict.move for verdict in game.log)
    assert match_of(replayed_under_another_seed(game)).now == match_of(game).now


def test_a_tie_for_first_troll_falls_on_each_of_the_tied():
    trolls = set()
    for seed in range(12):
        given = {"phase": "setup", "fans": {"Ana": 2, "Ben": 1, "Cho": 1}}
        game = tutor.Game("like", THREE, given=given, seed=seed)
        trolls.add(game.play("first_troll").move["target"])
    assert trolls == {"Ben", "Cho"}


def test_a_drawn_challenge_is_kept_by_its_text():
    game = tutor.Game("phones", THREE)
    game.play("draw", "Ana")
    assert match_of(replayed_under_another_seed(game)).now == match_of(game).now


def test_what_a_given_deck_leaves_over_is_the_history():
    position = tutor.Game("like", THREE, given={"deck": 75}).position
    assert (position.deck, position.history) == (75, 0)
    assert tutor.Game("like", THREE, given={"deck": 5}).position.history == 70


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"given": {"deck": 76}}, "'deck' needs 76 more cards, and only 75 are left."),
        ({"given": {"history": 76}}, "'history' needs 76 more cards, and only 75 are left."),
        (
            {"deal": True, "packs": [ONE_PROFILE]},
            "the packs hold too few Profiles to deal one each.",
        ),
        (
            {"given": {"phase": "setup", "profiles": {"Ana": "double profile"}}},
            "a Double Profile is never dealt at setup (like.setup.profile).",
        ),
    ],
)
def test_a_deal_that_cannot_be_made_says_why(keys, cause):
    with pytest.raises(tutor.InputError) as error:
        tutor.Game("like", THREE, **keys)
    assert error.value.cause == cause
