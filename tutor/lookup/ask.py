"""Choosing the three best answers, or declining."""

from collections.abc import Mapping, Sequence

from tutor.files.header import game_named
from tutor.files.house_rules import FilePath, HouseRules, house_rules_for, load_house_rules
from tutor.lookup.answer import (
    LONGEST_QUESTION,
    WRITTEN,
    Answer,
    Refusal,
    Reply,
    rule_answer,
    written_answer,
)
from tutor.lookup.features import CARD, OTHER
from tutor.lookup.language import is_english
from tutor.lookup.plain import PlainRanker
from tutor.lookup.ranker import ranker
from tutor.lookup.words import words
from tutor.lookup.written import written_texts
from tutor.spec import rules_of

BEST = 3
# These were chosen on tests/lookup/held-out.
_DOUBT = 2.25  # how many times over the chance of "no rule" counts
_LEAST_CHANCE = 0.1
_LEAST_SHARE, _RIVAL_SHARE, _SOME_DOUBT = 0.25, 0.26, 0.12


def ask(game: str, question: str, *, house_rules: FilePath | None = None) -> Reply:
    """The rules of a game that best answer a question in your own words."""
    return reply(question, house_rules_for(game_named(game), load_house_rules(house_rules)))


def reply(question: str, house: HouseRules) -> Reply:
    question = question.strip()
    if len(question) > LONGEST_QUESTION:
        return Reply(question[:LONGEST_QUESTION] + "…", declined="too_long")
    if named := answer_by_id(house, question.lower()):
        return Reply(question, (named,))
    model, own = ranker(house.game), written_texts(house.game, house.rulings)
    vocabulary = model.reader.vocabulary
    usual = {**dict.fromkeys(own.holders, 1), **model.reader.usual}
    typed = words(question)
    said = [vocabulary.repaired(word, usual) for word in typed]
    if not said:
        return Reply(question, declined="empty")
    if not is_english(typed, said, {word for word in said if word in vocabulary or word in usual}):
        return Reply(question, declined="not_english")

    chances = model.chances(said)
    ranked = _by_rule(house.game, chances)
    declined = _refusal(ranked[0][2], chances)
    if declined == "card":  # the nearest topics are then the rules about cards
        ranked.sort(key=lambda found: "cards" not in found[0])
    found = [rule_answer(house, rule, asked) for rule, asked, _ in ranked[:BEST]]
    # The surer the ranker is that the book answers, the closer a written ruling must be to lead.
    sureness = ranked[0][2] + max(0, 1 - chances[OTHER] / _SOME_DOUBT)
    sureness = chances[CARD] if declined else sureness
    needed = _LEAST_SHARE + _RIVAL_SHARE * sureness
    shares = sorted(zip(own.shares(said), house.rulings, strict=True), key=lambda pair: -pair[0])
    close = [(share, written) for share, written in shares[:BEST] if share >= _LEAST_SHARE]
    for share, written in reversed(close):
        answers = [written_answer(house, written)]
        if share >= needed:
            answers += [rule_answer(house, written.amends)] if written.amends else []
            found, declined = [*answers, *found], None
        else:
            found[BEST - 1 : BEST - 1] = answers
    return Reply(question, _in_order(house, found)[:BEST], declined, isinstance(model, PlainRanker))


def answer_by_id(house: HouseRules, rule: str) -> Answer | None:
    if rule in rules_of(house.game).rulebook.rules:
        return rule_answer(house, rule)
    written = (w for w in house.rulings if f"{WRITTEN}{w.id}".lower() == rule.lower())
    return next((written_answer(house, ruling) for ruling in written), None)


def by_section(house: HouseRules) -> dict[str, list[Answer]]:
    """Every rule as it holds at this table, with the table's written rulings first."""
    answers = [written_answer(house, written) for written in house.rulings]
    answers += [rule_answer(house, rule) for rule in rules_of(house.game).rulebook.rules]
    sections: dict[str, list[Answer]] = {}
    for answer in answers:
        sections.setdefault(answer.section or "Your table's rulings", []).append(answer)
    return sections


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


def _in_order(house: HouseRules, found: Sequence[Answer]) -> tuple[Answer, ...]:
    """Each once, and no rule ahead of a written ruling that amends it."""
    ordered: dict[str, Answer] = {}
    for answer in found:
        for written in house.rulings:
            if written.amends == answer.rule:
                ordered.setdefault(WRITTEN + written.id, written_answer(house, written))
        ordered.setdefault(answer.rule, answer)
    return tuple(ordered.values())
