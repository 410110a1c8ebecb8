"""Choosing a typed question's direct answer and its three best rules, or declining."""

from tutor.asking.answer import Answer, Refusal, Reply, own_answer, rule_answer
from tutor.asking.ask import BEST, best_of, own_texts, reply_to
from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.language import is_english
from tutor.asking.reading.choosing import understood
from tutor.asking.reading.matching import by_words, matcher
from tutor.asking.reading.reader import CARD, OTHER, Chances, Heard, reader
from tutor.asking.reading.vocabulary import english
from tutor.asking.words import words
from tutor.engine.own.rule import HOUSE, OwnRule
from tutor.files.house_rules import HouseRules, WrittenRuling

# These were chosen on tests/asking/held-out.
_DOUBT = 1.5  # how many times over the chance of "no rule" counts
_BESIDE_THE_POINT = 0.05  # an answer whose rules are less likely than this was misread
_CLOSE = 0.5  # the second rule's chance, against the first's
_LEADS, _FOLLOWS = 0.35, 0.15  # the merit at which a table's own text comes first, or is shown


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
        (chances, worked), perhaps = by_words(house, said), None
    by_rule = {rule: chances[rule] for rule in house.ruleset.rulebook.rules}
    for ruling in house.ruleset.rulebook.rulings.values():
        by_rule[ruling.rule] += chances[ruling.id]
    if worked and not _is_to_the_point(worked, by_rule):
        worked = None
    known = {word for word in said if word in english() or word in usual}
    is_mostly_names = worked and worked.answer and (worked.in_hand or worked.stated.lists_names)
    if not is_english(typed, said, known) and not is_mostly_names:
        return Reply(question, declined="not_english")

    declined: Refusal | None = None
    favoured = worked.touches if worked else set()
    if not worked and max(by_rule.values()) <= _DOUBT * (chances[CARD] + chances[OTHER]):
        declined = "card" if chances[CARD] > chances[OTHER] else "uncovered"
        favoured = {rule for rule in by_rule if declined == "card" and "cards" in rule}
    rules = sorted(by_rule, key=lambda rule: (rule not in favoured, -by_rule[rule]))[:BEST]
    asked = {} if declined == "uncovered" else {r: _asked(house, r, chances, worked) for r in rules}
    found = [rule_answer(house, rule, asked.get(rule)) for rule in rules]
    found = _with_own(house, said, found, by_rule, worked) if own else found
    if worked and worked.rules and worked.rules[0].startswith(HOUSE):
        found.insert(0, reply_to(worked).answers[0])
    if found[0].is_written:  # the table has spoken, in words that the engine cannot follow
        return Reply(question, best_of(found))
    if declined and found[0].section:
        return Reply(question, best_of(found), declined, by_words_alone=not trained)
    is_close = len(rules) > 1 and by_rule[rules[1]] > _CLOSE * by_rule[rules[0]]
    is_close = is_close and not worked and found[0].rule == rules[0]
    return Reply(question, best_of(found), close=is_close, worked=worked, perhaps=perhaps)


def _is_to_the_point(worked: Worked, by_rule: Chances) -> bool:
    # The model cannot foresee which rules a game under way or a house rule brings in.
    if worked.in_hand or not worked.answer:
        return bool(worked.in_hand or worked.needs)
    support = sum(by_rule.get(rule, 0) for rule in worked.touches)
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


def _with_own(
    house: HouseRules, said: list[str], found: list[Answer], by_rule: Chances, worked: Worked | None
) -> list[Answer]:
    """With the table's rules and rulings: first if they answer the question, or behind if near."""
    best, texts = found[0].rule, matcher(house.game, own_texts(house))
    # Where the engine has answered, it knows which own rules matter.
    enforced = worked.outcome.own_rules if worked and worked.answer else house.rules
    candidates: list[OwnRule | WrittenRuling] = [*enforced, *house.rulings]
    scores = texts.scores(said, [best, *(HOUSE + own.id for own in candidates)])

    def amended(own: OwnRule | WrittenRuling) -> list[str]:
        if isinstance(own, OwnRule):
            return house.ruleset.language.bears_on(own)
        return [own.amends] if own.amends else []

    def merit(own: OwnRule | WrittenRuling) -> float:
        """The better the book seems to answer, the more of the question's words it must have."""
        on_topic = sum(by_rule[rule] for rule in amended(own))
        return scores[HOUSE + own.id] + (on_topic - by_rule[best] - scores[best]) / 2

    found = [found[0], *(own_answer(house, one) for one in found[0].written), *found[1:]]
    for own in sorted(candidates, key=merit)[-BEST:]:
        answer, rules = own_answer(house, own), amended(own)
        # One that changes the very rule asked about need only have all of those words.
        has_them = best in rules and texts.scores(said, [answer.rule], best)[answer.rule] > 1
        if has_them or merit(own) > _LEADS:
            behind = [] if best in rules else [rule_answer(house, rule) for rule in rules[:1]]
            found = [answer, *behind, *found]
        elif merit(own) > _FOLLOWS and best not in rules:
            found.insert(BEST - 1, answer)
    return found
