import json

import pytest

from tests.ui.driver import Driver
from tutor.learn.puzzles.skills import note
from tutor.learn.refresher import DAYS_AWAY, QUESTIONS

DAY, START = 86_400, 1e9
OFFER = "#/refresher/like"


def after(days, stored, route="", seed=0):
    return Driver(route, stored, now=START + days * DAY, seed=seed)


def answer_rightly(page):
    puzzle = page.app.screen.puzzle
    page.tap(puzzle.choices[min(puzzle.right)].replace("; ", ";\n"))
    return puzzle


def test_it_is_offered_only_after_some_days_and_only_in_the_game_that_was_learned():
    page = Driver("learn/like/quick-start", now=START)
    assert OFFER not in after(30, page.stored).text
    page.tap(page.app.screen.lesson.solution().label)
    assert OFFER not in after(DAYS_AWAY - 1, page.stored).text
    for route in ("", "learn/like"):
        assert OFFER in after(DAYS_AWAY, page.stored, route).text
    assert "#/refresher/phones" not in after(DAYS_AWAY, page.stored).text


@pytest.mark.parametrize("seed", range(3))
def test_it_asks_what_was_missed_and_then_what_was_met_longest_ago(seed):
    page = Driver(now=START)
    record, today = page.visit.progress.of("like").record, page.visit.today
    note(record, ["like.setup.troll", "like.friends.cost"], True, today)
    note(record, ["like.alliance.reward-limit"], False, today)
    note(record, ["like.round.next-troll"], True, today - 9)
    note(record, ["like.countdown.break"], True, today - 5)
    page.go("learn")
    asked = []
    for _ in range(QUESTIONS):  # with a reload before each
        assert OFFER in after(7, page.stored).text
        page = after(7, page.stored, "refresher/like", seed)
        asked.append(answer_rightly(page).rules)
    page.tap("Continue")
    assert "like.alliance.reward-limit" in asked[0]
    assert "like.round.next-troll" in asked[1]
    assert "like.countdown.break" in asked[2]
    assert "You got 4 of 4 right" in page.text
    assert OFFER not in after(7, page.stored).text
    assert after(14, page.stored, "refresher/like").app.screen.asking


def test_progress_that_was_saved_without_days_counts_as_long_ago():
    record = {"rules": {"like.web.help": {"level": 1.0, "seen": 2, "weak": False}}}
    stored = {"progress": json.dumps({"format": 1, "games": {"like": {"record": record}}})}
    assert OFFER in Driver("", stored).text
    assert "like.web.help" in Driver("refresher/like", stored).app.screen.puzzle.rules
