"""A club's notebook and lessons as a static site."""

import sys

from playwright.sync_api import expect

from tests.browser.conftest import browser  # noqa: F401
from tests.browser.pages import assert_accessible, open_page
from tests.browser.test_notebooks import BOX, club_notebook, play_the_table
from tests.export.test_static_site import packed_files
from tests.helpers import free_port, listening, run


def test_it_runs_with_the_files_that_it_reads_and_no_others(browser, write, tmp_path):  # noqa: F811
    lesson = "game: phones\ntitle: Hello\nplayers: [A, B, C]\nsteps: [{say: '![Lid](lid.svg)'}]"
    write(lesson, "lessons/1.yaml")
    write(BOX, "lessons/lid.svg")
    write("private", "club/members.csv")
    write("WORD = 'From a module'", "club/ours.py")
    notebook = club_notebook(tmp_path / "club", "import ours\nprint(ours.WORD)", "tutor.ui.site()")
    done = run("export", "site", "--notebook", notebook, "--lessons", "lessons", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert not [name for name in packed_files(tmp_path / "site") if "members" in name]
    assert str(tmp_path) not in (tmp_path / "site/index.html").read_text("utf-8")
    port = free_port()
    files = (sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", tmp_path / "site", port)
    with listening(port, *files) as address, open_page(browser) as page:
        page.goto(address)
        play_the_table(page)
        expect(page.get_by_text("From a module")).to_be_visible()
        page.get_by_role("link", name="Hello").click()
        expect(page.get_by_role("img", name="Lid")).to_be_visible()
        assert "secret_code" not in page.inner_text("body")
        assert "ZeroDivisionError" not in page.inner_text("body")
        assert_accessible(page)
