"""What is typed survives, what is exported imports, and one stray tap destroys nothing."""

import json
from random import Random
from string import ascii_letters

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.files.test_spreadsheet import read
from tests.helpers import RULESETS
from tests.ui.driver import Driver
from tests.ui.test_referee import in_a_discussion, taps
from tutor.files.errors import InputError
from tutor.files.packs import pack_as_csv, pack_file, read_pack, with_cards_as_csv
from tutor.files.text import MAX_BYTES
from tutor.files.tree import from_python
from tutor.files.write import to_yaml

LIKE = RULESETS["like"]
FORMS = {
    "house/like": "In your own words",
    "cards/like/new": "What the card says",
    "cards/phones/new": "What the card says",
    "ask/like": "Your question",
    "referee/new": "Seat 2",
    "practice": "Your name",
}


def another_tab_saves(page):
    other = Driver("house/like", page.stored)
    other.tap("Fans for a Friend: more" if "Fans for a Friend" in other.text else "more")
    other.go("learn/phones/quick-start")
    other.tap("Ana draws")
    page.hear_from(other)


def back_and_forward(page):
    route = page.visit.route
    page.go("learn")
    page.go(route)


each_upset = pytest.mark.parametrize("upset", [another_tab_saves, back_and_forward, Driver.reload])


@each_upset
@pytest.mark.parametrize(("route", "label"), FORMS.items())
def test_typed_text_survives(route, label, upset):
    page = Driver(route)
    page.choose(label, "half typed")
    upset(page)
    assert page.control(label).value == "half typed"


@each_upset
@pytest.mark.parametrize(
    ("route", "labels"),
    [
        ("quick/discussion", ["Troll, Likes: more", "Add an Ally", "Tagged User, Losers: more"]),
        ("quick/declared", ["Launch", "Card", "All at once"]),
        ("quick/unfollow", ["Players: more", "Seat 3"]),
        ("quick/countdown", ["Troll counts", "Card played"]),
        ("explore/like/odds", ["Ana, Fans left: more"]),
    ],
)
def test_tapped_facts_survive(route, labels, upset):
    page = Driver(route)
    blank = [button.description for button in page.buttons], page.frame["announce"]
    for label in labels:
        page.tap(label)
    filled = [button.description for button in page.buttons], page.frame["announce"]
    upset(page)
    assert ([button.description for button in page.buttons], page.frame["announce"]) == filled
    assert filled != blank


@each_upset
def test_a_move_half_entered_in_the_referee_survives(upset):
    page = in_a_discussion()
    taps(page, "Agreement…", "Fans: more")
    page.choose("In words", "No raising")
    upset(page)
    page.tap("Enter it")
    assert "Ana has promised Ben 1 Fan" in page.text
    assert "No raising" in page.text


def test_a_cleared_calculator_can_be_brought_back():
    page = Driver("quick/discussion")
    for label in ("Troll, Likes: more", "Tagged User, Losers: more", "Start again", "Start again"):
        page.tap(label)
    page.tap("Undo")
    assert "Troll wins" in page.text


@pytest.mark.parametrize("draft", ["{}", '{"walls": 3}', "[", '{"players": 99999999}'])
def test_a_draft_that_does_not_fit_is_dropped(draft):
    page = Driver("quick/discussion")
    page.drafts = json.dumps(["like", {"quick/discussion": draft}])
    page.reload()
    assert "Tap in the Fans" in page.text


def test_giving_up_a_practice_game_is_asked_first():
    page = Driver("practice/new/phones")
    page.tap("Start the game")
    game = page.visit.practice
    assert game.table.ruleset.key == "phones"
    page.go("practice")
    for label in ("Give that game up", "Keep it"):
        page.tap(label)
    assert page.visit.practice is game
    for label in ("Give that game up", "Give it up"):
        page.tap(label)
    assert page.visit.practice is not game


def test_a_new_refereed_game_keeps_the_others():
    page = in_a_discussion()
    page.go("referee/new")
    assert taps(page, "Start following", "Ana: 2 Likes").phase == "setup"
    page = Driver("referee", page.stored)
    assert taps(page, "Like: The Social GameRound 1: Ana, Ben and Cho").tagged == "Ben"
    assert taps(page, "Undo").tag_wall == {"likes": 0, "losers": 0}
    page.go("data")
    page.tap("Export")
    other = Driver("data")
    other.upload(page.download["text"])
    other.go("referee")
    other.tap("Delete")
    other.tap("Keep it")
    assert [len(game.saved["taps"]) for game in other.visit.shelf] == [2]
    other.tap("Delete")
    other.tap("Delete it")
    assert other.stored["shelf"] is None


def test_a_damaged_game_among_the_others_says_so_and_is_kept():
    page = in_a_discussion()
    page.go("referee/new")
    page.tap("Start following")
    stored = page.stored | {"shelf": page.stored["shelf"].replace('"challenge"', '"buy"')}
    page = Driver("referee", stored)
    page.tap("Like: The Social GameRound 1")
    assert "That was not done" in page.text
    assert page.stored == stored


def test_an_import_claims_no_copy_where_nothing_is_saved():
    page = Driver("learn/phones/quick-start")
    page.tap("Ana draws")
    page.go("data")
    page.tap("Export")
    page.send("saving", works=False)
    page.upload(page.download["text"])
    assert "It is not saved" in page.text
    assert "has been set aside" not in page.text


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Łódź", "cp1250"), ("Вор", "cp1251"), ("Crème", "mac_roman"), ("Zoë", "cp1252")],  # noqa: RUF001
)
def test_the_page_asks_how_a_file_that_is_not_unicode_should_read(name, encoding):
    page = Driver("cards/like")
    page.upload(f"name,art\n{name},a.png".encode(encoding), "box.csv")
    page.tap("None of these")
    assert page.stored == {}
    page.upload(f"name,art\n{name},a.png".encode(encoding), "box.csv")
    page.tap(name)
    assert page.visit.all_packs("like")[0].cards[0].name == name
    assert "Skipped the column" in page.text


def add_card(page, name):
    page.choose("Name", name)
    page.tap("Add this card")


def shelf(page):
    return [
        (pack.name, [card.name for card in pack.cards]) for pack in page.visit.all_packs("like")
    ]


def test_two_tabs_new_packs_stay_apart():
    one, other = Driver("cards/like/new"), Driver("cards/like/new")
    other.choose("Name", "Owl")
    add_card(one, "Fox")
    other.hear_from(one)
    other.tap("Add this card")
    add_card(other, "Elk")
    assert shelf(other) == [("My cards", ["Fox"]), ("My cards 2", ["Owl", "Elk"])]
    assert other.frame["route"] != one.frame["route"]
    other.go("cards/like/new")
    assert (other.control("Name").value, "Owl" in other.text) == ("", False)


def test_a_draft_stays_with_its_pack_when_another_is_removed():
    page = Driver("cards/like")
    for name in "ABC":
        page.upload(f"name\n{name}1", f"{name}.csv")
    page.go("cards/like/1")
    page.choose("Name", "For A")
    page.go("cards/like/2")
    page.choose("Name", "For B")
    other = Driver("cards/like", page.stored)
    taps_on(other, "Remove A", "Remove it")
    other.go("cards/like/1")
    other.enter("The pack's name", "Renamed")
    page.hear_from(other)
    page.tap("Add this card")
    assert shelf(page) == [("Renamed", ["B1", "For B"]), ("C", ["C1"])]
    page.go("cards/like/1")
    assert page.control("Name").value == ""


def taps_on(page, *labels):
    for label in labels:
        page.tap(label)


def test_importing_house_rules_over_others_is_asked_first():
    page = Driver("house/like")
    page.tap("Fans for a Friend: fewer")
    for answer, options in ("Keep it", {"friend_cost": 2}), ("Replace", {"hand_limit": 5}):
        page.upload("game: like\noptions: {hand_limit: 5}")
        page.tap(answer)
        assert page.visit.house("like").options == options


def test_nothing_is_called_saved_in_a_full_browser():
    page = Driver("house/like/rule")
    taps_on(page, "At most 3", "Save this rule")
    assert "Rule saved." in page.text
    page.send("saving", works=False)
    assert "saved" not in page.text + page.frame["announce"]
    assert "only while this page is open" in page.text


def test_a_backup_is_offered_to_those_with_work_of_their_own():
    page = Driver("table")
    assert "backup" not in page.text
    page.go("cards/like/new")
    add_card(page, "Fox")
    page.tap("Backup")
    at_once = page.download
    page = Driver("table", page.stored)
    page.tap("Download a backup")
    other = Driver("data")
    other.upload(page.download["text"])
    assert (page.download, shelf(other)) == (at_once, [("My cards", ["Fox"])])


def big_csv(text_length):
    rng = Random(0)
    rows = (
        f"Card {n},post,{''.join(rng.choices(ascii_letters, k=text_length))},"
        "steal_fans from=target count=2; draw_cards who=target"
        for n in range(5000)
    )
    return "\n".join(["name,kind,text,effects", *rows])


def test_a_large_pack_and_a_game_that_uses_it_are_imported_again():
    page = Driver("cards/like")
    page.upload(big_csv(110), "box.csv")
    (pack,) = page.visit.all_packs("like")
    for kind in ("CSV", "YAML"):
        page.go("cards/like/1")
        page.tap(f"Export as {kind}")
        assert read(page.download["text"], name=page.download["name"]) == pack
    page.go("referee/new")
    taps(page, "Start following", "Export as a scenario")
    other = Driver("referee/new")
    other.upload(page.download["text"])
    assert other.visit.referee.game.table.packs == (pack,)


def test_what_cannot_be_read_back_is_not_written():
    cards = [{"name": str(n), "text": "x" * 1000} for n in range(MAX_BYTES // 1000)]
    pack = read_pack(from_python({"name": "Big", "cards": cards}), LIKE)
    for export in (lambda: pack_as_csv(pack, LIKE), lambda: to_yaml(pack_file(pack, LIKE))):
        with pytest.raises(InputError, match="too large to be read back"):
            export()


PIECES = ["Total", "name", "cards:", "```", "“", "”", "'", '"', ",", "\n", "=1", "\xa0", "a", "#"]
typed = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join).filter(str.strip)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(name=typed, text=typed)
def test_any_card_comes_back_from_every_export(name, text):
    cards = [{"name": name}, {"name": "Other", "text": text}]
    pack = read_pack(from_python({"name": "box", "cards": cards}), LIKE)
    assert read(pack_as_csv(pack, LIKE)) == pack
    assert read(to_yaml(pack_file(pack, LIKE)), name="box.yaml") == pack
    short = with_cards_as_csv(pack_file(pack, LIKE), LIKE)
    assert read_pack(from_python(short), LIKE) == pack
