"""Game of Phones."""

from tutor.spec import GameSpec
from .rules import RULESET

SPEC = GameSpec(
    package=__name__,
    rules=RULESET,
    history="history:HISTORY",
    syllabus="teaching.puzzles:SYLLABUS",
    review="teaching.review:REVIEWER",
    session="teaching.session:PhonesSession",
    refereeing="referee.refereeing:REFEREEING",
    questions="questions.asked:QUESTIONS",
    bounds="analysis.bounds:MODEL",
    picture="screens.picture:picture",
    gestures="screens.gestures:GESTURES",
    screens="screens.index:SCREENS",
)
