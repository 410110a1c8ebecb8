"""The built-in courses: every lesson is played, with its solution and a wrong answer."""

import gc
import re
from collections import Counter
from dataclasses import replace

import pytest

from tests.helpers import RULESETS
from tests.learn.simulated import BELIEFS
from tests.ui.driver import Driver
from tutor.engine.clause import Clause
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules
from tutor.learn.catalogue import course, open_lesson
from tutor.play.match import Match
from tutor.scenario.check import replay
from tutor.scenario.expect import position_problems

LESSONS = {f"{game}/{one.slug}": one for game in RULESETS for one in course(game)}
CLAUSES = [found for found in gc.get_objects() if issubclass(type(found), Clause)]
# These rules come up in a verdict only when someone joins or leaves.
SEATING = {"like.players", "like.setup.profile", "like.setup.hand", "phones.players"}
CITED = {rule for clause in CLAUSES for rule in clause.rules} - SEATING
each_lesson = pytest.mark.parametrize("listing", LESSONS.values(), ids=LESSONS)
each_game = pytest.mark.parametrize("game", RULESETS)


def steps_of(lesson):
    for number in range(len(lesson)):
        lesson.go_to(number)
        yield lesson.words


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
    assert all((listing.intro, listing.minutes, listing.about, len(lesson.scenario.learned) == 3))
    for step in steps_of(lesson):
        assert len(step.say.split()) <= 50, step.line
        assert step.hint, step.line
        assert step.assumes is not None, step.line
        labels = [answer.label for answer in lesson.answers()]
        assert 2 <= len(set(labels)) == len(labels) <= 6, step.line


@each_lesson
def test_a_lesson_shows_the_rules_that_it_claims(listing):
    lesson = open_lesson(listing.path)
    cited = {rule for step in replay(lesson.scenario).steps for rule in step.verdict.rules}
    for step in steps_of(lesson):
        cited |= {rule for one in step.tries for rule in lesson.game.judge_move(one.move).rules}
    assert set(listing.about) & CITED - cited == set()


@each_game
def test_the_course_teaches_every_rule(game):
    taught = {rule for listing in course(game) for rule in listing.about}
    assert set(RULESETS[game].rulebook.rules) - taught == set()


@each_game
def test_the_course_starts_with_a_whole_round(game):
    first = course(game)[0]
    assert first.slug == "quick-start"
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


def misleads(belief, lesson):
    """Whether someone who holds the belief would get the lesson's present step wrong."""
    step, own = lesson.step, lesson.game.table
    believer = Table(own.ruleset, own.players, own.chosen, own.packs, overrides=belief.overrides)

    def answers(table):
        game = Match(replace(lesson.scenario.setup, table=table))
        for verdict in lesson.game.log:
            game.play_move(verdict.step.move)
        verdicts = [game.judge_move(choice.move) for choice in (step, *step.tries)]
        if step.predict:
            return verdicts[0].legal, step.foretold(verdicts[0].position)
        return [v.legal and not any(position_problems(v.position, step.goal)) for v in verdicts]

    return answers(believer) != answers(own)


@pytest.mark.parametrize(("game", "name"), [(g, name) for g in BELIEFS for name in BELIEFS[g]])
def test_each_belief_links_to_a_step_that_shows_it_wrong(game, name):
    belief = BELIEFS[game][name]
    page = Driver(f"learn/{game}/{belief.shown_wrong}")
    assert f"Step {belief.shown_wrong.partition('/')[2]} of" in page.text
    assert misleads(belief, page.app.screen.lesson)


def words_of(game, slug, **options):
    lesson = open_lesson(LESSONS[f"{game}/{slug}"].path, {game: HouseRules(game, options=options)})
    said = [f"{s.say} {s.hint} {[a.label for a in lesson.answers()]}" for s in steps_of(lesson)]
    return " ".join([*said, lesson.edition.outro, *(line.text for line in lesson.edition.learned)])


@pytest.mark.parametrize("goal", [1, 2, 3, 10])
@pytest.mark.parametrize("slug", [listing.slug for listing in course("phones")])
def test_a_lesson_and_its_board_give_the_clubs_goal(slug, goal):
    houses = {"phones": HouseRules("phones", options={"cards_to_win": goal})}
    page = Driver(f"learn/phones/{slug}", houses=houses)
    assert f"First to {goal} card" in page.text
    assert not re.search(r"\b5\b", words_of("phones", slug, cards_to_win=goal))


@pytest.mark.parametrize(
    ("lesson", "option", "value", "words"),
    [
        ("phones/upgrades-and-winning", "cards_to_win", 3, "first to 3 cards"),
        ("phones/upgrades-and-winning", "cards_to_win", 10, "first to 10 cards"),
        ("like/setting-up", "starting_fans", 2, "Launching 2 Fans"),
        ("like/setting-up", "starting_fans", 6, "Launching 6 Fans"),
        ("like/the-end-of-the-game", "friends_to_end", 2, "has bought 2 Friends"),
        ("like/the-end-of-the-game", "friends_to_end", 6, "has bought 6 Friends"),
        ("like/the-countdown", "countdown_seconds", 5, "Countdown of 5 seconds"),
    ],
)
def test_a_lesson_is_played_with_the_clubs_number(lesson, option, value, words):
    game, slug = lesson.split("/")
    assert words in words_of(game, slug, **{option: value})
    opened = open_lesson(LESSONS[lesson].path, {game: HouseRules(game, options={option: value})})
    assert getattr(opened.game.table.options, option) == value
    assert opened.edition.left_out == 0


@each_lesson
def test_no_mark_for_a_house_rule_is_left_in_the_text(listing):
    game = listing.path.parts[-3]
    for options in ({}, {"timer_minutes": 5, "timer_only": True} if game == "like" else {}):
        assert not re.search(r"[{|]|\[\w+:", words_of(game, listing.slug, **options))
