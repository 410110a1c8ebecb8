"""Comparing names as people type them, and filling sentences with a table's names and numbers."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count
from operator import index

from tutor.engine.fields import UNKNOWN

_FIELD = re.compile(r"\{(\w+)(?::([^}]+))?\}")
_OPTIONAL = re.compile(r"\[([^]]*)\]")
_LONGEST_LIST = 8

# Unicode's blocks for right-to-left scripts, and the controls that turn text that way.
_RIGHT_TO_LEFT = (
    "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
    "\u200f\u202b\u202e"
)
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_ISOLATED = re.compile(f"({_ISOLATE}[^{_END_ISOLATE}]*{_END_ISOLATE})")
_OTHER_LETTER = re.compile(rf"[^\W\d_{_RIGHT_TO_LEFT}]")
# From a right-to-left letter to the last one before a letter of another script.
_STRETCH = re.compile(rf"[{_RIGHT_TO_LEFT}](?:[\d_\W{_RIGHT_TO_LEFT}]*[{_RIGHT_TO_LEFT}])?")


class Either(tuple[object, ...]):
    """Values to choose one from, which a sentence lists with "or"."""


class Together(tuple[object, ...]):
    """The parts of one value, which a sentence lists with "and"."""


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its letter case, Unicode form, spacing or style of apostrophe."""
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return " ".join(plain.replace("\u2019", "'").split())


def typed_name(text: str) -> str:
    """Whatever of a typed name can be printed, on one line."""
    letters = (" " if unicodedata.category(c) in ("Cc", "Cs", "Cn") else c for c in text)
    return " ".join("".join(letters).split())


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it is taken."""
    folded = set(map(fold, taken))
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(new for new in names if fold(new) not in folded)


def isolated(text: str) -> str:
    """Text that can be set in a sentence without reordering its neighbours.

    Left bare, a Hebrew or Arabic name draws the number or the name after it to its other side.
    Other text is unchanged, and so is what is already isolated.
    """
    if text.isascii() or not _STRETCH.search(text):
        return text
    if _ISOLATE not in text and not _OTHER_LETTER.search(text):
        return f"{_ISOLATE}{text}{_END_ISOLATE}"
    parts = _ISOLATED.split(text)
    parts[::2] = [_STRETCH.sub(rf"{_ISOLATE}\g<0>{_END_ISOLATE}", part) for part in parts[::2]]
    return "".join(parts)


def listed(items: Sequence[str], last: str = "and") -> str:
    items = [isolated(item) for item in items]
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def label_of(word: str) -> str:
    """A key of a file, as the page shows it."""
    return word.replace("_", " ").capitalize()


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def fields_in(template: str) -> frozenset[str]:
    return frozenset(name for name, _ in _FIELD.findall(template))


def fill(
    template: str,
    facts: Mapping[str, object],
    players: Sequence[str] = (),
    people: Container[str] = (),
) -> str:
    """Fill a template. The facts named in `people` are seats, or tuples of seats.

    `{by}` is a name, `{people}` a list with "and", `{people:or}` one with "or", and
    `{count:card}` is "1 card" or "1 to 3 cards"; `{count:no card}` says "no cards" for 0.
    A part in [brackets] is left out when one of its facts is missing, empty or the number 0.
    """

    def is_known(name: str) -> bool:
        value = facts.get(name)
        if value in (None, (), (None,), "", UNKNOWN):
            return False
        return name in people or value not in (0, range(1))

    def keep(part: re.Match[str]) -> str:
        return part[1] if all(map(is_known, fields_in(part[1]))) else ""

    def show(field: re.Match[str]) -> str:
        if field[1] not in facts:
            raise KeyError(f"nothing fills {field[0]} in the sentence: {template}")
        return _shown(facts[field[1]], field[2], players if field[1] in people else None)

    # One pass over the template, so braces or brackets in a player's name stay text.
    return _FIELD.sub(show, _OPTIONAL.sub(keep, template))


def _shown(value: object, style: str | None, players: Sequence[str] | None) -> str:
    if value is None:
        return "nothing" if players is None else "nobody"
    if isinstance(value, frozenset):
        value = Together(sorted(value))
    if isinstance(value, tuple):
        items = [_shown(item, None, players) for item in value]
        if len(items) > _LONGEST_LIST and not isinstance(value, Together):
            items[_LONGEST_LIST - 2 :] = [counted(len(items) - _LONGEST_LIST + 2, "other")]
        elif items and style not in (None, "or") and isinstance(value, Either):
            items[-1] = _shown(value[-1], style, players)
        has_lists = any(isinstance(one, Together | frozenset) and len(one) > 1 for one in value)
        if isinstance(value, Either) and has_lists:
            return "; or ".join(items)
        either = isinstance(value, Either) or (style == "or" and not isinstance(value, Together))
        return listed(items, "or" if either else "and") or "nobody"
    if isinstance(value, range):
        most = _shown(value[-1], style, None)
        if len(value) == 1:
            return most
        return f"up to {most}" if value[0] == 0 else f"{value[0]} to {most}"
    if hasattr(value, "__index__"):  # an int, or a situation's unknown number
        value = index(value)
        if players is not None:
            return isolated(players[value])
        if style and style.startswith("no "):
            return counted(value, style[3:]) if value else f"{style}s"
        return counted(value, style) if style and style != "or" else str(value)
    return isolated(str(value))
