"""The wheel, installed outside the checkout and run from an empty folder."""

import json
import os
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.helpers import ROOT, command, fetch, run, server


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    built = run("-m", "build", "--no-isolation", "-o", folder, ROOT, program=sys.executable)
    assert built.returncode == 0, built.stdout + built.stderr

    prefix = folder / "venv"
    venv.create(prefix, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": prefix, "platbase": prefix})
    python = command("python", paths["scripts"])
    wheel = next(folder.glob("*.whl"))
    pip = ("-m", "pip", "--python", python, "install", "--no-deps", "--no-index", "--no-compile")
    assert run(*pip, wheel, program=sys.executable).returncode == 0
    # The dependencies are borrowed from this environment, to save installing them again.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    where = run("-c", "import tutor; print(tutor.__file__)", program=python, cwd=folder).stdout
    assert where.startswith(str(prefix))
    assert (prefix / "share/jupyter/voila/templates/rules-tutor/index.html.j2").exists()
    return command("rules-tutor", paths["scripts"])


BORROWED = {
    "JUPYTER_PATH": str(Path(sys.prefix, "share/jupyter")),
    "JUPYTERLAB_DIR": str(Path(sys.prefix, "share/jupyter/lab")),
}


def test_check_runs_the_scenarios_that_the_wheel_carries(installed, tmp_path):
    assert run("notebooks", "copy", program=installed, cwd=tmp_path).returncode == 0
    done = run("check", "--json", "copy/scenarios", program=installed, cwd=tmp_path)
    assert done.returncode == 0
    assert len(done.stdout.splitlines()) == len(list(ROOT.glob("scenarios/**/*.yaml")))


def test_serve_runs_the_app_with_our_settings(installed, tmp_path):
    (tmp_path / "voila.json").write_text('{"VoilaConfiguration": {"template": "classic"}}')
    with server(installed, "serve", cwd=tmp_path, env=BORROWED) as address:
        page = fetch(address)
    assert "Setting the table" in page
    assert "application/vnd.jupyter.widget-view+json" in page


def test_lab_opens_a_copy_of_the_notebooks(installed, tmp_path):
    with server(installed, "lab", cwd=tmp_path, env=BORROWED | {"JUPYTER_TOKEN": "t"}) as address:
        listing = json.loads(fetch(f"{address}/api/contents/notebooks?token=t"))
    assert "1-learn-like.ipynb" in [entry["name"] for entry in listing["content"]]
    assert list(tmp_path.iterdir()) == []
