"""Ask and the quick rulings on the page."""

import re
from html import unescape

import pytest

from tests.helpers import HOSTILE_NAMES, RULESETS
from tests.ui.driver import Driver
from tutor.files.house_rules import HouseRules


def links(page):
    return [unescape(link) for link in re.findall(r'href="#/(ask/[^"]+)"', page.text)]


def test_a_question_leads_to_its_rule_played_out_and_back():
    page = Driver("ask")
    page.enter("Your question", "who wins a tie / draw in a fight?")
    asked = page.visit.route
    assert "Result of the Discussion" in page.text
    page.go(next(link for link in links(page) if "/example/" in link or "/played/" in link))
    assert "won the Discussion" not in page.text
    while not page.control("Next move").disabled:
        page.tap("Next move")
    assert "a tie goes to the Troll" in page.text
    assert "· Who wins a Discussion" in page.text
    assert links(page) == [asked]


def test_an_example_that_house_rules_contradict_says_so():
    route = "ask/phones/example/" + "house-rule-one-upgrade-a-win"
    assert "goes otherwise" not in Driver(route).text
    house = HouseRules("phones", options={"cards_to_win": 1, "influencer_plays": False})
    route = "ask/phones/example/" + "house-rule-skip-both"
    assert "goes otherwise" in Driver(route, houses={"phones": house}).text


@pytest.mark.parametrize("game", RULESETS)
def test_every_rule_in_the_index_and_each_suggestion_opens(game):
    page = Driver(f"ask/{game}/index")
    rules = [link for link in links(page) if "/rule/" in link]
    assert len(rules) == len(RULESETS[game].rulebook.rules)
    page.go(f"ask/{game}")
    for link in [*rules, *(link for link in links(page) if "/q/" in link)]:
        page.go(link)
        assert "See it played" in page.text, link


@pytest.mark.parametrize("question", [*HOSTILE_NAMES, "", "\ud800 x", "a" * 10**6], ids=range(6))
def test_any_question_is_answered_on_the_page(question):
    page = Driver("ask/phones")
    page.enter("Your question", question)
    assert page.frame["announce"]
    assert "<img" not in page.text


def test_both_readings_are_shown_and_one_is_kept_as_a_house_rule():
    page = Driver("quick/unfollow")
    for label in ("Seat 4", "Seat 2"):
        page.tap(label)
    assert "Seat 4 picks the winner" in page.frame["announce"]
    assert "Seat 2 picks the winner" in page.text
    page.tap("Keep as our house rule: If either")
    assert "Seat 2 picks the winner" in page.frame["announce"]
    assert Driver("", page.stored).visit.house("phones").options == {"last_two": "skip_both"}


def test_the_calculator_asks_about_friends_only_when_asked_whether_the_game_ends():
    page = Driver("quick/discussion")
    for label in ("Troll, Likes: more", "Tagged User, Losers: more"):
        page.tap(label)
    assert "Friends: more" not in page.text
    page.tap("does the game end")
    assert "The game goes on" in page.text
    assert "Other player 1, Fans off the Wall" not in page.text
    for label in ["Troll, Friends: more"] * 3 + ["Troll, Fans off the Wall: more"]:
        page.tap(label)
    assert "The game can end" in page.text


def test_the_calculator_gives_the_reward_limit_and_who_may_buy():
    page = Driver("quick/discussion")
    for label in ("Troll, Likes: more", *["Tagged User, Losers: more"] * 3):
        page.tap(label)
    assert re.findall(r"Reward limit now: (\d+)", page.text) == ["3", "1"]
    assert "May buy Friends:</b> Troll and Tagged User." in page.text


def test_who_declared_first_and_an_alliance_in_a_dead_heat():
    page = Driver("quick/declared")
    page.tap("Card")
    page.tap("Alliance")
    assert page.frame["announce"] == "Troll's card, then Tagged User's Alliance."
    page.tap("All at once")
    assert page.frame["announce"] == "Tagged User's Alliance, then Troll's card."


def test_the_setup_card_changes_at_seven_players():
    page = Driver("quick/setup")
    assert "Fans to Launch: 4" in page.frame["announce"]
    for _ in range(3):
        page.tap("Players: more")
    assert "Fans to Launch: 3" in page.frame["announce"]
    assert "Friends to end: 3" in page.frame["announce"]


def test_the_glossary_gives_slang_and_leads_to_the_rule():
    page = Driver("ask/phones/glossary")
    assert "Also said: judge" in page.text
    assert "ask/phones/rule/phones.influencer.next" in links(page)


def test_a_countdown_runs_to_zero_unless_a_card_breaks_it():
    page = Driver("quick/countdown")
    page.tap("Troll counts")
    page.tick()
    assert 'aria-label="9 seconds"' in page.text
    page.tap("Card played")
    assert page.control("Troll counts").disabled
    page.tap("Tagged User counts")
    while page.frame["tick"]:
        page.tick()
    assert page.frame["announce"] == "Zero: the Discussion is over"


def test_a_tie_with_an_ally_on_each_side_takes_ten_taps_from_the_first_screen():
    page = Driver("quick/discussion")  # two taps
    for label in (
        "Troll, 2 Likes and 1 Loser",
        "Tagged User, 1 Like and 2 Losers",
        "Add an Ally on the Keyboard",
        "Ally 1, 1 Like and 1 Loser",
        "Ally 1, promised 3",
        "Add an Ally on the Tag Wall",
        "Ally 2, 2 Likes and 0 Losers",
        "Ally 2, promised 2",
    ):
        page.tap(label)
    assert "Troll takes back 3 Fans and gains 2." in page.text
    assert "Ally 1 takes back 2 Fans and gains 3." in page.text
