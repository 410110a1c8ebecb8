"""A lesson shows one set of rules: the table's."""

import json
import re
import warnings
from html import unescape
from random import Random

import pytest

import tutor
from tests.helpers import RULESETS, THREE
from tests.own_rules.clubs import house_with
from tests.own_rules.random_rules import random_rules
from tests.ui.driver import Driver
from tutor import ui
from tutor.cli.new import new
from tutor.files.errors import InputNotice
from tutor.files.house_rules import HouseRules, house_rules_of
from tutor.files.own_rules import gallery_of
from tutor.learn.catalogue import course, how_the_table_differs, open_lesson, own_lessons
from tutor.play.position import NamedPosition
from tutor.scenario.expect import position_problems

# Wherever a page has these words, the group is that option's value.
STATEMENTS = {
    "friend_cost": r"(?:Friend costs|Friends, at|Pay the Web) (\d+)",
    "hand_limit": r"hand holds (?:at most )?(\d+)",
    "starting_fans": r"(?:starts by Launching|Everyone Launches|player Launches) (\d+)",
    "friends_to_end": r"(?:has bought (?:a |their )?|game ends at |She reached )(\d+|fourth)",
    "countdown_seconds": r"Countdown,? (?:of|lasts) (\d+|ten)",
    "ties_go_to": r"(?:tie goes to|tied Discussion goes to|to 2;) the (Troll|Tagged)",
    "cards_to_win": r"(?:[Ff]irst to|to collect|[Ii]t takes|played to|play to) (\d+)",
}
IN_WORDS = {"fourth": "4", "ten": "10"}


def random_house(game, rng):
    ruleset, options = RULESETS[game], {}
    for option in ruleset.rulebook.options.values():
        if rng.random() < (0.5 if option.id in STATEMENTS else 0.15):
            usual = getattr(ruleset.book(4), option.id)
            options[option.id] = rng.choice(option.other_than(usual) or range(1, 8))
    rules = random_rules(game, rng, rng.randint(0, 4))
    house = house_rules_of(game, {"options": options, "rules": rules})
    return house.overridden({}, (), rng.sample(gallery_of(ruleset), rng.randint(0, 2)))


def real_game(lesson, house):
    """The moves shown so far, made again on the bare engine under the house rules."""
    setup = lesson.game.setup
    own = lesson.scenario.options | house.changed()
    table = house.overridden(own, ()).table(setup.table.players, *setup.table.packs)
    position = setup.position
    for verdict in lesson.game.log:
        step = table.step(position, verdict.step.move, Random(0))
        assert step.legal
        position = step.after
    return table, position


def is_right(lesson, answer, table, position):
    step = lesson.step
    made = table.step(position, answer.move or step.move, Random(0))
    after = NamedPosition(table, made.after)
    if lesson.kind == "spot":
        return not made.legal
    if lesson.kind == "predict":
        return made.legal and step.foretold(after) == answer.value
    return made.legal and not any(position_problems(after, step.goal))


@pytest.mark.parametrize("game", RULESETS)
def test_every_position_and_grade_is_that_of_a_real_game_at_the_table(game):
    asked = written = 0
    for seed in range(6):
        house = random_house(game, Random(seed))
        for listing in course(game):
            lesson = open_lesson(listing.path, {game: house})
            written += sum(bool(step.say) for step in lesson.scenario.steps)
            for number in range(len(lesson) + 1):
                lesson.go_to(number)
                where = seed, listing.slug, number
                table, position = real_game(lesson, house)
                assert dict(lesson.game.position) == dict(NamedPosition(table, position)), where
                if lesson.finished or lesson.passage:
                    continue
                asked += 1
                assert not any(position_problems(lesson.game.position, lesson.step.assumes)), where
                right = [is_right(lesson, one, table, position) for one in lesson.answers()]
                graded = [lesson.attempt(one).grade == "right" for one in lesson.answers()]
                assert graded == right, where
                assert set(right) == {True, False}, where
    assert asked > written / 2


def every_page(page):
    """The text of each step with its hints, and after a wrong and a right answer."""
    lesson = page.app.screen.lesson
    while not lesson.finished:
        if not lesson.only_to_read:
            lesson.hints = 2
            page.tap(next(one for one in lesson.answers() if one != lesson.solution()).label)
            yield page.text
            if not lesson.solved:
                page.tap(lesson.solution().label)
        yield page.text
        page.tap("Continue")
    yield page.text


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", RULESETS)
def test_no_page_states_another_value_than_the_tables(game, seed):
    house, stated = random_house(game, Random(seed)), 0
    page = Driver(houses={game: house})
    for listing in course(game):
        page.go(f"learn/{game}/{listing.slug}")
        for html in every_page(page):
            text = " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())
            assert not re.search(r"(?i)by the book\b(?!')|give the book's", text)
            for option, value in house.changed().items():
                for found in re.findall(STATEMENTS.get(option, "$^"), text):
                    stated += 1
                    assert IN_WORDS.get(found, found.lower()) == str(value), (listing.slug, text)
    assert stated or STATEMENTS.keys().isdisjoint(house.changed())


@pytest.mark.parametrize(
    ("options", "least"),
    [
        ({"friend_cost": 2}, 12),
        ({"friend_cost": 4}, 11),
        ({"hand_limit": 2}, 11),
        ({"ties_go_to": "tagged", "who_may_buy": "anyone"}, 12),
    ],
)
def test_the_quick_start_keeps_its_steps_under_common_options(options, least):
    lesson = open_lesson(course("like")[0].path, {"like": HouseRules("like", options=options)})
    assert sum(bool(stop.step.say) for stop in lesson.edition.stops) == least


def test_a_number_that_an_own_rule_changes_is_not_taught():
    (rule,) = (rule for rule in gallery_of(RULESETS["like"]) if rule.id == "more-help")
    page = Driver("learn/like/quick-start/11", houses={"like": HouseRules("like", rules=(rule,))})
    assert rule.text in page.text
    assert "may take 1" not in page.text


def test_a_summary_that_an_own_rule_makes_false_is_left_out():
    assert "may always sit a card out" in Driver("learn/phones/a-like-round/9").text
    houses = {"phones": house_with("phones", "forbid: sit_out")}
    assert "sit a card out" not in Driver("learn/phones/a-like-round/9", houses=houses).text


def test_the_whole_list_of_differences_leaves_out_the_books_own_values():
    houses = {"like": HouseRules("like", options={"friend_cost": 2, "hand_limit": 4})}
    assert how_the_table_differs("like", 4, houses) == "A Friend costs 2 Fans."
    assert how_the_table_differs("phones", 4, houses) == ""


ONE_EACH = {"id": "one", "text": "One Friend a purchase.", "forbid": "buy", "when": "count > 1"}
CLUB = {"game": "like", "options": {"friend_cost": 2}, "rules": [ONE_EACH]}
SHOP = {
    "game": "like",
    "players": THREE,
    "given": {"phase": "new_friends", "fans": 6, "launched": ["Ana"]},
}
BUY = {"by": "Ana", "do": "buy", "label": "One"}
TWO = BUY | {"count": 2, "label": "Two", "expect": {"illegal": "house.one"}}
PRICE = {"say": "A Friend costs {friend_cost:Fan}."}


def course_of(write, steps, **top):
    path = write(json.dumps(SHOP | top | {"steps": steps}), "lessons/shop.json")
    return path.parent, write(json.dumps(CLUB), "club.json")


def test_a_clubs_lesson_takes_its_rules_from_the_clubs_file(write):
    step = BUY | {"say": "Pay our 2 Fans.", "rule": "house.one", "try": [TWO]}
    folder, club = course_of(write, [step])
    assert tutor.check(folder, house_rules=club).ok
    with warnings.catch_warnings(action="error"):
        widgets = ui.lessons(folder, house_rules=club), ui.site(lessons=folder, house_rules=club)
        pages = [*map(Driver.of, widgets)]
        pages.append(Driver.of(ui.lesson(folder / "shop.json", house_rules=club)))
    for page in pages:
        page.go("own/shop.json")
        page.tap("Two")
        assert "One Friend a purchase." in page.text
        page.tap("One")
        assert "Ana pays 2 Fans" in page.text
    assert not tutor.check(folder).ok
    with pytest.raises(tutor.InputError, match=r"house\.one"):
        ui.lessons(folder)


def test_a_guest_with_other_rules_is_not_taught_the_clubs(write):
    folder, club = course_of(write, [BUY | {"say": "Pay our 2 Fans.", "try": [TWO]}])
    page = Driver.of(ui.site(lessons=folder, house_rules=club))
    page.visit.own_houses["like"] = HouseRules("like")
    page.go("own/shop.json")
    assert "We left out 1 step" in page.text


@pytest.mark.parametrize(
    ("copy", "name"),
    [
        ({"house_rules": {"friend_cost": 1}}, "friend_cost"),
        ({"house_rules": {"hand_limit": 6}}, "hand_limit"),
        ({"rules": [ONE_EACH | {"when": "count > 2"}]}, "house.one"),
        ({"rules": [ONE_EACH | {"id": "dropped"}]}, "house.dropped"),
    ],
)
def test_a_stale_copy_is_reported_and_the_clubs_file_wins(copy, name, write):
    folder, club = course_of(write, [PRICE], **copy)
    (problem,) = tutor.check(folder, house_rules=club).problems
    assert f"copy of {name} does not agree" in problem
    with pytest.warns(InputNotice, match=re.escape(problem)):
        page = Driver.of(ui.lessons(folder, house_rules=club))
    page.go("own/shop.json")
    assert "A Friend costs 2 Fans." in page.text
    table = page.app.screen.lesson.game.table
    assert (table.changed, table.rules) == ({"friend_cost": 2}, house_rules_of("like", club).rules)


def test_a_copy_that_agrees_passes_and_stands_in_where_there_is_no_file(write):
    folder, club = course_of(write, [PRICE], house_rules=CLUB["options"], rules=CLUB["rules"])
    assert tutor.check(folder, house_rules=club).ok
    assert open_lesson(folder / "shop.json").words.say == "A Friend costs 2 Fans."


def test_a_lesson_written_for_the_book_opens_without_what_the_club_changes(write):
    pay = BUY | {"say": "Pay 3 Fans.", "expect": {"fans": {"Ana": 3}}}
    steps = [{"say": "It is 3.", "mentions": "friend_cost"}, PRICE, pay, {"say": "3 are left."}]
    folder, club = course_of(write, steps)
    (problem,) = tutor.check(folder, house_rules=club).problems
    with pytest.warns(InputNotice, match=re.escape(problem)):
        page = Driver.of(ui.lessons(folder, house_rules=club))
    page.go("own/shop.json")
    said = [stop.step.say for stop in page.app.screen.lesson.edition.stops]
    assert list(filter(None, said)) == ["A Friend costs 2 Fans."]


@pytest.mark.parametrize("step", [BUY, {}])
def test_check_holds_a_step_to_what_it_assumes(step, write):
    folder, _ = course_of(write, [step | {"say": "Ana has 5.", "assumes": {"fans": {"Ana": 5}}}])
    assert "assumes: expected fans of Ana to be 5" in tutor.check(folder).problems[0]


@pytest.mark.parametrize(
    "text",
    [
        "game: like\nsteps:\n- say: Hi.\ntitle: >-\n  Our\n\n  way\n# note\nMinutes: 2",
        'game: like\r\nseed: &t "Our\\nway"\r\ntitle: *t\r\nminutes: 2\r\nsteps: []\r\n',
        '{game: like, minutes: 2,\nsteps: [],\ntitle: "Our\\nway"}',
    ],
)
def test_a_list_finds_a_title_wherever_it_stands(text, write):
    (listing,) = own_lessons(write(text).parent)
    assert (listing.title.split(), listing.minutes) == (["Our", "way"], 2)


def test_the_starters_lesson_follows_an_edit_of_the_clubs_file(tmp_path):
    new(tmp_path, "like")
    club = tmp_path / "house-rules.yaml"
    club.write_text(club.read_text().replace("friend_cost: 2", "friend_cost: 4"))
    assert tutor.check(tmp_path / "lessons", house_rules=club).ok
    page = Driver.of(ui.lessons(tmp_path / "lessons", house_rules=club))
    page.go("own/1-our-table.yaml")
    assert "costs <strong>4 Fans" in page.text
    page.tap("Continue")
    page.tap("Ana buys")
    assert "Ana pays 4 Fans" in page.text
