"""Puzzles obey a table's own rules, and grade nobody on a fact that they do not show or state."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.helpers import RULESETS
from tests.learn.test_edition import random_house
from tests.own_rules.clubs import house_with
from tutor.engine.fields import THE_TABLE
from tutor.files.house_rules import HouseRules
from tutor.files.own_rules import gallery_of
from tutor.learn.puzzles.by_game import house_of, syllabus_of
from tutor.learn.puzzles.generate import can_be_set, make_puzzle
from tutor.learn.puzzles.scene import Scene


def puzzles(house, count):
    return [make_puzzle(house.game, seed, house=house) for seed in range(count)]


def answers(puzzle, house, position):
    table = house.table(puzzle.position.engine_table.players)
    return [part.question.answer(Scene(puzzle.house).at(table, position)) for part in puzzle.parts]


def with_another_past(puzzle, rng):
    """The puzzle's position, with anything that own rules remember changed unless it is stated."""
    table, position = puzzle.position.engine_table, puzzle.position.engine_position
    language, entries = table.ruleset.language, []
    for what in sorted(table.remembered):
        real = [entry for entry in position.house_memory if entry[0] == what]
        if what in language.facts:
            stated = language.facts[what].words.lower() in puzzle.story.lower()
            entries += real if stated else [(what, rng.choice(table.seats), 1)]
            continue
        if what.startswith(("role ", "counter ")):
            for seat, name in enumerate(table.players):
                said = "role" if what.startswith("role") else f"{name}'s count of “{what[8:]}”"
                own = [entry for entry in real if entry[1] == seat]
                entries += own if said in puzzle.story else [(what, seat, rng.randrange(2))]
            continue
        period = what.split()[0].rpartition("_")[2]
        for seat, name in ((THE_TABLE, "the table"), *enumerate(table.players)):
            if f"So far this {period}, {name} has" in puzzle.story:
                entries += [entry for entry in real if entry[1] == seat]
            else:
                entries.append((what, seat, rng.randrange(4)))
    return replace(position, house_memory=tuple(sorted(entries)))


def assert_fair(puzzle, house):
    right = [part.right for part in puzzle.parts]
    assert answers(puzzle, house, puzzle.position.engine_position) == right
    assert len(set(puzzle.choices)) == len(puzzle.choices) > 1
    assert all(reason.sentences for reason in puzzle.reasons(0))
    if "just begun" not in puzzle.story:
        for seed in range(3):
            other = with_another_past(puzzle, Random(seed))
            assert answers(puzzle, house, other) == right, (puzzle.story, puzzle.question)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", RULESETS)
def test_under_random_rules_the_answer_is_the_engines_whatever_is_not_stated(game, seed):
    house = random_house(game, Random(seed))
    kinds = len(syllabus_of(game).kinds)
    for number in (*range(3), *range(kinds, 2 * kinds)):
        assert_fair(make_puzzle(game, number, house=house), house)


@pytest.mark.parametrize(
    ("game", "rule", "stated"),
    [
        ("like", "forbid: challenge, when: target = last_tagged", "Last round's Tagged User was"),
        ("like", "forbid: launch, when: times_this_round >= 1", "has chosen to Launch"),
        ("like", "set: friend_cost, to: 1, when: player.role = child", "role"),
        ("phones", "forbid: respond, when: by = last_winner", "The last winner was"),
    ],
)
def test_a_fact_of_the_past_is_stated_only_where_it_matters(game, rule, stated):
    house = house_with(game, rule)
    made = puzzles(house, 2 * len(syllabus_of(game).kinds))
    assert {stated in puzzle.story for puzzle in made} == {True, False}
    for puzzle in made:
        assert_fair(puzzle, house)


def test_an_own_rule_decides_a_question_of_an_ordinary_kind():
    house = house_with("like", "waive: like.web.help")
    kinds = syllabus_of("like").kinds
    seed = len(kinds) + [kind.name for kind in kinds].index("round_end")
    for puzzle in (make_puzzle("like", seed + 4 * n * len(kinds), house=house) for n in range(4)):
        assert puzzle.kind == "round_end"
        assert puzzle.parts[0].right.endswith(" may take one")


def test_where_nobody_can_respond_the_puzzles_say_so():
    house = house_with("phones", "after: draw, effects: [{do: end_responses}]")
    for puzzle in puzzles(house, 12):
        assert puzzle.topic == "Your house rules"
        assert_fair(puzzle, house)


def test_a_table_that_cannot_start_still_has_a_puzzle():
    house = house_with("phones", "forbid: draw")
    for puzzle in puzzles(house, 9):
        assert [part.right for part in puzzle.parts] == ["No"]


@pytest.mark.parametrize("name", ["launch-limit", "catch-up", "no-repeat", "ringing"])
def test_a_mild_rule_leaves_every_kind_of_puzzle(name):
    rules = tuple(rule for rule in gallery_of(RULESETS["like"]) if rule.id == name)
    house = house_of("like", HouseRules("like", rules=rules))
    assert [kind.name for kind in syllabus_of("like").kinds if not can_be_set(kind, house)] == []
