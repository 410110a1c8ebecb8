from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, settle, tap, visit

# Pairs of labels that overlap, and labels that leave their box.
CLASHES = """svg => {
  const texts = [...svg.querySelectorAll("text")].map(t => [t, t.getBoundingClientRect()]);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  return texts.filter(([text, a], n) => {
    const box = text.closest("svg > g")?.querySelector(".box") ?? svg;
    return a.right > box.getBoundingClientRect().right
      || texts.slice(0, n).some(([, b]) => overlap(a, b));
  }).map(([text]) => text.textContent);
}"""


def test_the_graphs_and_the_odds_on_a_phone(address, phone):
    for game, state, edge, rule in (
        ("like", "Discussion: Countdown and", "a card breaks both", "The card breaks"),
        ("phones", "Decide: Phones are turned over", "nobody responded", "so the card leaves play"),
    ):
        visit(phone, address, f"explore/{game}")
        tap(phone, state)
        phone.get_by_role("button", name=edge).press("Enter")
        settle(phone)
        expect(phone.locator(".rt-details").get_by_text(rule)).to_be_in_viewport()
        assert phone.locator(".rt-graph").evaluate(CLASHES) == []
    assert_accessible(phone)

    visit(phone, address, "explore/like/odds")
    tap(phone, "Ben, Fans left: more")
    tap(phone, "Launch 4 Fans")
    expect(phone.locator(".rt-tree")).to_contain_text("1/16")
    assert phone.locator(".rt-tree").evaluate(CLASHES) == []
    assert_accessible(phone)

    visit(phone, address, "explore/phones/what-if")
    expect(phone.get_by_text("No: all holds in").first).to_be_attached()
    assert_accessible(phone)
