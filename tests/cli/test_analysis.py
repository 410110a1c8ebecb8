import json

import pytest

import tutor
from tests.helpers import run

LIVE = """game: like
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 2}
steps: [{by: Ana, do: challenge, target: Ben, likes: 1}]
"""


def answer(*arguments, status=0):
    done = run(*arguments, "--json")
    assert done.returncode == status, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_odds_is_an_exact_fraction_under_house_rules(write):
    counts = ["--keyboard=0", "--tag-wall=1", "--troll-launches=2", "--tagged-launches=2"]
    assert answer("odds", *counts)["troll_wins"] == "5/16"
    house = write("game: like\noptions: {ties_go_to: tagged}")
    done = run("odds", *counts, "--house-rules", house)
    assert "a chance of 1/16" in done.stdout
    assert "House rule: A tied Discussion goes to the Tagged User." in done.stdout


def test_outcomes_says_what_to_do_and_what_it_assumes(write):
    done = run("outcomes", write(LIVE))
    assert done.stdout.startswith("Ben should answer with 1 Fan.")
    assert "Assumptions:" in done.stdout
    assert "1/2" in {edge.get("chance") for edge in answer("outcomes", write(LIVE))["edges"]}


def test_verify_gives_its_bounds_and_the_same_answer_on_any_number_of_cores():
    found = answer("verify", "phones", "--quick", "--cores=2")
    assert (found["holds"], found["findings"]) == (True, [])
    assert found["states"] == sum(table["states"] for table in found["bounds"].values())
    assert found == answer("verify", "phones", "--quick", "--cores=1")


def test_what_if_finds_a_broken_game_and_saves_games_that_check_replays(write, tmp_path):
    house, folder = (
        write("game: like\nrules: [{id: a, text: No passing., forbid: pass_keyboard}]"),
        tmp_path / "found",
    )
    done = run(
        "what-if", house, "--games=30", "--save", folder, "--scenarios", write(LIVE, "live.yaml")
    )
    assert done.returncode == 1
    assert "Do they break the game? Yes." in done.stdout
    assert len(tutor.check(folder)) >= 2
    assert tutor.check(folder).ok


def test_what_if_measures_a_shorter_game_and_charts_it(write, tmp_path):
    house = write("game: phones\noptions: {cards_to_win: 2}")
    mine = [write("mine", f"found/{name}") for name in ("chart.svg", "differs-first.yaml")]
    saving = "--save", tmp_path / "found"
    found = answer("what-if", "--house-rules", house, "--games=30", "--edge-cases", *saving)
    assert found["breaks"] is False
    assert found["effect"]["rounds"]["change"]["high"] < 0
    assert len(found["effect"]["seats"]) == 4
    assert found["scenarios"]
    assert "Chance of winning" in (tmp_path / "found/chart-2.svg").read_text("utf-8")
    assert tutor.check(tmp_path / "found/differs-first-2.yaml").ok
    assert [path.read_text() for path in mine] == ["mine", "mine"]


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    arguments = ["simulate", "like", "--players=4", "--games=5", "--bots=random"]
    one = answer(*arguments, "--seed=7", "--cores=1")
    assert one == answer(*arguments, "--seed=7", "--cores=3") != answer(*arguments, "--seed=8")
    assert one["games"] == 5 <= sum(one["wins"].values())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate like --players 9", "3 to 8 players"),
        ("simulate like --bots randon", "Did you mean 'random'"),
        ("odds --keyboard -1", "--keyboard"),
        ("what-if", "name one house-rules file"),
    ],
)
def test_unusable_input_is_named(arguments, cause):
    done = run(*arguments.split(), env={"NO_COLOR": "1", "TERM": "dumb"})
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
