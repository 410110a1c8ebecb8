import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, open_page, settle, tap, touch, upload, visit
from tests.helpers import HOSTILE_NAMES, ROOT, command, server
from tutor.learn.catalogue import course, open_lesson
from tutor.learn.puzzles.by_game import syllabus_of

QUICK = "learn/like/quick-start"


def quick_start(game):
    return open_lesson(course(game)[0].path)


def wrong_answer(lesson):
    return next(answer for answer in lesson.answers() if lesson.attempt(answer).grade == "wrong")


def solve(page, lesson):
    tap(page, lesson.solution().label, exact=True)
    tap(page, "Continue")
    lesson.advance()


def test_likes_quick_start_with_a_wrong_answer_at_every_step_and_a_reload(address, phone):
    lesson = quick_start("like")
    phone.set_viewport_size({"width": 390, "height": 720})
    visit(phone, address)
    phone.get_by_role("link", name="Quick start").first.click()
    while not lesson.finished:
        if lesson.number == 5:
            phone.reload()
            settle(phone)
        expect(phone.get_by_text(f"Step {lesson.number + 1} of")).to_be_visible()
        tap(phone, wrong_answer(lesson).label, exact=True)
        expect(phone.locator(".rt-refused")).to_have_count(1)
        for part in (".rt-table", ".rt-prompt", ".rt-answered"):
            expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
        solve(phone, lesson)
    expect(phone.get_by_role("heading", name="Lesson complete")).to_be_visible()
    assert phone.locator(".rt-graph .taken").count() > 5


def test_the_phones_quick_start_by_keyboard_alone_under_plain_voila(phone):
    def press_until_on(label):
        for _ in range(40):
            if phone.evaluate("document.activeElement.textContent").strip().startswith(label):
                phone.keyboard.press("Enter")
                settle(phone)
                assert phone.evaluate("document.activeElement.closest('.rt-app') !== null")
                return
            phone.keyboard.press("Tab")
        pytest.fail(f"Tab never reached {label!r}")

    lesson = quick_start("phones")
    with server(command("voila"), "notebooks/app.ipynb", cwd=ROOT) as address:
        visit(phone, address, "learn/phones")
        press_until_on("1")
        while not lesson.finished:
            press_until_on(lesson.solution().label)
            reason = lesson.attempt(lesson.solution()).reason
            expect(phone.get_by_role("status")).to_contain_text(" ".join(reason.sentences))
            expect(phone.get_by_role("button", name="Continue")).to_be_focused()
            press_until_on("Continue")
            lesson.advance()
        expect(phone.get_by_role("heading", name="Lesson complete")).to_be_visible()
        phone.goto("about:blank")


@pytest.mark.parametrize(("width", "scheme"), [(390, "light"), (1280, "dark")])
def test_every_screen_is_accessible(browser, address, width, scheme):
    with open_page(browser, width, color_scheme=scheme) as page:
        for route in (
            "",
            "learn/like",
            "data",
            "nowhere",
            "puzzle/phones/3",
            "puzzle/like/3/review",
        ):
            visit(page, address, route)
            assert_accessible(page)
        page.locator(".rt-choice").first.click()
        settle(page)
        assert_accessible(page)

        visit(page, address, "ready/phones")
        for _ in range(len(syllabus_of("phones").check)):
            page.locator(".rt-choice").first.click()
            tap(page, "Continue")
        assert_accessible(page)

        lesson, seen = quick_start("phones"), set()
        visit(page, address, "learn/phones/quick-start")
        while not lesson.finished:
            if lesson.kind not in seen:
                seen.add(lesson.kind)
                tap(page, "Hint")
                if lesson.kind == "move":
                    tap(page, "Try any other move")
                tap(page, wrong_answer(lesson).label, exact=True)
                page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
                assert_accessible(page)
            solve(page, lesson)
        assert_accessible(page)


def test_back_goes_through_puzzles_and_pages(address, phone):
    visit(phone, address, "learn/like")
    phone.get_by_role("link", name="Solve puzzles").click()
    phone.wait_for_url("**/puzzle/like/*")
    settle(phone)
    first, question = phone.url, phone.locator(".rt-prompt").inner_text()
    phone.locator(".rt-choice").first.click()
    tap(phone, "Next puzzle")
    assert phone.url != first
    phone.go_back()
    expect(phone.locator(".rt-prompt")).to_have_text(question, use_inner_text=True)
    phone.go_back()
    expect(phone.get_by_role("heading", name="What you know")).to_be_visible()


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_tap_makes_one_move(browser, address, touch):
    with open_page(browser, has_touch=touch) as page:
        lesson = quick_start("like")
        visit(page, address, QUICK)
        # Hint stays in its place, so a second tap that got through would show the rule too.
        box = page.get_by_role("button", name="Hint").bounding_box()
        spot = (box["x"] + 20, box["y"] + 20)
        page.evaluate("window.presses = 0; addEventListener('pointerdown', () => presses++, true)")
        if touch:
            page.touchscreen.tap(*spot)
            page.touchscreen.tap(*spot)
        else:
            page.mouse.dblclick(*spot)
        settle(page)
        assert page.evaluate("presses") == 2
        expect(page.locator(".rt-hints")).to_have_text(f"Hint: {lesson.step.hint}")


def test_a_dead_kernel_shows_a_notice_and_resumes_in_one_tap(address, phone):
    visit(phone, address, QUICK)
    solve(phone, quick_start("like"))
    kernel = json.loads(phone.locator("#jupyter-config-data").text_content())["kernelId"]
    assert phone.request.delete(f"{address}/api/kernels/{kernel}").ok
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # the phone wakes
    expect(phone.get_by_role("alert")).to_contain_text("connection was lost")
    assert_accessible(phone)
    phone.get_by_role("button", name="Resume").click()
    expect(phone.get_by_text("Step 2 of")).to_be_visible()


def test_export_import_and_damage_in_the_browsers_own_storage(browser, address, phone, tmp_path):
    visit(phone, address, QUICK)
    solve(phone, quick_start("like"))
    visit(phone, address, "data")
    with phone.expect_download() as download:
        tap(phone, "Export")
    download.value.save_as(tmp_path / "export.json")

    with open_page(browser) as other:
        other.add_init_script(
            "localStorage.seeded ||= localStorage['rules-tutor/progress'] = '{oops'"
        )
        visit(other, address, "data")
        expect(other.get_by_role("alert")).to_contain_text("set aside")
        upload(other, "Import", "export.json", (tmp_path / "export.json").read_bytes())
        expect(other.get_by_role("alert")).to_contain_text("Imported")
        other.reload()
        with other.expect_download() as download:
            tap(other, "unreadable progress")
        assert download.value.path().read_text() == "{oops"
        visit(other, address, QUICK)
        expect(other.get_by_text("Step 2 of")).to_be_visible()


def test_an_authors_folder_is_served_and_names_stay_text(phone, write, tmp_path):
    step = {"say": HOSTILE_NAMES[1], "by": HOSTILE_NAMES[0], "do": "draw", "type": "like"}
    write(json.dumps({"game": "phones", "players": HOSTILE_NAMES, "steps": [step]}), "mine.json")
    with server(command("rules-tutor"), "serve", "--warm=0", "--lessons", tmp_path) as address:
        visit(phone, address)
        phone.get_by_role("link", name="mine.json").click()
        tap(phone, "draw a Like card")
        expect(phone.locator(".rt-verdict")).to_contain_text(HOSTILE_NAMES[0])
        expect(phone.locator(".rt-prompt p")).to_have_text(HOSTILE_NAMES[1])
        assert phone.locator(".rt-app :is(img, mjx-container)").count() == 0
        phone.goto("about:blank")


def test_every_steps_table_question_and_answers_fit_a_short_phone(address, phone):
    phone.set_viewport_size({"width": 390, "height": 720})
    lowest = {}
    for game in ("like", "phones"):
        for listing in course(game):
            for step in range(1, len(open_lesson(listing.path)) + 1):
                visit(phone, address, route := f"learn/{game}/{listing.slug}/{step}")
                lowest[route] = phone.locator(".rt-choice").last.evaluate(
                    "last => last.getBoundingClientRect().bottom + scrollY"
                )
    assert {route: y for route, y in lowest.items() if y > 720} == {}


def test_a_lesson_is_there_before_its_kernel_and_a_tap_on_it_is_answered_afterwards(address, phone):
    phone.route("**/voila.js*", lambda _: None)  # held until it is unrouted
    phone.goto(address, wait_until="commit")
    phone.get_by_role("link", name="Quick start").first.click()
    answer = phone.get_by_role("button", name=quick_start("like").solution().label, exact=True)
    answer.click()
    places = [phone.locator(part).bounding_box() for part in (".rt-table", ".rt-prompt")]
    assert phone.locator("[data-turn]").count() == 0
    phone.unroute("**/voila.js*")
    expect(phone.locator(".rt-key-feedback")).to_contain_text("Right.")
    tap(phone, "Undo")
    phone.evaluate("scrollTo(0, 0)")
    assert [phone.locator(part).bounding_box() for part in (".rt-table", ".rt-prompt")] == places


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_move_on_the_table_moves_it_and_its_verdict_is_in_view(address, browser, motion):
    moving = "document.querySelector('.rt-table').getAnimations({subtree: true}).length"
    with open_page(browser, reduced_motion=motion) as page:
        page.set_viewport_size({"width": 390, "height": 720})
        visit(page, address, f"{QUICK}/2")
        tap(page, "with 5 Fans")
        assert_accessible(page)
        for part in (".rt-fault", ".rt-key-feedback .rt-verdict"):
            expect(page.locator(part).first).to_be_in_viewport(ratio=1)
        # Slowed down, so that the next tap is sure to come while the Fans are in the air.
        page.add_style_tag(content=".rt-flipping { animation-duration: 600s !important }")
        page.wait_for_timeout(400)
        touch(page, "seat-2")
        expect(page.locator(".rt-flipping")).to_have_count(2)
        assert bool(page.evaluate(moving)) == (motion != "reduce")
        tap(page, "Continue")
        expect(page.get_by_text("Step 3 of")).to_be_visible()


def test_a_tap_on_the_table_before_the_kernel_is_ready_is_kept(address, phone):
    held = []
    phone.route("**/voila.js", lambda route: held.append(route))  # noqa: PLW0108 - it is inspected
    phone.goto(f"{address}/#/{QUICK}", wait_until="commit")
    early = phone.locator("#still .rt-table")
    early.locator('[data-tap="hands-1"]').click()
    before = early.bounding_box()
    held[0].continue_()
    expect(phone.get_by_text("The Troll, Ana, draws before anyone else.").first).to_be_visible()
    assert phone.locator(".rt-table").bounding_box() == before


# As on a busy machine, seconds go by while the page reads the widgets' states.
BUSY = """
window.WebSocket = class extends WebSocket {
  set onmessage(deliver) {
    super.onmessage = (event) => {
      if (!new TextDecoder().decode(event.data).includes("update_states")) return deliver(event);
      setTimeout(() => {
        const now = Date.now;
        Date.now = () => now() + 3000;
        deliver(event);
      }, 300);
    };
  }
};
"""
# And a widget's script takes longer to load than anywidget allows.
BUSY += """
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = (blob) =>
  createObjectURL(new Blob(["await new Promise((done) => setTimeout(done, 2100));", blob], blob));
"""
RETURN = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"


def loads_of(page):
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    return loads


def test_widgets_that_come_late_and_load_slowly_start_with_no_reload(address, phone):
    phone.add_init_script(BUSY)
    loads = loads_of(phone)
    visit(phone, address)
    assert len(loads) == 1


def test_a_page_whose_kernel_has_gone_starts_again_but_only_twice(address, phone):
    def lose_the_kernel(route):
        phone.request.delete(route.request.url)
        route.continue_()

    loads = loads_of(phone)
    phone.route("**/api/kernels/*", lose_the_kernel)
    phone.route("**/*.js", lambda route: route.fulfill(body=""))  # they would never arrive
    phone.goto(f"{address}/#/data")
    expect(phone.get_by_role("status").first).to_contain_text("could not start")
    assert (len(loads), phone.url) == (3, f"{address}/#/data")


def test_back_resumes_by_itself_unless_that_would_lose_something(address, phone):
    visit(phone, address)
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    with phone.expect_navigation():
        phone.evaluate(RETURN)
    visit(phone, address, "learn/like/quick-start")
    phone.locator(".rt-choice").first.click()
    expect(phone.get_by_role("alert")).to_contain_text("not saving")
    loads = loads_of(phone)
    phone.evaluate(RETURN)
    settle(phone)
    assert loads == []


def test_a_returning_learner_is_not_shown_a_first_step_while_the_page_loads(address, phone):
    visit(phone, address, QUICK)
    solve(phone, quick_start("like"))
    phone.route("**/*.js", lambda route: route.fulfill(body=""))
    phone.reload()
    expect(phone.locator("#still.rt-returning")).to_be_empty()
