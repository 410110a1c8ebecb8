from urllib.parse import quote

import pytest

from tests.helpers import HOSTILE_NAMES, RULESETS
from tests.situation.tables import worked_kinds
from tests.ui.driver import Driver
from tests.ui.test_disputes import links
from tests.ui.test_referee import in_a_discussion


def asked(question, page=None):
    page = page or Driver()
    page.go("ask/like")
    page.enter("Your question", question)
    return page


def test_the_answer_follows_its_controls_and_its_position_can_be_played():
    page = asked("i have 7 fans, how many friends can i buy")
    route = page.visit.route
    assert page.frame["announce"].endswith("can buy 2 Friends.")
    page.choose("Fans in hand", "9")
    assert page.frame["announce"].endswith("can buy 3 Friends.")
    page.go(next(link for link in links(page) if "/played/" in link))
    assert not page.control("Next move").disabled
    while not page.control("Next move").disabled:
        page.tap("Next move")
    assert "3 Friends" in page.text
    page.go(route)
    page.reload()
    assert page.frame["announce"].endswith("can buy 3 Friends.")
    page.choose("Launched this round (assumed)", "no")
    assert page.frame["announce"].endswith("can buy no Friends.")
    page.choose("The question", "afford")
    assert page.frame["announce"].startswith("Yes: ")


def test_a_missing_fact_is_one_choice_from_an_answer():
    page = asked("we tied on likes, did i win")
    assert "That depends. Which of the two is the Troll?" in page.text
    page.choose("The player's side", "tagged")
    assert page.frame["announce"].startswith("No: ")


def test_a_figure_takes_the_place_of_what_was_only_implied():
    page = Driver("ask/like/kind/" + quote("kind=wins&side=troll&lead=level"))
    page.choose("Likes", "1")
    page.choose("The other side's Likes", "2")
    assert page.frame["announce"].startswith("No: ")
    page.choose("The player, or else", "ahead")
    assert page.frame["announce"].startswith("Yes: ")


def test_the_referees_game_answers_for_the_player_who_is_named():
    page = asked("can ben ask whats up", in_a_discussion())
    assert page.frame["announce"] == "No: in this game now, Ben may not ask “What's up?”."
    page.choose("The player", "Ana")
    assert page.frame["announce"].startswith("Yes: ")
    assert not page.visit.referee.game.position.must_answer
    page.tap("Answer from the question alone")
    assert "That depends" in page.text


@pytest.mark.parametrize("game", RULESETS)
def test_every_kind_reaches_an_answer_with_no_typing(game):
    page = Driver(f"ask/{game}/kinds")
    kinds = [link for link in links(page) if "/kind/" in link]
    assert len(kinds) == len(worked_kinds(game))
    for link in kinds:
        page.go(link)
        for _ in range(6):
            needed = [w for w in page.widgets if "rt-needed" in w._dom_classes]
            if needed:
                control = needed[0].children[0]
                values = [value for _, value in control.options if value]
                page.choose(control.description, values[min(3, len(values) - 1)])
        assert "That depends" not in page.text, link


def test_names_stay_text():
    page = Driver("ask/like/kind/" + quote("kind=winner&lead=level"))
    page.enter("The Troll", HOSTILE_NAMES[0])
    assert "&lt;img" in page.text
    assert "<img" not in page.text
    page.go(next(link for link in links(page) if "/played/" in link))
    assert "<img" not in page.text
