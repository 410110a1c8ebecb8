"""Nothing is lost."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tests.helpers import ROOT
from tests.ui.driver import Driver
from tests.ui.test_lesson_screen import QUICK, solve
from tutor.files.house_changes import read_changes, write_changes
from tutor.files.house_rules import load_house_rules, write_house_rules

EXPORT = (ROOT / "tests/samples/format-1/export.json").read_text("utf-8")
STORED = {part: json.dumps(json.loads(EXPORT)[part]) for part in ("progress", "game")}


def test_the_browsers_data_of_format_1_opens_whole():
    page = Driver(QUICK, STORED)
    assert "Step 3 of" in page.text
    assert page.set_aside == {}
    page.go("data")
    page.tap("Export")
    assert json.loads(page.download["text"]) == json.loads(EXPORT) | {
        "referee": None,
        "shelf": None,
    }


def test_a_tables_rules_cards_and_refereed_game_of_format_1_open_whole():
    export = (ROOT / "tests/samples/format-1/export-table.json").read_text("utf-8")
    page = Driver("data")
    page.upload(export)
    page = Driver("referee/game", page.stored)
    assert "Ana owes Cho 1 Fan" in page.text
    page.go("data")
    page.tap("Export")
    old, new = json.loads(export), json.loads(page.download["text"])
    assert new["house"]["format"] == new["cards"]["format"] == 2
    for game, house in old["house"]["games"].items():
        assert write_house_rules(page.visit.house(game)) == house
    for game, packs in old["cards"]["games"].items():
        assert list(new["cards"]["games"][game].values()) == packs
    assert old["referee"].items() <= new["referee"].items()


CLUB = {"game": "like", "name": "Friday", "options": {"friend_cost": 2, "hand_limit": 5}}
CLUB["rulings"] = [{"id": "quiet", "text": "No shouting."}, {"id": "tea", "text": "Tea at nine."}]


def club(**changes):
    return load_house_rules(CLUB | changes)


def test_house_rules_and_cards_of_format_2_open_whole():
    export = (ROOT / "tests/samples/format-2/export.json").read_text("utf-8")
    page = Driver("data", houses=club())
    page.upload(export)
    house = page.visit.house("like")
    assert (house.name, house.options) == ("Mine", {"friend_cost": 1})
    assert [ruling.id for ruling in house.rulings] == ["snacks", "quiet"]
    page.go("cards/like/p0123abcd")
    assert "Pickpocket" in page.text
    page.go("data")
    page.tap("Export")
    assert json.loads(export).items() <= json.loads(page.download["text"]).items()


def test_a_visitors_change_does_not_freeze_the_sites_other_rules():
    page = Driver("house/like", houses=club())
    page.tap("Fans for a Friend: fewer")
    page.tap("Remove ruling 2")
    assert "shouting" not in page.stored["house"]
    rulings = [*CLUB["rulings"], {"id": "new", "text": "Shoes off."}]
    later = club(options={"friend_cost": 4, "hand_limit": 6}, rulings=rulings)
    house = Driver("", page.stored, houses=later).visit.house("like")
    assert house.options == {"friend_cost": 1, "hand_limit": 6}
    assert [ruling.id for ruling in house.rulings] == ["quiet", "new"]


def test_a_change_outlasts_an_evening_on_which_the_site_agrees_with_it():
    page = Driver("house/like", houses=club())
    page.tap("By the book")
    page = Driver("house/like", Driver("house/like", page.stored).stored, houses=club())
    assert page.visit.house("like").options == {}


def test_a_whole_copy_of_format_1_follows_the_site_from_now_on():
    copy = CLUB | {"options": {"friend_cost": 1, "hand_limit": 5}}
    page = Driver("", {"house": json.dumps({"format": 1, "games": {"like": copy}})}, houses=club())
    page = Driver("", page.stored, houses=club(options={"hand_limit": 6}))
    assert page.visit.house("like").options == {"friend_cost": 1, "hand_limit": 6}


@st.composite
def house_rules(draw):
    ids = draw(st.lists(st.sampled_from(["a", "B", "c", "d"]), unique=True))
    written = [{"id": one, "text": draw(st.sampled_from("xy"))} for one in ids]
    cut = draw(st.integers(0, len(written)))
    options = st.dictionaries(st.sampled_from(["friend_cost", "hand_limit"]), st.integers(3, 4))
    given = {"name": draw(st.sampled_from(["", "Ours"])), "options": draw(options)}
    given |= {"rules": [r | {"forbid": "buy"} for r in written[:cut]], "rulings": written[cut:]}
    return replace(load_house_rules(given, "like")["like"], file=None)


@given(site=house_rules(), own=house_rules())
@settings(max_examples=150, derandomize=True, deadline=None)
def test_any_rules_come_back_from_their_changes(site, own):
    changes = json.loads(json.dumps(write_changes(site, own)))
    assert read_changes(site, changes) == own
    assert bool(changes) == (site != own)


def test_news_from_before_our_last_save_does_not_take_it_back():
    page = Driver("house/like")
    turn = page.frame["turn"]
    page.tap("Fans for a Friend: fewer")
    page.send("hello", route=None, stored={}, set_aside=[], turn=turn)
    assert page.visit.house("like").options == {"friend_cost": 2}


@pytest.mark.parametrize("route", ["ready/like", "puzzle/like"])
def test_a_widget_saves_no_progress_as_it_opens_and_its_question_outlasts_anothers(route):
    page, other = Driver.of(tutor.ui.puzzles("like", page=route)), Driver(QUICK)
    asked = page.text
    solve(other)
    page.hear_from(other)
    assert page.text == asked
    assert page.stored == other.stored


def test_an_import_leaves_the_parts_that_its_file_does_not_have():
    page = Driver("house/like")
    page.tap("Fans for a Friend: fewer")
    page.go("data")
    page.upload(f'{{"format": 1, "progress": {STORED["progress"]}}}')
    assert (page.visit.house("like").size, page.set_aside) == (1, {})
    assert json.loads(page.stored["progress"]) == json.loads(STORED["progress"])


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
    other.hear_from(one)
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
