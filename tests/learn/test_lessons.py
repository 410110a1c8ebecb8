import pytest

import tutor
from tutor.files.house_rules import HouseRules
from tutor.games import RULESETS
from tutor.learn.catalogue import lesson_files, open_lesson

LESSONS = [path for game in RULESETS for path in lesson_files(game)]
each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def like_lesson(**options):
    return open_lesson(lesson_files("like")[0], {"like": HouseRules("like", options=options)})


@each_lesson
def test_a_lesson_plays_a_whole_round_and_every_step_offers_a_wrong_move(path):
    lesson = open_lesson(path, {})
    first_round = lesson.game.position.round
    while step := lesson.step:
        position = lesson.game.position
        assert len(step.say.split()) <= 50
        wrong = [choice for choice in step.tries if choice.expect.get("illegal")]
        assert not lesson.attempt(wrong[0].move)
        assert (lesson.step, lesson.game.position) == (step, position)
        assert lesson.attempt(step.move)
    assert lesson.finished
    assert lesson.game.position.round > first_round


@each_lesson
def test_the_answer_is_not_always_in_the_same_place(path):
    lesson, places = open_lesson(path, {}), []
    while step := lesson.step:
        places.append([move for _, move in lesson.choices()].index(step.move))
        lesson.attempt(step.move)
    assert max(map(places.count, places)) <= 0.7 * len(places)


def test_undo_takes_back_a_step_with_the_moves_that_followed_it():
    lesson = like_lesson()
    start = lesson.game.position
    lesson.attempt(lesson.step.move)
    assert len(lesson.game.log) > 1
    lesson.undo()
    assert (lesson.game.position, lesson.progress[0], lesson.can_undo) == (start, 0, False)


def test_another_legal_move_is_played_and_can_be_explored():
    lesson = like_lesson()
    lesson.attempt(lesson.step.move)
    step, position = lesson.step, lesson.game.position
    for _ in range(2):
        assert lesson.attempt(lesson.game._read("next_phase", "Ana", {}))
    assert (lesson.step, lesson.game.position.phase) == (None, "help")
    lesson.resume()
    assert (lesson.step, lesson.game.position) == (step, position)


def test_the_same_move_in_other_words_counts():
    lesson = like_lesson()
    lesson.attempt(lesson.game._read("draw", "Ana", {}))
    assert lesson.progress[0] == 1


@pytest.mark.parametrize(
    "options", [{"ties_go_to": "tagged"}, {"friend_cost": 2}, {"friends_to_end": 9}]
)
def test_a_lesson_says_where_the_table_differs(options):
    lesson = like_lesson(**options)
    assert "goes by the book" in lesson.notice
    assert (
        RULESETS["like"].rulebook.options[next(iter(options))].sentence(*options.values())
        in lesson.notice
    )


def test_house_rules_that_repeat_the_book_need_no_notice():
    assert like_lesson(friend_cost=3).notice == ""


def test_a_lesson_that_contradicts_the_engine_does_not_open(write):
    path = write("game: phones\nplayers: [A, B, C]\nsteps: [{by: B, do: draw, say: Draw.}]")
    with pytest.raises(tutor.InputError, match="line 3"):
        open_lesson(path, {})
