"""An answer is a sentence that is true by itself, and plain facts follow the table's rules."""

import pytest

from tests.asking.test_direct import ANSWERS, worked
from tests.helpers import RULESETS
from tutor.asking.ask import reply
from tutor.asking.direct.kinds import kinds_of
from tutor.files.house_rules import HouseRules, house_rules_of

ROUND_THREE = {"id": "late", "text": "Not before round 3.", "forbid": "buy", "when": "round < 3"}
CAPPED = {"id": "cap", "text": "Not with 2 Friends.", "forbid": "buy", "when": "by.friends >= 2"}
REBATE = {"id": "rebate", "text": "A rebate.", "after": "buy", "effects": [{"do": "gain_fans"}]}


def club(*rules):
    return house_rules_of("like", {"game": "like", "rules": list(rules)})


@pytest.mark.parametrize(
    ("game", "line", "statement"),
    [
        ("like", "not skip", "No: the Troll may skip the Challenge."),
        ("like", "price: claimed=4", "No: with 1 Friend to buy, the price is 3 Fans."),
        (
            "like",
            "winner: troll=al lead=behind",
            "When behind, with Al as the Troll, the Discussion goes to the Tagged User.",
        ),
        ("like", "web-runs-out", "No: the Web never runs out."),
        ("like", "shuffler: troll=al", "With Al as the Troll, the Troll shuffles the History"),
        (
            "phones",
            "unfollow",
            "Yes: with three or more phones face up, "
            "a player may Unfollow another player's phone on their turn.",
        ),
    ],
)
def test_a_statement_has_the_facts_that_it_rests_on(game, line, statement):
    assert worked(game, line).statement.startswith(statement)


def test_only_an_assumption_that_decides_is_named():
    assert "having Launched this round" not in worked("like", "most-friends: fans=2").statement
    assert "aving Launched this round" in worked("like", "most-friends: fans=3").statement


@pytest.mark.parametrize("game", RULESETS)
def test_every_kind_and_plain_fact_has_a_whole_sentence(game):
    plain = [f"{name}: meant=Al" for name, kind in kinds_of(game).kinds.items() if kind.plain]
    for line in (*ANSWERS[game], *plain):
        found = worked(game, line)
        assert found.answer, line
        assert found.statement[0].isupper(), line
        assert len(found.statement.split()) > 3, line
        assert not set("{}[]<>|") & set(found.statement), line


def test_a_plain_fact_quotes_the_tables_number_or_gives_way_to_its_rule():
    cheap = worked("like", "price-changes", HouseRules("like", options={"friend_cost": 2}))
    assert cheap.statement == "No: at this table, every Friend costs 2 Fans."
    anyone = HouseRules("like", options={"who_may_buy": "anyone"})
    assert worked("like", "must-launch-to-buy").answer == "yes"
    assert worked("like", "must-launch-to-buy", anyone).answer is None
    assert worked("like", "several-friends", club(CAPPED)).answer is None
    assert worked("like", "green-is-like", club(REBATE)).answer == "yes"


def test_a_plain_fact_of_a_ruling_is_not_passed_off_as_the_books():
    assert worked("like", "flip-free-fan").basis == "ruling"
    assert worked("like", "robbed-challenge").basis_name == "Like's FAQ"


def test_an_event_in_which_an_own_rule_takes_part_is_not_carried_over():
    line = "free-fan: purchase=yes fans=3 bought=1"
    assert worked("like", line).answer == "yes"
    assert worked("like", line, club(REBATE)).answer is None


@pytest.mark.parametrize(
    ("rule", "question", "answer"),
    [
        (ROUND_THREE, "its round 2, i launched and have 6 fans, can i buy a friend", "no"),
        (ROUND_THREE, "its round 4, i launched and have 6 fans, can i buy a friend", "yes"),
        (CAPPED, "i have 2 friends, i launched and have 6 fans, can i buy a friend", "no"),
    ],
)
def test_a_typed_fact_that_only_an_own_rule_reads_is_not_asked_for(rule, question, answer):
    assert reply(question, club(rule)).direct.answer == answer


def test_a_word_against_an_assumption_has_that_fact_asked_for():
    found = reply("im troll, can i start a countdown again", HouseRules("like"))
    assert (found.direct and found.direct.answer) != "yes"
    kinds = kinds_of("phones")
    doubted = kinds.hinted(worked("phones", "unfollow").reading, "it is down to us can i flip his")
    assert doubted.facts["phones"] == "unsaid"
