"""The one error for input that cannot be understood."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from tutor.engine.words import fold

_LONGEST_QUOTE = 60
_MOST_CHOICES = 12


class InputError(ValueError):
    """A file or argument that cannot be understood. An illegal move is a verdict instead."""

    def __init__(self, cause: str, line: int | None = None, file: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.file = file

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.file, f"line {self.line}" if self.line else "")))
        return f"{place}: {self.cause}" if place else self.cause


@contextmanager
def in_file(file: object) -> Iterator[None]:
    """Name the file in any error that does not name one yet."""
    try:
        yield
    except InputError as error:
        error.file = error.file or str(file)
        raise


def quoted(text: str) -> str:
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return "'" + "".join(c if c.isprintable() else repr(c)[1:-1] for c in short) + "'"


def unknown(what: str, found: str, valid: Iterable[str], line: int | None) -> InputError:
    """An error that names the nearest valid word, and all of them when they are few."""
    words = {fold(word): word for word in valid}
    cause = f"unknown {what} {quoted(found)}."
    if nearest := get_close_matches(fold(found[:_LONGEST_QUOTE]), words, n=1, cutoff=0):
        cause += f" Did you mean {quoted(words[nearest[0]])}?"
    if 1 < len(words) <= _MOST_CHOICES:
        cause += f" Allowed: {', '.join(words.values())}."
    return InputError(cause, line)


class InputNotice(UserWarning):
    """A file was read, but perhaps not as its author meant."""
