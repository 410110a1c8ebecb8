"""What is taken from a publisher's notebook and folder. tests/browser publishes one."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tutor.files.club import Club
from tutor.files.errors import InputError, InputNotice
from tutor.web.notebook import club_notebook, read_notebook
from tutor.web.notebook_trial import tried
from tutor.web.public_files import PublicFiles


@pytest.fixture
def read(write):
    def read(*cells, include=(), **metadata):
        cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
        notebook = new_notebook(cells=cells, metadata=metadata)
        return read_notebook(write(nbformat.writes(notebook), "club/mine.ipynb"), include)

    return read


@pytest.fixture
def html(read):
    return lambda text, **more: read(text, **more).cells[0].metadata.html


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Type `<!--` first. The rest", "<code>&lt;!--</code> first. The rest"),
        ("`<!--` and `-->`", "<code>&lt;!--</code> and <code>--&gt;</code>"),
        ("```\n<!-- kept -->\n```", "&lt;!-- kept --&gt;"),
        ("An arrow <!-- and the rest", "and the rest"),
        ("<details>\nType `<!--` first\n</details>\n\nThe rest", "The rest"),
        ("<!-- note --> **a**", "<strong>a</strong>"),
        ("a<br>b", "a<br>b"),
        ("<details open><summary>A</summary>\n\n**b**\n\n</details>", "<strong>b</strong>"),
        ('<span style="color:red;position:fixed">a</span>', '<span style="color:red">'),
        ("| a |\n|--:|\n| b |", 'style="text-align:right">b'),
        ("## Our *first* `rule`", 'id="Our-first-rule"'),
        ("[a](https://a.test/?b&c)", 'href="https://a.test/?b&amp;c" target="_blank"'),
        ("[a](#/ask)", '<a href="#/ask">'),
        ("$a*b*c$", "<mi>a</mi><mo>*</mo><mi>b</mi><mo>*</mo><mi>c</mi>"),
        ("$ x^2 $", "<msup>"),
        ("$2x + 1$", "<mn>2</mn>"),
        ("$1 - p$", "<mn>1</mn>"),
        ("$2 \\times n$", "<mn>2</mn>"),
        ("It is $5, or $n$ cards", "It is $5, or <math"),
        ("$a<b$", "<mo>&lt;</mo>"),
        ("$\\text{a<b}$", "a&lt;b"),
        ("So\n$$\n\\frac{1}{2}\n$$", '<math display="block"><mrow><mfrac>'),
        ("\\begin{align}\na &= 1\\\\\nb &= 2\n\\end{align}", "<mtable"),
        ("$$\\begin{aligned} a &= 1\\\\ b &= 2 \\end{aligned}$$", "<mtable"),
    ],
)
def test_markdown_is_shown_as_in_jupyter(text, shown, html):
    assert shown in html(text)


@pytest.mark.parametrize(
    "text",
    ["$5 and $10", "$5-$10", "5$ or 10$", "5 $ or 10 $", "$ 5 or $ 10", "$5 (in US$)", "$5 `$x`"],
)
def test_prices_are_not_maths(text, html):
    assert re.sub("<.*?>", "", html(text)).strip() == text.replace("`", "")


@pytest.mark.parametrize(
    "text",
    [
        "<!-- bad -->\nafter",
        "a <!-- bad\n\nbad --> after",
        "- <!-- bad\n\nbad -->\n\nafter",
        "`<!--` <!-- `bad` --> after",
        "<script>bad</script><style>bad</style>after",
        '<b onclick="bad">after</b><iframe src="bad"></iframe>',
        '<a href="javascript:bad">after</a>',
        "<b title='<a href=\"x\">' onclick=bad>after</b>",
        "$\\href{javascript:bad}{x}$ after",
    ],
)
def test_comments_and_scripts_are_left_out(text, html):
    assert "bad" not in html(text)
    assert "after" in html(text)


def test_a_formula_that_is_not_understood_is_shown_as_typed(html):
    with pytest.warns(InputNotice, match="cell 1: the formula"):
        assert "<code>x^1^2</code>" in html("$x^1^2$")


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("```\n# comment\n```\n# Our *club* & co", "Our club & co"),
        ("<!--\n# Draft\n-->\nOurs\n====", "Ours"),
        ('<h1 align="center">Ours</h1>', "Ours"),
        ("## Less", "mine"),
    ],
)
def test_the_title_is_the_first_heading_that_guests_see(text, title, read):
    removed = new_markdown_cell("# Notes", metadata={"tags": ["remove-cell"]})
    assert read(removed, text).title == title


def test_the_language_may_have_a_capital(read):
    kernel = {"name": "k", "display_name": "K"}
    assert read("# A", kernelspec=kernel | {"language": "Python"}).title == "A"
    with pytest.raises(InputError, match="is in R"):
        read("# A", kernelspec=kernel | {"language": "R"})


@pytest.mark.parametrize(
    ("make", "tag"),
    [
        (new_code_cell, "remove-cell"),
        (new_code_cell, "Remove_Cell"),
        (new_code_cell, "skip_execution"),
        (new_markdown_cell, "remove_cell"),
        (new_markdown_cell, "remove-input"),
    ],
)
def test_a_removed_cell_is_not_in_what_is_published(make, tag, read, write):
    write("text", "club/answers.txt")
    own = read(make("[answers](answers.txt)", metadata={"tags": [tag]}))
    assert "answers" not in nbformat.writes(club_notebook(Club(), own=own))
    assert own.linked == {}


def test_a_cell_that_needed_a_removed_one_is_told_why_it_failed(read):
    own = read(new_code_cell("a = 1", metadata={"tags": ["remove-cell"]}), new_code_cell("a"))
    with pytest.raises(InputError, match=r"(?s)Cell 1 was not run.*tag it remove-output"):
        tried(Club(), "", own, own.folder)


def test_files_beside_it_are_linked_and_shown(read, write):
    pdf, photo = write("pdf", "club/more/a b.pdf"), write(bytes(1_000_001), "club/photo.jpg")
    write("png", "club/box.png")
    own = read('[a](more/a%20b.pdf#page=2) <img src="box.png" width="9"> ![](photo.jpg)')
    assert own.linked == {"files/more/a b.pdf": pdf, "files/photo.jpg": photo}
    html = own.cells[0].metadata.html
    assert 'href="files/more/a%20b.pdf#page=2"' in html
    assert 'src="data:image/png;base64,cG5n" width="9"' in html
    assert 'src="files/photo.jpg"' in html


@pytest.mark.parametrize(
    "name", [".a.png", ".hidden/a.png", "../a.png", "%2E%2E/a.png", "out.png", "in.png", "up/a.png"]
)
def test_hidden_and_outside_files_need_to_be_named(name, read, write, tmp_path):
    for file in ("club/.a.png", "club/.hidden/a.png", "a.png"):
        write("png", file)
    for link, target in (("out.png", "../a.png"), ("in.png", ".a.png"), ("up", "..")):
        (tmp_path / "club" / link).symlink_to(target)
    text = f'[a]({name}) ![b]({name}) <img src="{name}">'
    with pytest.warns(InputNotice, match="add --include"):
        own = read(text)
    assert own.linked == {}
    assert not re.search("href|<img", own.cells[0].metadata.html)
    own = read(text, include=[tmp_path / "club" / name.replace("%2E", ".")])
    assert own.cells[0].metadata.html.count("<img") == 2
    assert [path.read_text() for path in own.linked.values()] == ["png"]
    assert not [name for name in own.linked if "/." in name]


def test_a_link_does_not_bring_removed_cells_back(read):
    with pytest.warns(InputNotice, match="tagged to be removed"):
        own = read("[Source](mine.ipynb)", new_code_cell("1", metadata={"tags": ["remove-cell"]}))
    assert own.linked == {}


def test_naming_a_folder_names_nothing_hidden_in_it_or_linked_from_it(write, tmp_path):
    plain, hidden = write("a", "data/a.csv"), write("a", "data/.git/config")
    link = tmp_path / "data/b.csv"
    link.symlink_to(write("a", "private.csv"))
    public = PublicFiles(tmp_path / "club", [tmp_path / "data"])
    assert [file for file in public.named_files() if not public.why_private(file)] == [plain]
    assert public.why_private(hidden) == "it is hidden"
    with pytest.raises(InputError, match="no such file or folder"):
        PublicFiles(tmp_path, [tmp_path / "nope"])


def test_a_lessons_folder_is_named_only_for_lessons_and_pictures(write, tmp_path):
    public = PublicFiles(tmp_path / "club", lessons=tmp_path)
    names = ("1.yaml", "box.png", "members.csv", ".drafts/2.yaml")
    assert [name for name in names if public.why_private(write("a", name))] == list(names[2:])
