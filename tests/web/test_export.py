"""What `export` promises about folders and downloads. tests/export uses a real site."""

import sys
from hashlib import sha256

import pytest

from tutor.files.club import Club
from tutor.files.errors import InputError
from tutor.web import export as exporting
from tutor.web.export import downloads, mends
from tutor.web.export.mends import mend


def export(folder, monkeypatch, *, force=False, fails=False):
    def build(club, site, *_):
        (site / "index.html").write_text("new")
        (site / "python-0123456789").mkdir()
        if fails:
            raise InputError("the build failed.")

    monkeypatch.setattr(exporting, "_build", build)
    exporting.export(folder, Club(), force=force, tell=print)


def contents(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.iterdir()}


def test_a_folder_with_files_is_replaced_only_when_asked_and_keeps_what_is_not_ours(
    write, tmp_path, monkeypatch
):
    for name in ("index.html", "CNAME", "python-abcdef0123/x", "python-notes"):
        write("old", name)
    before = contents(tmp_path)
    with pytest.raises(InputError, match="Add --force"):
        export(tmp_path, monkeypatch)
    with pytest.raises(InputError, match="the build failed"):
        export(tmp_path, monkeypatch, force=True, fails=True)
    assert contents(tmp_path) == before
    export(tmp_path, monkeypatch, force=True)
    kept = {"CNAME": "old", "python-notes": "old"}
    assert contents(tmp_path) == kept | {"index.html": "new", "python-0123456789": False}


def test_a_failed_build_leaves_no_folder(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="the build failed"):
        export(tmp_path / "new" / "site", monkeypatch, fails=True)
    assert contents(tmp_path) == {}


def test_a_file_is_not_a_folder(write, monkeypatch):
    with pytest.raises(InputError, match="cannot be written"):
        export(write("mine"), monkeypatch, force=True)


def test_a_download_is_checked_cached_and_fetched_again_if_damaged(tmp_path, monkeypatch):
    def download(program):
        return downloads.Download(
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
    mend(tmp_path, {"a(": "b("})
    assert script.read_text() == "b(1)"
    with pytest.raises(InputError, match="not the version"):
        mend(tmp_path, {"a(": "b("})


def test_another_version_of_voici_is_refused_before_anything_is_built(monkeypatch):
    mends.require_pinned_versions()
    monkeypatch.setattr(mends, "version", lambda name: "9.9")
    with pytest.raises(InputError, match=r"needs \S+ 0\.\d+\.0, and 9\.9 is installed"):
        mends.require_pinned_versions()
