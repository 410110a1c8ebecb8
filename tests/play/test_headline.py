import re
from random import Random

import pytest

import tutor
from tests.helpers import SCENARIOS, THREE
from tests.own_rules.random_rules import random_rules
from tests.random_play import instance, playout
from tutor.engine.headline import MOST_WORDS
from tutor.play.game import match_of
from tutor.scenario.check import check_each

EIGHT = ["Mary Ann", "Mary Jo", "Dr. No", "Jo Jo", "Van Dyke", "St. John", "Li Na", "El Cid"]
HOLDINGS = ("fans", "friends", "hands")


def names(verdict, player):
    return re.search(rf"(?<!\w){re.escape(player)}(?!\w)", verdict.headline)


def assert_states_the_result(before, verdict):
    """What must be named is read from the positions, and not from the verdict's events."""
    text, after, move = verdict.headline, verdict.position, verdict.move
    assert len(text.split()) <= MOST_WORDS, text
    assert re.search(r"[.?”]$", text), text
    assert not re.search(r"None|[{}\[\]]", re.sub(r"“.*?”|{by} \[x]", "", text)), text
    if not verdict.legal or move["do"] in ("join", "leave"):
        return
    named = set(after["winners"]) - set(before["winners"])
    ended = after.get("discussion_winner") and not before["discussion_winner"]
    if ended:
        named.add(after["discussion_winner"])
    if "cards" in after and verdict.basis != "house_rule":
        named.update(p for p, cards in after["cards"].items() if cards > before["cards"][p])
    if move["do"] in ("play", "activate") and not ended and verdict.basis != "house_rule":
        named.update(p for key in HOLDINGS for p in after[key] if after[key][p] != before[key][p])
    assert [player for player in named if not names(verdict, player)] == [], text


@pytest.mark.parametrize("key", ["like", "phones"])
def test_in_random_games_with_wild_moves(key):
    for seed in range(12):
        for game, move in playout(key, seed):
            assert_states_the_result(game.position, game.judge(**move))


@pytest.mark.parametrize("key", ["like", "phones"])
@pytest.mark.parametrize("rules", [0, 4])
def test_in_whole_games_of_eight_with_long_names(key, rules):
    won = 0
    for seed in range(4):
        rng = Random(seed)
        short = {"friends_to_end": 1} if key == "like" else {"cards_to_win": 2}
        house = {"options": short, "rules": random_rules(key, rng, rules)}
        game = tutor.Game(key, EIGHT, house_rules=house, seed=seed, deal=True)
        for _ in range(400):
            if not (offers := game.offers()) or game.position["winners"]:
                break
            if rng.random() < 0.8:
                offers = [offer for offer in offers if not offer.aside] or offers
            assert_states_the_result(game.position, game.play(**instance(rng.choice(offers), rng)))
        won += bool(game.position["winners"])
    assert won


def test_in_every_scenario_and_a_refusal_keeps_its_reason():
    for report in check_each([SCENARIOS], None):
        for verdict in (step.verdict for step in report.steps):
            assert_states_the_result(verdict.before, verdict)
            assert verdict.legal or verdict.headline.startswith(verdict.summary)


def discussion(players, likes):
    game = tutor.Game("like", players, given={"phase": "discussion", "fans": 5})
    game.play("challenge", by=players[0], target=players[1], likes=likes)
    game.play("launch", by=players[1], likes=1, losers=2)
    return game


def test_a_card_that_ends_a_discussion():
    card = {"by": "Ana", "do": "play", "effects": [{"do": "end_discussion"}]}
    moves = [card, {"by": "Ben", "do": "launch", "likes": 2}]
    assert discussion(THREE, 2).play("queue", moves=moves).headline == (
        "Ana plays a card, which ends the Discussion before Ben can Launch. "
        "Ana wins the Discussion, 2 Likes to 1, and takes 3 Fans."
    )


def test_a_tie_says_who_wins_one_and_the_rest_is_one_tap_away():
    game = discussion(THREE, 1)
    game.play("whats_up", by="Ana")
    verdict = match_of(game).play("nothin", by="Ben")
    assert verdict.headline == verdict.to_dict()["headline"]
    assert verdict.headline.endswith(
        "a tie goes to the Troll: Ana wins the Discussion, and takes 3 Fans."
    )
    shown, folded = verdict.html().split("<details>")
    assert ("takes back" in shown, "takes back" in folded) == (False, True)


def test_a_tie_with_no_likes():
    game = tutor.Game("like", THREE, given={"phase": "discussion", "fans": 5})
    game.play("challenge", by="Ana", target="Ben", losers=1)
    said = game.play("launch", by="Ben", losers=1).headline
    assert said.endswith("Neither Wall shows a Like, and a tie goes to Ana.")


def test_a_card_that_touches_everyone_differently_and_ends_the_discussion_names_them_all():
    gains = [{"do": "gain_fans", "who": name, "count": n + 1} for n, name in enumerate(EIGHT)]
    verdict = discussion(EIGHT, 2).play("play", "Li Na", effects=[*gains, {"do": "end_discussion"}])
    assert all(names(verdict, player) for player in EIGHT)
    assert "Mary Ann wins" in verdict.headline
    assert len(verdict.headline.split()) <= MOST_WORDS


def test_what_changed_hands_comes_before_a_fuller_wording():
    given = {"phase": "discussion", "fans": 5, "profiles": {"Ben": "Good Sport"}}
    game = tutor.Game("like", THREE, given=given, packs=["practice"])
    game.play("challenge", by="Ana", target="Ben", likes=1)
    game.play("launch", by="Ben", likes=1, losers=2)
    game.play("whats_up", by="Ana")
    assert game.play("nothin", by="Ben").headline == (
        "Ben answers “Nothin”. Ana wins the tie as the Troll, and takes 3 Fans. "
        "Ben's “Good Sport” (our practice card) takes effect. Ben gains 1 Fan."
    )


def test_a_held_download_and_its_upgrade():
    game = tutor.Game("phones", THREE, given={"round": 2, "upgrades": 1})
    game.play("draw", by="Ana", type="download")
    game.play("hold", by="Ana")
    assert game.play("award", target="Cho", round=2).headline == (
        "Cho wins the Download held since round 2, with 1 Upgrade, and now has 2 cards."
    )
