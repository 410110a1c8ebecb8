import json
import socket

import pytest

from tests.helpers import SCENARIOS, run

GOOD = SCENARIOS / "like/games/declarations.yaml"
FINDING = "game: phones\nplayers: [Zoë, Ben, Cho]\nsteps:\n  - {by: Ben, do: draw}"
BROKEN = "game: phones\nplayers: [Zoë, Ben, Cho]\nsteps:\n  - {by: Bem, do: draw}"


def test_the_highest_status_wins_and_every_file_is_checked(write):
    finding, broken = write(FINDING, "finding.yaml"), write(BROKEN, "broken.yaml")
    assert run("check", GOOD).returncode == 0
    assert run("check", finding, GOOD).returncode == 1

    done = run("check", "--json", broken, finding, GOOD)
    assert (done.returncode, done.stderr) == (2, "")
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert (first["file"], first["ok"], first["line"]) == (str(broken), False, 4)
    assert "Did you mean 'Ben'" in first["error"]
    assert (second["ok"], third["ok"]) == (False, True)
    (step,) = second["steps"]
    assert (step["legal"], step["rules"], step["basis"]) == (
        False,
        ["phones.round.draw"],
        "rulebook",
    )
    assert "Zoë" in step["reason"]
    assert step["position"] == second["position"]


def test_the_report_goes_step_by_step(write):
    report = run("check", write(FINDING)).stdout
    assert "1. Ben: draw a card - ILLEGAL" in report
    assert "that is Zoë, not Ben. [phones.round.draw; rulebook]" in report
    assert "Instead: Zoë may draw a card." in report
    assert "FAILED on line 4" in report
    assert report.endswith("1 file: 0 as expected, 1 not as expected.\n")


def test_quiet_shows_only_the_totals_when_all_is_well():
    assert run("check", "-q", GOOD).stdout == "1 file: 1 as expected.\n"


def test_a_terminal_that_cannot_show_a_name_still_gets_the_report(write):
    done = run("check", write(FINDING.replace("Zoë", "王")), env={"PYTHONIOENCODING": "cp437"})
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize(
    ("name", "start"), [("svg", "<svg"), ("graphml", "<?xml"), ("dot", "digraph")]
)
def test_graph_needs_no_graphviz(name, start):
    done = run("graph", "like", "--format", name, env={"PATH": ""})
    assert done.returncode == 0
    assert done.stdout.startswith(start)


def test_graph_follows_house_rules(write):
    house = write("game: phones\noptions: {cards_to_win: 3}")
    assert (
        "makes 3 cards" in run("graph", "phones", "--format", "dot", "--house-rules", house).stdout
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["graph", "phone"], "Did you mean 'phones'"),
        (["graph", "like", "--format", "png"], "Allowed: svg, graphml, dot"),
        (
            ["serve", "--no-browser", "--house-rules", "gone.yaml"],
            "gone.yaml: there is no such file",
        ),
    ],
)
def test_unusable_input_gets_one_line(arguments, cause):
    done = run(*arguments)
    assert done.returncode == 2
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        done = run("serve", "--no-browser", "--port", busy.getsockname()[1])
    assert done.returncode == 2
    assert "cannot be used" in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_copying_the_notebooks_overwrites_nothing(write, tmp_path):
    mine = write("mine", "notebooks/app.ipynb")
    assert run("notebooks", tmp_path).returncode == 0
    assert mine.read_text() == "mine"
    assert (tmp_path / "notebooks/checks/your-scenarios.ipynb").exists()


@pytest.mark.parametrize(
    ("question", "status", "declined"),
    [(" ", 2, "empty"), ("tie " * 200, 2, "too_long"), ("best sushi in town", 0, "uncovered")],
    ids=["empty", "long", "uncovered"],
)
def test_only_an_unusable_question_fails(question, status, declined):
    done = run("ask", "like", question, "--json")
    assert (done.returncode, json.loads(done.stdout)["declined"]) == (status, declined)


def test_a_notice_about_a_file_is_one_plain_line(write):
    pack = write("name,art\nFox,fox.png", "box.csv")
    for name in "ab":
        write("game: like\nplayers: [A, B, C]\npacks: [box.csv]", f"{name}.yaml")
    done = run("check", "--json", pack.parent)
    assert [json.loads(line)["ok"] for line in done.stdout.splitlines()] == [True, True]
    (notice,) = done.stderr.splitlines()
    assert notice == "rules-tutor: box.csv: Skipped the column 'art'."


def test_house_rules_are_read_in_the_named_encoding(write):
    club = write("game: phones\nname: Café".encode("cp1252"))
    done = run(
        "simulate", "phones", "--games=4", "--cores=2", "--house-rules", club, "--encoding=cp1252"
    )
    assert (done.returncode, done.stderr) == (0, "")
