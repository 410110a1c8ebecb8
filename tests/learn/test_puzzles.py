"""Puzzles, by the book and under house rules."""

import re
from functools import cache
from random import Random

import pytest

from tests.helpers import RULESETS
from tests.learn.simulated import BELIEFS
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.learn.catalogue import lesson_about
from tutor.learn.progress import LearnerRecord
from tutor.learn.puzzles.by_game import house_of, syllabus_of
from tutor.learn.puzzles.choose import next_puzzle
from tutor.learn.puzzles.generate import MOST_CHOICES, make_puzzle, puzzle_at
from tutor.learn.puzzles.scene import Scene

each_game = pytest.mark.parametrize("game", RULESETS)
NUMBERS = {
    "starting_fans": (1, 3, 999),
    "hand_limit": (1, 2, 10, 999),
    "friend_cost": (1, 2, 999),
    "friends_to_end": (1, 2, 3, 4, 999),
    "countdown_seconds": (1,),
    "timer_minutes": (1,),
    "cards_to_win": (1, 2, 3, 10, 999),
    "time_limit": (1,),
}


def other_values(game, key):
    book = getattr(RULESETS[game].book(4), key)
    if isinstance(book, bool):
        return [not book]
    words = RULESETS[game].rulebook.options[key].values
    return [word for word in words if word != book] if words else NUMBERS[key]


ALONE = [
    (game, {key: value})
    for game, ruleset in RULESETS.items()
    for key in ruleset.rulebook.options
    for value in other_values(game, key)
]


def together(game):
    """Five tables that between them have every value."""
    values = {key: other_values(game, key) for key in RULESETS[game].rulebook.options}
    return [
        (game, {k: found[n] for k, found in values.items() if n < len(found)}) for n in range(5)
    ]


def label(value):
    return value if isinstance(value, str) else ",".join(f"{k}={v}" for k, v in value.items())[:40]


def seeds(game, kind, count):
    names = [found.name for found in syllabus_of(game).kinds]
    return [n * len(names) + names.index(kind) for n in range(count)]


def of_kind(game, kind, count=8, **options):
    house = HouseRules(game, options=options)
    return [make_puzzle(game, seed, house=house) for seed in seeds(game, kind, count)]


@cache
def by_the_book(game):
    return [puzzle for kind in syllabus_of(game).kinds for puzzle in of_kind(game, kind.name, 12)]


def right_answer(puzzle):
    return puzzle.choices[min(puzzle.right)]


def answers_of(puzzle, options=None, overrides=None):
    """From a table made here, which shares no cache with the puzzle's."""
    names = puzzle.position.engine_table.players
    table = Table(RULESETS[puzzle.game], names, options, overrides=overrides)
    scene = Scene(puzzle.house).at(table, puzzle.position.engine_position)
    return [part.question.answer(scene) for part in puzzle.parts]


def offered(puzzle):
    return [[part.picks[n] for part in puzzle.parts] for n in range(len(puzzle.choices))]


def assert_well_made(puzzle):
    assert 2 <= len(set(puzzle.choices)) == len(puzzle.choices) <= MOST_CHOICES
    assert all(pick for picks in offered(puzzle) for pick in picks)
    words = " ".join([puzzle.story, puzzle.question, *puzzle.choices])
    assert not re.search(r"[{}]|None|-\d|\b1 (Fan|card|Friend|Like|Loser)s|\b0 [A-Za-z]", words)
    assert len(f"{puzzle.story} {puzzle.question}".split()) <= 50


@each_game
def test_a_seed_always_gives_the_same_puzzle(game):
    def shown(seed):
        puzzle_at.cache_clear()
        puzzle = make_puzzle(game, seed)
        return puzzle.story, puzzle.question, puzzle.choices, puzzle.right, puzzle.position.svg()

    first = [shown(seed) for seed in range(15)]
    assert [shown(seed) for seed in reversed(range(15))] == first[::-1]
    assert len(set(first)) == 15


def test_a_seed_or_a_choice_out_of_range_is_refused():
    with pytest.raises(ValueError, match="seed is 0 or more"):
        make_puzzle("like", -1)
    with pytest.raises(ValueError, match="has choices 0 to"):
        make_puzzle("like", 0).reasons(9)
    with pytest.raises(ValueError, match="has steps 0 to"):
        next_puzzle("like", LearnerRecord(), Random(0), check_step=len(syllabus_of("like").check))


@each_game
def test_the_right_answer_is_the_engines(game):
    for puzzle in by_the_book(game):
        assert_well_made(puzzle)
        assert {offered(puzzle).index(answers_of(puzzle))} == puzzle.right
    assert len({puzzle.right for puzzle in by_the_book(game)}) >= 4


@each_game
def test_every_choice_is_explained(game):
    for puzzle in by_the_book(game)[::6]:
        for choice in range(len(puzzle.choices)):
            reasons = puzzle.reasons(choice)
            assert 1 <= len(reasons) <= 2
            assert all(reason.sentences for reason in reasons)
            assert all(r.rule in puzzle.rules or not r.verdict.legal for r in reasons)


@pytest.mark.parametrize(("game", "key"), [(g, key) for g in BELIEFS for key in BELIEFS[g]])
def test_each_belief_gives_a_wrong_answer_that_is_on_offer(game, key):
    belief = BELIEFS[game][key]
    telling = [p for p in by_the_book(game) if any(key in part.believers for part in p.parts)]
    assert telling
    theirs = answers_of(telling[0], overrides=belief.overrides)
    assert offered(telling[0]).index(theirs) not in telling[0].right
    assert lesson_about(game, belief.rule)


@pytest.mark.parametrize(("game", "options"), ALONE, ids=label)
def test_every_kind_can_be_set_up_and_answered_under_every_option_value(game, options):
    house, rng = house_of(game, HouseRules(game, options=options)), Random(0)
    # An illegal move in setting up raises, and some come only from rare numbers.
    count = 40 if "all_in_may_recruit" in options else 3
    for kind in syllabus_of(game).kinds:
        for _ in range(count * kind.suits(house)):
            draft = kind.draft(rng, Scene(house))
            assert draft.scene.table.chosen == options
            assert draft.scene.position.phase != "over"
            assert all(draft.answers(draft.scene))


# Each new set of options needs a table for every belief, so one value at a time is slow.
@pytest.mark.parametrize(
    ("game", "options"),
    [
        *together("like"),
        *together("phones"),
        *(pytest.param(*t, marks=pytest.mark.bench) for t in ALONE),
    ],
    ids=label,
)
def test_every_option_value_governs_every_kind(game, options):
    house = HouseRules(game, options=options)
    mistakes = {belief.id for belief in syllabus_of(game).mistakes(house_of(game, house))}
    for seed in range(len(syllabus_of(game).kinds)):
        puzzle = make_puzzle(game, seed, house=house)
        assert_well_made(puzzle)
        table = puzzle.position.engine_table
        assert table.options == Table(table.ruleset, table.players, options).options
        assert all(part.believers.keys() <= mistakes for part in puzzle.parts)


def number(pattern, text):
    found = re.search(pattern, text)[1]
    return int(found) if found.isdigit() else 0


@pytest.mark.parametrize("cost", [1, 2, 3])
def test_purchases_go_by_the_tables_price(cost):
    for puzzle in of_kind("like", "buying", friend_cost=cost):
        fans = number(r"has (\w+) Fans? left", puzzle.story)
        assert number(r"can buy (\w+)", right_answer(puzzle)) == fans // cost
        assert f"A Friend costs {cost} Fan" in puzzle.reminder


@pytest.mark.parametrize(
    ("goal", "end_check"), [(1, "after_all_buy"), (2, "at_once"), (5, "after_all_buy")]
)
def test_like_ends_at_the_tables_goal(goal, end_check):
    for puzzle in of_kind("like", "ending", 5, friends_to_end=goal, end_check=end_check):
        held, right = number(r"has (\w+) Friend", puzzle.story), min(puzzle.right)
        assert max(puzzle.position.friends.values()) < goal
        assert ("game ends" in right_answer(puzzle)) == (held + 1 == goal)
        assert ("game ends" in puzzle.reasons(right)[0].verdict.summary) == (held + 1 == goal)


@pytest.mark.parametrize("limit", [1, 2, 6])
def test_hands_keep_to_the_tables_limit(limit):
    for puzzle in of_kind("like", "update", hand_limit=limit):
        troll, drawer = re.search(r"(\w+) is the Troll\. (\w+) is next", puzzle.story).groups()
        room = limit - number(r"holds (\w+) card", puzzle.story)
        assert number(r"draws (\w+)", right_answer(puzzle)) == min(room, 1 + (drawer == troll))


@pytest.mark.parametrize("goal", [1, 3, 5, 10])
def test_phones_is_won_at_the_tables_goal(goal):
    for puzzle in of_kind("phones", "goal", cards_to_win=goal):
        cards = number(r"has (\w+) card", puzzle.story) + 1 + ("Upgrade" in puzzle.story)
        assert max(puzzle.position.cards.values()) < goal
        assert number(r"(\d+) card", right_answer(puzzle)) == cards
        assert ("wins the game" in right_answer(puzzle)) == (cards >= goal)


@pytest.mark.parametrize(
    ("game", "kind", "options"),
    [
        ("like", "result", {"ties_go_to": "tagged"}),
        ("like", "buying", {"who_may_buy": "anyone"}),
        ("like", "buying", {"friend_cost": 2}),
        ("like", "update", {"hand_limit": 1}),
        ("like", "ending", {"friends_to_end": 1}),
        ("like", "ending", {"timer_only": True}),
        ("phones", "goal", {"cards_to_win": 1}),
        ("phones", "responding", {"influencer_plays": False}),
    ],
)
def test_an_answer_that_a_house_rule_changes_says_so(game, kind, options):
    changed = [p for p in of_kind(game, kind, **options) if answers_of(p) != answers_of(p, options)]
    assert changed
    for puzzle in changed:
        assert {offered(puzzle).index(answers_of(puzzle, options))} == puzzle.right
        verdicts = [reason.verdict for reason in puzzle.reasons(min(puzzle.right))]
        assert ("house_rule", options) in [(v.basis, v.house_rules) for v in verdicts]
        # Forgetting the house rule is not a sign of some other belief.
        for part, books in zip(puzzle.parts, answers_of(puzzle), strict=True):
            assert books not in part.believers.values()


@pytest.mark.parametrize(
    ("game", "kind", "options"),
    [
        ("like", "setup", {"starting_fans": 2}),
        ("like", "winner", {"friends_to_end": 1}),
        ("like", "update", {"hand_limit": 11}),
        ("phones", "upgrade", {"cards_to_win": 1}),
        ("phones", "last_two", {"influencer_plays": False}),
    ],
)
def test_a_link_to_a_kind_that_does_not_suit_opens_another_kind(game, kind, options):
    (linked,), (usual,) = of_kind(game, kind, 1, **options), of_kind(game, kind, 1)
    assert usual.kind == kind != linked.kind
    assert linked.position.engine_table.chosen == options


def test_nobody_is_asked_for_the_next_influencer_once_the_game_is_won():
    assert {p.question for p in of_kind("phones", "judging", cards_to_win=1)} == {
        "Who wins the card?"
    }


def test_a_written_ruling_is_quoted_and_its_rule_is_not_diagnosed():
    ruling = WrittenRuling("ties", "A tie is flipped again.", "like.discussion.result")
    puzzle = make_puzzle("like", 0, house=HouseRules("like", rulings=(ruling,)))
    assert ruling.text in puzzle.reasons(0)[0].verdict.reason
    assert puzzle.parts[0].believers.keys() <= {"losers-to-web"}


def pieces_in(game, text):
    units = {kind.unit for kind in RULESETS[game].language.effects.values() if kind.unit}
    return {unit for unit in units if re.search(rf"\b{unit}s?\b", text)}


@each_game
def test_a_puzzle_lists_the_pieces_that_it_speaks_of(game):
    for kind in syllabus_of(game).kinds:
        for seed in range(10):
            draft = kind.draft(Random(seed), Scene(HouseRules(game)))
            text = " ".join([draft.story, *(question.text for question in draft.questions)])
            assert pieces_in(game, text) <= set(draft.pieces), text


@each_game
def test_so_does_a_rule(game):
    for rule in RULESETS[game].rulebook.rules.values():
        if rule.pieces is not None:
            assert pieces_in(game, rule.text) <= set(rule.pieces), rule.id
