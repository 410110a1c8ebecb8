"""Weighing answers as evidence. Each belief has odds of its own, since one can hold several."""

from math import exp, log, prod

from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles.belief import Belief
from tutor.learn.puzzles.games import BELIEFS, SYLLABUSES, house_of
from tutor.learn.puzzles.puzzle import Part, Puzzle
from tutor.learn.puzzles.record import Evidence, Record, tally, within
from tutor.learn.puzzles.skills import note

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


def chance(record: Record, belief: str) -> float:
    """How likely the learner is to hold the belief."""
    evidence = record.beliefs.get(belief)
    weight = within(evidence.weight, _LIGHTEST, _HEAVIEST) if evidence else 0
    return 1 / (1 + exp(-_PRIOR - weight))


def suspected(game: str, record: Record, *, house: HouseRules | None = None) -> tuple[Belief, ...]:
    """The beliefs that have been diagnosed, are not yet cleared, and are wrong at this table."""
    named = {key for key, evidence in record.beliefs.items() if evidence.named}
    mistakes = SYLLABUSES[game].mistakes(house_of(game, house))
    return tuple(belief for belief in mistakes if belief.id in named)


def answer(record: Record, puzzle: Puzzle, choice: int) -> Belief | None:
    """Record an answer, and return a belief if this is the answer that gives it away."""
    puzzle._require(choice)
    beliefs = BELIEFS[puzzle.game]
    record.beliefs = {key: found for key, found in record.beliefs.items() if key in beliefs}
    record.recent = [*record.recent, puzzle._kind][-_KINDS_REMEMBERED:]

    shown, stray = [], False
    weighed: set[str] = set()
    # One choice is one piece of evidence, even where both its parts test a belief.
    for part in sorted(puzzle._parts, key=lambda part: part.picks[choice] == part.right):
        pick = part.picks[choice]
        fitting = [belief for belief, theirs in part.believers.items() if theirs == pick]
        explained = any(chance(record, belief) > _SUSPECTED for belief in fitting)
        stray |= pick != part.right and not explained
        shown += fitting
        _weigh(record, part, pick, weighed)
        weighed.update(part.believers)
    missed = [r for part in puzzle._parts if part.picks[choice] != part.right for r in part.rules]
    note(record, missed, right=False)
    note(record, [rule for rule in puzzle.rules if rule not in missed], right=True)
    strays = within(record.strays, 0, 1)
    record.strays = round(strays + (stray - strays) * _STRAY_COUNTS, 3)

    for belief in sorted(shown, key=lambda belief: -chance(record, belief)):
        evidence = record.beliefs[belief]
        if not evidence.named and evidence.hits >= _LEAST_HITS and chance(record, belief) >= _SURE:
            evidence.named = True
            mistakes = SYLLABUSES[puzzle.game].mistakes(puzzle._house)
            return next(mistake for mistake in mistakes if mistake.id == belief)
    return None


def _slip(record: Record) -> float:
    """Someone who is guessing will match a belief by luck, so their answers count for less."""
    excess = within(record.strays, 0, 1) - _USUAL_STRAYS
    return within(_USUAL_SLIP + _SLIP_PER_STRAY * excess, _USUAL_SLIP, _WORST_SLIP)


def _weigh(record: Record, part: Part, pick: str, weighed: set[str]) -> None:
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
