"""The built-in courses: every lesson is played, with its solution and a wrong answer."""

import gc
from collections import Counter

import pytest

from tutor.engine.clause import Clause
from tutor.games import RULESETS
from tutor.learn.catalogue import QUICK_START, course, open_lesson
from tutor.scenario.check import replay

LESSONS = {f"{game}/{one.slug}": one for game in RULESETS for one in course(game)}
CITED = {r for c in gc.get_objects() if issubclass(type(c), Clause) for r in c.rules}
each_lesson = pytest.mark.parametrize("listing", LESSONS.values(), ids=LESSONS)
each_game = pytest.mark.parametrize("game", RULESETS)


def steps_of(lesson):
    for number in range(len(lesson)):
        lesson.go_to(number)
        yield lesson.step


@each_lesson
def test_each_step_refuses_a_wrong_answer_and_takes_its_solution(listing):
    lesson = open_lesson(listing.path)
    while not lesson.finished:
        grades = [lesson.attempt(answer).grade for answer in lesson.answers()]
        assert "wrong" in grades, f"nothing is plainly wrong on line {lesson.step.line}"
        assert lesson.attempt(lesson.solution()).grade == "right"
        lesson.advance()
    assert lesson.game.position == replay(lesson.scenario).game.position


@each_lesson
def test_each_step_is_short_and_has_a_nudge(listing):
    lesson = open_lesson(listing.path)
    assert all((listing.intro, listing.minutes, listing.about, lesson.scenario.outro))
    for step in steps_of(lesson):
        assert len(step.say.split()) <= 50, step.line
        assert step.hint, step.line
        labels = [answer.label for answer in lesson.answers()]
        assert 2 <= len(set(labels)) == len(labels) <= 6, step.line


@each_lesson
def test_a_lesson_shows_the_rules_that_it_claims(listing):
    lesson = open_lesson(listing.path)
    cited = {rule for step in replay(lesson.scenario).steps for rule in step.verdict.rules}
    for step in steps_of(lesson):
        cited |= {rule for one in step.tries for rule in lesson.game._judge(one.move).rules}
    assert set(listing.about) & CITED - cited == set()


@each_game
def test_the_course_teaches_every_rule(game):
    taught = {rule for listing in course(game) for rule in listing.about}
    assert set(RULESETS[game].rulebook.rules) - taught == set()


@each_game
def test_the_course_starts_with_a_whole_round(game):
    first = course(game)[0]
    assert first.slug == QUICK_START
    lesson = open_lesson(first.path)
    start = lesson.game.position.round
    lesson.go_to(len(lesson))
    assert lesson.game.position.round > start


def test_gentlemens_agreements_come_last():
    *earlier, last = course("like")
    assert "like.agreement.not-binding" in last.about
    assert not any("agreement" in rule for listing in earlier for rule in listing.about)


@each_game
def test_the_course_mixes_its_steps_and_hides_the_answer_in_different_places(game):
    kinds, places = Counter(), Counter()
    for listing in course(game):
        lesson = open_lesson(listing.path)
        for _ in steps_of(lesson):
            kinds[lesson.kind] += 1
            places[lesson.answers().index(lesson.solution())] += 1
    assert set(kinds) == {"move", "spot", "predict"}
    assert max(places.values()) <= 0.6 * places.total()
