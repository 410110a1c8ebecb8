"""Where a table's own rules and written rulings stand among the answers to a question."""

import re
from dataclasses import replace
from functools import lru_cache

from tutor.asking.answer import LONGEST_QUESTION, Answer, own_answer, rule_answer
from tutor.asking.ask import own_texts
from tutor.asking.direct.answering import Worked
from tutor.asking.reading.matching import by_words, matcher
from tutor.asking.reading.reader import Chances, Heard, by_rule, reader
from tutor.asking.words import words
from tutor.engine.own.rule import HOUSE, OwnRule
from tutor.files.house_rules import HouseRules, WrittenRuling

# These were chosen on tests/asking/held-out/written.toml.
_LEADS, _FOLLOWS = 0.35, 0.15  # the merit at which one comes first, or is shown at all
_ABOUT = 0.3  # a ruling is taken to amend a rule that is this likely to be its subject
_NEAREST, _SENTENCES = 6, 3  # no more are weighed, since the model takes time to read each


def with_own_texts(
    house: HouseRules, said: list[str], found: list[Answer], chances: Chances, worked: Worked | None
) -> list[Answer]:
    """One comes first if it answers the question, and else next if it may change the answer."""
    best, texts = found[0].rule, matcher(house.game, own_texts(house))
    # Where the engine has answered, it knows which own rules matter.
    enforced = worked.outcome.own_rules if worked and worked.answer else house.rules
    own: list[OwnRule | WrittenRuling] = [*enforced, *house.rulings]
    scores = texts.scores(said, [best, *(HOUSE + one.id for one in own)])
    nearest = sorted(own, key=lambda one: -scores[HOUSE + one.id])[:_NEAREST]
    amended, merits = {one: _amended(house, one) for one in nearest}, {}
    for one, rules in amended.items():
        # The better the book seems to answer, the more of the question's words one must have.
        on_topic = sum(chances[rule] for rule in rules)
        merits[one] = scores[HOUSE + one.id] + (on_topic - chances[best] - scores[best]) / 2
    rests_on = {best, *(worked.rules if worked else ())}
    leading, following, amending = [], [], dict.fromkeys(found[0].written)
    for one in sorted(merits, key=lambda one: -merits[one]):
        answer, rules = own_answer(house, one), amended[one]
        # One that changes the very rule asked about need only have all the question's words.
        has_them = best in rules and texts.scores(said, [answer.rule], best)[answer.rule] > 1
        if has_them or merits[one] > _LEADS:
            leading += [answer, *(rule_answer(house, r) for r in rules[:1] if best not in rules)]
        elif isinstance(one, WrittenRuling) and rests_on.intersection(rules):
            amending[one] = None
        elif merits[one] > _FOLLOWS and best not in rules:
            following.append(answer)
    first = replace(found[0], written=tuple(amending))
    return [*leading, first, *(own_answer(house, one) for one in amending), *following, *found[1:]]


def _amended(house: HouseRules, own: OwnRule | WrittenRuling) -> list[str]:
    if isinstance(own, OwnRule):
        return house.ruleset.language.bears_on(own)
    if own.amends:
        return [own.amends]
    sentences = re.split(r"(?<=[.!?])\s", own.text[:LONGEST_QUESTION])[:_SENTENCES]
    return list(dict.fromkeys(rule for one in sentences for rule in _subjects(house.game, one)))


@lru_cache(maxsize=1_000)
def _subjects(game: str, text: str) -> list[str]:
    """The rules that a sentence seems to be about, when it is read as a question would be."""
    trained = reader(game)
    chances = Heard(trained, text).topics if trained else by_words(HouseRules(game), words(text))
    return [rule for rule, chance in by_rule(game, chances).items() if chance > _ABOUT]
