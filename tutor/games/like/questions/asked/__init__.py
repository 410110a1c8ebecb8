"""A function for each kind of question in kinds.toml."""

from tutor.asking.direct import questions
from . import cards, discussion, friends, live, result, setup

QUESTIONS = questions.Questions((questions, setup, cards, discussion, result, friends), live.LIVE)
