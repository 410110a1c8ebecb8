import pytest
from playwright.sync_api import expect

from tests.helpers import ROOT, command, server
from tutor.learn.catalogue import lesson_files, open_lesson

expect.set_options(timeout=30_000)

LAUNCHERS = {
    "like": [command("rules-tutor"), "serve"],
    "phones": [command("voila"), "notebooks/app.ipynb"],
}


@pytest.mark.parametrize("game", LAUNCHERS, ids=["like-by-serve", "phones-by-plain-voila"])
def test_a_newcomer_finishes_a_lesson(game, phone):
    script = open_lesson(lesson_files(game)[0], {}).scenario
    steps = [step for step in script.steps if step.say]
    verdict = phone.locator(".rt-verdict").first

    def tap(label):
        phone.get_by_role("button", name=label).click()

    with server(*LAUNCHERS[game], cwd=ROOT) as address:
        phone.goto(address)
        tap(script.title)
        expect(phone.locator("svg.rt-table")).to_be_visible()
        for number, step in enumerate(steps, 1):
            expect(phone.get_by_text(f"Step {number} of {len(steps)}")).to_be_visible()
            tap(next(choice.label for choice in step.tries if choice.expect.get("illegal")))
            expect(verdict).to_contain_text("Not allowed")
            for button in phone.locator(".rt-button:visible").all():
                assert button.bounding_box()["height"] >= 44
                assert button.evaluate("b => b.scrollWidth <= b.clientWidth")
            tap(step.label)
            expect(verdict).to_contain_text("Legal")
        expect(phone.get_by_text("Lesson complete")).to_be_visible()
        expect(phone.locator(".rt-graph .current")).to_have_count(1)
        assert phone.locator(".rt-graph .taken").count() > 5
        assert phone.evaluate("document.documentElement.scrollWidth") <= 390

        tap("Undo")
        expect(phone.get_by_text(f"Step {len(steps)} of")).to_be_visible()
        phone.goto("about:blank")
