import json

import ipywidgets
import pytest

from tests.helpers import HOSTILE_NAMES
from tutor import ui
from tutor.learn.lesson import Lesson


def visible(widget):
    if widget.layout.display != "none":
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)


def text(app):
    return " ".join(w.value for w in visible(app) if isinstance(w, ipywidgets.HTML))


def control(app, label):
    return next(w for w in visible(app) if label in getattr(w, "description", ""))


def tap(app, label):
    """Unlike `click()`, this respects a disabled button and fails with a failing callback."""
    button = control(app, label)
    assert not button.disabled
    button.click()
    assert "did not work" not in text(app)


def test_a_wrong_move_a_right_one_and_undo():
    app = ui.lesson("phones")
    tap(app, "Ben draws")
    assert "Not allowed" in text(app)
    assert "Step 1 of" in text(app)
    tap(app, "Ana draws")
    assert "Step 2 of" in text(app)
    tap(app, "Undo")
    assert "Step 1 of" in text(app)
    assert control(app, "Undo").disabled


def test_any_move_can_be_tried_through_the_form():
    app = ui.lesson("like")
    control(app, "Move").value = "challenge"
    tap(app, "Try this move")
    assert "needs &#39;target&#39;" in text(app)
    control(app, "Target").value = "Ben"
    control(app, "Fans").value = 1
    tap(app, "Try this move")
    assert "belongs to the Discussion phase" in text(app)

    control(app, "Move").value = "discard"
    tap(app, "Try this move")
    assert "Exploring" in text(app)
    tap(app, "Back to the lesson")
    assert "Step 1 of" in text(app)


def test_the_site_keeps_a_lessons_place_and_makes_no_new_widgets():
    app = ui.site()
    tap(app, "A whole round")
    tap(app, "Ana draws 2")
    live = len(ipywidgets.widgets.widget._instances)
    tap(app, "Lessons")
    tap(app, "A whole round")
    assert "Step 2 of" in text(app)
    tap(app, "Ana Challenges Ben with 2")
    assert len(ipywidgets.widgets.widget._instances) == live


def test_the_site_takes_house_rules_from_the_server(write, monkeypatch):
    house = write("game: like\noptions: {friend_cost: 2}")
    monkeypatch.setenv("RULES_TUTOR_HOUSE_RULES", str(house))
    app = ui.site()
    tap(app, "A whole round")
    assert "A Friend costs 2 Fans." in text(app)


def test_a_lessons_own_words_stay_text(write):
    name = HOSTILE_NAMES[0]
    step = {"by": name, "do": "draw", "type": "like", "text": name, "say": name}
    steps = [step, {"by": HOSTILE_NAMES[1], "do": "respond"}]
    lesson = {"game": "phones", "title": name, "outro": name, "players": HOSTILE_NAMES}
    app = ui.lesson(write(json.dumps(lesson | {"steps": steps})))
    assert "<img" not in text(app)
    tap(app, "draw a Like card")
    assert "Lesson complete" in text(app)
    assert "<img" not in text(app)


def test_a_failing_button_shows_a_plain_message(monkeypatch, capfd):
    app = ui.lesson("phones")
    monkeypatch.setattr(Lesson, "attempt", lambda *_: 1 / 0)
    with pytest.raises(AssertionError):
        tap(app, "Ana draws")
    assert "did not work" in text(app)
    assert "ZeroDivisionError" not in text(app)
    assert "ZeroDivisionError" in capfd.readouterr().err
