"""What each game tells its picture.svg to draw."""

import tutor
from tests.helpers import THREE
from tutor.play.game import match_of
from tutor.spec import installed

TROLL, TAGGED, WINNER = "#ffd166", "#9ad5ff", "#8be0a4"


def drawn(game):
    match = match_of(game)
    spec = installed()[match.ruleset.key]
    return spec.load(spec.picture, None)(match.table, match.now)


def test_a_discussion_shows_the_sides_who_is_ahead_and_how_it_is_closing():
    profiles = {"Ana": "Supermodel", "Ben": None}
    given = {"phase": "discussion", "fans": 1, "profiles": profiles}
    game = tutor.Game("like", [*THREE, "Dev", "Eli"], given=given)
    game.play("play", "Ana", card="Double Profile", beside=True)
    quiet = drawn(game)
    assert (quiet["walls"], quiet["ahead"], quiet["news"]) == ([[], []], None, "")
    assert (quiet["middle_height"], quiet["practice"]) == (90, False)
    assert quiet["profiles"] == ["Supermodel + Double Profile", "", "", "", ""]

    game.play("challenge", "Ana", target="Ben", losers=1)
    game.play("launch", "Ben", likes=1)
    game.play("ally", "Ben", helper="Cho", likes=1)
    game.play("ally", "Ben", helper="Dev", likes=1)
    game.play("countdown", "Ana")
    game.play("whats_up", "Ben")
    game.play("timer_ends")
    busy = drawn(game)
    allies = [("Ally", TAGGED)] * 2
    assert busy["badges"] == [("Troll", TROLL), ("Tagged", TAGGED), *allies, None]
    assert [[group.seat for group in wall] for wall in busy["walls"]] == [[0], [1, 2, 3]]
    assert (busy["ahead"], busy["middle_height"]) == (1, 110)
    assert busy["news"] == "Countdown running · “What's up?”"
    assert busy["ending"].label == "Last round"
    assert "Countdown running" in game.position.svg()

    game.play("countdown_zero")
    assert drawn(game)["news"] == "Ben won the Discussion"


def test_a_finished_table_names_who_won_the_game_not_the_last_discussion():
    given = {"phase": "discussion", "fans": {"Ana": 1, "Ben": 1}, "friends": {"Cho": 2}}
    game = tutor.Game("like", THREE, given=given)
    game.play("timer_ends")
    game.play("challenge", "Ana", target="Ben", likes=1)
    game.play("launch", "Ben", losers=1)
    game.play("whats_up", "Ana")
    game.play("nothin", "Ben")
    assert drawn(game)["news"].startswith("Ana won the Discussion")
    for _ in range(3):
        game.play("next_phase", "Ana")
    game.play("pass_keyboard", "Ana")
    assert drawn(game)["news"] == "Cho won the game"


def test_only_winners_have_a_badge_at_the_end():
    like = tutor.Game("like", THREE, given={"phase": "over", "friends": {"Ben": 4}})
    phones = tutor.Game("phones", THREE, given={"cards": {"Ben": 4}})
    phones.play("draw", "Ana", type="download")
    phones.play("hold", "Ana")
    phones.play("award", round=1, target="Ben")
    assert drawn(like)["badges"] == drawn(phones)["badges"] == [None, ("Winner", WINNER), None]


def test_a_practice_card_on_the_table_is_marked():
    assert drawn(tutor.Game("like", THREE, deal=True))["practice"]
    phones = tutor.Game("phones", THREE)
    assert not drawn(phones)["practice"]
    phones.play("draw", "Ana")
    assert drawn(phones)["practice"]


def test_each_phone_is_drawn_as_it_lies():
    game = tutor.Game("phones", [*THREE, "Dev"], house_rules={"cards_to_win": 7})
    assert drawn(game)["phones"] == [""] * 4
    game.play("draw", "Ana", type="unfollow")
    game.play("respond", "Ana")
    game.play("sit_out", "Ben")
    assert drawn(game)["phones"] == ["face down", "sits out", "thinking", "thinking"]
    game.play("respond", "Cho")
    game.play("respond", "Dev")
    game.play("reveal")
    game.play("unfollow", "Ben", target="Dev")
    picture = drawn(game)
    assert picture["phones"] == ["face up", "sits out", "face up", "out"]
    assert picture["badges"] == [("Influencer", TROLL), None, None, None]
    assert (picture["turn"], picture["goal"]) == (3, 7)
    assert picture["strip"] == (("draw",), ("respond",), ("decide",))


def test_the_middle_grows_for_a_crowd():
    crowds = [tutor.Game("phones", [f"P{n}" for n in range(size)]) for size in (8, 9)]
    assert [drawn(game)["middle_height"] for game in crowds] == [90, 150]
