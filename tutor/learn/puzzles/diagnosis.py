"""Weighing answers as evidence. Each belief has odds of its own, since one can hold several."""

from math import exp, log, prod
from statistics import fmean

from tutor.files.house_rules import HouseRules
from tutor.learn.progress import Evidence, LearnerRecord, tally, within
from tutor.learn.puzzles.by_game import house_of, syllabus_of
from tutor.learn.puzzles.puzzle import Puzzle, PuzzlePart
from tutor.learn.puzzles.skills import note
from tutor.learn.puzzles.syllabus import Belief

_PRIOR = log(0.04)
# The floor lets a belief surface after a lucky run; the ceiling lets it be doubted again.
_LIGHTEST, _HEAVIEST = -6.0, 9.0
_SURE, _SUSPECTED = 0.97, 0.2
_LEAST_HITS = 3
# A cleared belief is left likely enough to be asked about once more.
_ON_PROBATION = 1.5
_USUAL_SLIP, _WORST_SLIP = 0.12, 0.9
_STRAY_COUNTS, _USUAL_STRAYS, _SLIP_PER_STRAY = 0.12, 0.15, 3
_KINDS_REMEMBERED = 16
# The floor is so far down that luck does not climb back from it, but a few good answers do.
_LEAST_SENSE, _SENSE_TO_NAME, _MOST_SENSE = -10.0, 2.5, 8.0
_SENSIBLE_SLIP = 0.3


def chance(record: LearnerRecord, belief: str) -> float:
    """How likely the learner is to hold the belief."""
    evidence = record.beliefs.get(belief)
    weight = within(evidence.weight, _LIGHTEST, _HEAVIEST) if evidence else 0
    return 1 / (1 + exp(-_PRIOR - weight))


def suspected(
    game: str, record: LearnerRecord, *, house: HouseRules | None = None
) -> tuple[Belief, ...]:
    """The beliefs that have been diagnosed, are not yet cleared, and are wrong at this table."""
    named = {key for key, evidence in record.beliefs.items() if evidence.named}
    mistakes = syllabus_of(game).mistakes(house_of(game, house))
    return tuple(belief for belief in mistakes if belief.id in named)


def answer(record: LearnerRecord, puzzle: Puzzle, choice: int, today: int = 0) -> Belief | None:
    """Record an answer, and return a belief if this is the answer that gives it away."""
    puzzle.require(choice)
    beliefs = {belief.id for belief in syllabus_of(puzzle.game).beliefs}
    record.beliefs = {key: found for key, found in record.beliefs.items() if key in beliefs}
    record.recent = [*record.recent, puzzle.kind][-_KINDS_REMEMBERED:]

    _weigh_sense(record, puzzle, choice)
    shown, stray = [], False
    weighed: set[str] = set()
    # One choice is one piece of evidence, even where both its parts test a belief.
    for part in sorted(puzzle.parts, key=lambda part: part.picks[choice] == part.right):
        pick = part.picks[choice]
        fitting = [belief for belief, theirs in part.believers.items() if theirs == pick]
        explained = any(chance(record, belief) > _SUSPECTED for belief in fitting)
        stray |= pick != part.right and not explained
        shown += fitting
        _weigh(record, part, pick, weighed)
        weighed.update(part.believers)
    missed = puzzle.missed(choice)
    note(record, missed, right=False, today=today)
    note(record, [rule for rule in puzzle.rules if rule not in missed], right=True, today=today)
    strays = within(record.strays, 0, 1)
    record.strays = round(strays + (stray - strays) * _STRAY_COUNTS, 3)

    if (record.sense or 0) < _SENSE_TO_NAME:
        return None
    for belief in sorted(shown, key=lambda belief: -chance(record, belief)):
        evidence = record.beliefs[belief]
        if not evidence.named and evidence.hits >= _LEAST_HITS and chance(record, belief) >= _SURE:
            evidence.named = True
            mistakes = syllabus_of(puzzle.game).mistakes(puzzle.house)
            return next(mistake for mistake in mistakes if mistake.id == belief)
    return None


def _weigh_sense(record: LearnerRecord, puzzle: Puzzle, choice: int) -> None:
    """Compare a learner who reasons from their beliefs, right or wrong, with one who guesses.

    Given long enough, a guesser matches some belief several times running. This total only
    drifts down for them, so that going on does not add to their chance of a diagnosis.
    """
    expected = [
        prod(_expected(record, part, part.picks[n]) for part in puzzle.parts)
        for n in range(len(puzzle.choices))
    ]
    ratio = _SENSIBLE_SLIP + (1 - _SENSIBLE_SLIP) * expected[choice] / fmean(expected)
    sense = within(record.sense or 0, _LEAST_SENSE, _MOST_SENSE) + log(ratio)
    record.sense = round(within(sense, _LEAST_SENSE, _MOST_SENSE), 3)


def _expected(record: LearnerRecord, part: PuzzlePart, pick: str) -> float:
    """How likely the learner is to give this answer without slipping."""
    if pick == part.right:
        return prod(1 - chance(record, belief) for belief in part.believers)
    return 1 - prod(1 - chance(record, b) for b, theirs in part.believers.items() if theirs == pick)


def _slip(record: LearnerRecord) -> float:
    """Someone who is guessing will match a belief by luck, so their answers count for less."""
    excess = within(record.strays, 0, 1) - _USUAL_STRAYS
    return within(_USUAL_SLIP + _SLIP_PER_STRAY * excess, _USUAL_SLIP, _WORST_SLIP)


def _weigh(record: LearnerRecord, part: PuzzlePart, pick: str, weighed: set[str]) -> None:
    slip = _slip(record)
    by_luck = slip * part.picks.count(pick) / len(part.picks)
    before = {belief: chance(record, belief) for belief in part.believers}
    for belief, theirs in part.believers.items():
        if belief in weighed:
            continue
        evidence = record.beliefs.setdefault(belief, Evidence())
        if evidence.named and pick == part.right:
            record.beliefs[belief] = Evidence(_ON_PROBATION)
            continue
        rivals = [other for other in before if other != belief]
        if pick == part.right:
            with_it, without = 0.0, prod(1 - before[other] for other in rivals)
        else:
            # A rival belief that gives the same answer takes its share of the credit.
            without = 1 - prod(1 - before[b] for b in rivals if part.believers[b] == pick)
            with_it = 1.0 if theirs == pick else without / 2
        ratio = (by_luck + (1 - slip) * with_it) / (by_luck + (1 - slip) * without)
        weight = within(evidence.weight, _LIGHTEST, _HEAVIEST) + log(ratio)
        evidence.weight = round(within(weight, _LIGHTEST, _HEAVIEST), 3)
        evidence.hits = tally(tally(evidence.hits) + (theirs == pick))
