"""The facts that rules can read because they are fields of a game's position or moves."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial
from operator import attrgetter
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec.structs import fields

from tutor.engine.action import Action
from tutor.engine.fields import NamesPlayer, Value
from tutor.engine.own.language import HAS, Holding, Language, RuleFact, Sort
from tutor.engine.words import label_of

Look = Callable[[Any, Any], Value]
_PLAIN: dict[object, Sort] = {int: "number", bool: "truth", str: "label"}
_NOUNS: dict[Sort | None, str] = {"player": " player", "number": " count"}
_ENGINES = ("state", "winners", "counters")  # in every view, and no use to a rule as they are


def with_every_field(
    language: Language,
    view: type[Value],
    look: Look,
    actions: Iterable[Action],
    renamed: Collection[str] = (),
) -> Language:
    """Add a fact for each field that has none. The `renamed` have one under another name."""
    facts, holdings, triggers = dict(language.facts), dict(language.holdings), {}
    for path, hint in _fields_of(view):
        if path not in (*_ENGINES, *renamed, *facts, *holdings):
            read = _of_the_view(look, path)
            if holding := _holding(path, hint, read):
                holdings[path] = holding
            elif fact := _fact(f"the “{_words(path)}”{_NOUNS.get(_sort(hint), '')}", hint):
                facts[path] = replace(fact, read=partial(_now, read))
    for action in actions:
        if trigger := language.triggers.get(action.move.word()):
            own, defaults, hints = dict(trigger.facts), {}, _hints_of(action.move)
            for field in fields(action.move):
                name = f"move.{field.encode_name}"
                fact = _fact(f"the move's “{_words(field.encode_name)}”", hints[field.name])
                if fact and field.name != "by" and facts.setdefault(name, fact).sort == fact.sort:
                    own[name] = field.name
                    defaults[name] = None if field.required else field.default
            triggers[action.move.word()] = replace(trigger, facts=own, defaults=defaults)
    return replace(
        language, facts=facts, holdings=holdings, triggers={**language.triggers, **triggers}
    )


def _hints_of(kind: type[Value]) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _fields_of(kind: type[Value], prefix: str = "") -> Iterator[tuple[str, Any]]:
    hints = _hints_of(kind)
    for name in kind.__struct_fields__:
        if isinstance(hints[name], type) and issubclass(hints[name], Value):
            yield from _fields_of(hints[name], f"{prefix}{name}.")
        else:
            yield prefix + name, hints[name]


def _of_the_view(look: Look, path: str) -> Callable[[Any, Any], Any]:
    field = attrgetter(path)
    return lambda t, p: field(look(t, p))


def _now(read: Callable[[Any, Any], Any], table: Any, position: Any, before: Any) -> Any:
    return read(table, position)


def _words(path: str) -> str:
    return label_of(path.replace(".", " ")).lower()


def _sort(hint: Any) -> Sort | None:
    origin, inner = get_origin(hint), [arg for arg in get_args(hint) if arg is not NoneType]
    if origin is Annotated:
        return "player" if inner[1] is NamesPlayer else _sort(inner[0])
    if origin in (Union, UnionType):
        return _sort(inner[0]) if len(inner) == 1 else None
    return "label" if origin is Literal else _PLAIN.get(hint)


def _fact(words: str, hint: Any) -> RuleFact | None:
    sort = _sort(hint)
    return sort and RuleFact(words, sort, exact=True, derived=True)


def _holding(path: str, hint: Any, read: Callable[[Any, Any], Any]) -> Holding | None:
    """For a map by player, or a list of players."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is dict and (sort := _sort(inner[1])):
        words = f"“{_words(path)}”" if sort == "truth" else _words(path)
        return Holding(words, lambda t, p, seat: read(t, p)[seat], sort, verb=HAS)
    if origin in (tuple, frozenset) and _sort(inner[0]) == "player":
        words = f"among “{_words(path)}”"
        return Holding(words, lambda t, p, seat: seat in read(t, p), "truth")
    return None
