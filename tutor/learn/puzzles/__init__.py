"""Puzzles without end, graded by the engine, and the diagnosis of what a learner believes."""

from tutor.learn.puzzles.belief import Belief
from tutor.learn.puzzles.by_game import house_of, syllabus_of
from tutor.learn.puzzles.choose import next_puzzle
from tutor.learn.puzzles.diagnosis import answer, suspected
from tutor.learn.puzzles.generate import make_puzzle
from tutor.learn.puzzles.puzzle import Puzzle
from tutor.learn.puzzles.record import Record
from tutor.learn.puzzles.skills import mastery, note, standings

__all__ = [
    "Belief",
    "Puzzle",
    "Record",
    "answer",
    "house_of",
    "make_puzzle",
    "mastery",
    "next_puzzle",
    "note",
    "standings",
    "suspected",
    "syllabus_of",
]
