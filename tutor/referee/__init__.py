"""Following a game at a real table."""

from typing import Any, Self

from tutor.files.errors import InputError


class Referee:
    @classmethod
    def from_dict(cls, data: object) -> Self:
        raise InputError("it was saved by a newer version of rules-tutor.")

    def to_dict(self) -> dict[str, Any]:
        raise NotImplementedError
