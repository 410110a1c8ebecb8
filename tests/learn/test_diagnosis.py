"""Naming beliefs, review and mastery. The rates are measured in tests/benchmarks."""

from functools import partial
from itertools import count
from math import inf, isfinite, nan
from random import Random

import msgspec
import pytest

from tests.helpers import RULESETS
from tests.learn.simulated import (
    BELIEFS,
    choice_of,
    chosen_question,
    first_diagnosis,
    shared_questions,
)
from tutor.files.house_rules import HouseRules
from tutor.learn.progress import Evidence, LearnerRecord, Skill
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.puzzles.choose import next_puzzle
from tutor.learn.puzzles.diagnosis import answer, suspected
from tutor.learn.puzzles.generate import make_puzzle
from tutor.learn.puzzles.skills import mastery, note, standings

each_game = pytest.mark.parametrize("game", RULESETS)


def telling(game, kind, belief, house=None):
    """Puzzles that a believer gets wrong."""
    names = [found.name for found in syllabus_of(game).kinds]
    for seed in count(names.index(kind), len(names)):
        puzzle = make_puzzle(game, seed, house=house)
        if choice_of(puzzle, belief) not in puzzle.right:
            yield puzzle


def holding_everything(game):
    return LearnerRecord(beliefs={key: Evidence(9, 3, named=True) for key in BELIEFS[game]})


@pytest.mark.parametrize(
    ("game", "belief"),
    [
        ("like", "tie-to-tagged"),
        ("like", "must-match"),
        ("like", "fan-at-once"),
        ("phones", "ten-wins"),
        ("phones", "influencer-settles"),
    ],
)
def test_a_believer_is_named(game, belief):
    assert first_diagnosis(game, belief, 0, slip=0, questions=25)[0] == belief


@each_game
def test_a_sound_learner_who_slips_is_not_diagnosed(game):
    assert first_diagnosis(game, None, 0, questions=30) == (None, None)


@each_game
def test_few_who_answer_at_random_are_diagnosed(game):
    ask = shared_questions(variants=4)
    named = [first_diagnosis(game, None, n, ask=ask, slip=1, questions=60)[0] for n in range(60)]
    assert sum(belief is not None for belief in named) < len(named) / 20


def test_a_believer_who_began_by_guessing_is_still_named():
    record, rng, ask = LearnerRecord(), Random(0), shared_questions(variants=4)
    for _ in range(100):
        puzzle = ask("phones", record, rng)
        answer(record, puzzle, rng.randrange(len(puzzle.choices)))
    for _ in range(40):
        puzzle = ask("phones", record, rng)
        answer(record, puzzle, choice_of(puzzle, "ten-wins"))
    assert [belief.id for belief in suspected("phones", record)] == ["ten-wins"]


def test_a_belief_needs_repeated_evidence_is_named_once_and_can_be_cleared():
    record, puzzles = LearnerRecord(), telling("phones", "slow_download", "play-waits")
    named = []
    for _ in range(7):
        puzzle = next(puzzles)
        named.append(answer(record, puzzle, choice_of(puzzle, "play-waits")))
    belief = BELIEFS["phones"]["play-waits"]
    assert named == [None, None, None, None, belief, None, None]
    assert suspected("phones", record) == (belief,)
    puzzle = next(puzzles)
    assert answer(record, puzzle, min(puzzle.right)) is None
    assert suspected("phones", record) == ()


@each_game
def test_a_missed_rule_comes_back_in_a_new_position_until_it_is_answered_rightly(game):
    record, rng = LearnerRecord(), Random(0)
    missed = chosen_question(game, record, rng)
    answer(record, missed, min(set(range(len(missed.choices))) - missed.right))
    reviews = []
    for _ in range(15):
        seed, review = next_puzzle(game, record, rng)
        puzzle = make_puzzle(game, seed)
        reviews += [puzzle] * review
        answer(record, puzzle, min(puzzle.right))
    assert 1 <= len(reviews) <= len(missed.rules)
    assert all(p.seed != missed.seed and set(p.rules) & set(missed.rules) for p in reviews)
    assert not any(skill.weak for skill in record.rules.values())


def test_mastery_grows_slowly_and_falls_after_a_miss():
    record, levels = LearnerRecord(), []
    assert {(level, seen) for _, level, seen in mastery("phones", record)} == {(0, 0)}
    for right in (True, True, True, True, True, False):
        note(record, ["phones.upgrade.carry", "no.such.rule"], right)
        levels += [(title, level) for title, level, seen in mastery("phones", record) if seen]
    assert levels == [("Upgrade cards", pytest.approx(n)) for n in (0.2, 0.4, 0.6, 0.8, 1, 0.6)]


@each_game
def test_only_a_miss_calls_for_review(game):
    record, rng, rules = LearnerRecord(), Random(0), list(RULESETS[game].rulebook.rules)

    def to_review():
        return {title for title, _, words in standings(game, record) if words == "needs review"}

    ever = set()
    for _ in range(300):
        before, rule, right = to_review(), rng.choice(rules), rng.random() < 0.4
        note(record, [rule], right)
        assert to_review() - before <= (set() if right else {syllabus_of(game).topic_of(rule)})
        ever |= to_review()
    assert ever


@each_game
def test_every_rule_has_a_topic(game):
    record = LearnerRecord()
    note(record, list(RULESETS[game].rulebook.rules), right=True)
    assert sum(seen for *_, seen in mastery(game, record)) == len(RULESETS[game].rulebook.rules)


@each_game
@pytest.mark.parametrize(("real", "whole"), [(nan, -5), (inf, 10**400), (-inf, 0), (1e308, 1)])
def test_damaged_values_do_no_harm(game, real, whole):
    record = LearnerRecord(
        beliefs={key: Evidence(real, whole) for key in (*BELIEFS[game], "gone")},
        rules={key: Skill(real, whole, True) for key in (*RULESETS[game].rulebook.rules, "gone")},
        recent=["gone"] * 1000,
        strays=real,
        sense=real,
    )
    assert all(0 <= level <= 1 and seen >= 0 for _, level, seen in mastery(game, record))
    rng = Random(0)
    for _ in range(3):
        puzzle = chosen_question(game, record, rng)
        assert answer(record, puzzle, min(puzzle.right)) is None
    assert suspected(game, record) == ()
    assert b"gone" not in msgspec.json.encode([record.beliefs, record.rules])
    assert len(record.recent) < 20
    assert 0 <= record.strays <= 1
    assert isfinite(record.sense)


@pytest.mark.parametrize(
    ("game", "options", "belief"),
    [
        ("like", {"ties_go_to": "tagged"}, "tie-to-tagged"),
        ("like", {"who_may_buy": "anyone"}, "anyone-buys"),
        ("like", {"friends_to_end": 4}, "always-four-friends"),
        ("like", {"timer_only": True}, "always-four-friends"),
        ("like", {"friends_to_end": 1, "buy_past_goal": False}, "one-friend"),
        ("like", {"hand_limit": 1}, "hands-refill"),
        ("like", {"agreements": False}, "every-promise-binds"),
        ("phones", {"cards_to_win": 10}, "ten-wins"),
        ("phones", {"influencer_plays": False}, "influencer-never-responds"),
    ],
)
def test_a_belief_that_a_house_rule_makes_true_is_not_corrected(game, options, belief):
    record = holding_everything(game)
    shown = suspected(game, record, house=HouseRules(game, options=options))
    assert BELIEFS[game].keys() - {found.id for found in shown} == {belief}


@pytest.mark.parametrize(
    ("game", "options", "book_words", "house_words"),
    [
        ("like", {"friend_cost": 2}, ["3 Fans"], "costs 2 Fans"),
        ("like", {"hand_limit": 2}, ["Four cards", "4 cards"], "limit of 2 cards"),
        ("like", {"friends_to_end": 1}, ["third Friend", "a fourth"], "ends at 1 Friend."),
        ("like", {"who_may_buy": "anyone"}, ["who Launched", "nobody may buy"], "anyone may buy"),
        ("like", {"agreements": False}, ["Agreement"], "reward must be paid"),
        ("like", {"buy_past_goal": False}, ["3 Fans each"], "up to the goal"),
        ("phones", {"cards_to_win": 1}, ["5 cards"], "takes 1 card,"),
        ("phones", {"upgrade_goes_to": "next_award"}, ["next round's winner"], "a later winner"),
        ("phones", {"stacked_upgrades": "one_per_win"}, ["next round's winner"], "a later winner"),
    ],
)
def test_truths_state_the_tables_rule(game, options, book_words, house_words):
    shown = suspected(game, holding_everything(game), house=HouseRules(game, options=options))
    taught = " ".join(f"{belief.believed} {belief.truth}" for belief in shown)
    assert house_words in taught
    assert [words for words in book_words if words in taught] == []


def test_a_believer_is_retaught_the_house_rule():
    house, record = HouseRules("like", options={"friend_cost": 2}), LearnerRecord()
    puzzles = telling("like", "buying", "one-friend", house)
    named = [answer(record, p := next(puzzles), choice_of(p, "one-friend")) for _ in range(7)]
    assert ["costs 2 Fans" in belief.truth for belief in named if belief] == [True]


def test_beliefs_are_still_found_under_house_rules():
    ask = partial(chosen_question, house=HouseRules("phones", options={"cards_to_win": 3}))
    assert first_diagnosis("phones", "upgrade-is-won", 0, ask=ask, slip=0)[0] == "upgrade-is-won"
