"""examples/pig, installed as its users would, has every feature and shows no part that it lacks."""

import ast
import json
import re
from collections import Counter
from pathlib import Path

import pytest

import tutor
from tests.helpers import ROOT, command, fetch, run, run_pytest, server
from tests.ui.driver import Driver
from training.examples import read_labelled
from tutor import author
from tutor.learn.puzzles.generate import make_puzzle
from tutor.spec import rules_of

PACKAGE = ROOT / "examples" / "pig" / "rules_tutor_pig"


def test_it_is_short_and_uses_only_the_authors_names():
    source = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    assert len(source.splitlines()) < 300
    imports = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.ImportFrom)]
    (ours,) = [node for node in imports if node.module.startswith("tutor")]
    assert ours.module == "tutor.author"
    assert {name.name for name in ours.names} <= set(author.__all__)


def test_the_tutorial_builds_the_whole_example():
    page = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    tutorial = page.partition("\n## Beyond Pig")[0]
    code = "".join(re.findall(r"```python\n(.*?)```", tutorial, re.DOTALL))
    assert code.split() == (PACKAGE / "__init__.py").read_text("utf-8").split()
    files = [PACKAGE.parent / "pyproject.toml", *PACKAGE.glob("*.toml"), *PACKAGE.rglob("*.yaml")]
    text = "".join(path.read_text("utf-8") for path in files)
    for block in re.findall(r"```(?:toml|yaml)\n(.*?)```", tutorial, re.DOTALL):
        assert [part for part in block.strip().split("\n\n") if part not in text] == []


def test_the_contract_holds(with_pig, tmp_path):
    suite = ("--pyargs", "tutor.contract", "-k", "pig")
    done = run_pytest(*suite, env=with_pig, cwd=tmp_path)
    assert done.returncode == 0, done.stdout


def test_the_commands(with_pig, write):
    def result(*arguments):
        done = run(*arguments, "--json", env=with_pig)
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout.splitlines()[0])

    house = write("game: pig\noptions: {goal: 12}")
    assert result("check", PACKAGE / "scenarios")["position"]["winners"] == ["Ben"]
    assert (
        "12 points"
        in result("ask", "pig", "how do I win", "--house-rules", house)["answers"][0]["text"]
    )
    assert "makes 12 or more" in result("graph", "pig", "--house-rules", house)["graph"]
    assert sum(result("simulate", "pig", "--games", 9, "--players", 2)["wins"].values()) == 9
    verified = result("verify", "pig", "--quick")
    assert verified["holds"]
    assert "accounted_for" not in verified["properties"]
    assert result("what-if", house, "--games", 30)["effect"]["rounds"]["clear"]
    assert "Pig has no card packs" in run("cards", "pig", house, env=with_pig).stderr


def test_it_is_served(with_pig):
    with server(command("rules-tutor"), "serve", "--warm", 1, env=with_pig) as address:
        assert "Rolling a 1" in fetch(f"{address}/rules/pig")
        assert "you may hold" in fetch(f"{address}/rules/pig?q=when+can+I+stop")


def test_ask_is_seldom_wrong_without_training(pig):
    outcomes = Counter()
    for question, rule in read_labelled([Path(__file__).with_name("pig-questions.txt")], "pig"):
        reply = tutor.ask("pig", question)
        found = reply.answers[0].rule if reply.covered else "other"
        outcomes["right" if found == rule else "wrong" if reply.covered else "declined"] += 1
    print(outcomes)
    assert outcomes["right"] >= 35
    assert outcomes["wrong"] <= 1


def test_ask_answers_a_plain_fact_as_the_table_has_set_it(pig):
    def statement(question, **options):
        direct = tutor.ask("pig", question, house_rules=options).direct
        return direct and direct.statement

    assert statement("how many points do i need to win") == "It takes 100 points to win."
    assert statement("How many points do we need to win?", goal=50).endswith("50 points to win.")
    assert statement("does a 1 end my turn").startswith("Yes: if you roll a 1")
    assert statement("does a 2 end my turn") is statement("does a 1 not end my turn") is None


def test_puzzles_are_both_legal_and_illegal_and_about_each_move(pig):
    puzzles = [make_puzzle("pig", seed) for seed in range(80)]
    answers = [p.choices[min(p.right)] for p in puzzles if p.question.startswith("May")]
    assert 0.25 < sum("may not" in answer for answer in answers) / len(answers) < 0.75
    assert {p.rules[0] for p in puzzles} >= {"pig.turn", "pig.roll", "pig.one", "pig.hold"}


def test_the_lesson_is_played_through(pig):
    page = Driver("learn/pig/quick-start")
    page.tap("Ben: roll")
    assert "It is Ana&#39;s turn, not Ben&#39;s." in page.text
    for label in ("Ana: roll a 5", "Continue", "Ana: roll a 2"):
        page.tap(label)
    assert "score would be 0, and this step asks for 9." in page.text
    for label in ("Ana: hold", "Continue", "0"):
        page.tap(label)
    assert "0: none from before, with no change." in page.text
    page.tap("Continue")
    assert page.text.partition("What you learned")[2].count("<li>") == 3


def test_a_practice_game_is_played_to_its_end_across_a_reload(pig):
    page = Driver("practice/new/pig")
    page.tap("Start the game")
    page.tap("Roll")
    page.reload()
    while not page.visit.practice.over:
        labels = [button.description for button in page.buttons]
        page.tick() if page.frame["tick"] else page.tap("Hold" if "Hold" in labels else "Roll")
    assert "Play again" in page.text


def test_its_review_has_the_scores_and_a_refused_move(pig):
    game = tutor.Game("pig", ["Ana", "Ben"])
    for do, by, fields in (("roll", "Ana", {"die": 5}), ("roll", "Ben", {}), ("hold", "Ana", {})):
        game.play(do, by, **fields)
    page = Driver.of(tutor.ui.review(game))
    assert "Score by round. Ana: 5 from round 1." in page.text
    page.go("referee/review/1")
    page.tap("Ana may roll")
    assert "Right." in page.text
    assert "not Ben" in page.text


def test_the_referee_takes_the_tables_own_die_and_flags_a_move_out_of_turn(pig):
    page = Driver("referee/new")
    for label in ("Pig", "Start following", "Roll a 6", "Hold"):
        page.tap(label)
    assert page.visit.referee.game.position.score["Ana"] == 6
    for label in ("Anything else…", "Cho", "Enter it"):
        page.tap(label)
    assert "It is Ben&#39;s turn" in page.text
    assert "Overrule" not in page.text
    page.tap("Instead, Ben")
    assert page.visit.referee.game.log[-1].move["by"] == "Ben"


@pytest.mark.parametrize(
    ("route", "lacking"),
    [("table", "#/cards/pig"), ("explore/pig", "Raise or yield"), ("quick/setup", "Pig")],
)
def test_a_part_that_it_lacks_is_not_shown(pig, route, lacking):
    page = Driver("ask/pig")
    page.go(route)
    assert lacking not in page.text


def test_its_house_rules_outlast_a_time_without_it(pig, install, monkeypatch, tmp_path):
    page = Driver("house/pig")
    page.tap("whole score")
    stored = page.stored

    monkeypatch.undo()
    install(tmp_path)
    without = Driver("house/like", stored)
    without.tap(next(b for b in without.buttons if b.description.endswith(": more")))
    assert without.set_aside == {}
    games = json.loads(without.stored["house"])["games"]
    assert games.keys() == {"like", "pig"}
    assert games["pig"]["added"]["options"] == {"one_wipes_score": True}


def test_a_table_has_its_own_rules(pig):
    ending = {"id": "end", "text": "x", "after": "round_ends", "when": "round = 1"}
    rules = [*rules_of("pig").rulebook.gallery, ending | {"effects": [{"do": "end_game"}]}]
    game = tutor.Game("pig", ["Ana", "Ben"], rules=rules)
    game.play("roll", "Ana", die=6)
    assert game.judge("hold", "Ana").rules == ("house.ten-to-hold",)
    assert [offer.do for offer in game.offers()] == ["roll"]
    game.play("roll", "Ana", die=6)
    assert game.play("hold", "Ana")
    assert game.play("call", "Ana", rule="dropped").position.score["Ana"] == 7
    game.play("roll", "Ben", die=1)
    assert (game.position.score, game.position.winners) == ({"Ana": 7, "Ben": 1}, ["Ana"])
