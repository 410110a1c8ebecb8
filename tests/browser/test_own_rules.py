"""A club writes a rule on one phone, and hands it to another."""

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, follow, open_page, settle, tap, visit
from tests.browser.test_disputes import COUNT_TAPS


def test_a_rule_takes_a_few_taps_and_is_handed_on_by_its_link(address, browser, phone):
    visit(phone, address, "house/like")
    phone.evaluate(COUNT_TAPS)
    follow(phone, "Add a rule")
    tap(phone, "At most 3 Fans a Launch")
    expect(phone.locator(".rt-reading-back")).to_contain_text("Fans Launched is more than 3")
    assert_accessible(phone)
    tap(phone, "Save this rule")
    assert 0 < phone.evaluate("taps") <= 8
    follow(phone, "Share")
    expect(phone.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(phone)

    with open_page(browser) as other:
        other.goto(phone.get_by_role("textbox").input_value())
        settle(other)
        assert other.evaluate("localStorage['rules-tutor/house']") is None
        tap(other, "Use these rules")
        visit(other, address, "ask/like/q/can I launch 5 fans")
        expect(other.locator(".rt-answer").first).to_contain_text("At most 3 Fans a Launch.")
