"""What `export` promises about folders and downloads. tests/export uses a real site."""

import json
import shutil
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from tests.helpers import ROOT
from tutor.files.club import Club
from tutor.files.errors import InputError
from tutor.web import export as exporting
from tutor.web.export import downloads, patches
from tutor.web.export.folder import RECORD
from tutor.web.export.patches import patch
from tutor.web.options import Publication

SITE = ("index.html", "build/voici.js", "build/1.js", "rules/like/index.html", "python-1/a")


def export(folder, monkeypatch, *, force=False, fails=False, files=SITE, text="new"):
    def build(publication, site, *_):
        for name in files:
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_text(text)
        if fails:
            raise InputError("the build failed.")

    monkeypatch.setattr(exporting, "_build", build)
    exporting.export(folder, Publication(Club()), force=force, tell=print)


def contents(folder):
    paths = folder.rglob("*")
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_text() for p in paths}


def texts(folder):
    return {name: text for name, text in contents(folder).items() if text and name != RECORD}


def test_only_what_the_last_export_wrote_is_replaced(write, tmp_path, monkeypatch):
    names = ("CNAME", ".nojekyll", "rules/club.yaml", "build/notes", "python-abcdef0123/x")
    mine = dict.fromkeys(names, "mine")
    for name in mine:
        write("mine", name)
    before = contents(tmp_path)
    with pytest.raises(InputError, match="Add --force"):
        export(tmp_path, monkeypatch)
    with pytest.raises(InputError, match="the build failed"):
        export(tmp_path, monkeypatch, force=True, fails=True)
    assert contents(tmp_path) == before
    export(tmp_path, monkeypatch, force=True, text="old", files=(*SITE, "python-0/a", "gone/b/c"))
    write("mine", "python-0/notes")
    export(tmp_path, monkeypatch, force=True)
    assert texts(tmp_path) == mine | {"python-0/notes": "mine"} | dict.fromkeys(SITE, "new")
    assert not (tmp_path / "gone").exists()


@pytest.mark.parametrize(
    ("name", "is_known_early"),
    [
        ("index.html", True),
        ("index.html/x", True),
        ("rules/like/index.html", True),
        ("rules", True),
        ("licences", True),
        ("build/1.js", False),
    ],
)
def test_a_users_file_in_the_way_stops_it(name, is_known_early, write, tmp_path, monkeypatch):
    write("mine", name)
    before = contents(tmp_path)
    with pytest.raises(InputError, match=f"would replace {name.removesuffix('/x')}, which no"):
        export(tmp_path, monkeypatch, force=True, fails=is_known_early)
    assert contents(tmp_path) == before


def test_an_edit_to_one_of_our_files_is_kept(write, tmp_path, monkeypatch):
    export(tmp_path, monkeypatch, text="old\n", files=(*SITE, "stale"))
    write("mine", "index.html")
    write("mine", "stale")
    write("old\r\n", "build/1.js")
    export(tmp_path, monkeypatch, force=True)
    kept = {"index.html.edited-1": "mine", "stale": "mine"}
    assert texts(tmp_path) == kept | dict.fromkeys(SITE, "new")


@pytest.mark.parametrize("name", ["index.html", "build", "python-1"])
def test_nothing_is_written_or_deleted_through_a_link(name, tmp_path, monkeypatch):
    site = tmp_path / "site"
    export(site, monkeypatch, text="old")
    (site / name).rename(tmp_path / "moved")
    (site / name).symlink_to(tmp_path / "moved")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=f"would replace {name}"):
        export(site, monkeypatch, force=True)
    assert contents(tmp_path) == before
    if name == "python-1":
        export(site, monkeypatch, force=True, files=SITE[:-1])
        assert (tmp_path / "moved/a").read_text() == "old"


@pytest.mark.parametrize("name", ["../mine", "{}/mine", "build/../../mine", "..\\mine", ".", None])
def test_a_damaged_record_is_refused(name, write, tmp_path, monkeypatch):
    write("mine", "mine")
    files = name and {name.format(tmp_path): sha256(b"mine").hexdigest()}
    write(json.dumps({"version": 1, "files": files}), f"site/{RECORD}")
    before = contents(tmp_path)
    with pytest.raises(InputError, match="record of the last export is damaged"):
        export(tmp_path / "site", monkeypatch, force=True)
    assert contents(tmp_path) == before


def test_a_record_of_format_1_is_read(write, tmp_path, monkeypatch):
    shutil.copy(ROOT / "tests/samples/export-record-1.json", tmp_path / RECORD)
    write("old", "index.html")
    write("old", "python-0/a")
    export(tmp_path, monkeypatch, force=True)
    assert texts(tmp_path) == dict.fromkeys(SITE, "new")


def test_a_site_with_no_record_is_refused(write, tmp_path, monkeypatch):
    for name in ("index.html", "python-abcdef0123/tutor.packed"):
        write("old", name)
    with pytest.raises(InputError, match=r"replace index.html, which no export recorded"):
        export(tmp_path, monkeypatch, force=True, fails=True)


def test_a_move_that_fails_is_undone(tmp_path, monkeypatch):
    def rename(source, target):
        if target == tmp_path / "z/last":
            raise PermissionError
        return real(source, target)

    export(tmp_path, monkeypatch, text="old")
    before, real = contents(tmp_path), Path.rename
    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(InputError, match="cannot be written"):
        export(tmp_path, monkeypatch, force=True, files=(*SITE, "more/a", "z/last"))
    assert contents(tmp_path) == before


def test_a_failed_build_leaves_no_folder(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="the build failed"):
        export(tmp_path / "new" / "site", monkeypatch, fails=True)
    assert contents(tmp_path) == {}


def test_a_file_is_not_a_folder(write, monkeypatch):
    with pytest.raises(InputError, match="cannot be written"):
        export(write("mine"), monkeypatch, force=True)


def test_a_download_is_checked_cached_and_fetched_again_if_damaged(tmp_path, monkeypatch):
    def download(program):
        return downloads.PinnedFile(
            "f", sha256(b"right").hexdigest(), (sys.executable, "-c", program)
        )

    monkeypatch.setenv(downloads.CACHE_VARIABLE, str(tmp_path))
    with pytest.raises(InputError, match="not the file that we pinned"):
        downloads.fetched(download("open('f', 'w').write('wrong')"))
    assert contents(tmp_path) == {}
    downloads.fetched(download("open('f', 'w').write('right')"))
    offline = download("raise SystemExit('no network')")
    downloads.fetched(offline).write_text("damaged")
    with pytest.raises(InputError, match="could not be downloaded: no network"):
        downloads.fetched(offline)


def test_an_edit_that_no_longer_applies_fails_the_build(write, tmp_path):
    script = write("a(1)", "a.js")
    patch(tmp_path, {"a(": "b("})
    assert script.read_text() == "b(1)"
    with pytest.raises(InputError, match="not those of the version"):
        patch(tmp_path, {"a(": "b("})


def test_another_version_of_voici_is_refused_before_anything_is_built(monkeypatch):
    patches.require_pinned_versions()
    monkeypatch.setattr(patches, "version", lambda name: "9.9")
    with pytest.raises(InputError, match=r"needs \S+ 0\.\d+\.0, and 9\.9 is installed"):
        patches.require_pinned_versions()
