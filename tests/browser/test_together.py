"""Whole games at a shared table, each phone in a browser context of its own."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, follow, open_page, settle, tap, visit
from tests.browser.test_in_view import HEADLINE, SEATS, assert_in_view, show
from tests.together.phones import BRISK, briskest, remote_table
from tests.ui.driver import Driver
from tutor.files.house_rules import HouseRules

OWN = ".rt-key-choices button, .rt-key-shortcuts button"
LABELS = "buttons => buttons.map(one => one.ariaLabel ?? one.textContent)"


def open_table(host, address, game, *choices):
    """Returns the link that guests follow."""
    visit(host, address, f"together/{game}")
    for label in choices:
        tap(host, label)
    host.get_by_role("button", name="Open a table").click()
    return host.locator('a[href*="/join/"]').get_attribute("href")


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    tap(page, "Join")
    return page


def under(host, address, game, **options):
    page = Driver()
    page.visit.own_houses[game] = HouseRules(game, options=options)
    page.go(f"house/{game}")
    visit(host, address)
    show(host, page.stored)


def lines_of(page):
    """Each line that the page opens to a table from now on, as its end and the server's."""
    lines = []
    page.route_web_socket(
        re.compile("/socket$"), lambda line: lines.append((line, line.connect_to_server()))
    )
    return lines


def play_on(phones):
    """One tap, or a short wait while the table moves on by itself."""
    labels = [page.locator(OWN).evaluate_all(LABELS) for page in phones]
    for pattern in BRISK:
        for page, own in zip(phones, labels, strict=True):
            if label := next((one for one in own if re.match(pattern, one)), None):
                # The table may move on between looking and tapping.
                button = page.locator(OWN).and_(page.get_by_role("button", name=label, exact=True))
                button.evaluate_all("found => found[0]?.click()")
                settle(page)
                return
    phones[0].wait_for_timeout(200)


def play_out(phones):
    for _ in range(1000):
        if phones[0].get_by_role("link", name="Review the game").count():
            return
        play_on(phones)
    raise AssertionError("the game does not end")


def test_a_game_of_like_outlasts_every_phone_reloading(browser, address):
    with ExitStack() as stack:
        host, ben, cho = phones = [stack.enter_context(open_page(browser)) for _ in range(3)]
        screen = stack.enter_context(open_page(browser, 1280))
        under(host, address, "like", friends_to_end=1, friend_cost=1)
        link = open_table(host, address, "like")
        join(ben, link, "Ben")
        cho.goto(f"{address}/join")
        cho.get_by_label("The table's code").fill(f" {link[-5:].lower()}")
        cho.keyboard.press("Enter")
        cho.get_by_label("Your name").fill("<b>Cho")
        assert_accessible(cho)
        cho.keyboard.press("Enter")
        tap(host, "Change the seat of <b>Cho")
        assert_accessible(host)
        screen.goto(link.replace("/join/", "/watch/"))
        tap(host, "Start the game")
        tap(ben, "Launch your starting Fans")
        ben.set_viewport_size({"width": 390, "height": 720})
        assert_in_view(ben, SEATS, HEADLINE, ".rt-held")

        for page in phones:
            page.reload(wait_until="commit")
        expect(ben.get_by_text("You are Ben")).to_be_visible()
        expect(screen.locator(".rt-latest")).to_contain_text("Ben Launches")
        assert_accessible(host)
        play_out(phones)
        expect(screen.locator(".rt-table")).to_contain_text("Game over")
        assert screen.get_by_role("button").count() == 0
        with cho.expect_download() as saved:
            tap(cho, "Download this game")
        assert saved.value.suggested_filename == "like-game.yaml"
        follow(ben, "Review the game")
        expect(ben.get_by_role("img", name="Friends by round")).to_be_visible()


def test_a_game_of_phones_outlasts_a_page_left_and_a_locked_host(browser, address):
    with ExitStack() as stack:
        host, ben, cho = phones = [stack.enter_context(open_page(browser)) for _ in range(3)]
        under(host, address, "phones", cards_to_win=2)
        hosts_lines, chos_lines = lines_of(host), lines_of(cho)
        link = open_table(host, address, "phones", "We have the real box")
        join(ben, link, "Ben")
        join(cho, link, "Cho")
        tap(host, "Start the game")
        tap(host, "Like", exact=True)
        ben.goto("about:blank")
        for end in hosts_lines[-1]:  # a locked phone's line may go dead with no word to either end
            end.on_message(lambda message: None)
        chos_lines[-1][0].close()
        expect(cho.get_by_text("Reconnecting")).to_be_visible()
        tap(cho, "I have my response")
        ben.go_back()
        tap(ben, "I have my response")
        pick = host.get_by_role("button", name="Pick").first
        expect(cho.get_by_role("heading", name="Waiting for Host")).to_be_visible()
        assert pick.count() == 0
        host.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(pick).to_be_visible()
        play_out(phones)
        expect(cho.locator(".rt-complete")).to_contain_text("win")


@pytest.mark.parametrize("dealt", [True, False], ids=["dealt", "real box"])
def test_a_troll_sees_all_seven_targets_on_a_short_phone(dealt, address, phone):
    names = ["Ana", *(f"Christopher {n}" for n in range(7))]
    _, pages = remote_table(address, names=names, dealt=dealt)
    pages[0].tap("Start the game")
    while not (troll := next((one for one in pages if "No Challenge" in one.labels), None)):
        if page := briskest(pages):
            page.tap(page.brisk()[1])
        phone.wait_for_timeout(150)
        for page in pages:
            page.go("")
    name, _, secret = troll.cookie.partition("=")
    phone.context.add_cookies([{"name": name, "value": secret, "url": troll.url}])
    phone.set_viewport_size({"width": 390, "height": 720})
    phone.goto(troll.url)
    settle(phone)
    assert_in_view(phone, SEATS, HEADLINE, 'button[aria-label^="Tag "]')
    assert_accessible(phone)
