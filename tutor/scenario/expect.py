"""What a scenario expects of a verdict and a position, and where it was wrong."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, get_args

from tutor.engine.explain import Basis
from tutor.engine.ruleset import Ruleset
from tutor.engine.words import fold, listed
from tutor.files import records
from tutor.files.shapes import Keys, ListOf, Names, RuleId, Shape, Truth, Word, bare
from tutor.files.tree import Node
from tutor.play.position import NamedPosition
from tutor.play.verdict import Verdict


class Problem(NamedTuple):
    expected: str
    found: str

    def __str__(self) -> str:
        return f"expected {self.expected}, but {self.found}"


class Illegal(Shape):
    """`true`, or the id of a rule that the refusal must cite."""

    wanted = "a rule id or true"

    def __init__(self, ruleset: Ruleset) -> None:
        self.rule = RuleId([*ruleset.rulebook.rules, "true"], what="rule id")

    def read(self, node: Node, key: str, names: Names) -> str | bool:
        is_truth = bare(self.text_of(node, key)) in ("true", "false", "yes", "no")
        return (Truth() if is_truth else self.rule).read(node, key, names)


def step_expectations(ruleset: Ruleset) -> Keys:
    of_the_verdict: dict[str, Shape] = {
        "illegal": Illegal(ruleset),
        "cites": ListOf(RuleId(ruleset.rulebook.rules, what="rule id"), or_one=True),
        "ruling": ListOf(Word(ruleset.rulebook.rulings, what="ruling id"), or_one=True),
        "basis": Word(get_args(Basis)),
    }
    return Keys(of_the_verdict | records.expected(ruleset).shapes, blanks=False)


def verdict_problems(verdict: Verdict, expect: Mapping[str, Any]) -> Iterator[Problem]:
    illegal = expect.get("illegal", False)
    if verdict.legal == bool(illegal):
        wanted = {False: "legal", True: "illegal"}.get(illegal, f"illegal ({illegal})")
        yield Problem(f"this move to be {wanted}", "it is legal" if verdict else "it is illegal")
        return
    rules = (*([illegal] if isinstance(illegal, str) else []), *expect.get("cites", ()))
    for rule in rules:
        if rule not in verdict.rules:
            yield Problem(f"the verdict to cite {rule}", f"it cites {listed(verdict.rules)}")
    for ruling in expect.get("ruling", ()):
        rulings = [one.id for one in verdict.rulings]
        if ruling not in rulings:
            found = listed(rulings) or "none"
            yield Problem(f"it to rest on the ruling {ruling}", f"it rests on {found}")
    if "basis" in expect and expect["basis"] != verdict.basis:
        yield Problem(f"the basis {expect['basis']}", f"it is {verdict.basis}")


def position_problems(position: NamedPosition, expect: Mapping[str, Any]) -> Iterator[Problem]:
    table = position.engine_table
    keys, names = records.expected(table.ruleset), Names(table.players)
    own = {key: value for key, value in expect.items() if key in keys.shapes}
    secrets = keys.write(table.ruleset.secrets(position.engine_position), names) if own else {}
    for key, wanted in keys.write(own, names).items():
        actual = secrets[key] if key in secrets else position[key]
        for what, expected, found in _pairs(key, wanted, actual):
            ordered = key in table.ruleset.ordered
            if _comparable(expected, ordered) != _comparable(found, ordered):
                yield Problem(f"{what} to be {_shown(expected)}", f"it is {_shown(found)}")


def _pairs(what: str, wanted: Any, found: Any) -> Iterator[tuple[str, Any, Any]]:
    """Each value that is expected, with the one that was found. A map compares what it names."""
    if not isinstance(wanted, dict):
        yield what, wanted, found
        return
    for key, inner in wanted.items():
        name = key if what == "counters" else f"{what} of {key}"
        yield from _pairs(name, inner, found.get(key) if found else None)


def _comparable(value: Any, ordered: bool) -> Any:
    if isinstance(value, list):
        return value if ordered else sorted(value, key=str)
    return fold(value) if isinstance(value, str) else value


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(str, value))}]"
    return value if isinstance(value, str) else json.dumps(value)
