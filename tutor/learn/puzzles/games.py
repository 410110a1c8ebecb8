"""The games that have puzzles."""

from collections.abc import Mapping

from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles import like, phones
from tutor.learn.puzzles.belief import Belief
from tutor.learn.puzzles.tables import House

SYLLABUSES = {syllabus.ruleset.key: syllabus for syllabus in (like.SYLLABUS, phones.SYLLABUS)}
BELIEFS: Mapping[str, Mapping[str, Belief]] = {
    game: {belief.id: belief for belief in syllabus.beliefs}
    for game, syllabus in SYLLABUSES.items()
}
CHECK_LENGTH: Mapping[str, int] = {game: len(s.check) for game, s in SYLLABUSES.items()}


def house_of(game: str, rules: HouseRules | None) -> House:
    return House.of(SYLLABUSES[game].ruleset, rules)
