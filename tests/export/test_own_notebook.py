"""A club's notebook and lessons as a static site."""

import sys

from playwright.sync_api import expect

from tests.browser.conftest import browser  # noqa: F401
from tests.browser.pages import open_page
from tests.browser.test_notebooks import (
    BOX,
    TAGGED,
    check_what_a_guest_gets,
    club_notebook,
    play_the_table,
)
from tests.export.test_static_site import LIGHTLY_PACKED, packed_files
from tests.helpers import free_port, listening, run

READS = """\
from pathlib import Path
for name in (".env", "../private/members.csv", ".cache/members.csv", "linked-members.csv"):
    if Path(name).exists():
        Path(name).read_text()
assert Path("../shared/named.txt").read_text() == "text"
"""


def test_it_runs_with_the_files_that_it_reads_and_no_others(browser, write, tmp_path):  # noqa: F811
    lesson = "game: phones\ntitle: Hello\nplayers: [A, B, C]\nsteps: [{say: '![Lid](lid.svg)'}]"
    write(lesson, "lessons/1.yaml")
    write(BOX, "lessons/lid.svg")
    write("private", "club/members.csv")
    write("WORD = 'From a module'", "club/ours.py")
    for name in ("private/members.csv", "club/.cache/members.csv", "shared/named.txt"):
        write("text", name)
    (tmp_path / "club/linked-members.csv").symlink_to(tmp_path / "private/members.csv")
    cells = ("import ours\nprint(ours.WORD)", READS, "tutor.ui.site()")
    notebook = club_notebook(tmp_path / "club", *cells, tagged=TAGGED)
    options = ("--notebook", notebook, "--lessons", "lessons", "--include", "shared")
    done = run(
        "-c", LIGHTLY_PACKED, "export", "site", *options, program=sys.executable, cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    assert "add --include private/members.csv" in done.stderr
    packed = packed_files(tmp_path / "site")
    assert not [name for name in packed if "members" in name or name.endswith(".env")]
    assert str(tmp_path) not in (tmp_path / "site/index.html").read_text("utf-8")
    port = free_port()
    files = (sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", tmp_path / "site", port)
    with listening(port, *files) as address, open_page(browser) as page:
        page.goto(address)
        play_the_table(page)
        check_what_a_guest_gets(page)
        expect(page.get_by_text("From a module")).to_be_visible()
        page.get_by_role("link", name="Hello").click()
        expect(page.get_by_role("img", name="Lid")).to_be_visible()
