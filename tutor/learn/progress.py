"""What a learner has done. It is kept in their browser, as JSON with a format version."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tutor.files.errors import InputError
from tutor.files.formats import SAVED_DATA, check_format
from tutor.learn.puzzles.record import LearnerRecord

_REMEMBERED = 60
Natural = Annotated[int, Meta(ge=0, le=2**53)]


class Bookmark(Struct, forbid_unknown_fields=True):
    step: Natural = 0
    done: bool = False


class ReadyCheck(Struct, forbid_unknown_fields=True):
    seed: Natural | None = None  # of the question being asked
    missed: list[str] = []  # one rule id for each wrong answer
    answered: Natural = 0
    passed: bool = False  # ever


class GameProgress(Struct, forbid_unknown_fields=True):
    lessons: dict[str, Bookmark] = {}
    record: LearnerRecord = msgspec.field(default_factory=LearnerRecord)
    check: ReadyCheck = msgspec.field(default_factory=ReadyCheck)
    puzzles: list[Natural] = []  # the latest seeds, so that one asked twice counts once
    solved: Natural = 0

    def is_new_puzzle(self, seed: int) -> bool:
        """True only the first time that it is asked of a seed."""
        if seed in self.puzzles:
            return False
        self.puzzles = [*self.puzzles[-_REMEMBERED:], seed]
        return True


class Progress(Struct, forbid_unknown_fields=True):
    format: int = SAVED_DATA
    games: dict[str, GameProgress] = {}

    def of(self, game: str) -> GameProgress:
        if game not in self.games:
            self.games[game] = GameProgress()
        return self.games[game]


def read_progress(data: object) -> Progress:
    check_format(data, SAVED_DATA, "saved progress")
    try:
        return msgspec.convert(data, Progress)
    except msgspec.ValidationError as error:
        raise InputError(f"it is damaged ({error}).") from None
