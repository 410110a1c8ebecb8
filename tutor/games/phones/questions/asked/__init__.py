"""A function for each kind of question in kinds.toml."""

from tutor.asking.direct import questions
from . import live, rounds, scoring, unfollowing

QUESTIONS = questions.Questions((questions, scoring, rounds, unfollowing), live.LIVE)
