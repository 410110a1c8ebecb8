"""Whether to answer a question directly. A wrong answer costs far more than none."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import prod

from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import CLAIMS, UNSAID, YES_OR_NO, Kinds, Reading, kinds_of
from tutor.asking.reading.reader import Guess, Heard
from tutor.asking.reading.vocabulary import english
from tutor.files.house_rules import HouseRules
from tutor.situation.outcome import EFFORT

SURE = 0.75  # the least chance at which we answer. It was chosen on tests/asking/held-out
_WORTH_OFFERING = 0.2
_RIVALS = 6  # the other readings that are worked out, at most
_MANY_RULES = 8  # under more, they are given less time, so that a question stays quick
_FORBIDDEN = re.compile(r"\b(is|was) (it|that|this) (against the rules|illegal|forbidden)")
_UNIT = re.compile(r"\bhow (?:many|much) (?:more |extra |free )?(\w+)")


def understood(
    heard: Heard, words: Sequence[str], house: HouseRules, work: Callable[[Reading, int], Worked]
) -> tuple[Worked | None, Reading | None]:
    """The question worked out, if we are sure enough. Or else a reading to offer, if any.

    `work` works a reading out, with at most so much effort.
    """
    text, kinds = " ".join(words), kinds_of(house.game)
    guesses = [guess for guess in heard.guesses() if _fits(guess.reading, text, kinds)]
    if not guesses or guesses[0].chance < _WORTH_OFFERING / 2:
        return None, None
    best = work(kinds.hinted(guesses[0].reading, text), EFFORT)
    is_open = best.answer_is == YES_OR_NO and not heard.takes_a_yes()
    if not is_open and not _skips_a_name(best, guesses[0]):
        effort = EFFORT // (2 + len(house.rules) // _MANY_RULES)

        @cache
        def result(query: str) -> tuple[object, ...]:
            rival = work(kinds.reading(query), effort)
            return rival.answer, rival.needs

        def agrees(reading: Reading) -> bool:
            reading = kinds.hinted(reading, text)
            if best.reads_the_same(reading):
                return True
            has_time = result.cache_info().currsize < _RIVALS
            return has_time and result(reading.query) == (best.answer, best.needs)

        if any(chance >= SURE for chance in _sureness(guesses, agrees)):
            return best, None
    is_worth_offering = guesses[0].chance >= _WORTH_OFFERING and not best.problem
    return None, best.reading if is_worth_offering else None


def _sureness(guesses: Sequence[Guess], agrees: Callable[[Reading], bool]) -> Iterator[float]:
    """The chance that the answer is right, which grows with each other reading that gives it."""
    first, *others = guesses
    rivals = [(first.chance * odds, name, odds, one) for name, odds, one in first.rivals]
    rivals += [(guess.chance, "", 0, guess.reading) for guess in others]
    odds_for: dict[str, float] = {}
    besides = 0.0
    yield first.chance
    for chance, choice, odds, reading in sorted(rivals, key=lambda rival: -rival[0]):
        if not agrees(reading):
            continue
        if choice:
            odds_for[choice] = odds_for.get(choice, 1) + odds
        else:
            besides += chance
        yield first.chance * prod(odds_for.values()) + besides


def _fits(reading: Reading, text: str, kinds: Kinds) -> bool:
    """False if the question's words rule the reading out, as by asking for another unit."""
    has_no_claim = any(reading.facts.get(claim) == UNSAID for claim in CLAIMS.values())
    asks_if_allowed = kinds.of(reading.heading).asks.startswith("May") and not reading.opposite
    if asks_if_allowed and _FORBIDDEN.search(text):
        return False
    if has_no_claim or kinds.rule_out(reading.kind, text):
        return False
    units = set(map(english().stem, kinds.units))
    asked, counted = (
        units.intersection(map(english().stem, _UNIT.findall(one)[-1:]))
        for one in (text, kinds.of(reading.heading).asks.lower())
    )
    return not (asked and counted) or asked == counted


def _skips_a_name(worked: Worked, guess: Guess) -> bool:
    """Whether it gives a role, though the question wants one of the players it names."""
    if not worked.answer or not guess.names_others or worked.answer_is != "name":
        return False
    return not worked.stated.names(worked.answer)
