from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, follow, open_page, settle, tap, visit


def play_on(page):
    """One tap: hurry the bots, or take the first decision that no bot can decline."""
    # A bot may move between looking and tapping, so the page does both in one go.
    page.evaluate(
        """(document.querySelector('[data-tap="skip"]:enabled')
        ?? document.querySelector('.rt-key-confirm')
        ?? [...document.querySelectorAll('.rt-dock .rt-choice')]
            .find(button => !/recruit|volunteer|agree/.test(button.dataset.tap)))?.click()"""
    )
    settle(page)


def test_a_whole_game_of_like_with_a_reload(address, phone):
    visit(phone, address)
    follow(phone, "Practice")
    assert_accessible(phone)
    tap(phone, "Players, with you: fewer")
    tap(phone, "Start the game")
    expect(phone.locator(".rt-coin").first).to_be_visible()  # a bot has moved with no tap
    expect(phone.locator(".rt-coin").first).to_have_css("animation-name", "rt-flip")
    phone.get_by_role("button", name="Launch your starting Fans").wait_for()
    assert_accessible(phone)
    story = phone.locator(".rt-latest").inner_text()
    phone.reload()
    expect(phone.locator(".rt-latest")).to_have_text(story, use_inner_text=True)
    phone.locator(".rt-held").last.click()
    settle(phone)
    assert_accessible(phone)
    phone.wait_for_timeout(1000)  # sooner, a tap where the card was counts as a stray second one
    tap(phone, "Not now")
    for _ in range(1500):
        if phone.get_by_role("link", name="Play again").count():
            break
        play_on(phone)
    expect(phone.locator(".rt-table")).to_contain_text("Game over")
    assert_accessible(phone)
    follow(phone, "Review the game")
    expect(phone.get_by_role("img", name="Friends by round")).to_be_visible()
    assert_accessible(phone)


def test_a_round_of_phones_on_a_wide_dark_screen(browser, address):
    with open_page(browser, 1280, color_scheme="dark") as page:
        visit(page, address, "practice/phones")
        tap(page, "Start the game")
        page.locator(".rt-dock .rt-choice").first.wait_for()
        assert_accessible(page)
        for _ in range(30):
            if "Round 1 " not in page.locator(".rt-table").text_content():
                break
            play_on(page)
        expect(page.locator(".rt-table")).not_to_contain_text("Round 1 ")
