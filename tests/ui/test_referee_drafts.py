"""The referee's unfinished forms: each belongs to one game, and no button drops one."""

import json

from tests.ui.driver import Driver
from tests.ui.test_likes_faq import BROWSER
from tests.ui.test_referee import at_the_seats, in_a_discussion, seated, taps


def test_seating_someone_applies_the_names_typed_beside_it():
    page = at_the_seats(seated())
    page.choose("Seat 3", "Chloe")
    page.choose("A late arrival", "Dev")
    page.choose("Sits on the left of", "Cho")
    assert list(taps(page, "Seat them").fans) == ["Ana", "Ben", "Chloe", "Dev"]


def test_a_typed_name_that_cannot_be_used_seats_nobody_and_stays():
    page = at_the_seats(seated())
    page.choose("Seat 3", "ben")
    page.choose("A late arrival", "Dev")
    assert list(taps(page, "Seat them").fans) == ["Ana", "Ben", "Cho"]
    assert (page.control("Seat 3").value, page.control("A late").value) == ("ben", "Dev")


def test_an_import_keeps_the_names_typed_for_a_new_game():
    page = Driver("referee/new")
    page.choose("Seat 1", "Zed")
    page.upload("game: like\nplayers: [A, B, C]")
    page.go("referee/new")
    assert page.control("Seat 1").value == "Zed"


def test_typed_words_outlast_a_change_of_move_and_can_be_had_back_after_undo():
    page = in_a_discussion()
    page.tap("Anything else")
    page.choose("What happened", "play")
    page.choose("The card's name", "Real One")
    page.choose("What happened", "activate")
    assert page.control("The card's name").value == "Real One"
    page.tap("Undo")
    page.send("tap", key="wiped", name="undo")
    assert page.control("The card's name").value == "Real One"


def test_a_form_opens_only_in_the_game_that_it_was_begun_in():
    page = in_a_discussion()
    page.tap("Card…")
    page.choose("The card's name", "Real One")
    page.go("referee/new")
    page.tap("Start following")
    assert not any("Enter it" in button.description for button in page.buttons)
    page.go("referee")
    page.reload()
    page.tap("Round 1: Ana")
    assert page.control("The card's name").value == "Real One"


def test_a_reopened_correction_keeps_only_what_was_changed_in_it():
    page = seated("phones")
    taps(page, "Correct…", "Cho: more")
    other = Driver("referee/game", page.stored)
    taps(other, "Like", "All ready", "picks the winner Ben", "Upgrade", "We all did it")
    page.hear_from(other)
    page.reload()
    position = taps(page, "Enter it")
    assert (position.cards, position.upgrades) == ({"Ana": 0, "Ben": 1, "Cho": 1}, 1)


def test_an_older_game_has_one_identity_in_every_tab_and_keeps_it():
    page, other = Driver("referee/game", BROWSER), Driver("referee/game", BROWSER)
    identity = page.visit.referee.id
    assert identity == other.visit.referee.id != page.visit.shelf[0].id
    page.tap("Finish the round")
    at_the_seats(page).enter("Seat 1", "Anna")
    assert json.loads(page.stored["referee"])["id"] == identity


def test_a_late_tap_on_the_shelf_reaches_the_game_that_it_was_for():
    page = Driver("referee", BROWSER)
    delete = page.control("Delete Like")
    other = Driver("referee/new", page.stored)
    other.tap("Start following")
    page.hear_from(other)
    page.tap(delete)
    page.tap("Delete it")
    assert [game.about for game in page.visit.shelf] == ["Round 1: Ana, Eli, Ben and Cho"]


def test_a_choice_of_packs_stays_with_them_when_another_is_removed():
    page = Driver("cards/like")
    for name in ("First", "Second"):
        page.upload(f"game: like\nname: {name}\ncards: [{{name: {name} Post}}]", "pack.yaml")
    page.go("referee/new")
    page.tap("First")
    page.go("cards/like")
    page.tap("Remove First")
    page.tap("Remove it")
    page.go("referee/new")
    page.tap("Start following")
    assert [pack.name for pack in page.visit.referee.game.table.packs] == ["Second"]
