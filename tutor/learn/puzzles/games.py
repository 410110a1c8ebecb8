"""The games that have puzzles."""

from collections.abc import Mapping

from tutor.learn.puzzles import like, phones
from tutor.learn.puzzles.belief import Belief

SYLLABUSES = {syllabus.ruleset.key: syllabus for syllabus in (like.SYLLABUS, phones.SYLLABUS)}
BELIEFS: Mapping[str, Mapping[str, Belief]] = {
    game: {belief.id: belief for belief in syllabus.beliefs}
    for game, syllabus in SYLLABUSES.items()
}
CHECK_LENGTH: Mapping[str, int] = {game: len(s.check) for game, s in SYLLABUSES.items()}
