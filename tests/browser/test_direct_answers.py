"""A question is answered in view on a phone, with and without a kernel."""

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, follow, tap, visit

QUESTION = "i have 7 fans, how many friends can i buy"


def test_on_the_page(address, phone):
    visit(phone, address, f"ask/like/q/{QUESTION}")
    answer = phone.locator(".rt-direct h2")
    expect(answer).to_contain_text("can buy 2 Friends.")
    expect(answer).to_be_in_viewport()
    phone.get_by_label("Fans in hand").select_option("9")
    expect(answer).to_contain_text("can buy 3 Friends.")
    assert_accessible(phone)
    follow(phone, "See it played")
    tap(phone, "Next move")
    expect(phone.locator(".rt-verdict")).to_contain_text("3 Friends")


def test_on_the_plain_page(address, phone):
    phone.goto(f"{address}/rules/like?q={QUESTION}")
    phone.get_by_label("Fans in hand").select_option("9")
    phone.get_by_role("button", name="Answer again").click()
    expect(phone.locator(".rt-direct h2")).to_contain_text("can buy 3 Friends.")
    assert_accessible(phone)
