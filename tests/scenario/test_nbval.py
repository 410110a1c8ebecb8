"""The check notebooks can fail, and a club's workflow runs one of them."""

import os
import shutil
import sys

import pytest
from ruamel.yaml import YAML

from tests.helpers import BIN, ROOT, run
from tutor.bundle import copy_bundle

CHEAP_FRIEND = """\
game: like
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 2}, launched: [Ana]}
steps: [{by: Ana, do: buy}]
"""


def test_one_flipped_expectation_turns_nbval_red(tmp_path):
    def nbval():
        notebook = "notebooks/checks/phones-scenarios.ipynb"
        arguments = ("-m", "pytest", "--nbval-lax", "--nbval-current-env", notebook)
        return run(*arguments, program=sys.executable, cwd=tmp_path)

    copy_bundle(tmp_path)
    assert nbval().returncode == 0

    cases = sorted((tmp_path / "scenarios/phones/edge-cases").glob("*.yaml"))
    case = next(path for path in cases if "illegal: phones.like.judge" in path.read_text("utf-8"))
    flipped = case.read_text("utf-8").replace("illegal: phones.like.judge", "illegal: false", 1)
    case.write_text(flipped, "utf-8")
    red = nbval()
    assert red.returncode == 1
    assert "1 failed" in red.stdout
    assert case.name in red.stdout


@pytest.mark.skipif(os.name == "nt", reason="the workflow's steps are for bash")
@pytest.mark.parametrize(("house_rules", "status"), [("house.yaml", 0), ("", 1)])
def test_the_workflow_checks_a_clubs_own_files(house_rules, status, write, tmp_path):
    write(CHEAP_FRIEND, "club/ours/cheap.yaml")
    write("game: like\noptions: {friend_cost: 2}", "club/house.yaml")
    workflow = YAML(typ="safe").load(ROOT / ".github/workflows/scenarios.yml")
    env = workflow["env"] | {
        "SCENARIOS": "ours",
        "HOUSE_RULES": house_rules,
        "RUNNER_TEMP": str(tmp_path / "runner"),
        "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
    }
    script = workflow["jobs"]["check"]["steps"][-1]["run"]
    done = run("-e", "-c", script, program=shutil.which("bash"), cwd=tmp_path / "club", env=env)
    assert done.returncode == status, done.stdout + done.stderr
    assert ("cheap.yaml, line 4" in done.stdout) == bool(status)
