"""What Like's FAQ says, on the page."""

import json

import pytest

import tutor
from tests.helpers import ROOT
from tests.ui.driver import Driver
from tests.ui.test_referee import at_the_seats, exported, in_a_discussion, seated, taps
from tutor.files.house_rules import load_house_rules

SAMPLES = ROOT / "tests/samples/format-1/late-arrivals"
BROWSER = json.loads((SAMPLES / "browser.json").read_text("utf-8"))


def with_dev_waiting():
    page = at_the_seats(in_a_discussion())
    page.choose("A late arrival", "Dev")
    page.choose("Likes in their Launch", 2)
    page.tap("Seat them next round")
    return page


def test_a_latecomer_waits_and_is_seated_when_the_next_round_begins(write):
    page = with_dev_waiting()
    page.reload()
    assert "Dev</b> is waiting" in page.text
    assert list(taps(page, "“What's up?”", "All say yes").fans) == ["Ana", "Ben", "Cho"]
    position = taps(page, "Finish the round")
    assert (list(position.fans), position.troll) == (["Ana", "Dev", "Ben", "Cho"], "Ben")
    assert (position.fans["Dev"], position.hands["Dev"]) == (2, 2)
    assert "is waiting" not in page.text
    assert "Like&#39;s FAQ" in page.text
    assert "Our ruling" not in page.text

    page.tap("Undo")
    assert "Dev</b> is waiting" in page.text
    assert taps(page, "Finish the round", "Everyone drew").hands["Dev"] == 3
    assert tutor.check(exported(page, write)).ok


def test_a_latecomer_who_has_played_and_left_is_not_seated_again():
    page = with_dev_waiting()
    taps(page, "“What's up?”", "All say yes", "Finish the round")
    at_the_seats(page).tap([b for b in page.buttons if b.description == "Leaves"][1])
    assert list(taps(page, "Everyone drew").fans) == ["Ana", "Ben", "Cho"]


def test_a_move_from_python_leaves_a_latecomer_waiting():
    game = tutor.Game("like", ["Ana", "Ben", "Cho"], given={"phase": "discussion", "fans": 2})
    table = tutor.ui.table(game)
    page = Driver.of(table)
    page.visit.referee.wait("Dev", {"likes": 2})
    game.play("challenge", "Ana", target="Ben", likes=1)
    assert "Dev</b> is waiting" in page.text
    table.game = tutor.Game("like", ["Ana", "Ben", "Cho"])
    assert "is waiting" not in page.text


def test_a_latecomer_waits_once_and_may_give_up():
    page = at_the_seats(with_dev_waiting())
    page.choose("A late arrival", "dev")
    page.tap("Seat them")
    assert "already waiting" in page.text
    page.tap("Dev is not joining")
    page.go("referee/game")
    assert "Dev" not in taps(page, "“What's up?”", "All say yes", "Finish the round").fans


def test_a_latecomer_is_seated_at_once_before_anyone_draws():
    page = seated()
    taps(page, "Ana: 3 Likes", "Ben: 3 Likes", "Cho: 1 Like")
    at_the_seats(page).choose("A late arrival", "Dev")
    assert list(taps(page, "Seat them").fans) == ["Ana", "Ben", "Dev", "Cho"]


def test_the_referee_keeps_track_of_a_card_and_of_a_reward_in_words():
    page = in_a_discussion()
    taps(page, "Ana takes an Ally", "Likes: more", "Cards if they win: more", "More")
    page.choose("Any other reward", "a biscuit")
    page.tap("Enter it")
    assert "If their side wins, Ana owes Cho 1 card." in page.text
    page.tap("“What's up?”")
    assert "Ana owes Cho: “a biscuit”" in page.text
    assert not any("All say yes" in button.description for button in page.buttons)
    position = taps(page, "Ana hands Cho 1 card", "All say yes")
    assert (position.phase, position.hands) == ("new_friends", {"Ana": 3, "Ben": 3, "Cho": 4})


def test_the_quick_ruling_says_which_cards_are_owed():
    page = Driver("quick/discussion")
    for label in ("Troll, Likes: more", "Tagged User, Losers: more", "Add an Ally on the Keyboard"):
        page.tap(label)
    for label in ("Ally 1, Likes: more", "More about the Keyboard", *["Cards promised: more"] * 5):
        page.tap(label)
    assert "Troll holds 4 cards, so cannot promise 5" in page.text
    page.tap("Cards promised: fewer")
    assert "Troll promised Ally 1 4 cards" in page.text
    assert "Like&#39;s FAQ" in page.text


@pytest.mark.parametrize("way", ["in the browser", "exported"])
def test_refereed_games_with_a_join_in_mid_round_open_to_the_same_position(way):
    page = Driver("data", BROWSER if way == "in the browser" else {})
    if way == "exported":
        page.upload((SAMPLES / "export.json").read_text("utf-8"))
    assert page.set_aside == {}
    assert page.visit.practice.moves
    page.go("referee/game")
    assert taps(page).fans == {"Ana": 1, "Eli": 2, "Ben": 3, "Cho": 3}
    assert list(taps(page, "Redo").fans) == ["Ana", "Eli", "Ben", "Cho", "Fay"]
    page.go("referee")
    page.tap("Round 1: Ana, Dev")
    assert taps(page).fans == {"Ana": 3, "Dev": 2, "Ben": 2, "Cho": 3}
    after = taps(page, "All say yes")
    page.reload()
    assert (taps(page), page.set_aside) == (after, {})


def test_an_older_saved_game_is_imported_without_the_tables_own_rules(write):
    club = write("game: like\nrules: [{id: calm, text: No Challenges., forbid: challenge}]")
    page = Driver("referee/new", houses=load_house_rules(club))
    page.upload((SAMPLES / "in-a-discussion.yaml").read_text("utf-8"))
    assert page.visit.referee.game.players == ("Ana", "Dev", "Ben", "Cho")
