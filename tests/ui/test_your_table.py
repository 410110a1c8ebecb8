"""The house-rules editor and your own cards."""

import tutor
from tests.files.test_spreadsheet import CLEAN
from tests.helpers import HOSTILE_NAMES
from tests.ui.driver import Driver
from tests.ui.test_referee import taps
from tutor.files.house_rules import HouseRules


def test_a_choice_holds_everywhere_after_a_reload():
    page = Driver("house/like")
    page.tap("A tied Discussion goes to the Tagged User")
    page = Driver("ask/like/q/who wins a tied discussion", page.stored)
    assert page.frame["announce"].endswith("the Discussion goes to the Tagged User.")
    page.go("quick/discussion")
    page.tap("Troll, Likes: more")
    page.tap("Tagged User, Likes: more")
    assert "Tagged User wins" in page.text
    page.go("practice/like")
    page.tap("Start the game")
    assert page.visit.practice.table.options.ties_go_to == "tagged"


def test_a_preset_replaces_the_options_keeps_the_rulings_and_can_be_undone():
    page = Driver("house/phones")
    page.choose("In your own words", "No selfies.")
    page.tap("Add this ruling")
    page.tap("Short game")
    page.tap("First edition")
    house = page.visit.house("phones")
    assert house.options == {"cards_to_win": 10, "time_limit": 60, "influencer_plays": False}
    assert [ruling.text for ruling in house.rulings] == ["No selfies."]
    page.tap("Undo")
    assert page.visit.house("phones").options == {"cards_to_win": 3}


def test_an_impossible_value_is_refused_with_the_allowed_ones():
    page = Driver("house/phones")
    page.tap("more choices")
    page.enter("Seconds to respond", "soon")
    assert "a whole number from 1 to 86400" in page.text
    page.upload("game: phones\noptions: {last_two: coin}")
    assert "Allowed: next_eliminated, skip_both" in page.text
    page.upload("game: like\noptions: {friend_cost: 2}")
    assert "for like, not phones" in page.text
    assert page.visit.own_houses == {}


def test_an_export_works_on_the_command_line_and_imports_again(write):
    page = Driver("house/like")
    page.tap("Fans for a Friend: fewer")
    page.choose("In your own words", HOSTILE_NAMES[0])
    page.choose("It amends", "like.friends.cost")
    page.tap("Add this ruling")
    page.choose("A name for these rules", "No: 007")
    page.tap("Export")
    answers = tutor.ask("like", "friend price", house_rules=write(page.download["text"])).answers
    assert [answer.text for answer in answers[:2]] == ["A Friend costs 2 Fans.", HOSTILE_NAMES[0]]

    other = Driver("house/like")
    other.upload(page.download["text"])
    assert other.visit.house("like") == page.visit.house("like")
    for route in ("house/like", "house/like/sheet", "ask/like/index", "quick/setup"):
        other.go(route)
        assert "&lt;img" in other.text
        assert "<img" not in other.text


def test_a_visitor_can_go_back_to_the_sites_house_rules():
    served = HouseRules("like", options={"friend_cost": 2})
    page = Driver("house/like", houses={"like": served})
    page.tap("By the book")
    assert page.visit.house("like").options == {}
    page.tap("Go back to this site's")
    assert page.visit.house("like") is served


def test_a_typed_card_is_kept_quoted_by_ask_and_played_by_the_referee():
    page = Driver("cards/like/1")
    page.choose("Name", "Windfall")
    page.choose("What the card says", "Gain <2> Fans.")
    for label in ("Add an effect", "How many: more", "Add this card"):
        page.tap(label)
    page = Driver("ask/like/q/what does windfall do", page.stored)
    assert "Gain &lt;2&gt; Fans." in page.text
    page.go("referee/new")
    before = taps(page, "Start following", "Let the app flip them")
    if before.phase == "setup":
        before = taps(page, "Draw lots")
    page.tap("Card…")
    page.choose("From your cards", "Windfall")
    assert taps(page, "Enter it").fans[before.troll] == before.fans[before.troll] + 2


def test_a_superpower_from_a_pack_needs_only_its_target():
    page = Driver("cards/like")
    page.upload(CLEAN, "box.csv")
    page.go("referee/new")
    taps(page, "Start following", "Ana: 1", "Ben: 3", "Cho: 3", "Dev: 3")
    taps(page, "Everyone drew", "Tags Ben", "Likes: more", "Enter it", "Superpower")
    page.choose("From your cards", "Café Critic")
    page.tap(next(b for b in page.buttons if getattr(b, "key", "") == "entry-target"))
    assert taps(page, "Enter it").keyboard["likes"] == 0


def test_imports_add_packs_and_a_refused_one_changes_nothing():
    page = Driver("cards/like")
    page.upload(CLEAN, "box.csv")
    page.upload(CLEAN, "box.csv")
    assert [pack.name for pack in page.visit.all_packs("like")] == ["box", "box 2"]
    stored = dict(page.stored)
    page.upload(CLEAN + "Late,post,,many", "box.csv")
    assert "row 6" in page.text
    assert page.stored == stored
    page.tap("Remove box 2")
    page.tap("Keep it")
    assert page.stored == stored
    page.tap("Remove box 2")
    page.tap("Remove it")
    page.tap("Undo")
    assert page.stored == stored


def test_opening_and_saving_each_card_changes_nothing_and_a_mistake_keeps_what_was_typed():
    page = Driver("cards/like")
    page.upload(CLEAN, "box.csv")
    pack = page.visit.all_packs("like")[0]
    page.go("cards/like/1")
    for card in pack.cards:
        page.tap(card.name)
        page.tap("Save")
    assert page.visit.all_packs("like") == (pack,)
    page.choose("Name", "mystery")
    page.tap("Add this card")
    assert "listed twice" in page.text
    assert page.control("Name").value == "mystery"


def test_a_pack_exported_as_csv_or_yaml_imports_again():
    page = Driver("cards/like")
    page.upload(CLEAN, "box.csv")
    for kind in ("CSV", "YAML"):
        page.go("cards/like/1")
        page.tap(f"Export as {kind}")
        page.go("cards/like")
        page.upload(page.download["text"], page.download["name"])
    first, *others = page.visit.all_packs("like")
    assert [pack.cards for pack in others] == [first.cards] * 2


def test_the_referee_draws_from_mixed_packs():
    page = Driver("cards/phones")
    page.upload("Type;Prompt\nLike;Show a duck.", "ducks.csv")
    page.upload("type,text\nlike,Show a goose.", "geese.csv")
    page.go("referee/new")
    position = taps(page, "ducks", "geese", "Start following", "Draw a card")
    assert (position.text, position.deck) in [("Show a duck.", 1), ("Show a goose.", 1)]
