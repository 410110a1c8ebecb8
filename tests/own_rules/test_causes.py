"""A failed expectation names the house rule or card that changed the value."""

import pytest

import tutor
from tests.own_rules.clubs import file_with

PACK = """
packs:
  - name: Ours
    cards:
      - {name: Gift, kind: post, effects: [{do: gain_fans}]}
      - {name: Sale, kind: profile, while_in_play: [{set: friend_cost, to: usual - 1}]}
"""
ROUND = """
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: 6, launched: [Ana], hands: {Ben: [Gift]}, profiles: {%s}}
steps:
  - {by: Ana, do: buy}
  - {by: Ana, do: next_phase}
  - {by: Ben, do: play, card: Gift}
  - {by: Ana, do: next_phase}
"""
BONUS = "after: buy, effects: [{do: gain_fans}]"
DRAW = "after: buy, effects: [{do: draw_cards}]"
RULE = "the house rule “Our rule 0.” [house.r0] at step 1"


@pytest.mark.parametrize(
    ("rules", "more", "expect", "cause"),
    [
        ([BONUS, DRAW], "", "fans: {Ana: 3}", RULE),
        (["set: friend_cost, to: 2", DRAW], "", "fans: {Ana: 3}", RULE),
        (
            ["after: buy, effects: [{do: add, counter: sips}]"],
            "",
            "counters: {sips: {Ana: 0}}",
            RULE,
        ),
        (["forbid: buy"], "", "friends: {Ana: 1}", RULE),
        ([BONUS], "", "fans: {Ben: 6}", "the card “Gift” at step 3"),
        ([DRAW], "Cho: Sale", "fans: {Ana: 3}", "the card “Sale” at step 1"),
        ([BONUS], "", "fans: {Cho: 1}", ""),
    ],
)
def test_the_cause_is_named_and_no_other(rules, more, expect, cause, write):
    text = file_with("like", *rules) + PACK + ROUND % more + f"expect: {{{expect}}}"
    (report,) = tutor.check(write(text))
    (problem,) = report.final_problems
    assert problem.partition(", because of ")[2] == cause


def test_a_changed_option_is_named_at_a_step(write):
    steps = (ROUND % "").replace("card: Gift}", "card: Gift, expect: {fans: {Ana: 3}}}")
    (problem,) = tutor.check(write("game: like\nhouse_rules: {friend_cost: 2}" + steps)).problems
    assert problem.endswith("[friend_cost] at step 1")
