import json
import re

import pytest
from markupsafe import escape

import tutor
from tests.helpers import HOSTILE_NAMES, RULESETS
from tests.learn.arena import act, dealt, held_back
from tests.ui.driver import Driver, Tap
from tutor.files.house_rules import HouseRules

CHEAP = {"phones": HouseRules("phones", options={"cards_to_win": 2})}


def finish(page):
    while page.frame["tick"]:
        page.tick()


def follow(page, link):
    page.go(re.search(f'href="#/([^"]*{link}[^"]*)"', page.text)[1])


@pytest.mark.parametrize("game", RULESETS)
def test_every_state_and_edge_shows_its_rules_and_an_example(game):
    page, ruleset = Driver(f"explore/{game}"), RULESETS[game]
    graph = ruleset.graph(ruleset.book(4))
    picks = [
        *graph.nodes(data="rules"),
        *((f"{a}>{b}", r) for a, b, r in graph.edges(data="rules")),
    ]
    for name, rules in picks:
        page.tap(Tap("phases", name, "", False))
        assert all(escape(ruleset.rulebook.rules[rule].text) in page.text for rule in rules)
        assert "For example" in page.text


def test_an_example_opens_at_its_move_and_comes_back_to_the_same_edge():
    page = Driver("explore/like")
    page.tap("Discussion: Countdown running")
    page.tap("a card breaks it")
    follow(page, "example")
    assert "The card breaks" in page.text
    page.go("explore/like")
    assert "When: a card breaks it." in page.text


def test_asking_the_way_gives_the_rule_and_the_path():
    page = Driver("explore/like")
    page.choose("From", "discussion.tagged")
    page.choose("To", "discussion.countdown")
    assert "Not directly." in page.text
    assert "like.challenge.accept" in page.text
    assert page.text.count('class="edge taken"') == 2


def test_the_odds_follow_the_steppers_the_tree_and_the_house_rules():
    page = Driver(
        "explore/like/odds", houses={"like": HouseRules("like", options={"ties_go_to": "tagged"})}
    )
    assert "House rule: A tied Discussion goes to the Tagged User." in page.text
    assert page.control("Ana, Likes showing: fewer").disabled
    page.tap("Ben, Likes showing: more")
    assert "Ana is losing a tie" in page.text
    page.tap("Ana, Fans left: more")
    page.tap("worth")
    assert "Back up the tree" in page.text
    page.tap("Back up the tree")
    assert "Ana is losing a tie" in page.text


def test_a_refereed_discussion_leads_to_its_own_odds():
    page = Driver("referee/new")
    game = tutor.Game("like", HOSTILE_NAMES, given={"phase": "discussion", "fans": 3})
    game.play("challenge", HOSTILE_NAMES[0], target=HOSTILE_NAMES[1], likes=1)
    page.upload(json.dumps(game.to_dict()))
    follow(page, "odds")
    assert f"{escape(HOSTILE_NAMES[1])} should answer with" in page.text
    assert "<img" not in page.text
    assert "Likes showing" not in page.text


def test_the_coach_gives_the_solvers_advice_when_it_is_yours_to_raise():
    page = Driver("practice")
    for seed in range(50):
        practice = dealt("like", 3, "Sam", seed, {})
        while not practice.waiting or practice.game.position.state != "discussion.tagged":
            if practice.game.position.round > 1 or practice.game.position.troll == "Sam":
                break
            if not practice.waiting:
                practice.tick()
            elif held_back(practice) or practice.coach(0).offer:
                break
            else:
                act(practice, practice.view(0).openings[0].move())
        if practice.waiting and practice.game.position.tagged == "Sam":
            break
    page.visit.practice = practice
    page.go("practice/game")
    assert "Cards and Allies aside, your chance to win is" in page.text
    follow(page, "odds")
    assert "Sam should answer with" in page.text


def test_what_if_answers_each_question_and_keeps_them_while_a_game_is_stepped_through():
    page = Driver("house/phones", houses=CHEAP)
    page.tap("What do these rules change?")
    finish(page)
    assert "what-if/case" not in page.text
    page.tap("Which of our worked examples change?")
    finish(page)
    for answer in ("No: all holds in", "At this table:", "Games are shorter", 'class="rt-chart"'):
        assert answer in page.text
    for link in ("differs", "allowed", "case"):
        follow(page, f"what-if/{link}")
        assert "Worked example" in page.text
        page.go("explore/phones/what-if")
        assert page.frame["tick"] is None
    page.tap("Players: more")
    page.tick()
    page.tap("Stop here")
    assert page.frame["tick"] is None
    assert "among 4" not in page.text


def test_a_file_can_be_tried_without_being_adopted():
    page = Driver("explore/like/what-if")
    page.upload("game: phones\noptions: {}", "club.yaml")
    assert "club.yaml: these house rules are for phones" in page.text
    rules = "[{id: a, text: No passing., forbid: pass_keyboard}]"
    page.upload(f"game: like\nname: {HOSTILE_NAMES[0]!r}\nrules: {rules}")
    while page.frame["tick"] and "The game cannot end" not in page.text:
        page.tick()
    assert "The game cannot end" in page.text
    assert "<img" not in page.text
    assert page.visit.own_houses == {}
    follow(page, "finding")
    assert "The game cannot end" in page.text
