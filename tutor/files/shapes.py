"""The shapes that a value in a file can have. Each reads and writes its values."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tutor.engine.own.rule import OwnRule
from tutor.engine.words import fold
from tutor.files.errors import InputError, curly_hint, hashtag_hint, quoted, unknown
from tutor.files.tree import List, Map, Node, Scalar, repeated

_WHOLE_NUMBER = re.compile(r"([+-]?)0*([0-9]+?)(?:\.0*)?")
_LONGEST_NUMBER = 18
_TRUTH = dict.fromkeys(("true", "yes", "on", "y", "1"), True)
_TRUTH |= dict.fromkeys(("false", "no", "off", "n", "0"), False)


@lru_cache(maxsize=4096)
def bare(word: str) -> str:
    """Returns a word's letters and digits, so that "What's up?" matches `whats_up`."""
    return "".join(filter(str.isalnum, fold(word)))


class Names:
    """The players, and the own rules, of the file being read or written."""

    def __init__(self, players: Sequence[str] = (), rules: Sequence[OwnRule] = ()) -> None:
        self.players, self.rules = players, rules
        self.seats = {fold(name): seat for seat, name in enumerate(players)}


class Shape(ABC):
    wanted = "text"

    @abstractmethod
    def read(self, node: Node, key: str, names: Names) -> Any: ...

    def write(self, value: Any, names: Names) -> Any:
        return value

    def is_blank(self, node: Node, names: Names) -> bool:
        """Whether the file leaves the value out, as `title:` or `title: null` does."""
        return isinstance(node, Scalar) and node.is_null

    def text_of(self, node: Node, key: str) -> str:
        if not isinstance(node, Scalar):
            raise self.mismatch(node, key)
        return node.text.strip()

    def mismatch(self, node: Node, key: str) -> InputError:
        found = "a list" if isinstance(node, List) else "a map"
        if isinstance(node, Scalar):
            found = quoted(node.text) if node.text else "empty"
        return InputError(f"{quoted(key)} must be {self.wanted}, not {found}.", node.line)


class Text(Shape):
    def read(self, node: Node, key: str, names: Names) -> str:
        if isinstance(node, Scalar) and node.hashtag:
            raise InputError(
                f"{quoted(key)} would be cut short. {hashtag_hint(node.hashtag)}", node.line
            )
        try:
            # JSON spells an emoji as two halves.
            text = self.text_of(node, key).encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeError:
            raise InputError(f"{quoted(key)} holds half of a character.", node.line) from None
        if any(
            unicodedata.category(c) == "Cc" or c in "\ufffe\uffff" for c in set(text) - {"\n", "\t"}
        ):
            raise InputError(f"{quoted(key)} holds a control character.", node.line)
        return text

    def is_blank(self, node: Node, names: Names) -> bool:
        return isinstance(node, Scalar) and node.is_null and not node.hashtag


@dataclass
class Phrase(Text):
    """Text that an editor should take for nothing else."""

    pattern: str = "."  # found somewhere in it


class Name(Text):
    """The name of a player or a card."""

    wanted = "a name"

    def read(self, node: Node, key: str, names: Names) -> str:
        name = " ".join(super().read(node, key, names).split())
        if not name:
            raise self.mismatch(node, key)
        return name


class Label(Name):
    """An id, or a name that must be known already. A hashtag after it is taken as a comment."""

    def read(self, node: Node, key: str, names: Names) -> str:
        if isinstance(node, Scalar) and node.hashtag:
            node = Scalar(node.text, node.line)
        return super().read(node, key, names)


@dataclass
class Number(Shape):
    least: int
    most: int

    def __post_init__(self) -> None:
        self.wanted = f"a whole number from {self.least} to {self.most}"

    def read(self, node: Node, key: str, names: Names) -> int:
        text = fold(self.text_of(node, key)).replace("\u2212", "-")
        found = _WHOLE_NUMBER.fullmatch(text) if len(text) <= _LONGEST_NUMBER else None
        if not found:
            raise self.mismatch(node, key)
        number = int(found[1] + found[2])
        if number < 0 <= self.least:
            cause = f"{quoted(key)} is negative ({number}); it must be {self.wanted}."
            raise InputError(cause, node.line)
        if not self.least <= number <= self.most:
            raise self.mismatch(node, key)
        return number


class Truth(Shape):
    wanted = "true or false"

    def read(self, node: Node, key: str, names: Names) -> bool:
        text = self.text_of(node, key)
        if fold(text) not in _TRUTH:
            raise unknown(f"value of {quoted(key)}:", text, ("true", "false"), node.line)
        return _TRUTH[fold(text)]


class Word(Shape):
    wanted = "a word"

    def __init__(
        self, words: Iterable[str], spoken: Mapping[str, str] | None = None, what: str = ""
    ) -> None:
        self.words, self.what = tuple(words), what
        self.meant = {
            bare(said): word for said, word in (spoken or {}).items() if word in self.words
        }
        self.meant |= {bare(word): word for word in self.words}

    def read(self, node: Node, key: str, names: Names) -> str:
        text = self.text_of(node, key)
        if bare(text) not in self.meant:
            raise unknown(self.what or f"value of {quoted(key)}:", text, self.words, node.line)
        return self.meant[bare(text)]


class RuleId(Word):
    """One of the book's rules or, as `house.ID`, one of the table's own."""

    def read(self, node: Node, key: str, names: Names) -> str:
        own = {fold(rule.cited): rule.cited for rule in names.rules}
        exact = own.get(fold(self.text_of(node, key)))
        return exact or Word([*self.words, *own.values()], what=self.what).read(node, key, names)


class CallId(Label):
    def read(self, node: Node, key: str, names: Names) -> str:
        text, calls = super().read(node, key, names), [r for r in names.rules if r.kind == "call"]
        said = {fold(word): rule.id for rule in calls for word in (*rule.on, rule.cited)}
        if found := (said | {fold(rule.id): rule.id for rule in calls}).get(fold(text)):
            return found
        error = unknown("rule to call", text, [rule.id for rule in calls], node.line)
        error.cause += "" if calls else " This table has no rule with 'call'."
        raise error


class Player(Shape):
    wanted = "a player's name"

    def read(self, node: Node, key: str, names: Names) -> int:
        name = Label().read(node, key, names)
        if isinstance(node, Scalar) and node.hashtag:
            whole = f"{name} {node.hashtag}"  # as in "Ana #2"
            name = whole if fold(whole) in names.seats else name
        if fold(name) not in names.seats:
            raise unknown("player", name, names.players, node.line)
        return names.seats[fold(name)]

    def write(self, value: int, names: Names) -> str:
        return names.players[value]

    def is_blank(self, node: Node, names: Names) -> bool:
        return isinstance(node, Scalar) and node.is_null and fold(node.text) not in names.seats


@dataclass
class Maybe(Shape):
    shape: Shape

    def read(self, node: Node, key: str, names: Names) -> Any:
        return None if self._is_nothing(node, names) else self.shape.read(node, key, names)

    def _is_nothing(self, node: Node, names: Names) -> bool:
        if not isinstance(node, Scalar):
            return False
        if isinstance(self.shape, Text):
            return self.shape.is_blank(node, names)
        if isinstance(self.shape, Player) and fold(node.text) in names.seats:
            # With a player called Null, only YAML's own spelling means nobody.
            return node.plain and node.text == "null"
        return node.is_null or fold(node.text) in ("", "null", "none", "nobody")

    def write(self, value: Any, names: Names) -> Any:
        return None if value is None else self.shape.write(value, names)

    def is_blank(self, node: Node, names: Names) -> bool:
        return False


@dataclass
class ListOf(Shape):
    item: Shape
    or_one: bool = False  # editors, too, take one item without its brackets
    length: int | None = None
    wanted = "a list"

    def read(self, node: Node, key: str, names: Names) -> tuple[Any, ...]:
        if self.item.is_blank(node, names):
            return ()
        # People leave the brackets off a list of one.
        items = node.items if isinstance(node, List) else [node]
        if self.length not in (None, len(items)):
            raise InputError(f"{quoted(key)} must list {self.length}, not {len(items)}.", node.line)
        return tuple([self.item.read(item, key, names) for item in items])

    def write(self, value: Sequence[Any], names: Names) -> list[Any]:
        return [self.item.write(item, names) for item in value]


class SetOf(ListOf):
    def read(self, node: Node, key: str, names: Names) -> Any:
        items = super().read(node, key, names)
        if len(set(items)) < len(items):
            raise InputError(f"{quoted(key)} lists something twice.", node.line)
        return frozenset(items)

    def write(self, value: Any, names: Names) -> list[Any]:
        return super().write(sorted(value), names)


@dataclass
class ShortOrFull(Shape):
    """A list or a map, which may also be written short, as one number or text."""

    short: Shape
    full: Shape

    def read(self, node: Node, key: str, names: Names) -> Any:
        is_full = isinstance(node, List if isinstance(self.full, ListOf) else Map)
        return (self.full if is_full else self.short).read(node, key, names)

    def write(self, value: Any, names: Names) -> Any:
        return value if isinstance(value, int | str) else self.full.write(value, names)


@dataclass
class ByPlayer(Shape):
    value: Shape

    def read(self, node: Node, key: str, names: Names) -> dict[int, Any]:
        if isinstance(node, List):
            cause = f"{quoted(key)} goes by player, as in {{{names.players[0]}: …}}, not in a list."
            raise InputError(cause, node.line)
        if isinstance(node, Scalar):  # the same for everyone
            return dict.fromkeys(range(len(names.players)), self.value.read(node, key, names))
        values: dict[int, Any] = {}
        seen: dict[int, Scalar] = {}
        for name, value in node.entries:
            seat = Player().read(name, key, names)
            if seen.setdefault(seat, name) is not name:
                raise repeated(name, seen[seat])
            values[seat] = self.value.read(value, f"{key} of {name.text}", names)
        return values

    def write(self, value: Mapping[int, Any], names: Names) -> dict[str, Any]:
        return {names.players[seat]: self.value.write(item, names) for seat, item in value.items()}


@dataclass
class ByName(Shape):
    """A map whose keys are the file's own words."""

    value: Shape
    wanted = "a map of names and values"

    def read(self, node: Node, key: str, names: Names) -> dict[str, Any]:
        if not isinstance(node, Map):
            raise self.mismatch(node, key)
        shapes = {fold(Label().read(name, key, names)): self.value for name, _ in node.entries}
        return Keys(shapes, blanks=False).read(node, key, names)

    def write(self, value: Mapping[str, Any], names: Names) -> dict[str, Any]:
        return {name: self.value.write(item, names) for name, item in value.items()}


@dataclass
class Raw(Shape):
    """A part that is read later, once the game and the players are known."""

    shape: Shape | None = None  # what it will be read as

    def read(self, node: Node, key: str, names: Names) -> Node:
        return node

    def write(self, value: Any, names: Names) -> Any:
        return self.shape.write(value, names) if self.shape else value


class Keys(Shape):
    """A map with known keys. Reading gives just the keys that the file has."""

    wanted = "a map of keys and values"

    def __init__(
        self,
        shapes: Mapping[str, Shape],
        required: Iterable[str] = (),
        what: str = "key",
        *,
        blanks: bool = True,
    ) -> None:
        # A blank value counts as left out, except where that would switch a check off.
        self.blanks = blanks
        self.shapes, self.required, self.what = dict(shapes), tuple(required), what
        self.meant = {bare(key): key for key in shapes}

    @property
    def when_given(self) -> dict[str, Shape]:
        """Returns each key's shape when it has a value, for a form to ask for."""
        return {k: s.shape if isinstance(s, Maybe) else s for k, s in self.shapes.items()}

    def nodes(self, node: Node, key: str) -> dict[str, Node]:
        if not isinstance(node, Map):
            raise self.mismatch(node, key)
        seen: dict[str, Scalar] = {}
        found = {}
        for written, value in node.entries:
            name = self.meant.get(bare(written.text))
            if name is None:
                raise unknown_key(self.what, written, self.shapes)
            if seen.setdefault(name, written) is not written:
                raise repeated(written, seen[name])
            found[name] = value
        return found

    def read(self, node: Node, key: str, names: Names) -> dict[str, Any]:
        values = {
            name: self.shapes[name].read(value, name, names)
            for name, value in self.nodes(node, key).items()
            if not (self.blanks and self.shapes[name].is_blank(value, names))
        }
        for name in self.required:
            if name not in values:
                raise InputError(f"{quoted(key)} needs '{name}'.", node.line)
        return values

    def write(self, value: Mapping[str, Any], names: Names) -> dict[str, Any]:
        return {key: self.shapes[key].write(item, names) for key, item in value.items()}


def unknown_key(what: str, written: Scalar, valid: Iterable[str]) -> InputError:
    if ":" in written.text and not curly_hint(written.text):
        return InputError(f"{quoted(written.text)} needs a space after the colon.", written.line)
    error = unknown(what, written.text, valid, written.line)
    if written.text.endswith((".", "!", "?")):  # the rest of a sentence
        error.cause += " Put quotes round text that has a comma inside {…}."
    return error


def entry(node: Node | None, key: str) -> Node | None:
    """Returns a key's value, or None if the node is no map or lacks that key."""
    entries = node.entries if isinstance(node, Map) else ()
    return next((value for written, value in entries if bare(written.text) == key), None)


def items_in(node: Node, key: str) -> tuple[Node, ...]:
    """Returns a list's items, to be read one by one."""
    return ListOf(Raw()).read(node, key, Names())
