"""Questions that Like's FAQ answers. They are model-written, and examples were made from them."""

import pytest

from tutor.asking.ask import reply
from tutor.files.house_rules import HouseRules


@pytest.mark.parametrize(
    ("question", "ruling", "answer"),
    [
        ("Can someone join late?", "late-arrival", "yes"),
        ("My friend just arrived, can she join in the middle of a round?", "late-arrival", "no"),
        ("Can a new player join during the Discussion?", "late-arrival", "no"),
        ("Can a late player join at the start of the next round?", "late-arrival", "yes"),
        ("Does a latecomer have to wait for the next round?", "late-arrival", "yes"),
        ("Must a late arrival wait for the next game?", "late-arrival", "no"),
        ("Dev just showed up, can he jump in right now?", "late-arrival", None),
        ("Can a late arrival sit anywhere?", "late-arrival", "no"),
        ("Can I offer a card as a reward to my ally?", "card-reward", "yes"),
        ("Can I promise my ally something other than Fans?", "card-reward", None),
        ("Can I promise my ally 3 cards when I only hold 2?", "card-reward", None),
        ("Can the Troll challenge after regaining a Fan?", "robbed-troll", "yes"),
        ("His Fans were stolen but he got one back. Can he Challenge?", "robbed-troll", "yes"),
        ("What does the Download card do?", "download", None),
    ],
)
def test_the_faq_answers_and_is_credited(question, ruling, answer):
    found = reply(question, HouseRules("like"))
    best = found.answers[0]
    assert (found.covered, [one.id for one in best.asked]) == (True, [ruling])
    assert (best.basis, best.basis_name) == ("ruling", "Like's FAQ")
    assert (found.direct and found.direct.answer) == answer


@pytest.mark.parametrize(
    "question",
    [
        "Where can I download the rules?",
        "Can the Troll challenge with no fans?",
        "After launching as an ally can I do anything else?",
        "Can I offer a card in a gentlemen's agreement?",
    ],
)
def test_a_neighbouring_question_is_not_put_down_to_the_faq(question):
    assert reply(question, HouseRules("like")).answers[0].basis_name != "Like's FAQ"
