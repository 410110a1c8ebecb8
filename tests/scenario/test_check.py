import pytest

import tutor

TOP = "game: like\nplayers: [Ana, Ben, Cho]\ngiven: {phase: discussion, fans: 3}\nsteps:\n  - "
CHALLENGE = "{by: Ana, do: challenge, target: Ben, likes: 1"
BUYS = (
    "game: like\nplayers: [Ana, Ben, Cho]\ngiven: {phase: new_friends, fans: 2, launched: [Ana]}\n"
    "steps: [{by: Ana, do: buy}]\n"
)


@pytest.mark.parametrize(
    ("step", "problem"),
    [
        ("{by: Ben, do: draw}", "expected this move to be legal, but it is illegal"),
        (CHALLENGE + ", expect: {illegal: true}}", "to be illegal, but it is legal"),
        ("{by: Ben, do: draw, expect: {illegal: like.timer}}", "to cite like.timer"),
        (CHALLENGE + ", expect: {cites: like.timer}}", "to cite like.timer"),
        (CHALLENGE + ", expect: {ruling: timer}}", "ruling timer, but it rests on none"),
        (CHALLENGE + ", expect: {basis: card}}", "basis card, but it is rulebook"),
        (CHALLENGE + ", expect: {fans: {Ana: 3}}}", "fans of Ana to be 3, but it is 2"),
        (CHALLENGE + ", expect: {keyboard: {likes: 0}}}", "to be 0, but it is 1"),
        (CHALLENGE + ", expect: {tagged: null}}", "tagged to be null, but it is Ben"),
        (CHALLENGE + ", expect: {launched: []}}", "launched to be [], but it is [Ana]"),
        (CHALLENGE + ", expect: {phase: }}", "unknown"),
        (CHALLENGE + ", try: [{by: Ben, do: draw}]}", "the move to try"),
    ],
)
def test_a_wrong_expectation_is_reported_with_its_line(step, problem, write):
    reports = tutor.check(write(TOP + step))
    assert not reports
    (found,) = reports.problems
    assert "line 5" in found
    assert problem in found


def test_checking_goes_on_after_an_illegal_step(write):
    (report,) = tutor.check(
        write(f"{TOP}{{by: Ben, do: draw}}\n  - {CHALLENGE}}}\nexpect: {{round: 2}}")
    )
    assert [step.verdict.legal for step in report.steps] == [False, True]
    assert report.problems[-1].endswith("at the end: expected round to be 2, but it is 1")


def test_folders_are_searched_all_the_way_down(write, tmp_path):
    wanted = [write(TOP + CHALLENGE + "}", name) for name in ("a.YML", "b/c/d.yaml", "b/c/e.json")]
    write("on: push", ".github/workflows/ci.yml")
    write("hello", "notes.txt")
    write("game: like\noptions: {friend_cost: 2}", "house.yaml")
    assert [report.file for report in tutor.check(tmp_path)] == list(map(str, wanted))


def test_nothing_to_check_is_not_a_pass(tmp_path):
    assert "holds no scenario" in tutor.check(tmp_path).problems[0]
    assert "no such file" in tutor.check(tmp_path / "gone").problems[0]


def test_a_scenarios_own_house_rules_win_over_the_files(write):
    house = write("game: like\noptions: {friend_cost: 2}", "house.yaml")
    assert not tutor.check(write(BUYS))
    assert tutor.check(write(BUYS), house_rules=house)
    assert not tutor.check(write(BUYS + "house_rules: {friend_cost: 3}"), house_rules=house)


def test_house_rules_pass_over_the_other_game_unless_they_fit_nothing(write):
    house = write("game: like\noptions: {friend_cost: 2}", "house.yaml")
    phones = write("game: phones\nplayers: [A, B, C]", "phones.yaml")
    assert tutor.check(write(BUYS), phones, house_rules=house)
    assert "for like, not phones" in tutor.check(phones, house_rules=house).problems[0]


def test_a_title_stays_text_in_a_notebook(write):
    reports = tutor.check(write("title: <img src=x>\n" + TOP + "{by: Ben, do: draw}", "<b>.yaml"))
    assert "<img" not in reports[0]._repr_html_()
    assert "<b>.yaml" not in reports._repr_html_()
