import pytest

from tests.ui.driver import Driver, live_widgets
from tutor.games import RULESETS
from tutor.learn.puzzles import CHECK_LENGTH

each_game = pytest.mark.parametrize("game", RULESETS)


def puzzle_in(page):
    return page.app._screen.puzzle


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
    for number in range(CHECK_LENGTH[game]):
        seed = puzzle_in(page).seed
        page = Driver(f"ready/{game}", page.stored, seed=number + 1)
        assert puzzle_in(page).seed == seed
        answer(page, right=number >= slips)
        page.tap("Continue")
    assert title in page.text
    assert "Go over it" in page.text
    page.go("")
    assert ("ready to play" in page.text) == (slips == 1)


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
