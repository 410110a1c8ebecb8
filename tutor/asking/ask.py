"""A question's reply, and the rules as they hold at a table."""

from collections.abc import Iterable
from importlib import import_module

from tutor.asking.answer import LONGEST_QUESTION, Answer, Reply, own_answer, rule_answer
from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.words import words
from tutor.engine.own.rule import HOUSE, OwnRule
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.spec import rules_of

BEST = 3
READING = "tutor.asking.reading.replying"  # it loads numpy, so it waits for the first question


def reply(question: str, house: HouseRules, in_hand: InHand | None = None) -> Reply:
    """With a game in hand, the answer is about that game wherever it can be."""
    question = question.strip()
    if len(question) > LONGEST_QUESTION:
        return Reply(question[:LONGEST_QUESTION] + "…", declined="too_long")
    if named := answer_by_id(house, question.lower()):
        return Reply(question, (named,))
    if not words(question):
        return Reply(question, declined="empty")
    try:
        reading = import_module(READING)
    except InputError:  # a static site fetches it now
        return Reply(question, declined="offline")
    found: Reply = reading.read(question, house, in_hand)
    return found


def reply_to(worked: Worked, question: str = "") -> Reply:
    """For a reading that the asker has chosen or changed."""
    house, answers = worked.house, []
    if worked.kind.plain and worked.answer:
        answers = [rule_answer(house, worked.kind.rule, one.id) for one in worked.rulings]
    answers += filter(None, (answer_by_id(house, rule) for rule in worked.rules))
    if any(not one.amends for one in house.rulings):  # only the reader knows what they bear on
        bearing = reply(question or worked.question, house).written
        answers[1:1] = (own_answer(house, one) for one in bearing)
    return Reply(question, best_of(answers), worked=worked)


def best_of(answers: Iterable[Answer]) -> tuple[Answer, ...]:
    """The first few, with no rule twice."""
    distinct: dict[str, Answer] = {}
    for answer in answers:
        distinct.setdefault(answer.rule, answer)
    return tuple(distinct.values())[:BEST]


def answer_by_id(house: HouseRules, rule: str) -> Answer | None:
    if rule in rules_of(house.game).rulebook.rules:
        return rule_answer(house, rule)
    own = (one for one in own_texts(house) if f"{HOUSE}{one.id}".lower() == rule.lower())
    return next((own_answer(house, one) for one in own), None)


def by_section(house: HouseRules) -> dict[str, list[Answer]]:
    """Every rule as it holds at this table, with the table's own first."""
    answers = [own_answer(house, one) for one in own_texts(house)]
    answers += [rule_answer(house, rule) for rule in rules_of(house.game).rulebook.rules]
    sections: dict[str, list[Answer]] = {}
    for answer in answers:
        sections.setdefault(answer.section or "Your table's own", []).append(answer)
    return sections


def own_texts(house: HouseRules) -> tuple[OwnRule | WrittenRuling, ...]:
    return (*house.rules, *house.rulings)
