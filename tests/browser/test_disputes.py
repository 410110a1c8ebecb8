"""A host with a phone, in the middle of an argument."""

import re

from playwright.sync_api import expect

import tutor
from tests.browser.pages import assert_accessible, follow, settle, tap, upload, visit
from tests.files.test_spreadsheet import CLEAN
from tests.helpers import RULESETS

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


def test_a_payout_a_picker_and_an_answer_from_the_first_screen(address, phone):
    visit(phone, address)
    phone.evaluate(COUNT_TAPS)
    follow(phone, "Referee")
    follow(phone, "Who wins the Discussion?")
    for count in ("Troll, Likes", "Troll, Losers", "Tagged User, Likes", "Tagged User, Likes"):
        tap(phone, f"{count}: more")
    for label in ("Add an Ally on the Keyboard", "Ally 1, Likes: more", "Ally 1, Promised: more"):
        tap(phone, label)
    for line in (
        "Troll takes back 2 Fans and gains 1.",
        "Ally 1 takes back 1 Fan and gains 1.",
        "Tagged User loses 2 Fans.",
    ):
        expect(phone.get_by_text(line, exact=True)).to_be_in_viewport()
    assert 0 < phone.evaluate("taps") <= 15
    assert_accessible(phone)

    visit(phone, address)
    phone.evaluate("taps = 0")
    follow(phone, "Referee")
    follow(phone, "Unfollow")
    for label in ("Players: more", "Seat 2", "Seat 4", "Seat 3"):
        tap(phone, label)
    expect(phone.get_by_role("heading", name="Seat 2 picks the winner")).to_be_in_viewport()
    assert 0 < phone.evaluate("taps") <= 10
    assert_accessible(phone)

    visit(phone, address)
    follow(phone, "Ask")
    phone.get_by_label("Your question").press_sequentially("how many coins for a freind\n")
    expect(phone.locator(".rt-answer").last).to_contain_text("Pay the Web 3 Fans")
    assert_accessible(phone)
    phone.get_by_role("link", name="Every rule").click()
    expect(phone.get_by_role("heading", name="Every rule of")).to_be_in_viewport()
    phone.go_back()
    follow(phone, "See it played")
    tap(phone, "Next move")
    expect(phone.locator(".rt-verdict")).to_be_visible()


def test_a_table_sets_its_rules_and_cards_and_is_refereed_through_a_reload(address, phone):
    visit(phone, address, "cards/like")
    upload(phone, "Import a CSV", "box.csv", CLEAN.encode("cp1252"))
    expect(phone.get_by_role("alertdialog")).to_be_visible()
    assert_accessible(phone)
    tap(phone, "Café Critic")
    expect(phone.locator(".rt-status")).to_contain_text("Imported 7 cards")

    visit(phone, address, "house/like")
    tap(phone, "Fans for a Friend: fewer")
    assert_accessible(phone)
    visit(phone, address, "referee/new")
    for label in ("Start following", "Let the app flip them"):
        tap(phone, label)
    table = phone.locator(".rt-table").text_content()
    phone.reload()
    settle(phone)
    assert phone.locator(".rt-table").text_content() == table
    phone.get_by_role("slider").press("Home")
    expect(phone.get_by_text("Replay: step 0 of 1")).to_be_visible()
    tap(phone, "Back to the game")
    assert_accessible(phone)
    with phone.expect_download() as download:
        tap(phone, "Export as a scenario")
    saved = tutor.load(download.value.path()).to_dict()
    assert saved["house_rules"]["friend_cost"] == 2
    assert saved["packs"][0]["cards"][1]["name"] == "Café Critic"

    # Every option changed, and a dozen rulings, still print on one page.
    options = RULESETS["like"].rulebook.options
    changed = ", ".join(f"{key}: {[9, *option.values][-1]}" for key, option in options.items())
    rulings = "".join(f"\n- {{id: r{n}, text: {'No snacks here. ' * 7}}}" for n in range(12))
    visit(phone, address, "house/like")
    upload(
        phone,
        "Import",
        "club.yaml",
        f"game: like\noptions: {{{changed}}}\nrulings:{rulings}".encode(),
    )
    tap(phone, "Replace", exact=True)
    expect(phone.locator(".rt-status")).to_contain_text("Imported.")
    tap(phone, "Printable sheet")
    expect(phone.locator(".rt-sheet li")).to_have_count(len(options) + 12)
    phone.evaluate("window.print = () => (window.printed = true); null")
    tap(phone, "Print")
    assert phone.evaluate("window.printed")
    assert len(re.findall(rb"/Type /Page\b", phone.pdf(format="A4"))) == 1
