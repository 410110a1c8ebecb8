import re

import pytest

from tests.helpers import RULESETS
from tests.learn.simulated import BELIEFS, choice_of
from tests.ui.driver import Driver, live_widgets
from tutor.files.house_rules import HouseRules
from tutor.learn.progress import Evidence
from tutor.learn.puzzles.by_game import syllabus_of

each_game = pytest.mark.parametrize("game", RULESETS)


def puzzle_in(page):
    return page.app.screen.puzzle


def choose(page, number):
    page.tap(next(b for b in page.buttons if f"rt-key-choice-{number}" in b._dom_classes))


def answer(page, *, right):
    puzzle = puzzle_in(page)
    choose(page, next(n for n in range(len(puzzle.choices)) if (n in puzzle.right) == right))


@each_game
def test_every_puzzle_gets_a_link_of_its_own(game):
    page = Driver(f"puzzle/{game}")
    first = page.frame["route"]
    assert (first, page.frame["moved"]) == (f"puzzle/{game}/{puzzle_in(page).seed}", "replace")
    assert Driver(first).frame["announce"] == page.frame["announce"]
    answer(page, right=True)
    page.tap("Next puzzle")
    assert page.frame["moved"] == "push"
    assert page.frame["route"] != first


def test_a_puzzle_asked_again_counts_once():
    page = Driver("puzzle/like/5")
    answer(page, right=False)
    again = Driver("puzzle/like/5", page.stored)
    answer(again, right=False)
    assert again.stored == page.stored


@each_game
def test_weak_rules_come_back_labelled_as_review(game):
    page = Driver(f"puzzle/{game}")
    labelled = 0
    for _ in range(15):
        answer(page, right=False)
        page.tap("Next puzzle")
        labelled += ">Review<" in page.text
    assert labelled
    page.go(f"learn/{game}")
    assert "needs review" in page.text


@each_game
@pytest.mark.parametrize(("slips", "title"), [(1, "Ready to play!"), (2, "Nearly there")])
def test_the_ready_check_survives_reloads_and_allows_one_slip(game, slips, title):
    page = Driver(f"ready/{game}")
    for number in range(len(syllabus_of(game).check)):
        seed = puzzle_in(page).seed
        page = Driver(f"ready/{game}", page.stored, seed=number + 1)
        assert puzzle_in(page).seed == seed
        answer(page, right=number >= slips)
        page.tap("Continue")
    assert title in page.text
    assert "Go over it" in page.text
    page.go("")
    assert ("ready to play" in page.text) == (slips == 1)


def test_a_belief_is_named_and_retaught():
    page, belief = Driver("puzzle/phones"), BELIEFS["phones"]["play-waits"]
    for _ in range(20):
        choose(page, choice_of(puzzle_in(page), belief.id))
        if "You seem to think" in page.text:
            break
        page.tap("Next puzzle")
    for shown in (page.text, page.frame["announce"]):
        assert f"You seem to think that {belief.believed}" in shown
        assert belief.truth in shown
    page.go(re.search(r'href="#/([^"]+)">Go over it', page.text)[1])
    assert "Download" in page.frame["title"]
    assert belief.truth in Driver("learn/phones", page.stored).text


def house(game, **options):
    return {game: HouseRules(game, options=options)}


def test_a_puzzle_follows_the_house_rules():
    page = Driver("puzzle/phones/6", houses=house("phones", cards_to_win=1))
    assert "This follows your house rules" in page.text
    assert "by the book" not in page.text
    answer(page, right=True)
    assert "which wins the game" in page.text
    assert '<span class="rt-basis">House rule</span>' in page.text


@pytest.mark.parametrize("route", ["puzzle/phones/6", "ready/phones"])
def test_a_tap_on_a_puzzle_set_under_other_rules_is_not_graded(route):
    page = Driver(route)
    page.app.visit.own_houses = house("phones", cards_to_win=1)
    answer(page, right=False)
    assert "Not quite" not in page.text
    assert page.app.visit.progress.of("phones").record.rules == {}
    assert puzzle_in(page).position.engine_table.options.cards_to_win == 1
    answer(page, right=True)
    assert "Right." in page.text


def test_the_ready_check_drops_a_saved_question_that_no_longer_suits():
    page = Driver("ready/phones")
    for _ in range(len(syllabus_of("phones").check) - 1):
        answer(page, right=True)
        page.tap("Continue")
    assert "Upgrade" in puzzle_in(page).story
    page = Driver("ready/phones", page.stored, houses=house("phones", cards_to_win=1))
    assert "by the book" not in page.text
    answer(page, right=True)
    page.tap("Continue")
    assert "Ready to play!" in page.text


def test_puzzles_make_no_new_widgets():
    page = Driver("puzzle/like")

    def solve(count):
        for _ in range(count):
            answer(page, right=True)
            page.tap("Next puzzle")

    solve(40)
    before = live_widgets()
    solve(60)
    assert live_widgets() == before


@pytest.mark.parametrize(("goal", "shown"), [(3, "At your table it takes 3 cards"), (10, None)])
def test_the_course_page_corrects_a_belief_by_the_tables_rule(goal, shown):
    page = Driver(houses=house("phones", cards_to_win=goal))
    page.visit.progress.of("phones").record.beliefs["ten-wins"] = Evidence(9, 3, named=True)
    page.go("learn/phones")
    assert BELIEFS["phones"]["ten-wins"].truth not in page.text
    assert shown in page.text if shown else "ten cards" not in page.text


@each_game
def test_a_faultless_check_calls_for_no_review_and_leads_on_in_the_same_game(game):
    page = Driver(f"ready/{game}")
    for _ in range(len(syllabus_of(game).check)):
        answer(page, right=True)
        page.tap("Continue")
    assert f'href="#/practice/new/{game}"' in page.text
    page.go("ask")
    assert f'href="#/ask/{game}/index"' in page.text
    page.go(f"learn/{game}")
    assert "getting there" in page.text
    assert "needs review" not in page.text


def test_the_check_remembers_the_half_of_a_question_that_was_missed():
    page = Driver("ready/phones")
    first, second = puzzle_in(page).parts
    halves = enumerate(zip(first.picks, second.picks, strict=True))
    choose(page, next(n for n, (a, b) in halves if a == first.right and b != second.right))
    assert page.visit.progress.of("phones").check.missed == [second.rules[0]] != [first.rules[0]]
