"""Choosing a typed question's direct answer and its three best rules, or declining."""

from collections.abc import Mapping, Sequence

from tutor.asking.answer import Answer, Refusal, Reply, own_answer, rule_answer
from tutor.asking.ask import BEST, best_of, own_texts, reply_to
from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.direct.kinds import Reading
from tutor.asking.language import is_english
from tutor.asking.reading.choosing import understood
from tutor.asking.reading.in_hand import from_the_game
from tutor.asking.reading.plain import lexicon_of, word_matcher
from tutor.asking.reading.reader import CARD, OTHER, Heard, reader
from tutor.asking.reading.vocabulary import english
from tutor.asking.reading.written import written_texts
from tutor.asking.words import words
from tutor.engine.own.rule import HOUSE, OwnRule
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.spec import rules_of

# These were chosen on tests/asking/held-out.
_DOUBT = 1.5  # how many times over the chance of "no rule" counts
_LEAST_CHANCE = 0.1
_BESIDE_THE_POINT = 0.05  # an answer whose rules are less likely than this was misread
_CLOSE = 0.5  # the second rule's chance, against the first's
# For a table's own rules and rulings, which are matched by their words.
_WHOLLY, _MOSTLY = 0.85, 0.6  # of a question's subject
_SURE = 0.5
_LEAST_SHARE, _RIVAL_SHARE, _SOME_DOUBT = 0.25, 0.26, 0.12


def read(question: str, house: HouseRules, in_hand: InHand | None) -> Reply:
    own = written_texts(house.game, own_texts(house))
    usual = {**dict.fromkeys(own.holders, 1), **lexicon_of(house.game).usual}
    typed = words(question)
    said = [english().repaired(word, usual) for word in typed]
    chances, worked, perhaps = _heard(question, said, house, in_hand)
    if worked and worked.problem and not worked.in_hand:
        worked = None
    known = {word for word in said if word in english() or word in usual}
    is_mostly_names = worked and worked.answer and (worked.in_hand or worked.stated.lists_names)
    if not is_english(typed, said, known) and not is_mostly_names:
        return Reply(question, declined="not_english")

    ranked = _by_rule(house.game, chances)
    if worked and worked.answer:
        about = {*worked.rules, *worked.outcome.touches}
        support = sum(chance for rule, _, chance in ranked if rule in about)
        # The model cannot foresee which rules a house rule or a game under way brings in.
        if support < _BESIDE_THE_POINT and not worked.in_hand and worked.basis != "house_rule":
            worked = None
        else:
            ranked.sort(key=lambda one: one[0] not in about)
    declined = None if worked else _refusal(ranked[0][2], chances)
    if declined == "card":  # the nearest topics are then the rules about cards
        ranked.sort(key=lambda found: "cards" not in found[0])
    found = [
        rule_answer(house, r, None if declined == "uncovered" else a) for r, a, _ in ranked[:BEST]
    ]
    if worked and worked.answer and (ruling := _decisive(worked, found[0].rule, chances)):
        found[0] = rule_answer(house, found[0].rule, ruling)
    # The surer we are that the book answers, the closer a written ruling must be to lead.
    sureness = ranked[0][2] + max(0, 1 - chances[OTHER] / _SOME_DOUBT)
    sureness = chances[CARD] if declined else sureness
    needed = _LEAST_SHARE + _RIVAL_SHARE * sureness
    sure = ranked[0][2] > _SURE
    found = _with_own(house, said, found, None if declined else found[0].rule, needed, sure=sure)
    declined = declined if found[0].section else None
    if worked and worked.rules and worked.rules[0].startswith(HOUSE):
        found.insert(0, reply_to(worked).answers[0])
    if found[0].is_written:  # the table has spoken, in words that the engine cannot follow
        worked = None
    if found[0].is_written or declined:
        perhaps = None
    close = not declined and not worked and found[0].rule == ranked[0][0]
    close = close and len(ranked) > 1 and ranked[1][2] > _CLOSE * ranked[0][2]
    by_words = reader(house.game) is None
    return Reply(question, best_of(found), declined, by_words, close, worked, perhaps)


def _heard(
    question: str, said: Sequence[str], house: HouseRules, in_hand: InHand | None
) -> tuple[dict[str, float], Worked | None, Reading | None]:
    """The chance of each rule and ruling, with the question worked out or a reading to offer."""

    def work(reading: Reading, effort: int) -> Worked:
        worked = Worked(reading, house, effort=effort)
        return from_the_game(question, worked, in_hand) if in_hand else worked

    if trained := reader(house.game):
        heard = Heard(trained, question)
        return heard.topics, *understood(heard, said, house, work)
    matcher = word_matcher(house.game)
    fact = matcher.plain_fact(said)
    worked = Worked(Reading(fact), house) if fact else None
    return matcher.chances(said), worked if worked and worked.answer else None, None


def _decisive(worked: Worked, rule: str, chances: Mapping[str, float]) -> str | None:
    """The ruling on this rule that gives the answer itself, if one does."""
    is_the_point = worked.kind.plain or worked.outcome.is_refused
    found = (r.id for r in worked.rulings if r.rule == rule and (is_the_point or r.source))
    return max(found, key=chances.__getitem__, default=None)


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
    texts = written_texts(house.game, own_texts(house))
    # What the best rule's title says needs no ruling to say it again.
    covered = map(max, texts.coverage(said), texts.coverage(said, but=found[0].title))
    scored = sorted(
        zip(texts.shares(said), covered, own_texts(house), strict=True), key=lambda s: -s[0]
    )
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
