"""Which puzzle to ask next: the one that tests the likeliest beliefs and the weakest rules."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from tutor.learn.puzzles.diagnosis import chance, suspected
from tutor.learn.puzzles.games import BELIEFS, SYLLABUSES
from tutor.learn.puzzles.generate import make_puzzle
from tutor.learn.puzzles.puzzle import Puzzle
from tutor.learn.puzzles.record import Record
from tutor.learn.puzzles.skills import weak_rules
from tutor.learn.puzzles.syllabus import Kind

_VARIANTS = 1_000_000
_CANDIDATES = 3
# These are on the scale of a belief's chance, which starts at about 0.04.
_NAMED, _REVIEW, _NOT_SEEN_LATELY = 0.3, 0.15, 0.01
_JITTER = 0.2
# Each time that a kind came up in the last few questions makes it less welcome.
_LATELY, _WEARINESS = 8, 0.55


def next_puzzle(
    game: str, record: Record, rng: Random, *, check_step: int | None = None
) -> tuple[int, bool]:
    """The seed to ask next, and whether it reviews a rule that was last answered wrongly."""
    syllabus = SYLLABUSES[game]
    if check_step is not None:
        if check_step not in range(len(syllabus.check)):
            raise ValueError(f"the check has steps 0 to {len(syllabus.check) - 1}")
        # The check is the same test for everyone, whatever they have answered before.
        fresh = {belief: chance(Record(), belief) for belief in BELIEFS[game]}
        return _best(game, syllabus.check[check_step], fresh, (), rng).seed, False

    chances = {belief: chance(record, belief) for belief in BELIEFS[game]}
    # A belief that has been named is still asked about, but must not crowd out the others.
    chances |= {belief.id: _NAMED for belief in suspected(game, record)}
    weak = weak_rules(record)

    def promise(kind: Kind) -> float:
        worth = sum(chances[belief.id] for belief in syllabus.beliefs_in(kind))
        worth += _review(kind.rules, weak) + _NOT_SEEN_LATELY * (kind.name not in record.recent)
        worth *= _WEARINESS ** record.recent[-_LATELY:].count(kind.name)
        return worth * (1 + _JITTER * rng.random())

    # Straight after its explanation, the same kind would test memory and not belief.
    kinds = [kind for kind in syllabus.kinds if [kind.name] != record.recent[-1:]]
    puzzle = _best(game, max(kinds, key=promise), chances, weak, rng)
    return puzzle.seed, not weak.isdisjoint(puzzle.rules)


def _review(rules: Iterable[str], weak: Collection[str]) -> float:
    return _REVIEW * any(rule in weak for rule in rules)


def _best(
    game: str, kind: Kind, chances: Mapping[str, float], weak: Collection[str], rng: Random
) -> Puzzle:
    def worth(puzzle: Puzzle) -> float:
        total = _review(puzzle.rules, weak)
        for part in puzzle._parts:
            by_answer: dict[str, list[float]] = {}
            for belief, theirs in part.believers.items():
                by_answer.setdefault(theirs, []).append(chances[belief])
            # Beliefs that share an answer are tested, but not told apart.
            total += sum(
                max(alike) - 0.1 * (sum(alike) - max(alike)) for alike in by_answer.values()
            )
        return total

    kinds = SYLLABUSES[game].kinds
    seeds = [rng.randrange(_VARIANTS) * len(kinds) + kinds.index(kind) for _ in range(_CANDIDATES)]
    return max((make_puzzle(game, seed) for seed in seeds), key=worth)
