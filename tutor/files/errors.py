"""The one error for input that cannot be understood."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from tutor.engine.words import fold

_LONGEST_QUOTE = 60
_MOST_CHOICES = 12
_MOST_CHOICES_ALONE = 30  # with no suggestion, the list is all the help there is
_SHORT_WORD = 4
_CLOSE, _CLOSE_WHEN_SHORT = 0.72, 0.65


class InputError(ValueError):
    """A file or argument that cannot be understood. An illegal move is a verdict instead."""

    def __init__(self, cause: str, line: int | None = None, file: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.file = file
        self.distance = 0  # of an unknown word: 1 if a valid one is close, and otherwise 2

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.file, f"line {self.line}" if self.line else "")))
        return f"{place}: {self.cause}" if place else self.cause

    def _render_traceback_(self) -> list[str]:
        """For IPython. The fault is in the input, so our frames would only hide it."""
        return [f"InputError: {self}"]


@contextmanager
def in_file(file: object) -> Iterator[None]:
    """Name the file in any error that does not name one yet."""
    try:
        yield
    except InputError as error:
        error.file = error.file or str(file)
        raise


@contextmanager
def on_line(line: int | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.line = error.line or line
        raise


def quoted(text: str) -> str:
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return "'" + "".join(c if c.isprintable() else repr(c)[1:-1] for c in short) + "'"


def unknown(
    what: str, found: str, valid: Iterable[str], line: int | None, allowed: str = ""
) -> InputError:
    """An error that names a valid word that is close, and all of them when they are few.

    `allowed` is a sentence to end on instead of that list.
    """
    words = {fold(word): word for word in valid}
    cause = f"unknown {what} {quoted(found)}."
    if close := _close_to(fold(found[:_LONGEST_QUOTE]), list(words)):
        cause += f" Did you mean {quoted(words[close])}?"
    few = range(2, _MOST_CHOICES + 1) if close else range(1, _MOST_CHOICES_ALONE + 1)
    if allowed:
        cause += f" {allowed}"
    elif len(words) in few:
        cause += f" Allowed: {', '.join(words.values())}."
    error = InputError(cause + curly_hint(found), line)
    error.distance = 1 if close else 2
    return error


def _close_to(typed: str, words: list[str]) -> str | None:
    """The word that was mistyped, or else the only one that was typed in part."""
    # What all the words start with, as rule ids do with their game, makes none of them closer.
    starts = {word.partition(".")[0] for word in words}
    shared = f"{starts.pop()}." if len(starts) == 1 else ""
    rests = {word.removeprefix(shared): word for word in words}
    typed = typed.removeprefix(shared)
    cutoff = _CLOSE_WHEN_SHORT if len(typed) <= _SHORT_WORD else _CLOSE
    if close := get_close_matches(typed, rests, n=1, cutoff=cutoff):
        return rests[close[0]]
    parts = _parts(typed)
    alike = [
        word
        for rest, word in rests.items()
        if sorted(rest) == sorted(typed) or (parts and parts <= _parts(rest))
    ]
    return alike[0] if len(alike) == 1 else None


def _parts(word: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", word))


def curly_hint(text: str) -> str:
    """For an error in text whose curly quotes were not understood."""
    return ' Type straight quotes (") in place of the curly ones.' if set(text) & set("“”„") else ""


def hashtag_hint(hashtag: str) -> str:
    return (
        f"YAML takes {quoted(hashtag)} for a comment. Put quotes round the whole text, "
        "or a space after the # if it is a comment."
    )


class InputNotice(UserWarning):
    """A file was read, but perhaps not as its author meant."""


class NameLikeAFact(InputNotice):
    """Commands and the page leave this out, since they show the same slip with a game."""
