import json

import pytest

from tests.helpers import HOSTILE_NAMES, RULESETS
from tests.ui.driver import Driver, live_widgets
from tutor import ui
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.learn.catalogue import course
from tutor.learn.lesson import LessonRun

QUICK = "learn/like/quick-start"
ROUTES = [f"learn/{game}/{listing.slug}" for game in RULESETS for listing in course(game)]


def lesson_in(page):
    return page.app.screen.lesson


def solve(page):
    page.tap(lesson_in(page).solution().label)
    page.tap("Continue")


@pytest.mark.parametrize("route", ROUTES)
def test_every_lesson_has_a_link_and_can_be_finished_by_its_hints(route):
    page = Driver(route)
    lesson = lesson_in(page)
    while not lesson.finished:
        for label in ("Hint", "Show the rule", "Show the answer"):
            page.tap(label)
        assert lesson.solution().label == page.frame["announce"]
        page.tap(next(b for b in page.buttons if "rt-shown" in b._dom_classes))
        page.tap("Continue")
    assert "Lesson complete" in page.text
    page.go(route.rpartition("/")[0])
    assert page.text.count('aria-label="Done"') == 1


def test_a_wrong_move_is_explained_and_announced():
    page = Driver(QUICK)
    lesson = lesson_in(page)
    while lesson.kind != "move":
        solve(page)
    page.tap(next(one.label for one in lesson.step.tries if one.expect.get("illegal")))
    assert "Not allowed" in page.text
    assert lesson.feedback.verdict.summary in page.frame["announce"]
    assert "Continue" not in [button.description for button in page.buttons]


def test_undo_takes_back_the_answer_and_then_the_step():
    page = Driver(QUICK)
    solve(page)
    page.tap(lesson_in(page).solution().label)
    for step in (2, 1):
        page.tap("Undo")
        assert f"Step {step} of" in page.text
        assert f"Step {step} of" in Driver(QUICK, page.stored).text
    assert page.control("Undo").disabled


def test_a_second_tap_on_a_button_that_has_gone_does_nothing():
    page = Driver(QUICK)
    page.tap(lesson_in(page).solution().label)
    go_on = page.control("Continue")
    page.tap(go_on)
    page.tap(go_on)
    assert "Step 2 of" in page.text


def test_any_move_can_be_tried_through_the_form(write, tmp_path):
    write("game: like\nplayers: [A, B, C]\ngiven: {}\nsteps: [{say: Go., by: A, do: draw}]")
    page = Driver("own/case.yaml", own_lessons=tmp_path)
    page.tap("Try any other move")
    page.choose("Move", "challenge")
    page.tap("Try this move")
    assert "belongs to the Discussion phase" in page.text
    page.choose("Move", "play")
    page.choose("The card's name", "Cake")
    page.tap("Try this move")
    assert "A plays “Cake”" in page.text
    page.tap("Continue")
    assert "The lesson goes another way" in page.text


def test_the_count_of_live_widgets_stays_flat_over_500_moves():
    page = Driver(QUICK)

    def play(moves):
        for _ in range(moves):
            page.tap("Start again") if lesson_in(page).finished else solve(page)

    play(len(lesson_in(page)) + 1)
    before = live_widgets()
    play(500)
    assert live_widgets() == before


def test_an_author_sees_an_edit_and_a_mistake_without_a_restart(write, tmp_path):
    lesson = "game: phones\nplayers: [A, B, C]\nsteps: [{say: First words., by: A, do: draw}]"
    write(lesson, "club/one two.yaml")
    page = Driver(own_lessons=tmp_path)
    assert 'href="#/own/club/one%20two.yaml"' in page.text
    page.go("own/club/one%20two.yaml")
    assert "First words." in page.text
    write(lesson.replace("draw", "drw"), "club/one two.yaml")
    page.go("own/club/one%20two.yaml")
    assert "one two.yaml, line 3: unknown move" in page.text
    assert str(tmp_path) not in page.text


@pytest.mark.parametrize(
    "route", ["nope", "learn/chess", "learn/like/nope", "puzzle/like/-1", "own/../case.yaml"]
)
def test_a_link_to_nothing_says_so(route, write, tmp_path):
    write("game: phones\nplayers: [A, B, C]\nsteps: [{say: Go., by: A, do: draw}]")
    (tmp_path / "lessons").mkdir()
    assert "Nothing here" in Driver(route, own_lessons=tmp_path / "lessons").text


def at_table(route, *rulings, **options):
    return Driver(route, houses={"like": HouseRules("like", options=options, rulings=rulings)})


def test_the_text_and_the_picture_give_the_clubs_price():
    page = at_table(QUICK, friend_cost=2, countdown_seconds=5)
    while "New Friends:" not in lesson_in(page).step.say:
        assert "your table" not in page.text
        solve(page)
    assert "at 2 Fans each" in page.text
    page.tap("Ana buys 2 Friends")
    assert "Ana pays 4 Fans" in page.text
    assert "3 Fans for each" not in page.text
    page.tap("Continue")
    assert lesson_in(page).game.position.fans["Ana"] == 2


def test_a_prediction_and_its_hints_have_only_the_tables_answer():
    page = at_table("learn/like/the-countdown/4", ties_go_to="tagged")
    for label in ("Hint", "Show the rule", "Show the answer"):
        page.tap(label)
    assert "The answer:</b> Ben" in page.text
    page.tap("Ana")
    assert "Not “Ana”" in page.text
    page.tap("Ben")
    assert "goes to the Troll" not in page.text


def test_a_lesson_that_cannot_hold_gives_way_to_the_house_rule():
    page = at_table("learn/like/gentlemens-agreements", agreements=False)
    assert "Step 1 of 1 · Your house rule" in page.text
    assert "There are no Gentlemen" in page.frame["announce"]
    page.tap("Continue")
    assert "We left out 4 steps" in page.text


def test_a_written_ruling_takes_the_place_of_the_steps_whose_rule_it_amends():
    ruling = WrittenRuling("hush", "Count <in> a whisper.", "like.countdown.once")
    page = at_table("learn/like/the-countdown", ruling)
    assert "not enforced:</b> Count &lt;in&gt; a whisper." in page.text
    page.tap("Continue")
    assert "Which stops the count?" in page.text


def test_house_rules_are_read_afresh_when_a_lesson_is_opened():
    page = Driver("learn/like/the-countdown")
    page.app.visit.own_houses["like"] = HouseRules("like", options={"countdown_seconds": 5})
    page.go("learn/like/the-countdown")
    assert "a Countdown of 5 seconds" in page.text


def test_a_refusal_lists_little_else_to_do():
    page = Driver("learn/like/making-allies")
    page.tap("Cho just Launches")
    assert 1 <= page.text.count("<li>") <= 3


def test_the_practice_card_note_is_spelled_out_once_in_a_verdict():
    page = Driver("learn/like/who-spoke-first")
    solve(page)
    page.tap(lesson_in(page).solution().label)
    said = page.text.partition("rt-answered")[2]
    assert (said.count("not the publisher"), said.count("(also ours)")) == (1, 1)


def test_a_lessons_own_words_stay_text(write, tmp_path):
    name = HOSTILE_NAMES[0]
    steps = [
        {"by": name, "do": "draw", "type": "like", "text": name, "say": name, "hint": name},
        {"by": HOSTILE_NAMES[1], "do": "respond"},
    ]
    lesson = {"game": "phones", "title": name, "outro": name, "players": HOSTILE_NAMES}
    write(json.dumps(lesson | {"steps": steps}))
    page = Driver("own/case.yaml", own_lessons=tmp_path)
    for label in ("Hint", "Show the rule", "Show the answer", "draw a Like card", "Continue"):
        page.tap(label)
        assert "<img" not in page.text
    assert "Lesson complete" in page.text


def test_a_failing_tap_shows_a_plain_message_logs_its_traceback_and_fails_tests(monkeypatch, capfd):
    page = Driver(QUICK)
    monkeypatch.setattr(LessonRun, "attempt", lambda *_: 1 / 0)
    with pytest.raises(AssertionError):
        page.tap(lesson_in(page).solution().label)
    assert "that did not work" in page.text
    assert "ZeroDivisionError" not in page.text + json.dumps(page.frame)
    assert "ZeroDivisionError" in capfd.readouterr().err
    monkeypatch.undo()
    solve(page)


def test_the_notebook_widgets_take_the_servers_house_rules(write, monkeypatch):
    house = write("game: phones\noptions: {cards_to_win: 7}")
    monkeypatch.setenv("RULES_TUTOR_HOUSE_RULES", str(house))

    def texts(widget):
        yield str(getattr(widget, "value", ""))
        for child in getattr(widget, "children", ()):
            yield from texts(child)

    assert "the first to 7 cards wins" in " ".join(texts(ui.lesson("phones")))


def test_setting_up_does_not_run_ahead_of_cho_and_offers_the_likeliest_wrong_hand():
    page = Driver("learn/like/setting-up")
    for _ in range(2):
        solve(page)
    assert lesson_in(page).game.position.fans["Cho"] == 0
    assert "Cho flipped only Losers." in page.text
    for _ in range(3):
        solve(page)
    assert [answer.value for answer in lesson_in(page).answers()] == [2, 3, 4, 5]
