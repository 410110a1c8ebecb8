"""An answer that is given with facts unknown holds for any values of those facts."""

from random import Random

import pytest

from tests.helpers import RULESETS
from tests.situation.tables import random_house, worked_kinds
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.facts import with_samples
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.files.house_rules import HouseRules
from tutor.situation.outcome import Outcome
from tutor.situation.situation import PLAYERS, Fact, NoAnswerError, Situation, TooLongError
from tutor.situation.unknown import Case, ImpossibleError

A, B, C = (Fact(key, key, f"{key}?") for key in "abc")
LIKE = HouseRules("like")


class RandomCase(Case):
    """Every unknown fact has a plain value, picked without regard to any rule."""

    def __init__(self, rng, landmarks):
        super().__init__(landmarks=landmarks)
        self.rng, self.picked = rng, {}

    def number(self, fact, least, most, *, listed=False):
        reach = self.rng.choice([1, 3, 6, 14])
        return self.picked.setdefault(fact, self.rng.randint(least, min(most, least + reach)))


def random_reading(game, kind, rng):
    kinds = kinds_of(game)
    facts = dict(with_samples(game, kind).facts)
    events = [name for name in kinds.events_for(kind) if rng.random() < 0.2]
    facts |= dict.fromkeys(events, "yes")
    for name in kinds.defaults(kind, events):
        if name in events:
            continue
        slot = kinds.facts[name]
        if slot.holds == "numbers":
            facts[name] = f"{rng.randint(0, 4)},{rng.randint(0, 4)}"
        elif slot.holds == "number" and rng.random() < 0.7:
            facts[name] = rng.choice([*slot.choices] or "01123345678")
    return Reading(kind, facts)


def check_every_kind(game, seed):
    """Returns how many were answered."""
    rng, answered = Random(seed), 0
    house = HouseRules(game) if seed % 2 else random_house(game, rng)
    for kind in worked_kinds(game):
        worked = Worked(random_reading(game, kind, rng), house)
        if worked.answer is None:
            continue
        answered += 1
        outcome = worked.outcome
        for _ in range(12):
            case = RandomCase(rng, outcome.example.case.landmarks)
            try:
                answer = outcome._question(Situation(house, outcome._told, case, 10_000))
            except (ImpossibleError, TooLongError):
                continue
            except NoAnswerError as error:
                if "referee" in str(error) or error.needs == PLAYERS:
                    continue  # it asks on behalf of a rule that this question never meets
                answer = error
            assert answer == worked.found, (worked.reading, case.picked, house)
    return answered


@pytest.mark.parametrize("game", RULESETS)
def test_every_kind_under_random_house_rules(game):
    seeds = range(6)
    answered = sum(check_every_kind(game, seed) for seed in seeds)
    assert answered > 0.6 * len(seeds) * len(worked_kinds(game))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (lambda s: s.number(A) + 5 - s.number(A), 5),
        (lambda s: s.number(A, 3) >= 2, True),
        (lambda s: max(s.number(A), s.number(B), s.number(C)) >= s.number(B), True),
        (lambda s: s.number(A) < s.number(B) < s.number(C) < s.number(A), False),
        (lambda s: s.number(A) > 40 or s.number(A) * 2 <= 80, True),
    ],
)
def test_what_holds_whatever_the_facts_is_answered(question, answer):
    assert Outcome(question, LIKE).answer == answer


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        (lambda s: s.number(A) == 57, A),
        (lambda s: s.number(A) > 3 and s.number(B) > 70, B),
        (lambda s: s.number(B) // 50, B),
        (lambda s: (s.assume(len(range(s.number(A)))), len(range(s.number(A))))[1], A),
        (lambda s: (s.assume(s.number(C) > 90), int(s.number(C)))[1], C),
    ],
)
def test_the_fact_that_decides_is_asked_for(question, fact):
    outcome = Outcome(question, LIKE)
    assert (outcome.answer, outcome.needs) == (None, fact)
    assert [control.fact for control in outcome.controls] == [fact.key]
