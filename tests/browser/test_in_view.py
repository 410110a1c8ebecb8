"""What matters is in view on a short phone, measured by its boxes."""

from random import Random

from tests.browser.pages import settle, tap, touch, visit
from tests.learn.arena import act, answer, held_back
from tests.ui.driver import Driver
from tests.ui.test_tabletop import following
from tutor.files.house_rules import HouseRules
from tutor.session.by_game import practice_game

SEATS, HEADLINE = ".rt-table title + *", ".rt-latest li > * > summary"
# Each of these is wholly on the screen, with nothing over its corners or its middle.
OUT_OF_VIEW = """elements => elements.filter(element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const whole = element.closest("svg") ?? element, x = (left + right) / 2;
    const seen = y => whole.contains(document.elementFromPoint(x, y));
    return ![top + 1, (top + bottom) / 2, bottom - 1].every(seen);
}).map(element => `${element.textContent.trim()} ${element.getBoundingClientRect().bottom}`)"""
STORE = """stored => {
    const site = "rules-tutor / ";
    for (const name in stored) localStorage.setItem(site + name, stored[name] ?? "");
    dispatchEvent(new StorageEvent("storage", { key: site }));
}"""


def show(page, stored):
    """Opens a saved game as if another tab had saved it, which needs no new kernel."""
    page.evaluate(STORE, stored)
    settle(page)


def assert_in_view(page, *selectors):
    for selector in selectors:
        found = page.locator(selector)
        assert found.count(), selector
        assert found.evaluate_all(OUT_OF_VIEW) == []


def decisions(game, players, seed):
    """Yields a practice game whenever it waits for its human, who then moves at random."""
    practice, dice = practice_game(HouseRules(game), players, "", seed), Random(seed)
    while not practice.over:
        if not practice.waiting:
            practice.skip()
            continue
        yield practice
        view = practice.view(0)
        openings = [*view.openings, *getattr(view, "debts", ())]
        if practice.proposals_to(0):
            answer(practice, accept=False)
        elif held_back(practice) and (dice.random() < 0.5 or not openings):
            practice.done(0)
        else:
            act(practice, dice.choice(openings).any_move(dice))


def stored(practice):
    page = Driver()
    page.visit.practice = practice
    page.go("practice/game")
    return page.stored


def about_to(move, game, players):
    for seed in range(20):
        for practice in decisions(game, players, seed):
            kinds = [opening.kind.word() for opening in practice.view(0).openings]
            if move in kinds and not practice.proposals_to(0):
                return stored(practice)
    raise AssertionError(f"the human could never {move}")


def test_what_matters_is_in_view(address, phone):
    phone.set_viewport_size({"width": 390, "height": 720})
    phone.emulate_media(reduced_motion="reduce")
    visit(phone, address, "ask/like/q/who wins if both walls have 2 likes")
    assert_in_view(phone, ".rt-direct")

    visit(phone, address, "quick/discussion")
    for label in ("Troll, Likes: more", "Tagged User, Losers: more", *["Add an Ally"] * 3):
        tap(phone, label)
    phone.evaluate("scrollTo(0, 0)")
    assert_in_view(phone, ".rt-result h2")

    for game, players, move in (("phones", 8, "unfollow"), ("like", 3, "buy"), ("like", 8, "ally")):
        show(phone, about_to(move, game, players))
        visit(phone, address, "practice/game")
        assert_in_view(phone, SEATS, HEADLINE, ".rt-dock .rt-choice")
    tap(phone, "Recruit an Ally")
    assert_in_view(phone, SEATS, HEADLINE, ".rt-dock button")

    given = {"phase": "discussion", "troll": "A", "friends": {"C": 3}, "fans": {"A": 3, "B": 3}}
    show(phone, following("like", players=list("ABCDEFGH"), given=given).stored)
    visit(phone, address, "referee/game")
    touch(phone, "seat-1")
    tap(phone, "1 Like and 0 Losers")
    assert_in_view(phone, SEATS, HEADLINE, ".rt-ending", '[data-tap="undo"]')
