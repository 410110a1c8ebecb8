"""Typing, saved data and games survive other tabs, reloads, stray taps and a full browser."""

import json

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, follow, open_page, settle, tap, upload, visit
from tests.browser.test_site import QUICK, quick_start, solve

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def test_a_half_typed_ruling_survives_another_tab_a_reload_and_back(address, phone):
    visit(phone, address)
    visit(phone, address, "house/like")
    ruling = phone.get_by_label("In your own words")
    ruling.fill("No snacks on the")
    other = phone.context.new_page()
    visit(other, address, QUICK)
    solve(other, quick_start("like"))
    other.close()
    settle(phone)
    expect(ruling).to_have_value("No snacks on the")
    phone.reload()
    expect(ruling).to_have_value("No snacks on the")
    phone.go_back()
    expect(ruling).to_have_count(0)
    phone.go_forward()
    expect(ruling).to_have_value("No snacks on the")


def test_the_calculator_survives_a_reload(address, phone):
    visit(phone, address, "referee")
    follow(phone, "Who wins the Discussion?")
    for count in ("Troll, Likes", "Tagged User, Losers"):
        tap(phone, f"{count}: more")
    shown = phone.locator(".rt-app").inner_text()
    assert "Tagged User loses 1 Fan." in shown
    phone.reload()
    expect(phone.get_by_text("Tagged User loses 1 Fan.", exact=True)).to_be_visible()


def test_a_slow_second_tap_on_a_card_does_nothing_and_giving_up_asks(address, phone):
    visit(phone, address, "practice/like")
    tap(phone, "Start the game")
    phone.get_by_role("button", name="Launch your starting Fans").wait_for()
    box = phone.locator(".rt-held").last.bounding_box()
    for _ in range(2):
        phone.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        settle(phone)
        phone.wait_for_timeout(400)
    expect(phone.get_by_role("button", name="Play it")).to_be_visible()

    visit(phone, address, "practice")
    tap(phone, "Give that game up")
    expect(phone.get_by_role("alertdialog")).to_be_visible()
    assert_accessible(phone)
    tap(phone, "Keep it")
    expect(phone.get_by_text("Resume Like")).to_be_visible()


def test_a_full_browser_claims_to_save_nothing_and_still_gives_the_old_data(browser, address):
    with open_page(browser) as page:
        page.add_init_script(FULL)
        visit(page, address, QUICK)
        solve(page, quick_start("like"))
        expect(page.get_by_text("This browser is not saving")).to_be_visible()
        follow(page, "Back")
        page.evaluate("location.hash = '#/data'")
        with page.expect_download() as download:
            tap(page, "Export to a file")
        exported = download.value.path().read_bytes()
        upload(page, "Import from a file", "export.json", exported)
        with page.expect_download() as download:
            tap(page, "Download a copy")
        assert json.loads(download.value.path().read_bytes()) == json.loads(exported)
        assert "set aside" not in page.locator(".rt-app").inner_text()


# The kernel's answers wait until the test lets them through.
SLOW = """
const plain = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage").set;
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(hear) { plain.call(this, (e) => window.held ? held.push(() => hear(e)) : hear(e)) },
});
window.asked = 0;
navigator.storage.persist = async () => ++window.asked;
"""


def test_a_late_answer_does_not_overwrite_another_tabs_game(address, phone):
    phone.add_init_script(SLOW)
    visit(phone, address, "referee/new")
    for label in ("Start following", "Ana: 2 Likes"):
        tap(phone, label)
    assert phone.evaluate("asked") == 1
    phone.evaluate("window.held = []")
    phone.get_by_role("button", name="Undo").click()
    other = phone.context.new_page()
    visit(other, address, "referee/new")
    other.get_by_label("Seat 1").fill("Zed")
    tap(other, "Start following")
    phone.evaluate("held.splice(0).forEach(go => go()); window.held = null")
    expect(phone.get_by_text("Another tab changed your refereed game first")).to_be_visible()
    other.reload()
    for page in (phone, other):
        expect(page.locator(".rt-table")).to_contain_text("Zed")

    visit(phone, address, "data")
    assert_accessible(phone)
    tap(phone, "Use this copy")
    expect(phone.get_by_text("What you had before an import")).to_be_visible()
    expect(other.locator(".rt-table")).to_contain_text("Ana")


SHARED = {
    "house": {"format": 1, "games": {"like": {"game": "like", "options": {"friend_cost": 2}}}},
    "cards": {"format": 1, "games": {"like": [{"name": "Old box", "cards": [{"name": "Fox"}]}]}},
}
# A site is known by its base address, so one server can stand in for two.
AT_PATH = """
const parse = JSON.parse;
JSON.parse = (text) => {
  const value = parse(text);
  const isOurs = value?.baseUrl && new Error().stack.split("\\n")[2].includes("blob:");
  return isOurs ? { baseUrl: "/b/" } : value;
};
"""


def test_sites_on_one_host_keep_their_data_apart_and_lose_none_that_they_shared(address, phone):
    phone.goto(f"{address}/rules/like")
    for name, data in SHARED.items():
        phone.evaluate("([k, v]) => localStorage[k] = v", [f"rules-tutor/{name}", json.dumps(data)])
    visit(phone, address, "house/like")
    tap(phone, "Fans for a Friend: fewer")
    expect(phone.get_by_text("A Friend costs 1 Fan.").first).to_be_visible()

    other = phone.context.new_page()
    other.add_init_script(AT_PATH)
    visit(other, address, "table")
    expect(other.get_by_role("alert")).to_contain_text("may be from another site")
    expect(other.get_by_text("By the book")).to_have_count(2)
    expect(other.get_by_text("Old box")).to_be_visible()
    visit(other, address, "data")
    tap(other, "Use this copy")
    for page, price in (other, "2"), (phone, "1"):
        visit(page, address, "ask/like/q/how many fans does a friend cost")
        expect(page.locator(".rt-direct h2")).to_contain_text(f"the price is {price} Fan")
