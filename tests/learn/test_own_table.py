"""Every value of every option, against every step of every lesson."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import asdict

from tests.helpers import RULESETS
from tutor.files.house_rules import HouseRules
from tutor.learn.catalogue import course, how_the_table_differs, open_lesson
from tutor.learn.lesson import Lesson
from tutor.play.position import Position
from tutor.scenario.expect import position_problems


def values_of(ruleset, option):
    book = getattr(ruleset.book(4), option.id)
    words = [{"true": True, "false": False}.get(word, word) for word in option.values]
    values = words or ([1, book - 1, book + 1, book * 3] if book else [30])
    return [value for value in values if value != book]


CHANGES = [
    (game, option.id, value)
    for game, ruleset in RULESETS.items()
    for option in ruleset.rulebook.options.values()
    for value in values_of(ruleset, option)
]


@cache
def scenarios(game):
    return {listing.slug: open_lesson(listing.path).scenario for listing in course(game)}


def each_stop(game, options):
    for slug, scenario in scenarios(game).items():
        lesson = Lesson(scenario, HouseRules(game, options=options))
        for number in range(len(lesson) + 1):
            lesson.go_to(number)
            yield slug, lesson


def is_right(lesson, answer, table):
    """Asked of the bare engine, apart from the code that grades."""
    step = lesson.step
    made = table.step(lesson.game.now, answer.move or step.move, Random(0))
    after = Position(table, made.after)
    if lesson.kind == "spot":
        return not made.legal
    if lesson.kind == "predict":
        return made.legal and step.foretold(after) == answer.value
    return made.legal and not any(position_problems(after, step.goal))


@pytest.mark.parametrize(("game", "option", "value"), CHANGES)
def test_a_step_that_an_option_changes_says_so_and_takes_both_answers(game, option, value):
    touched = 0
    for slug, lesson in each_stop(game, {option: value}):
        where, told = (slug, lesson.number), option in lesson.notice.options
        book = lesson.game.table
        own = book.variant(**{option: value})
        touched += told
        if lesson.finished:
            continue
        if lesson.rule.id == book.ruleset.rulebook.options[option].rule:
            assert told or getattr(book.options, option) == value, where
        for answer in lesson.answers():
            by_book, by_house = is_right(lesson, answer, book), is_right(lesson, answer, own)
            feedback = lesson.attempt(answer)
            assert (feedback.grade in ("right", "house")) == (by_book or by_house), where
            assert feedback.book_only == (by_book and not by_house), where
            assert told or (by_book == by_house and feedback.at_table is None), where
        made = own.step(lesson.game.now, lesson.step.move, Random(0))
        if lesson.kind == "predict" and made.legal:
            assert lesson.right_at_table(), where
    assert touched, "no lesson tells a table that has this option about it"


@pytest.mark.parametrize("game", RULESETS)
def test_options_left_as_the_book_has_them_bring_no_notice(game):
    ruleset = RULESETS[game]
    small, big = (asdict(ruleset.book(ruleset.players[end])) for end in (0, -1))
    options = {key: value for key, value in small.items() if value == big[key]}
    assert [slug for slug, lesson in each_stop(game, options) if lesson.notice] == []


@pytest.mark.parametrize(
    ("game", "options", "lessons"),
    [
        ("like", {"countdown_seconds": 5}, {"the-countdown"}),
        ("like", {"agreements": False}, {"gentlemens-agreements"}),
        ("like", {"friend_cost": 2}, {"quick-start", "winning-and-buying", "the-end-of-the-game"}),
        ("phones", {"cards_to_win": 3}, {"quick-start", "upgrades-and-winning"}),
    ],
)
def test_only_the_lessons_that_an_option_touches_have_a_notice(game, options, lessons):
    assert {slug for slug, lesson in each_stop(game, options) if lesson.notice} == lessons


def test_a_notice_names_only_the_options_that_bear_on_its_step():
    options = {"friend_cost": 2, "countdown_seconds": 5, "who_may_buy": "anyone"}
    lesson = Lesson(scenarios("like")["quick-start"], HouseRules("like", options=options))
    lesson.go_to(9)
    assert (set(lesson.notice.options), lesson.notice.drifted) == (
        {"friend_cost", "who_may_buy"},
        False,
    )
    lesson.go_to(11)
    assert (set(lesson.notice.options), lesson.notice.drifted) == ({"friend_cost"}, True)


def test_the_whole_list_of_differences_leaves_out_the_books_own_values():
    houses = {"like": HouseRules("like", options={"friend_cost": 2, "hand_limit": 4})}
    assert how_the_table_differs("like", 4, houses) == "A Friend costs 2 Fans."
    assert how_the_table_differs("phones", 4, houses) == ""
