"""Shapes derived from the games' own types, so that a field is declared in one place."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec.structs import fields

from tutor.engine.fields import UNKNOWN, Between, Deed, Move, NamesCall, NamesPlayer, Value
from tutor.engine.ruleset import Ruleset
from tutor.files import shapes as s
from tutor.files.errors import InputError, quoted
from tutor.files.shapes import Keys, Names, Shape
from tutor.files.tree import Map, Node, Scalar

_PLAIN: dict[object, Shape] = {str: s.Text(), bool: s.Truth(), int: s.Number(-(10**9), 10**9)}
_MARKED: dict[object, Shape] = {NamesPlayer: s.Player(), NamesCall: s.CallId()}


class RecordShape(Shape):
    """A map that becomes one of a game's values."""

    wanted = Keys.wanted

    def __init__(
        self,
        kind: type[Value],
        ruleset: Ruleset,
        what: str = "key",
        given: Mapping[str, Shape] | None = None,
    ) -> None:
        """`given` has the shapes of any fields that cannot be derived."""
        hints = get_type_hints(kind, include_extras=True)
        self.kind = kind
        self.fields = {field.encode_name: field for field in fields(kind)}
        self.keys = Keys(
            {
                key: (given or {}).get(key) or _shape(hints[field.name], ruleset)
                for key, field in self.fields.items()
            },
            [key for key, field in self.fields.items() if field.required],
            what,
        )

    def read(self, node: Node, key: str, names: Names) -> Any:
        found = self.keys.read(node, key, names)
        value = self.kind(**{self.fields[name].name: item for name, item in found.items()})
        if problem := value.problem():
            raise InputError(f"{problem}.", node.line)
        return value

    def write(self, value: Value, names: Names) -> dict[str, Any]:
        """Returns only the fields that are known, and differ from their defaults."""
        values = {key: getattr(value, field.name) for key, field in self.fields.items()}
        known = {k: v for k, v in values.items() if v is not UNKNOWN}
        changed = {k: v for k, v in known.items() if v not in (self.fields[k].default, {})}
        return self.keys.write(changed, names)


class PartialRecord(RecordShape):
    """Part of a position: written whole, and read as far as a file names it."""

    def __init__(self, kind: type[Value], ruleset: Ruleset) -> None:
        super().__init__(kind, ruleset)
        self.keys = Keys(self.keys.shapes, blanks=False)

    def read(self, node: Node, key: str, names: Names) -> Any:
        return self.keys.read(node, key, names)

    def write(self, value: Value | Mapping[str, Any], names: Names) -> dict[str, Any]:
        if isinstance(value, Value):
            value = {key: getattr(value, field.name) for key, field in self.fields.items()}
        return self.keys.write(value, names)


class Deeds(Shape):
    """One of several records, chosen by `do`. `extra` keys may stand beside its own."""

    wanted = "a map such as {by: …, do: …}"

    def __init__(
        self,
        kinds: Sequence[type[Deed]],
        ruleset: Ruleset,
        what: str,
        extra: Mapping[str, Shape] | None = None,
    ) -> None:
        self.what, self.extra = what, Keys(extra or {})
        self.records = {kind.word(): record(kind, ruleset) for kind in kinds}
        spoken = {said: kind.word() for kind in kinds for said in kind.spoken}
        self.word = s.Word(self.records, spoken, what)
        self.keys: dict[str, Keys] = {}
        for word, own in self.records.items():
            beside = {k: v for k, v in self.extra.shapes.items() if k not in own.fields}
            shapes = {"do": s.Raw(), **own.keys.shapes, **beside}
            self.keys[word] = Keys(shapes, own.keys.required, f"key for '{word}':")
        self.all_shapes = {k: v for keys in self.keys.values() for k, v in keys.shapes.items()}

    def read(self, node: Node, key: str, names: Names) -> Any:
        return self.split(node, key, names)[0]

    def split(self, node: Node, key: str, names: Names) -> tuple[Any, Map]:
        """Returns the record, and the extra keys beside it, unread."""
        if not isinstance(node, Map):
            raise InputError(f"each of {quoted(key)} must be {self.wanted}.", node.line)
        do = s.entry(node, "do")
        if do is None:
            # A misspelt `do` is better reported as that than as missing.
            Keys(self.all_shapes).nodes(node, key)
            raise InputError(f"'do' is missing: which {self.what} is this?", node.line)
        word = self.word.read(do, "do", names)
        shape, found = self.records[word], self.keys[word].nodes(node, word)
        del found["do"]
        own = [(Scalar(k), v) for k, v in found.items() if k in shape.fields]
        beside = [(Scalar(k), v) for k, v in found.items() if k not in shape.fields]
        return shape.read(Map(own, node.line), word, names), Map(beside, node.line)

    def write(self, value: Deed, names: Names) -> dict[str, Any]:
        written = self.records[value.word()].write(value, names)
        by = {"by": written.pop("by")} if "by" in written else {}
        return {**by, "do": value.word(), **written}


class AnyMove(Shape):
    """A move inside a move. Looked up late, because the shape of moves includes it."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset

    def read(self, node: Node, key: str, names: Names) -> Any:
        return moves(self.ruleset).read(node, key, names)

    def write(self, value: Move, names: Names) -> Any:
        return moves(self.ruleset).write(value, names)


@cache
def moves(ruleset: Ruleset) -> Deeds:
    return Deeds([action.move for action in ruleset.actions], ruleset, "move")


record: Callable[..., RecordShape] = cache(RecordShape)


@cache
def view(ruleset: Ruleset) -> PartialRecord:
    return PartialRecord(ruleset.view, ruleset)


@cache
def expected(ruleset: Ruleset) -> Keys:
    """What a scenario may expect of a position: the view, and any fields that it leaves out."""
    secrets = ruleset.hidden | ruleset.private
    given = record(ruleset.given, ruleset).keys.shapes
    unseen = {key: shape for key, shape in given.items() if key in secrets}
    return Keys(view(ruleset).keys.shapes | unseen, blanks=False)


def _shape(hint: Any, ruleset: Ruleset) -> Shape:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        mark = args[1]
        if isinstance(mark, Between):
            return s.Number(mark.least, mark.most)
        return _MARKED.get(mark, s.Name())
    if origin in (Union, UnionType):
        return _either(args, ruleset)
    if origin is Literal and all(isinstance(arg, str) for arg in args):
        phases = {name: word for word, name in ruleset.phases.items()}
        return s.Word(args, {**phases, **ruleset.spoken})
    if origin is tuple and len({*args} - {...}) == 1:
        return s.ListOf(_shape(args[0], ruleset), length=None if ... in args else len(args))
    if origin is frozenset:
        return s.SetOf(_shape(args[0], ruleset))
    if origin is dict:
        return (s.ByName if args[0] is str else s.ByPlayer)(_shape(args[1], ruleset))
    if hint is Move:
        return AnyMove(ruleset)
    if isinstance(hint, type) and issubclass(hint, Value):
        return PartialRecord(hint, ruleset)
    if hint not in _PLAIN:
        raise TypeError(f"no file can spell a field of the type {hint}")
    return _PLAIN[hint]


def _either(args: tuple[Any, ...], ruleset: Ruleset) -> Shape:
    if NoneType in args:
        return s.Maybe(_either(tuple(arg for arg in args if arg is not NoneType), ruleset))
    if len(args) == 1:
        return _shape(args[0], ruleset)
    if isinstance(args[0], type) and issubclass(args[0], Deed):
        return Deeds(args, ruleset, "effect")
    return s.ShortOrFull(*(_shape(arg, ruleset) for arg in args))
