"""What a learner has done. It is kept in their browser, as JSON with a format version."""

from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from tutor.files.errors import InputError
from tutor.files.formats import SAVED_DATA, check_format

_REMEMBERED = 60
_MOST_COUNTED = 9_999
Natural = Annotated[int, Meta(ge=0, le=2**53)]


class Evidence(Struct):
    weight: float = 0.0  # the log of how much the answers favour holding this belief
    hits: int = 0  # answers that a believer would give, since it was last cleared
    named: bool = False


class Skill(Struct):
    level: float = 0.0  # the share of right answers, the latest counting most
    seen: int = 0
    weak: bool = False  # the last answer was wrong
    day: Natural | UnsetType = UNSET  # of the last answer, counted from 1970


class LearnerRecord(Struct):
    """One learner's answers in one game. It names beliefs, rules and kinds, never a seed."""

    beliefs: dict[str, Evidence] = {}
    rules: dict[str, Skill] = {}
    recent: list[str] = []  # kinds of puzzle, the latest last
    strays: float = 0.0  # the recent share of answers that are wrong for no suspected reason
    sense: float | UnsetType = UNSET  # the log of how much they favour reasoning over guessing


class Bookmark(Struct, forbid_unknown_fields=True):
    step: Natural = 0
    done: bool = False


class Quiz(Struct, forbid_unknown_fields=True):
    seed: Natural | None = None  # of the question being asked
    missed: list[str] = []  # one rule id for each wrong answer
    answered: Natural = 0
    passed: bool = False  # ever


class GameProgress(Struct, forbid_unknown_fields=True):
    lessons: dict[str, Bookmark] = {}
    record: LearnerRecord = msgspec.field(default_factory=LearnerRecord)
    check: Quiz = msgspec.field(default_factory=Quiz)
    puzzles: list[Natural] = []  # the latest seeds, so that one asked twice counts once
    solved: Natural = 0
    refresher: Quiz | UnsetType = UNSET

    def is_new_puzzle(self, seed: int) -> bool:
        """Remember a puzzle's seed, and return whether it was new."""
        if seed in self.puzzles:
            return False
        self.puzzles = [*self.puzzles[-_REMEMBERED:], seed]
        return True


class Progress(Struct, forbid_unknown_fields=True):
    format: int = SAVED_DATA
    games: dict[str, GameProgress] = {}

    def of(self, game: str) -> GameProgress:
        return self.games.setdefault(game, GameProgress())


def within(number: float, least: float, most: float) -> float:
    """Saved data can hold any number. NaN comes out as the least."""
    return min(number, most) if number >= least else least


def tally(count: int) -> int:
    return int(within(count, 0, _MOST_COUNTED))


def read_progress(data: object) -> Progress:
    check_format(data, SAVED_DATA, "saved progress")
    try:
        return msgspec.convert(data, Progress)
    except msgspec.ValidationError as error:
        raise InputError(f"it is damaged ({error}).") from None
