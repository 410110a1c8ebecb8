"""Whether to answer a question directly. A wrong answer costs far more than none."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from math import prod
from operator import itemgetter

from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Cue, Reading, kinds_of
from tutor.asking.direct.reader import NO_KIND, Guess, Heard
from tutor.files.house_rules import HouseRules
from tutor.situation.outcome import EFFORT

# These were chosen on tests/asking/held-out.
_SURE, _LIKELY = 0.75, 0.35
_KINDS, _RIVALS, _UNLIKELY = 2, 3, 0.03
_MANY_RULES = 8  # under more, rival readings are given less time, so that a question stays quick


def understood(
    heard: Heard, words: Sequence[str], house: HouseRules
) -> tuple[Worked | None, Reading | None]:
    """The question worked out, if we are sure enough. Or else a reading to offer, if any."""
    likeliest = nlargest(_KINDS, heard.headings.items(), key=itemgetter(1))
    if likeliest[0][0] == NO_KIND or likeliest[0][1] < _LIKELY:
        return None, None
    guesses = [(heard.guess(h), p) for h, p in likeliest if h != NO_KIND and p > _UNLIKELY]
    best = Worked(_hinted(guesses[0][0].reading, words, house), house)
    sure = not best.problem and any(so_far >= _SURE for so_far in _sureness(best, guesses, words))
    return (best, None) if sure else (None, best.reading)


def cued(
    words: Sequence[str], heard: Heard, house: HouseRules, worked: Worked | None
) -> tuple[Cue | None, Worked | None]:
    """The cue that the question gives, if any, and the direct answer that then stands."""
    heading = max(heard.headings, key=heard.headings.__getitem__)
    cues = (cue for cue in kinds_of(house.game).cues if cue.fits(" ".join(words), heading))
    cue = next(cues, None)
    if cue is None:
        return None, worked
    if cue.headings:
        sure = cue.facts and heard.headings[heading] >= _SURE
        return cue, Worked(Reading(heading, cue.facts), house) if sure else None
    rulings = worked.outcome.rulings if worked and worked.answer else []
    return cue, worked if any(ruling.id == cue.ruling for ruling in rulings) else None


def _hinted(reading: Reading, words: Sequence[str], house: HouseRules) -> Reading:
    """With what the question's words say of the facts that only own rules read."""
    facts = dict(reading.facts)
    for hint in kinds_of(house.game).hints if house.rules else ():
        if hint.fits(" ".join(words), reading.heading):
            facts = hint.facts | facts
    return Reading(reading.heading, facts)


def _sureness(
    best: Worked, guesses: Sequence[tuple[Guess, float]], words: Sequence[str]
) -> Iterator[float]:
    """The chance that the answer is right, which grows with each other reading that gives it."""

    effort = EFFORT // (1 + len(best.house.rules) // _MANY_RULES)

    def agrees(reading: Reading) -> bool:
        rival = Worked(_hinted(reading, words, best.house), best.house, effort=effort)
        return (rival.answer, rival.needs) == (best.answer, best.needs)

    (first, chance), *others = guesses
    own, besides = chance * first.chance, 0.0
    yield own
    for guess, chance in others:
        besides += chance * guess.chance * agrees(guess.reading)
        yield own + besides
    odds_for: dict[int, float] = {}
    for choice, odds, rival in first.rivals[:_RIVALS]:
        odds_for[choice] = odds_for.get(choice, 1) + odds * agrees(rival)
        yield own * prod(odds_for.values()) + besides
