"""How a lesson grades, on small lessons written for the purpose."""

import pytest

import tutor
from tutor.learn.catalogue import open_lesson
from tutor.learn.lesson import Attempt

TOP = "game: like\nplayers: [Ana, Ben, Cho]\ngiven: {phase: discussion, fans: 3}\nsteps:\n"
CHALLENGE = """\
  - say: Challenge someone.
    hint: Who is Troll?
    label: Ben
    by: Ana
    do: challenge
    target: Ben
    likes: 1
    try:
      - {label: Cho, by: Ana, do: challenge, target: Cho, likes: 1}
      - {label: By Cho, by: Cho, do: challenge, target: Ben, likes: 1, expect: {illegal: true}}
      - {label: Discard, by: Ana, do: discard, expect: {illegal: true}}
"""
ANSWER = "  - {by: Ben, do: launch, likes: 1}\n  - {by: Ana, do: whats_up}\n"
PREDICT = "  - {say: How many?, by: Ben, do: nothin, predict: fans, of: Ana}\n"


def grades(lesson):
    return {answer.label: lesson.attempt(answer).grade for answer in lesson.answers()}


def test_every_legal_move_is_right_and_a_ruling_is_not_held_against_you(write):
    lesson = open_lesson(write(TOP + CHALLENGE))
    assert grades(lesson) == {
        "Ben": "right",
        "Cho": "right",
        "By Cho": "wrong",
        "Discard": "defensible",
    }
    assert lesson.mistakes == 1
    unlisted = lesson.game.read({"do": "challenge", "by": "Ana", "target": "Cho", "fans": 3})
    assert lesson.attempt(Attempt("", unlisted)).grade == "right"


def test_a_goal_admits_every_move_that_reaches_it(write):
    lesson = open_lesson(write(TOP + CHALLENGE + "    goal: {tagged: Ben}\n"))
    assert (grades(lesson)["Ben"], grades(lesson)["Cho"]) == ("right", "wrong")
    unlisted = lesson.game.read({"do": "challenge", "by": "Ana", "target": "Ben", "fans": 3})
    assert lesson.attempt(Attempt("", unlisted)).grade == "right"


def test_after_another_right_move_the_script_says_where_it_goes(write):
    lesson = open_lesson(write(TOP + CHALLENGE + ANSWER + PREDICT))
    lesson.attempt(next(answer for answer in lesson.answers() if answer.label == "Cho"))
    lesson.advance()
    assert lesson.rejoined
    assert [verdict.move["do"] for verdict in lesson.followed] == [
        "challenge",
        "launch",
        "whats_up",
    ]


def test_spotting_takes_any_illegal_move_and_plays_nothing(write):
    step = """\
  - {say: Which?, label: A, by: Ben, do: buy, expect: {illegal: true}, try: [
      {label: B, by: Ana, do: next_phase},
      {label: C, by: Ben, do: next_phase, expect: {illegal: true}}]}
"""
    lesson = open_lesson(write(TOP + step))
    start = lesson.game.position
    assert grades(lesson) == {"A": "right", "B": "wrong", "C": "right"}
    lesson.advance()
    assert (lesson.finished, lesson.game.position) == (True, start)


def test_the_engine_knows_the_answer_to_a_prediction(write):
    lesson = open_lesson(write(TOP + CHALLENGE + ANSWER + PREDICT))
    lesson.go_to(1)
    graded = grades(lesson)
    assert graded.pop("4 Fans") == "right"
    assert list(graded.values()) == ["wrong"] * 3


def test_a_prediction_that_another_reading_bears_out_is_accepted(write):
    steps = "".join(f"  - {{by: {name}, do: respond}}\n" for name in "ABCDE")
    text = (
        f"game: phones\nplayers: [A, B, C, D, E]\nsteps:\n"
        f"  - {{by: A, do: draw, type: unfollow}}\n{steps}"
        "  - {do: reveal}\n  - {by: B, do: unfollow, target: B}\n"
        "  - {by: C, do: unfollow, target: E}\n"
        "  - {say: Who picks?, by: D, do: unfollow, target: D, predict: turn}"
    )
    lesson = open_lesson(write(text))
    assert lesson.attempt(Attempt("E", value="E")).grade == "right"
    assert lesson.attempt(Attempt("B", value="B")).grade == "defensible"
    assert lesson.solved
    assert lesson.attempt(Attempt("A", value="A")).grade == "wrong"


def labels(lesson):
    return [answer.label for answer in lesson.answers()]


@pytest.mark.parametrize(
    ("asked", "offered"),
    [
        ("predict: fans, of: Ana, choices: [9, 4, 1]", ["1 Fan", "4 Fans", "9 Fans"]),
        ("predict: discussion_winner", ["Ana", "Ben"]),
        ("predict: discussion_winner, choices: [ana, nobody]", ["Ana", "Nobody"]),
        ("predict: troll", ["Ana", "Ben", "Cho"]),
        ("predict: tagged", ["Ana", "Ben", "Cho", "Nobody"]),
        ("predict: launched, choices: [Ana, [Ben, Ana], Nobody]", ["Ana", "Ana and Ben", "Nobody"]),
        ("predict: phase, choices: [New Friends, last_call]", ["New Friends", "Last Call"]),
    ],
)
def test_a_prediction_offers_its_authors_choices_or_else_possible_ones(asked, offered, write):
    step = f"  - {{say: Well?, by: Ben, do: nothin, {asked}}}"
    lesson = open_lesson(write(TOP + CHALLENGE + ANSWER + step))
    lesson.go_to(1)
    assert labels(lesson) == offered
    assert list(grades(lesson).values()).count("right") == 1


def test_a_plainly_legal_move_is_a_wrong_guess_though_it_cites_a_ruling(write):
    steps = """\
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: next_phase}
  - {say: Which?, label: Watcher, by: Cho, do: buy, expect: {illegal: true}, try: [
      {label: Loser, by: Ben, do: buy, expect: {ruling: who-may-buy}},
      {label: Superpower, by: Ben, do: activate},
      {label: Past the goal, by: Ana, do: buy, count: 2}]}
"""
    top = TOP.replace("fans: 3", "fans: 6, friends: {Ana: 3}")
    assert grades(open_lesson(write(top + steps))) == {
        "Watcher": "right",
        "Loser": "wrong",
        "Superpower": "defensible",
        "Past the goal": "defensible",
    }


def test_a_goal_missed_only_by_a_ruling_is_defensible(write):
    text = """\
game: like
players: [Ana, Ben, Cho]
given: {hands: {Ana: 3}}
steps:
  - {say: Lose one., label: Discard, by: Ana, do: discard, goal: {history: 1}, try: [
      {label: Troll draws, by: Ana, do: draw},
      {label: Superpower, by: Ana, do: activate}]}
"""
    assert grades(open_lesson(write(text))) == {
        "Discard": "right",
        "Troll draws": "defensible",
        "Superpower": "wrong",
    }


def test_a_move_that_the_book_also_refuses_is_wrong_whatever_we_ruled(write):
    text = """\
game: like
players: [Ana, Ben, Cho]
given: {hands: {Ben: 0}}
steps:
  - {by: Ana, do: draw}
  - {say: Go., label: Ben, by: Ben, do: draw, try: [
      {label: Early, by: Cho, do: draw, expect: {illegal: true}},
      {label: Early and greedy, by: Cho, do: draw, count: 2, expect: {illegal: true}}]}
"""
    graded = grades(open_lesson(write(text)))
    assert (graded["Early"], graded["Early and greedy"]) == ("defensible", "wrong")


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("  - {say: Go., by: Ben, do: draw}", "line 5: expected this move to be legal"),
        ("  - {by: Ana, do: next_phase}", "at least one step with 'say'"),
        ("  - {say: Go., by: Ana, do: next_phase, predict: fans}", "'of' names the player"),
        ("  - {say: Go., by: Ana, do: next_phase, predict: phaze}", "Did you mean 'phase'"),
        ("  - {say: Go., by: Ana, do: next_phase, goal: {phase: help}}", "its own goal"),
        ("  - {say: Go., by: Ana, do: next_phase, choices: [1, 2]}", "goes with 'predict'"),
        ("  - {say: Go., by: Ana, do: next_phase, predict: round, choices: [1]}", "at least two"),
        ("  - {say: Go., by: Ana, do: next_phase, predict: round, choices: [2, 3]}", "answer, 1"),
        ("  - {say: Go., by: Ana, do: next_phase, predict: round, choices: [1, x]}", "whole num"),
        ("  - {say: Go., by: Ana, do: next_phase, mentions: frend_cost}", "mean 'friend_cost'"),
    ],
)
def test_a_lesson_that_is_wrong_does_not_open(steps, cause, write):
    with pytest.raises(tutor.InputError, match=cause):
        open_lesson(write(TOP + steps))
