"""Notebooks in a real JupyterLab, and published."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, open_page, settle, tap
from tests.browser.test_site import quick_start, solve
from tests.helpers import NOTEBOOKS, command, get, run, server
from tutor.web.address_change import tell_if_moved

TABLE = """\
import ipywidgets, tutor
secret_code = tutor.Game("phones", ["Ana", "Ben", "Cho"], house_rules="house.yaml")
table, label = tutor.ui.table(secret_code), ipywidgets.Label()
ipywidgets.dlink((table, "position"), (label, "value"), lambda now: f"Python sees {now.phase}")
draw, broken = (ipywidgets.Button(description=text) for text in ("From Python", "Broken"))
draw.on_click(lambda _: secret_code.play("draw", by="Ana", type="like"))
said = ipywidgets.Output()
broken.on_click(said.capture()(lambda _: print("Said", "aloud") or 1 / 0))
tabs = ipywidgets.Tab([table, tutor.ui.graph(secret_code)], titles=["Table", "Graph"])
ipywidgets.VBox([label, draw, broken, said, tabs])
"""
TEXT = "# Our page\n\n![Box](box.svg) ![Far](https://a.test/b.png) <script>throw 1</script>"
TEXT += "<!-- secret_code -->\n\n$a*b*c$ <details><summary>Small print</summary>More</details>\n\n"
TEXT += "[Handout](<our handout.txt>) [Keys](.env)"
TAGGED = {
    "remove_cell": "print('Never' + 'Sent')",
    "skip-execution": "raise SystemExit('NeverRun')",
    "remove-output": "kept = 'Not' + 'Shown'\nprint(kept)\nkept",
    "raises-exception": "print(len(kept), 'letters')\n1 / 0",
}
BOX = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


def club_notebook(folder, *more, tagged=None):
    (folder / "house.yaml").write_text("game: phones\noptions: {cards_to_win: 3}", "utf-8")
    (folder / "box.svg").write_text(BOX, "utf-8")
    cells = [nbformat.v4.new_markdown_cell(TEXT), *map(nbformat.v4.new_code_cell, (TABLE, *more))]
    (folder / "our handout.txt").write_text("Bring a pencil", "utf-8")
    (folder / ".env").write_text("KEY=1", "utf-8")
    for tag, source in (tagged or {}).items():
        cells.append(nbformat.v4.new_code_cell(source, metadata={"tags": [tag]}))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, folder / "mine.ipynb")
    return folder / "mine.ipynb"


def play_the_table(page):
    expect(page.locator(".rt-part[data-turn]").first).to_be_visible(timeout=120_000)
    page.get_by_role("button", name="Broken").click()
    expect(page.get_by_text("Said aloud")).to_be_visible()
    page.get_by_role("button", name="From Python").click()
    expect(page.get_by_text("Python sees respond")).to_be_visible()
    page.get_by_role("button", name="Undo").first.click()
    expect(page.get_by_text("Python sees draw")).to_be_visible()
    page.get_by_role("tab", name="Graph").click()
    page.get_by_role("button", name=", now").click()
    expect(page.get_by_text("Ana may draw")).to_be_in_viewport()


def check_what_a_guest_gets(page):
    """After `play_the_table`, in a notebook with the `TAGGED` cells."""
    apology = page.get_by_role("alert").filter(has_text="Sorry, that did not work")
    expect(apology).to_be_in_viewport()
    assert_accessible(page)
    page.get_by_role("button", name="OK", exact=True).click()
    expect(apology).to_have_count(0)
    expect(page.get_by_text("8 letters")).to_be_visible()
    expect(page.get_by_role("img", name="Box")).to_be_visible()
    expect(page.locator("math")).to_be_visible()
    expect(page.locator("summary", has_text="Small print")).to_be_visible()
    handout = page.get_by_role("link", name="Handout").evaluate("link => link.href")
    assert get(handout)[2] == "Bring a pencil"
    expect(page.get_by_role("link", name="Keys")).to_have_count(0)
    for name in (".env", "_.env", "house.yaml", "../mine.ipynb"):
        assert get(f"{handout.rpartition('/')[0]}/{name}")[0] == 404
    for hidden in ("Never", "NotShown", "throw 1"):
        assert hidden not in page.content()
    for hidden in ("secret_code", "ZeroDivisionError"):
        assert hidden not in page.inner_text("body")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """JupyterLab on our notebooks and a club's. It was last at another address."""
    folder = tmp_path_factory.mktemp("lab")
    notebook = club_notebook(folder)
    notebook.write_text(notebook.read_text("utf-8").replace("https://a.test/", ""), "utf-8")
    env = {"JUPYTER_TOKEN": "t", "XDG_STATE_HOME": str(tmp_path_factory.mktemp("state"))}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", env["XDG_STATE_HOME"])
        tell_if_moved("lab", "http://127.0.0.1:8888/", 8888)
    with server(command("rules-tutor"), "lab", folder, env=env) as address:
        yield address


def test_a_notebook_runs_its_lesson_in_jupyterlab(browser, lab):
    with open_page(browser, 1280) as page:
        page.goto(f"{lab}/?token=t")
        page.get_by_text("(ipykernel) | Idle").wait_for()
        page.get_by_role("menuitem", name="Run").click()
        page.locator('[data-command="runmenu:run-all"]').click()
        settle(page)
        solve(page, quick_start("like"))
        expect(page.get_by_text("Step 2 of")).to_be_visible()
    assert "Last time, the address was http://127.0.0.1:8888/" in lab.logged


def test_widgets_in_jupyterlab_stay_in_step_with_python_and_follow_its_theme(browser, lab):
    with open_page(browser, 1280) as page:

        def menu(*labels):
            for label in labels:
                page.locator(".lm-MenuBar, .lm-Menu").get_by_text(label, exact=True).click()

        page.goto(f"{lab}/lab/workspaces/club/tree/mine.ipynb?token=t")
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=120_000)
        menu("Run", "Run All Cells")
        play_the_table(page)
        graph = page.locator(".rt-part").last
        expect(graph).to_have_css("background-color", "rgb(246, 245, 251)")
        menu("Settings", "Theme", "JupyterLab Dark")
        expect(graph).to_have_css("background-color", "rgb(20, 21, 31)")


def test_a_published_notebook_shows_no_code_and_no_traceback(browser, tmp_path):
    far = 'ipywidgets.HTML("<img alt=Far src=https://a.test/c.png>")'
    case = "%%lesson\n{game: like, title: Hi, players: [A, B, C], steps: [{say: Hello}]}"
    light = "import sys\nassert not {'nh3', 'latex2mathml', 'mdit_py_plugins'} & set(sys.modules)"
    notebook, heard = club_notebook(tmp_path, far, case, light, tagged=TAGGED), []
    served = server(command("rules-tutor"), "serve", "--warm=0", notebook)
    with served as address, open_page(browser) as page:
        page.on(
            "websocket", lambda ws: ws.on("framereceived", lambda data: heard.append(str(data)))
        )
        assert "secret_code" not in page.goto(address).text()
        play_the_table(page)
        check_what_a_guest_gets(page)
        assert "Python sees respond" in "".join(heard)
        assert "ZeroDivisionError" not in "".join(heard)
        assert "in <lambda>" in address.logged
        address.log.write_text("")  # that traceback is the notebook's, and was meant


def test_the_course_notebook_keeps_a_learners_place(browser):
    notebook = NOTEBOOKS / "2-learn-game-of-phones.ipynb"
    served = server(command("rules-tutor"), "serve", "--warm=0", notebook)
    with served as address, open_page(browser) as page:
        page.goto(address)
        tap(page, quick_start("phones").solution().label, exact=True)
        tap(page, "Continue")
        assert_accessible(page)
        page.reload()
        expect(page.locator(".rt-prompt h2").first).to_contain_text("Step 2 of")
        expect(page.locator(".rt-prompt h2").nth(1)).to_contain_text("Step 1 of")
        assert page.url == f"{address}/"


@pytest.mark.parametrize("publish", [("serve", "--no-browser"), ("export", "site", "--notebook")])
def test_a_cell_that_fails_is_reported_at_the_start(publish, tmp_path):
    notebook = club_notebook(tmp_path, 'tutor.ui.lesson("nope.yaml")')
    done = run(*publish, notebook, cwd=tmp_path)
    assert done.returncode == 2
    assert (
        "cell 3, which starts 'tutor.ui.lesson(\"nope.yaml\")', failed. nope.yaml: there is no"
        in done.stderr
    )
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("content", ["", "[]", "{}", '{"nbformat": 4, "cells": [1]}', b"\xff\xfe"])
def test_what_is_no_notebook_is_refused(content, write):
    done = run("serve", write(content, "mine.ipynb"))
    assert (done.returncode, "is not a notebook" in done.stderr) == (2, True)
