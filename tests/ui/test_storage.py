"""Nothing is lost."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import ROOT
from tests.ui.driver import Driver
from tests.ui.test_lesson_screen import QUICK, solve

EXPORT = (ROOT / "tests/samples/format-1/export.json").read_text("utf-8")
STORED = {part: json.dumps(json.loads(EXPORT)[part]) for part in ("progress", "game")}


def test_the_browsers_data_of_format_1_opens_whole():
    page = Driver(QUICK, STORED)
    assert "Step 3 of" in page.text
    assert page.set_aside == {}
    page.go("data")
    page.tap("Export")
    assert json.loads(page.download["text"]) == json.loads(EXPORT) | {"referee": None}


def test_a_tables_rules_cards_and_refereed_game_of_format_1_open_whole():
    export = (ROOT / "tests/samples/format-1/export-table.json").read_text("utf-8")
    page = Driver("data")
    page.upload(export)
    page = Driver("referee/game", page.stored)
    assert "Ana owes Cho 1 Fan" in page.text
    page.go("data")
    page.tap("Export")
    assert json.loads(page.download["text"]) == json.loads(export)


def test_nothing_is_stored_before_the_browser_has_said_what_it_holds():
    app = type(Driver().app)(Driver(QUICK).app.visit)
    app.visit.progress.of("like").solved = 1
    app.hear({"type": "go", "route": ""})
    assert "store" not in app.bridge.frame


def test_visitors_share_nothing():
    first, second = Driver(QUICK), Driver(QUICK)
    solve(first)
    second.go(QUICK)
    assert ("Step 1 of" in second.text, second.stored) == (True, {})


def test_another_tabs_progress_is_taken_over_not_overwritten():
    one, other = Driver(QUICK), Driver("learn/phones/quick-start")
    solve(one)
    other.send("hello", route=None, stored=one.stored, set_aside=[])
    solve(other)
    assert set(json.loads(other.stored["progress"])["games"]) == {"like", "phones"}


@pytest.mark.parametrize("part", STORED)
@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: text.replace('"format": 1', '"format": 2'),
        lambda text: text.replace('"like"', "7"),
        lambda text: "null",
        lambda text: "[" * 100_000,
    ],
)
def test_damaged_data_is_set_aside_and_spares_the_rest(part, damage):
    damaged = damage(STORED[part])
    page = Driver("", STORED | {part: damaged})
    assert list(page.set_aside.values()) == [damaged]
    assert "has been set aside" in page.text
    other = next(name for name in STORED if name != part)
    assert json.loads(page.stored[other]) == json.loads(STORED[other])


def test_an_import_sets_aside_what_it_replaces_and_that_can_be_imported_back():
    page = Driver("learn/phones/quick-start")
    solve(page)
    before = page.stored["progress"]
    page.go("data")
    page.upload("\ufeff" + EXPORT)
    assert json.loads(page.stored["game"]) == json.loads(STORED["game"])
    page.upload(next(iter(page.set_aside.values())))
    assert page.stored == {"progress": before, "game": None}


@pytest.mark.parametrize(
    "text", ["", "{}", EXPORT[:-9], EXPORT.replace('"draw"', '"drw"'), "9" * 9999]
)
def test_a_refused_import_changes_nothing(text):
    page = Driver(QUICK)
    solve(page)
    before = dict(page.stored)
    page.go("data")
    page.upload(text)
    assert "not imported" in page.text
    assert (page.stored, page.set_aside) == (before, {})


def leaves(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, key))


@given(data=st.data())
@settings(max_examples=30)
def test_no_mangled_progress_breaks_a_page(data):
    progress = holder = json.loads(STORED["progress"])
    *path, last = data.draw(st.sampled_from(list(leaves(progress))[1:]))
    for key in path:
        holder = holder[key]
    holder[last] = data.draw(st.sampled_from([None, -1, 0, 10**6, 1e308, "x", ["x"], {}, True]))
    page = Driver("", {"progress": json.dumps(progress)})
    for route in ("learn/like", QUICK, "puzzle/like", "ready/like"):
        page.go(route)
        assert "<h1" in page.text


def test_the_other_refereed_games_of_format_1_open_whole():
    saved = (ROOT / "tests/samples/format-1/other-refereed-games.json").read_text("utf-8")
    page = Driver("referee", {"shelf": saved})
    page.tap("Round 1: Ana, Ben and Cho")
    assert json.loads(page.stored["referee"]) == json.loads(saved)["games"][0]["saved"]
