"""Choosing a typed question's direct answer and its three best rules, or declining."""

from tutor.asking.answer import Refusal, Reply, rule_answer
from tutor.asking.ask import BEST, answer_by_id, best_of, own_texts
from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.language import is_english
from tutor.asking.reading.choosing import understood
from tutor.asking.reading.matching import by_words, matcher, plain_fact
from tutor.asking.reading.reader import CARD, OTHER, Chances, Heard, by_rule, reader
from tutor.asking.reading.vocabulary import english
from tutor.asking.reading.written import with_own_texts
from tutor.asking.words import words
from tutor.engine.own.rule import HOUSE
from tutor.files.house_rules import HouseRules

# These were chosen on tests/asking/held-out.
_DOUBT = 1.5  # how many times over the chance of "no rule" counts
_BESIDE_THE_POINT = 0.05  # an answer whose rules are less likely than this was misread
_CLOSE = 0.5  # the second rule's chance, against the first's


def read(question: str, house: HouseRules, in_hand: InHand | None) -> Reply:
    trained, own, typed = reader(house.game), own_texts(house), words(question)
    usual = english().usual
    if own or not trained:
        usual = {**matcher(house.game, own).words, **usual}
    said = [english().repaired(word, usual) for word in typed]
    if trained:
        heard = Heard(trained, question)
        chances = heard.topics
        worked, perhaps = understood(heard, question, house, in_hand)
    else:
        chances = by_words(house, said)
        worked, perhaps = plain_fact(house, said), None
    likely = by_rule(house.game, chances)
    if worked and not _is_to_the_point(worked, likely):
        worked = None
    known = {word for word in said if word in english() or word in usual}
    is_mostly_names = worked and worked.answer and (worked.in_hand or worked.stated.lists_names)
    if not is_english(typed, said, known) and not is_mostly_names:
        return Reply(question, declined="not_english")

    declined: Refusal | None = None
    favoured = worked.touches if worked else set()
    if not worked and max(likely.values()) <= _DOUBT * (chances[CARD] + chances[OTHER]):
        declined = "card" if chances[CARD] > chances[OTHER] else "uncovered"
        favoured = {rule for rule in likely if declined == "card" and "cards" in rule}
    rules = sorted(likely, key=lambda rule: (rule not in favoured, -likely[rule]))[:BEST]
    asked = {} if declined == "uncovered" else {r: _asked(house, r, chances, worked) for r in rules}
    found = [rule_answer(house, rule, asked.get(rule)) for rule in rules]
    found = with_own_texts(house, said, found, likely, worked) if own else found
    if worked and worked.answer and worked.rules[0].startswith(HOUSE):
        found[:0] = filter(None, [answer_by_id(house, worked.rules[0])])
    if found[0].is_written:  # the table has spoken, in words that the engine cannot follow
        return Reply(question, best_of(found))
    if declined and found[0].section:
        return Reply(question, best_of(found), declined, by_words_alone=not trained)
    is_close = len(rules) > 1 and likely[rules[1]] > _CLOSE * likely[rules[0]]
    is_close = is_close and not worked and found[0].rule == rules[0]
    return Reply(question, best_of(found), close=is_close, worked=worked, perhaps=perhaps)


def _is_to_the_point(worked: Worked, likely: Chances) -> bool:
    # The model cannot foresee which rules a game under way or a house rule brings in.
    if worked.in_hand or not worked.answer:
        return bool(worked.in_hand or worked.needs)
    support = sum(likely.get(rule, 0) for rule in worked.touches)
    return support >= _BESIDE_THE_POINT or worked.basis == "house_rule"


def _asked(house: HouseRules, rule: str, chances: Chances, worked: Worked | None) -> str | None:
    """The ruling on this rule that gives the answer, or else one that is likelier than the rule."""
    labels = [rule, *(r.id for r in house.ruleset.rulebook.rulings.values() if r.rule == rule)]
    if worked and worked.answer:
        is_the_point = worked.kind.plain or worked.outcome.is_refused
        deciding = [r.id for r in worked.rulings if r.rule == rule and (is_the_point or r.source)]
        labels = deciding or labels
    label = max(labels, key=chances.__getitem__)
    return None if label == rule else label
