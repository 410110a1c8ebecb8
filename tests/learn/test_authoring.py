"""What an author can write: steps with no move, feedback, Markdown, a course, and drafts."""

import json
import re
from os.path import getsize

import pytest

import tutor
from tests.helpers import HOSTILE_NAMES, RULESETS, SCENARIOS, THREE
from tests.ui.driver import Driver
from tests.ui.test_referee import in_a_discussion
from tutor import ui
from tutor.draw.prose import prose
from tutor.learn.catalogue import open_lesson
from tutor.play.game import match_of

TOP = {"game": "phones", "players": THREE}
DRAW = {"by": "Ana", "do": "draw", "type": "like"}
ANSWERS = ["Ben", {"label": "The host", "right": True, "feedback": "As *always*."}]
PNG = b"\x89PNG\r\n"


def test_a_lesson_is_read_answered_and_played_with_the_authors_feedback():
    wrong = {"by": "Ben", "do": "draw", "expect": {"illegal": True}, "feedback": "Not Ben."}
    choices = [{"value": 1, "feedback": "Count again."}, 2]
    steps = [
        {"say": "**Welcome**"},
        {"say": "Who tidies up?", "answers": ANSWERS},
        DRAW | {"say": "Begin.", "label": "Ana draws", "try": [wrong | {"label": "Ben draws"}]},
        *({"by": name, "do": "respond"} for name in THREE[1:]),
        {"say": "Everyone is ready."},
        {"do": "reveal"},
        {
            "say": "Round?",
            "by": "Ana",
            "do": "pick",
            "target": "Ben",
            "predict": "round",
            "choices": choices,
        },
        {"say": "Goodbye."},
    ]
    page = Driver.of(widget := ui.lesson(TOP | {"steps": steps}))
    assert "<strong>Welcome</strong>" in page.text
    page.tap("Continue")
    page.tap("Ben")
    assert "answer is “The host”." in page.text
    assert "As <em>always</em>." in page.text
    page.tap("The host")
    assert "As <em>always</em>." in page.text
    assert "the author's word, not the engine's" in page.text
    page.tap("Continue")
    page.tap("Ben draws")
    assert "Not Ben." in page.text
    page.tap("Ana draws")
    page.tap("Continue")
    assert "Cho" in page.text.split("Meanwhile")[1].split("Everyone is ready")[0]
    page.tap("Continue")
    page.tap("1")
    assert "Count again." in page.text
    page.tap("2")
    page.tap("Continue")
    page.tap("Undo")
    assert widget.step == 5
    widget.step = 6
    page.tap("Continue")
    assert widget.done


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"say": "?", "answers": ["A", "B"]}, "marked 'right: true'"),
        ({"say": "?", "answers": ANSWERS[1:]}, "2 to 12 different answers"),
        ({"say": "?", "anwsers": ANSWERS}, "Did you mean 'answers'"),
        ({"answers": ANSWERS}, "needs 'say'"),
        ({"say": "?", "by": "Ana"}, "'do' is missing"),
        ({"say": "?", "answers": ANSWERS, "by": "Ana"}, "a step with no move: 'by'"),
    ],
)
def test_a_step_that_is_not_understood_says_why(step, cause):
    with pytest.raises(tutor.InputError, match=cause):
        ui.lesson(TOP | {"steps": [step]})


def test_markdown_shows_the_folders_pictures_and_fetches_nothing(write, tmp_path):
    write(PNG, "club/our box.png")
    write(PNG, "secret.png")
    write("secret", "club/notes.txt")
    folder = tmp_path / "club"
    assert '<img src="data:image/png;base64,iVBORw0K" alt="Box">' in prose(
        "![Box](<our box.png>)", folder
    )
    for name in (
        "../secret.png",
        tmp_path / "secret.png",
        "notes.txt",
        "https://a.test/b.png",
        "//a.test/b.png",
        "%00",
    ):
        html = prose(f"![x]({name})", folder)
        assert "<img" not in html
        assert "not shown" in html


@pytest.mark.parametrize(
    "text",
    [
        *HOSTILE_NAMES,
        "<script>1</script>",
        "[a](javascript:alert(1))",
        "[a](JaVa&#9;Script:x)",
        "[a](data:text/html,x)",
        "[a](other.ipynb)",
        "[a](//a.test)",
    ],
)
def test_raw_html_stays_text_and_an_unsafe_link_is_no_link(text):
    assert "<" not in prose(text).removeprefix("<p>").removesuffix("</p>\n")


def test_a_safe_link_is_one():
    assert 'href="https://a.test" target="_blank" rel="noopener noreferrer"' in prose(
        "[a](https://a.test)"
    )
    assert 'href="#/ask"' in prose("[a](#/ask)")


def test_a_clubs_lessons_are_a_course(write, tmp_path):
    for number, title in ((10, "Last"), (2, "First")):
        head = {"title": title, "intro": f"About {title}", "minutes": 3}
        write(json.dumps(TOP | {"steps": [{"say": "Hello."}]} | head), f"{number}-allies.json")
    write("game: phones\noptions: {cards_to_win: 3}", "house.yaml")
    page = Driver(own_lessons=tmp_path)
    assert page.text.index("About First") < page.text.index("3 min") < page.text.index("About Last")
    assert "house.yaml" not in page.text
    page.go("own/2-allies.json")
    page.tap("Continue")
    assert 'href="#/own/10-allies.json">Next: Last' in page.text
    assert "rt-table" not in page.text
    page = Driver.of(ui.lessons(tmp_path), page.stored)
    assert 'aria-label="Done"' not in page.text  # another folder may have the same names
    page.go("own/2-allies.json")
    page.tap("Continue")
    page.go("own")
    assert page.text.count('aria-label="Done"') == 1
    assert '10-allies.json">Go on with the course' in page.text


@pytest.mark.parametrize("name", RULESETS)
def test_a_game_from_any_move_on_is_a_sound_case_and_a_sound_lesson(name, tmp_path):
    game = tutor.load(max((SCENARIOS / name / "games").glob("*.yaml"), key=getsize))
    for start in range(1, len(game.log) + 1, 11):
        game.save(case := tmp_path / "case.json", start=start)
        game.save(lesson := tmp_path / "lesson.json", start=start, lesson=True)
        assert dict(tutor.check(case).require()[0].game.position) == dict(game.position)
        assert dict(open_lesson(lesson).game.position) == dict(match_of(game).log[start - 1].before)
    assert len(tutor.load(case).log) < len(game.log)
    with pytest.raises(tutor.InputError, match="no move 0"):
        game.to_dict(start=0)


def test_the_referee_and_practice_save_from_the_move_that_is_chosen(write):
    page = in_a_discussion()
    page.go("referee/save")
    page.choose("From this move on", len(page.visit.referee.game.log))
    page.tap("Save as a draft lesson")
    assert len(open_lesson(write(page.download["text"]))) == 1
    page = Driver("practice/like")
    page.tap("Start the game")
    while not page.visit.practice.game.log:
        page.tick() if page.frame["tick"] else page.tap(page.buttons[-1])
    assert "#/practice/save" in page.text
    page.go("practice/save")
    page.tap("Save as a scenario")
    assert tutor.check(write(page.download["text"])).ok


def test_a_course_with_a_missing_picture_is_refused(write, tmp_path):
    write(json.dumps(TOP | {"steps": [{"say": "![Box](nope.png)"}]}))
    with pytest.raises(tutor.InputError, match="the folder has no picture nope"):
        ui.lessons(tmp_path)


@pytest.mark.parametrize("step", ["say: ![Box](a.png)", "say: **Hello**", "{say: Yes, well done.}"])
def test_text_that_needs_quotes_says_so(step, write):
    with pytest.raises(tutor.InputError, match="Put quotes round"):
        ui.lesson(write(f"game: phones\nplayers: [A, B, C]\nsteps:\n  - {step}"))


def test_a_case_fails_once_the_clubs_rules_change_its_result(tmp_path):
    game = tutor.Game("like", THREE, given={"phase": "new_friends", "fans": 3, "launched": ["Ana"]})
    game.play("buy", by="Ana")
    game.save(case := tmp_path / "case.yaml", start=1)
    assert tutor.check(case).ok
    assert re.search(
        r"line \d+, at the end", tutor.check(case, house_rules={"friend_cost": 1}).problems[0]
    )
