"""What one screen has already shown, so that a table's ruling appears once on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from urllib.parse import quote


@dataclass
class _Screen:
    home: str | None  # the tutor's address, empty within the tutor; None where no link could work
    shown: set[str] = field(default_factory=set)


_SCREEN: ContextVar[_Screen | None] = ContextVar("screen", default=None)


@contextmanager
def one_screen(home: str | None = None) -> Iterator[None]:
    """Within another, it is part of that one."""
    token = _SCREEN.set(_SCREEN.get() or _Screen(home))
    try:
        yield
    finally:
        _SCREEN.reset(token)


def first_time(text: str) -> bool:
    screen = _SCREEN.get() or _Screen(None)
    new = text not in screen.shown
    screen.shown.add(text)
    return new


def editor_link(game: str, ruling: str) -> str:
    """To where a written ruling is made into a rule."""
    home = (_SCREEN.get() or _Screen(None)).home
    return "" if home is None else f"{home}#/house/{game}/ruling/{quote(ruling, safe='')}"
