"""What one screen has already shown, so that a table's ruling appears once on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from urllib.parse import quote


@dataclass
class _Screen:
    home: str | None  # the tutor's address, empty within the tutor; None where no link could work
    within: tuple[str, ...] = ()
    shown: set[str] = field(default_factory=set)


_SCREEN: ContextVar[_Screen | None] = ContextVar("screen", default=None)


@contextmanager
def one_screen(home: str | None = None, within: tuple[str, ...] = ()) -> Iterator[None]:
    """Within another, it is part of that one."""
    token = _SCREEN.set(_SCREEN.get() or _Screen(home, within))
    try:
        yield
    finally:
        _SCREEN.reset(token)


def first_time(text: str) -> bool:
    screen = _SCREEN.get() or _Screen(None)
    new = text not in screen.shown
    screen.shown.add(text)
    return new


def inside(route: str) -> bool:
    """Whether a link stays within what is shown: the whole site, or one part in a notebook."""
    return is_within(route, (_SCREEN.get() or _Screen(None)).within)


def is_within(route: str, within: tuple[str, ...]) -> bool:
    return not within or any(f"{route}/".startswith(f"{own}/") for own in within)


def editor_link(game: str, ruling: str) -> str:
    """To where a written ruling is made into a rule."""
    home = (_SCREEN.get() or _Screen(None)).home
    return "" if home is None else f"{home}#/house/{game}/ruling/{quote(ruling, safe='')}"
