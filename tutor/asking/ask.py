"""Choosing the three best answers, or declining."""

from collections.abc import Iterable, Mapping

from tutor.asking.answer import LONGEST_QUESTION, Answer, Refusal, Reply, own_answer, rule_answer
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.choosing import cued, understood
from tutor.asking.direct.reader import reader
from tutor.asking.features import CARD, OTHER
from tutor.asking.language import is_english
from tutor.asking.matrix import normalised
from tutor.asking.plain import PlainRanker
from tutor.asking.ranker import ranker
from tutor.asking.words import words
from tutor.asking.written import written_texts
from tutor.engine.own.rule import HOUSE, OwnRule
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.spec import rules_of

BEST = 3
# These were chosen on tests/asking/held-out.
_DOUBT = 2.5  # how many times over the chance of "no rule" counts
_LEAST_CHANCE = 0.1
_WHOLLY, _MOSTLY = 0.85, 0.6  # of a question's subject
_SURE = 0.5
_HEARD = 0.5  # the reader's share of the vote
_CUED = 0.8  # a cue's share
_CITED = 3  # how many times over the chance of a rule counts, if the direct answer cites it
_NO_RULE = 0.6  # a chance of that beyond which nothing is answered directly
_CLOSE = 0.5  # the second rule's chance, against the first's
_LEAST_SHARE, _RIVAL_SHARE, _SOME_DOUBT = 0.25, 0.26, 0.12


def reply(question: str, house: HouseRules) -> Reply:
    question = question.strip()
    if len(question) > LONGEST_QUESTION:
        return Reply(question[:LONGEST_QUESTION] + "…", declined="too_long")
    if named := answer_by_id(house, question.lower()):
        return Reply(question, (named,))
    model, own = ranker(house.game), written_texts(house.game, _own(house))
    vocabulary = model.reader.vocabulary
    usual = {**dict.fromkeys(own.holders, 1), **model.reader.usual}
    typed = words(question)
    said = [vocabulary.repaired(word, usual) for word in typed]
    if not said:
        return Reply(question, declined="empty")
    heard = (reading := reader(house.game)) and reading.hear(question)
    worked, perhaps = understood(heard, said, house) if heard else (None, None)
    known = {word for word in said if word in vocabulary or word in usual}
    is_mostly_names = worked and worked.answer and worked.stated.lists_names
    if not is_english(typed, said, known) and not is_mostly_names:
        return Reply(question, declined="not_english")

    chances = model.chances(said)
    if heard:
        votes = {k: p ** (1 - _HEARD) * heard.labels[k] ** _HEARD for k, p in chances.items()}
        chances = normalised(votes)
    cue, worked = cued(said, heard, house, worked) if heard else (None, worked)
    if cue:
        chances = {label: chance * (1 - _CUED) for label, chance in chances.items()}
        chances[cue.ruling] = chances.get(cue.ruling, 0) + _CUED
        perhaps = None
    ranked = _by_rule(house.game, chances)
    declined = _refusal(ranked[0][2], chances)
    if chances[CARD] + chances[OTHER] > _NO_RULE:
        worked = perhaps = None
    if worked:
        declined, deciding = None, worked.rules
        ranked.sort(key=lambda one: -one[2] * (_CITED if one[0] in deciding else 1))
    if declined == "card":  # the nearest topics are then the rules about cards
        ranked.sort(key=lambda found: "cards" not in found[0])
    found = [rule_answer(house, rule, asked) for rule, asked, _ in ranked[:BEST]]
    # The surer the ranker is that the book answers, the closer a written ruling must be to lead.
    sureness = ranked[0][2] + max(0, 1 - chances[OTHER] / _SOME_DOUBT)
    sureness = chances[CARD] if declined else sureness
    needed = _LEAST_SHARE + _RIVAL_SHARE * sureness
    sure = ranked[0][2] > _SURE
    found = _with_own(house, said, found, None if declined else found[0].rule, needed, sure=sure)
    declined = declined if found[0].section else None
    if worked and worked.rules and worked.rules[0].startswith(HOUSE):
        decisive = reply_to(worked).answers[0]
        found.insert(0, decisive)
    if found[0].is_written:  # the table has spoken, in words that the engine cannot follow
        worked = perhaps = None
    close = not declined and not worked and found[0].rule == ranked[0][0]
    close = close and len(ranked) > 1 and ranked[1][2] > _CLOSE * ranked[0][2]
    plain = isinstance(model, PlainRanker)
    return Reply(question, _best(found), declined, plain, close, worked, perhaps)


def reply_to(worked: Worked, question: str = "") -> Reply:
    """For a reading that the asker has chosen or changed."""
    answers = filter(None, (answer_by_id(worked.house, rule) for rule in worked.rules))
    return Reply(question, _best(answers), worked=worked)


def _best(answers: Iterable[Answer]) -> tuple[Answer, ...]:
    """The first few, with no rule twice."""
    distinct: dict[str, Answer] = {}
    for answer in answers:
        distinct.setdefault(answer.rule, answer)
    return tuple(distinct.values())[:BEST]


def _with_own(
    house: HouseRules,
    said: list[str],
    found: list[Answer],
    best: str | None,
    needed: float,
    *,
    sure: bool,
) -> list[Answer]:
    """With the table's rules and rulings: first if they answer the question, and else behind."""
    texts = written_texts(house.game, _own(house))
    # What the best rule's title says needs no ruling to say it again.
    covered = map(max, texts.coverage(said), texts.coverage(said, but=found[0].title))
    scored = sorted(zip(texts.shares(said), covered, _own(house), strict=True), key=lambda s: -s[0])
    for share, coverage, one in reversed(scored[:BEST]):
        amended, answer = _amended(house, one), own_answer(house, one)
        # One that changes the very rule asked about need only be about all that was asked.
        leads = best in amended and coverage >= (_WHOLLY if answer.is_written else _MOSTLY)
        # One that amends a rule shares that rule's words, so a few of them prove little.
        doubted = sure and coverage < _WHOLLY and (best in amended or answer.amends_a_rule)
        if leads or (share >= needed and not doubted):
            behind = [] if best in amended else [rule_answer(house, rule) for rule in amended[:1]]
            found = [answer, *behind, *found]
        elif best in amended and answer.is_written:
            found.insert(1, answer)
        elif best not in amended and share >= _LEAST_SHARE:
            found.insert(BEST - 1, answer)
    return found


def answer_by_id(house: HouseRules, rule: str) -> Answer | None:
    if rule in rules_of(house.game).rulebook.rules:
        return rule_answer(house, rule)
    own = (one for one in _own(house) if f"{HOUSE}{one.id}".lower() == rule.lower())
    return next((own_answer(house, one) for one in own), None)


def by_section(house: HouseRules) -> dict[str, list[Answer]]:
    """Every rule as it holds at this table, with the table's own first."""
    answers = [own_answer(house, one) for one in _own(house)]
    answers += [rule_answer(house, rule) for rule in rules_of(house.game).rulebook.rules]
    sections: dict[str, list[Answer]] = {}
    for answer in answers:
        sections.setdefault(answer.section or "Your table's own", []).append(answer)
    return sections


def _own(house: HouseRules) -> tuple[OwnRule | WrittenRuling, ...]:
    return (*house.rules, *house.rulings)


def _amended(house: HouseRules, own: OwnRule | WrittenRuling) -> list[str]:
    if isinstance(own, OwnRule):
        return rules_of(house.game).language.bears_on(own)
    return [own.amends] if own.amends else []


def _by_rule(game: str, chances: Mapping[str, float]) -> list[tuple[str, str | None, float]]:
    """Each rule, the ruling on it that is asked about if one is, and its chance; best first."""
    rulings = rules_of(game).rulebook.rulings
    totals: dict[str, float] = {}
    likeliest: dict[str, str] = {}
    for label in sorted(chances.keys() - {CARD, OTHER}, key=lambda label: (-chances[label], label)):
        rule = rulings[label].rule if label in rulings else label
        totals[rule] = totals.get(rule, 0) + chances[label]
        likeliest.setdefault(rule, label)
    return [
        (rule, likeliest[rule] if likeliest[rule] != rule else None, chance)
        for rule, chance in sorted(totals.items(), key=lambda pair: -pair[1])
    ]


def _refusal(best: float, chances: Mapping[str, float]) -> Refusal | None:
    if best > max(_LEAST_CHANCE, _DOUBT * (chances[CARD] + chances[OTHER])):
        return None
    return "card" if chances[CARD] > max(chances[OTHER], _LEAST_CHANCE) else "uncovered"
