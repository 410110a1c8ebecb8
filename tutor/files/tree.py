"""YAML or JSON as a tree of text with line numbers.

Nothing is given a type here: what `No` or `007` means depends on where it stands.
"""

import pickle
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.rule import MOST_COMPARISONS, MOST_EFFECTS, MOST_RULES
from tutor.engine.words import fold
from tutor.files.curly_quotes import CurlyScanner, unquoted
from tutor.files.errors import InputError, curly_hint, hashtag_hint, quoted
from tutor.spec import rulesets

MAX_DEPTH = 20
MAX_ALIASED = 1_000_000  # characters that aliases may add

_MOST = {
    "rules": (MOST_RULES, "rules"),
    "when": (MOST_COMPARISONS, "comparisons in one rule"),
    "effects": (MOST_EFFECTS, "effects in one rule"),
}
_OVER_THE_LIMIT = re.compile(r"\s*\+?0*[1-9][0-9]{3,}\s*")
_INNER_TAB = re.compile(r"(?<=[^\t\n])\t+")
_HASHTAG = re.compile(r"(?: *\n(?P<indent> +)| +)(?P<hashtag>#\w.*)")
_LEADING_HASHTAG = re.compile(r" *: +(?P<hashtag>#\w.*)")
_HIDDEN_BRACKET = re.compile(r" (#\w[^#]*[\]}])")
CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_STANDARD_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|map|seq|merge)|!")


@dataclass(frozen=True, slots=True)
class Scalar:
    text: str
    line: int | None = None
    plain: bool = False  # written without quotes
    hashtag: str = ""  # a comment after it, such as "#nofilter", that may be the rest of the text

    @property
    def is_null(self) -> bool:
        return self.plain and self.text.lower() in ("", "~", "null")


@dataclass(frozen=True, slots=True)
class List:
    items: list["Node"]
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Map:
    entries: list[tuple[Scalar, "Node"]]
    line: int | None = None


Node = Scalar | List | Map


# In a static site, where YAML is slowest, the tutor's own files come parsed: pickled.
PARSED = Path(__file__).with_name("parsed")


def parsed_file(text: str) -> Path:
    return PARSED / sha256(text.encode("utf-8", "surrogatepass")).hexdigest()


def parse(text: str) -> Node:
    if PARSED.is_dir() and (ready := parsed_file(text)).exists():
        tree: Node = pickle.loads(ready.read_bytes())
        return tree
    # Editors and web pages leave these where YAML wants a space.
    text = _INNER_TAB.sub(" ", text.replace("\xa0", " "))
    text = CODE_FENCE.sub("", text)  # pasted from a chat or a README
    documents = list(_Composer(text).documents())
    documents = [node for node in documents if not (isinstance(node, Scalar) and node.is_null)]
    if not documents:
        raise InputError("the file is empty.", 1)
    if len(documents) > 1:
        raise InputError("a second document starts here; use one file each.", documents[1].line)
    return documents[0]


def from_python(value: object, depth: int = 0) -> Node:
    """The same tree for values given in code, so that they are read the same way."""
    if depth > MAX_DEPTH:
        raise InputError(f"nested more than {MAX_DEPTH} levels deep.")
    if value is None:
        return Scalar("null", plain=True)
    if isinstance(value, Mapping):
        return Map([(Scalar(str(k)), from_python(v, depth + 1)) for k, v in value.items()])
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | PathLike):
        return List([from_python(item, depth + 1) for item in value])
    return Scalar(str(value))


def _events(text: str) -> Iterator[Any]:
    yaml = YAML(typ="safe", pure=True)
    yaml.Scanner = CurlyScanner
    try:
        yield from yaml.parse(text)
    except MarkedYAMLError as error:
        raise _syntax_error(error, text) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"character U+{error.character:04X} is not text.", line) from None
    except (AssertionError, ValueError, OverflowError) as error:
        # ruamel.yaml raises these, with no place, for a bad %YAML line or \U escape.
        raise InputError(f"this is not valid YAML or JSON: {error}.") from None


def _syntax_error(error: MarkedYAMLError, text: str) -> InputError:
    line = (error.problem_mark or error.context_mark).line + 1
    problem = str(error.problem)
    if "'\\t'" in problem:
        return InputError("a tab is used to indent. YAML needs spaces.", line)
    cause = f"this is not valid YAML or JSON: {problem}"
    if error.context and error.context_mark and error.context_mark.line + 1 != line:
        start = error.context_mark.line
        # Inside brackets, a hashtag hides the closing one.
        if hidden := _HIDDEN_BRACKET.search("".join(text.splitlines()[start : start + 1])):
            return InputError(f"a bracket is not closed. {hashtag_hint(hidden[1])}", start + 1)
        cause += f" ({error.context} that starts on line {start + 1})"
    return InputError(f"{cause}.{curly_hint(''.join(text.splitlines()[line - 1 : line]))}", line)


class _Composer:
    """Builds the tree, and stops at a limit as soon as the parser reaches it."""

    def __init__(self, text: str) -> None:
        self.text, self.stream = text, _events(text)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.size = 0
        self.aliased = 0

    def documents(self) -> Iterator[Node]:
        for event in self.stream:
            if isinstance(event, events.DocumentStartEvent):
                yield self.node(next(self.stream), ())

    def node(self, event: Any, keys: tuple[str, ...], key: Any = None) -> Node:
        """`key` is the event of its key, if it has one."""
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            return self.alias(event.anchor, line)
        if len(keys) > MAX_DEPTH:
            raise InputError(f"nested too deep: more than {MAX_DEPTH} levels.", line)
        if event.tag and not _STANDARD_TAG.fullmatch(str(event.tag)):
            cause = f"YAML tags such as {quoted(str(event.tag))} are not read."
            raise InputError(f"{cause} Put quotes round text that starts with '!'.", line)
        before = self.size
        self.size += 1
        node: Node
        if isinstance(event, events.ScalarEvent):
            self.size += len(event.value)
            text = event.value if event.style else unquoted(event.value)
            plain = not event.style and text == event.value
            node = Scalar(text, line, plain, self.hashtag_at(event, key) if plain else "")
            _refuse_huge_count(node, keys)
        elif isinstance(event, events.SequenceStartEvent):
            node = List([], line)
            for item in self.children():
                node.items.append(self.node(item, (*keys, "-")))
                if keys[:1] == ("rules",):
                    refuse_too_many(keys[-1], len(node.items), line)
        else:
            node = self.mapping(line, keys)
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - before
        return node

    def hashtag_at(self, event: Any, key: Any) -> str:
        """One where the text would start, after it, or on a next line that is indented as more."""
        if key and (found := _LEADING_HASHTAG.match(self.text, key.end_mark.index)):
            return found["hashtag"].rstrip()
        found = _HASHTAG.match(self.text, event.end_mark.index) if event.value else None
        if found and found["indent"] and not (key and len(found["indent"]) > key.start_mark.column):
            return ""
        return found["hashtag"].rstrip() if found else ""

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            yield event

    def alias(self, name: str, line: int) -> Node:
        if name not in self.anchors:
            cause = f"the alias {quoted('*' + name)} has no anchor before it."
            raise InputError(f"{cause} Put quotes round text that starts with '*'.", line)
        node, size = self.anchors[name]
        self.size += size
        self.aliased += size
        if self.aliased > MAX_ALIASED:
            raise InputError("aliases expand the file past the limit of 1 MB.", line)
        return node

    def mapping(self, line: int, keys: tuple[str, ...]) -> Map:
        entries: dict[str, tuple[Scalar, Node]] = {}
        merged: list[tuple[Scalar, Node]] = []
        for event in self.children():
            key = self.node(event, (*keys, "?"))
            if not isinstance(key, Scalar):
                raise InputError("a key must be a word or a name, not a list or a map.", key.line)
            if (name := fold(key.text)) in entries:
                raise repeated(key, entries[name][0])
            value = self.node(next(self.stream), (*keys, name), event)
            if key.plain and key.text == "<<":
                merged += _merged(value)
            else:
                entries[name] = key, value
        for key, value in merged:
            entries.setdefault(fold(key.text), (key, value))
        return Map(list(entries.values()), line)


def repeated(key: Scalar, first: Scalar) -> InputError:
    where = f" (first on line {first.line})" if first.line else ""
    return InputError(f"repeated key {quoted(key.text)}{where}.", key.line)


def _merged(value: Node) -> Iterator[tuple[Scalar, Node]]:
    for source in value.items if isinstance(value, List) else [value]:
        if not isinstance(source, Map):
            raise InputError("'<<' merges maps, and this is not one.", source.line)
        yield from source.entries


def refuse_too_many(key: str, items: int, line: int | None) -> None:
    """For the lists of a table's own rules."""
    most, what = _MOST.get(key, (items, ""))
    if items > most:
        raise InputError(f"'{key}' is too long: the limit is {most} {what}.", line)


def _refuse_huge_count(node: Scalar, keys: tuple[str, ...]) -> None:
    """The typed reader would refuse it too, but only after the whole file was parsed."""
    if (
        not _OVER_THE_LIMIT.fullmatch(node.text)
        or "expect" in keys
        or keys[-1:] in (("-",), ("?",))
    ):
        return
    by_player = keys[:1] == ("given",) and len(keys) == 3
    counts = {key for ruleset in rulesets() for key in ruleset.counts}
    if keys and (key := keys[1] if by_player else keys[-1]) in counts:
        number = quoted(node.text)
        raise InputError(f"'{key}' is {number}, over the limit of {MAX_COUNT}.", node.line)
