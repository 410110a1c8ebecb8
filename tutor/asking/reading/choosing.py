"""Whether to answer a question directly. A wrong answer costs far more than none."""

import re

from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.direct.kinds import CLAIMS, UNSAID, YES_OR_NO, Kinds, Reading, kinds_of
from tutor.asking.reading.in_hand import from_the_game
from tutor.asking.reading.reader import Heard
from tutor.asking.reading.vocabulary import english
from tutor.files.house_rules import HouseRules
from tutor.situation.outcome import EFFORT

_SURE = 0.75  # the least chance at which we answer. It was chosen on tests/asking/held-out
_WORTH_OFFERING = 0.2
_RIVALS = 6  # the other readings that are worked out, at most
_MANY_RULES = 8  # under more, they are given less time, so that a question stays quick
_UNIT = re.compile(r"\bhow (?:many|much) (?:more |extra |free )?(\w+)")


def understood(
    heard: Heard, question: str, house: HouseRules, in_hand: InHand | None
) -> tuple[Worked | None, Reading | None]:
    """The question worked out, if we are sure enough. Or else a reading to offer, if any."""
    kinds = kinds_of(house.game)

    def work(reading: Reading, effort: int) -> Worked:
        worked = Worked(kinds.hinted(reading, heard.words), house, effort=effort)
        return from_the_game(question, worked, in_hand) if in_hand else worked

    guesses = [guess for guess in heard.guesses() if _fits(guess.reading, heard.words, kinds)]
    if not guesses or guesses[0].chance < _WORTH_OFFERING:
        return None, None
    first, *rivals = guesses[: 1 + _RIVALS]
    best, sureness = work(first.reading, EFFORT), first.chance
    # Each other reading that has the same result makes that result likelier.
    while rivals and sureness < _SURE <= sureness + sum(rival.chance for rival in rivals):
        rival = rivals.pop(0)
        other = work(rival.reading, EFFORT // (2 + len(house.rules) // _MANY_RULES))
        if (other.answer, other.needs) == (best.answer, best.needs):
            sureness += rival.chance
    is_open = best.answer_is == YES_OR_NO and not heard.takes_a_yes()
    gives_a_role = best.answer and best.answer_is == "name" and not best.stated.names(best.answer)
    if sureness >= _SURE and not is_open and not (gives_a_role and first.names_others):
        return best, None
    return None, None if best.problem else best.reading


def _fits(reading: Reading, text: str, kinds: Kinds) -> bool:
    """False if the question's words rule the reading out, as by asking for another unit."""
    asks = kinds.of(reading.heading).asks.lower()
    has_no_claim = any(reading.facts.get(claim) == UNSAID for claim in CLAIMS.values())
    if has_no_claim or kinds.rule_out(reading.kind, text):
        return False
    units = set(map(english().stem, kinds.units))
    asked, counted = (
        units.intersection(map(english().stem, _UNIT.findall(one)[-1:])) for one in (text, asks)
    )
    return not (asked and counted) or asked == counted
