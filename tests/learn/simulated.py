"""Simulated learners, who answer as an engine with one faulty rule does, and sometimes slip."""

from functools import cache
from random import Random
from unittest.mock import patch

from tests.helpers import RULESETS
from tutor.learn.progress import LearnerRecord
from tutor.learn.puzzles import choose, generate
from tutor.learn.puzzles.by_game import house_of, syllabus_of
from tutor.learn.puzzles.choose import next_puzzle
from tutor.learn.puzzles.diagnosis import answer
from tutor.learn.puzzles.generate import make_puzzle

BELIEFS = {game: {one.id: one for one in syllabus_of(game).beliefs} for game in RULESETS}
SLIP = 0.1


def choice_of(puzzle, belief):
    """What someone with this belief picks. With None, that is the right answer."""
    theirs = [part.believers.get(belief, part.right) for part in puzzle.parts]
    return next(
        n for n in range(len(puzzle.choices)) if [p.picks[n] for p in puzzle.parts] == theirs
    )


def chosen_question(game, record, rng, house=None):
    return make_puzzle(game, next_puzzle(game, record, rng, house=house)[0], house=house)


def shared_questions(variants):
    """Chosen as the tutor chooses, but from a few of each kind, since making them is the cost."""
    remembered = cache(generate.puzzle_at)

    def chosen_from_a_pool(game, record, rng):
        with patch.multiple(choose, _VARIANTS=variants, puzzle_at=remembered):
            seed, _ = next_puzzle(game, record, rng)
        return remembered(house_of(game, None), seed)

    return chosen_from_a_pool


def first_diagnosis(game, belief, seed, *, ask=chosen_question, slip=SLIP, questions=40):
    """The first belief named and the number of questions that it took, or (None, None)."""
    record, rng = LearnerRecord(), Random(f"{game}/{belief}/{seed}")
    for asked in range(1, questions + 1):
        puzzle = ask(game, record, rng)
        slipped = rng.random() < slip
        choice = rng.randrange(len(puzzle.choices)) if slipped else choice_of(puzzle, belief)
        if named := answer(record, puzzle, choice):
            return named.id, asked
    return None, None
