"""Which puzzle to ask next: the one that tests the likeliest beliefs and the weakest rules."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from tutor.files.house_rules import HouseRules
from tutor.learn.progress import LearnerRecord
from tutor.learn.puzzles.by_game import house_of, syllabus_of
from tutor.learn.puzzles.diagnosis import chance, suspected
from tutor.learn.puzzles.draft import PuzzleKind
from tutor.learn.puzzles.generate import OWN_RULES_EVERY, can_be_set, puzzle_at
from tutor.learn.puzzles.puzzle import Puzzle
from tutor.learn.puzzles.skills import weak_rules

Chances = Mapping[str, float]  # by the id of the belief
_VARIANTS = 1_000_000
_CANDIDATES = 3
# These are on the scale of a belief's chance, which starts at about 0.04.
_NAMED, _REVIEW, _NOT_SEEN_LATELY = 0.3, 0.15, 0.01
_JITTER = 0.2
# Each time that a kind came up in the last few questions makes it less welcome.
_LATELY, _WEARINESS = 8, 0.55


def next_puzzle(
    game: str,
    record: LearnerRecord,
    rng: Random,
    *,
    check_step: int | None = None,
    house: HouseRules | None = None,
) -> tuple[int, bool]:
    """The seed to ask next, and whether it reviews a rule that was last answered wrongly."""
    syllabus, rules = syllabus_of(game), house_of(game, house)
    beliefs = syllabus.mistakes(rules)
    if check_step is not None:
        if check_step not in range(len(syllabus.check)):
            raise ValueError(f"the check has steps 0 to {len(syllabus.check) - 1}")
        # The check is the same test for everyone, whatever they have answered before.
        fresh = {belief.id: chance(LearnerRecord(), belief.id) for belief in beliefs}
        # A spare kind stands in for one that the house rules leave no room for.
        spare = [kind for kind in syllabus.kinds if kind not in syllabus.check]
        wanted = [syllabus.check[check_step], *spare[check_step:], *spare[:check_step]]
        return _best(rules, wanted, fresh, set(), rng).seed, False

    if rules.rules and rng.randrange(OWN_RULES_EVERY) == 0:
        return rng.randrange(_VARIANTS) * OWN_RULES_EVERY * len(syllabus.kinds), False
    chances = {belief.id: chance(record, belief.id) for belief in beliefs}
    # A belief that has been named is still asked about, but must not crowd out the others.
    chances |= {belief.id: _NAMED for belief in suspected(game, record, house=house)}
    weak = weak_rules(record)

    def promise(kind: PuzzleKind) -> float:
        worth = sum(chances[belief.id] for belief in beliefs if belief.rule in kind.rules)
        worth += _review(kind.rules, weak) + (0 if kind.name in record.recent else _NOT_SEEN_LATELY)
        worth *= _WEARINESS ** record.recent[-_LATELY:].count(kind.name)
        return worth * (1 + _JITTER * rng.random())

    # Straight after its explanation, the same kind would test memory and not belief.
    kinds = [kind for kind in syllabus.kinds if [kind.name] != record.recent[-1:]]
    kinds.sort(key=promise, reverse=True)
    puzzle = _best(rules, kinds, chances, weak, rng)
    return puzzle.seed, not weak.isdisjoint(puzzle.rules)


def _review(rules: Iterable[str], weak: Collection[str]) -> float:
    return _REVIEW if any(rule in weak for rule in rules) else 0


def _best(
    house: HouseRules, wanted: list[PuzzleKind], chances: Chances, weak: set[str], rng: Random
) -> Puzzle:
    """The most telling of a few puzzles, of the first wanted kind that can be set."""

    def worth(puzzle: Puzzle) -> float:
        total = _review(puzzle.rules, weak)
        for part in puzzle.parts:
            by_answer: dict[str, list[float]] = {}
            for belief, theirs in part.believers.items():
                by_answer.setdefault(theirs, []).append(chances[belief])
            # Beliefs that share an answer are tested, but not told apart.
            groups = by_answer.values()
            total += sum(max(group) - 0.1 * (sum(group) - max(group)) for group in groups)
        return total

    kind = next((kind for kind in wanted if can_be_set(kind, house)), wanted[0])
    seeds = seeds_of(kind, house, 1 if house.rules else _CANDIDATES, rng)  # own rules are slower
    return max((puzzle_at(house, seed) for seed in seeds), key=worth)


def seeds_of(kind: PuzzleKind, house: HouseRules, count: int, rng: Random) -> list[int]:
    """Random seeds of puzzles of this kind."""
    kinds = syllabus_of(house.game).kinds
    variants = [rng.randrange(_VARIANTS) for _ in range(count)]
    if house.rules:  # some seeds are about those rules instead
        variants = [variant * OWN_RULES_EVERY + 1 for variant in variants]
    return [variant * len(kinds) + kinds.index(kind) for variant in variants]
