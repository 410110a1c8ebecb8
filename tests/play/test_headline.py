import re

import tutor
from tests.helpers import SCENARIOS, THREE
from tutor.play.game import match_of
from tutor.scenario.check import check_each


def test_every_verdict_has_a_whole_sentence_of_25_words_and_nearly_all_have_one_of_12():
    verdicts = [step.verdict for report in check_each([SCENARIOS], None) for step in report.steps]
    for text in (verdict.headline() for verdict in verdicts):
        assert len(text.split()) <= 25
        assert not re.search(r"\. [A-Z]|…$", re.sub("“.*?”", "", text)), text
    lines = [verdict.headline(12) for verdict in verdicts if verdict]
    assert max(len(line.split()) for line in lines) <= 12
    assert sum(line.endswith("…") for line in lines) < len(lines) / 100


def test_the_result_leads_unless_another_rule_is_being_taught_and_the_rest_is_one_tap_away():
    given = {"phase": "discussion", "fans": 2}
    game = match_of(tutor.Game("like", ["Dr. No", *THREE], given=given))
    assert game.play("challenge", by="Dr. No", target="Ben", likes=1).headline(12) == (
        "Dr. No Challenges Ben, who must answer."
    )
    game.play("launch", by="Ben", losers=1)
    game.play("countdown", by="Ben")
    zero = game.play("countdown_zero")
    assert zero.headline() == "Dr. No wins the Discussion, 1 Like to 0."
    assert zero.headline(about="like.payout.losers") == "Nothing goes back to Ben."
    shown, folded = zero.html().split("<details>")
    assert ("takes back" in shown, "takes back" in folded) == (False, True)
