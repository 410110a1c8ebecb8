"""Notebooks as tests: they pass when all is well, and they can fail."""

import os
import shutil

import nbformat
import pytest
from nbclient import NotebookClient
from ruamel.yaml import YAML

import tutor
from tests.helpers import BIN, ROOT, RULESETS, run, run_pytest
from tutor.bundle import copy_bundle
from tutor.ui.magics import scenario

CHEAP_FRIEND = """\
game: like
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 2}, launched: [Ana]}
steps: [{by: Ana, do: buy}]
"""


TIE = """\
game: like
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 2}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
"""
OBJECTS = """\
game = tutor.load("tie.yaml")
asked = tutor.ask("like", "who wins a tie")
display(game, game.graph, game.position, game.offers(), game.log, tutor.outcomes(game))
display(asked, asked.answers, asked.direct, tutor.check("tie.yaml")[0].steps)
display(ui.table(game), ui.graph(game), ui.outcomes(game), ui.lesson("like"), ui.site())
display(ui.review(game))
for make in (ui.ask, ui.puzzles, ui.ready, ui.practice, ui.referee, ui.house_rules):
    display(make("like"))
"""


def nbval(*arguments, cwd):
    plug_ins = ("-p", "nbval", "-p", "no:cacheprovider")
    return run_pytest(*plug_ins, "--nbval-current-env", *arguments, cwd=cwd)


def test_the_casebooks_pass_strictly_and_one_flipped_expectation_turns_them_red(tmp_path):
    copy_bundle(tmp_path)
    cases = sorted((tmp_path / "scenarios/phones/edge-cases").glob("*.yaml"))
    case = next(path for path in cases if "illegal: phones.like.judge" in path.read_text("utf-8"))
    flipped = case.read_text("utf-8").replace("illegal: phones.like.judge", "illegal: false", 1)
    case.write_text(flipped, "utf-8")
    red = nbval("--nbval", *tmp_path.glob("notebooks/checks/*-casebook.ipynb"), cwd=tmp_path)
    assert "1 failed, 43 passed" in red.stdout, "after a change of wording, run make casebooks"
    assert case.name in red.stdout


def test_strict_nbval_passes_every_object_and_fails_a_changed_verdict(write, tmp_path):
    write(TIE, "tie.yaml")
    write(TIE, "other.yaml")
    cells = ("import tutor\nfrom tutor import ui", OBJECTS, 'tutor.check("other.yaml")')
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, store_widget_state=False).execute(cwd=tmp_path)
    assert " at 0x" not in write(nbformat.writes(notebook), "mine.ipynb").read_text("utf-8")
    write(TIE.replace("launch, likes", "launch, losers"), "other.yaml")
    done = nbval("--nbval", "-rf", cwd=tmp_path)
    assert "1 failed, 2 passed" in done.stdout
    assert "mine.ipynb::Cell 2" in done.stdout


def test_importing_the_tutor_is_enough_for_a_wrong_cell_to_fail(write, tmp_path):
    one_line = "{game: like, players: [Ana, Ben, Cho], steps: []}"
    wrong = (
        f"%%scenario\n{CHEAP_FRIEND}",
        "%%lesson\ngame: chess",
        f"%%senario\n{one_line}",
        f"# Not the first line\n%%scenario\n{one_line}",
        "%%scenario",
    )
    cells = ("from tutor import Game", f"%%scenario\n{TIE}", *wrong)
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    write(nbformat.writes(notebook), "mine.ipynb")
    assert "5 failed, 2 passed" in nbval("--nbval-lax", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("last", "error", "said"),
    [
        ("{by: Cho, do: launch, likes: 1}", AssertionError, "this cell, line 8: expected"),
        ("{by: Ana, do: lanch}", tutor.InputError, "this cell, line 8: unknown move 'lanch'"),
    ],
)
def test_a_scenario_in_a_cell_raises_with_the_cells_line(last, error, said):
    assert scenario("", TIE).game.position.tagged == "Ben"
    with pytest.raises(error, match=said):
        scenario("", f"{TIE}  - {last}")


@pytest.mark.parametrize("game", RULESETS)
def test_a_new_folder_passes_its_own_workflow_and_is_never_overwritten(game, tmp_path):
    assert run("new", "club", "--game", game, cwd=tmp_path).returncode == 0
    club = tmp_path / "club"
    assert tutor.check(club, house_rules=club / "house-rules.yaml").ok
    steps = YAML(typ="safe").load(club / ".github/workflows/rules.yml")["jobs"]["check"]["steps"]
    assert "6 passed" in nbval(*steps[-1]["run"].split()[3:], cwd=club).stdout
    (club / "house-rules.yaml").write_text("mine", "utf-8")
    assert run("new", club).returncode == 2
    assert (club / "house-rules.yaml").read_text("utf-8") == "mine"


@pytest.mark.skipif(os.name == "nt", reason="the workflow's steps are for bash")
@pytest.mark.parametrize(("house_rules", "status"), [("house.yaml", 0), ("", 1)])
def test_the_workflow_checks_a_clubs_own_files(house_rules, status, write, tmp_path):
    write(CHEAP_FRIEND, "club/ours/cheap.yaml")
    write("game: like\noptions: {friend_cost: 2}", "club/house.yaml")
    workflow = YAML(typ="safe").load(ROOT / ".github/workflows/scenarios.yml")
    env = workflow["env"] | {
        "SCENARIOS": "ours",
        "HOUSE_RULES": house_rules,
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",  # the workflow installs only this plug-in
        "PYTEST_PLUGINS": "nbval.plugin",
        "RUNNER_TEMP": str(tmp_path / "runner"),
        "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
    }
    script = workflow["jobs"]["check"]["steps"][-1]["run"]
    done = run("-e", "-c", script, program=shutil.which("bash"), cwd=tmp_path / "club", env=env)
    assert done.returncode == status, done.stdout + done.stderr
    assert ("cheap.yaml, line 4" in done.stdout) == bool(status)
