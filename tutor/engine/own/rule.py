"""An own rule, as a file states it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct

HOUSE = "house."  # before the id of an own rule or a written ruling, wherever it is cited
MOST_RULES, MOST_COMPARISONS, MOST_EFFECTS = 100, 20, 20

RuleKind = Literal["forbid", "waive", "after", "call"]
Operator = Literal["=", "!=", "<", "<=", ">", ">="]


class Term(Struct, frozen=True):
    """One side of a comparison, or one field of an effect."""

    kind: Literal["fact", "number", "word", "name"]
    value: str = ""  # a number has only its `plus`
    of: str = ""  # what that player has, as in `by.score`
    plus: int = 0


class Comparison(Struct, frozen=True, cache_hash=True):
    left: Term
    operator: Operator
    right: Term


class OwnEffect(Struct, frozen=True):
    do: str
    fields: tuple[tuple[str, Term], ...] = ()


class OwnRule(Struct, frozen=True, cache_hash=True):
    id: str
    text: str
    kind: RuleKind
    on: tuple[str, ...]  # moves or moments; or the rule that is waived; or a call's label
    when: tuple[Comparison, ...] = ()
    each: bool = False
    effects: tuple[OwnEffect, ...] = ()

    @property
    def cited(self) -> str:
        return HOUSE + self.id

    def terms(self) -> Iterator[Term]:
        for comparison in self.when:
            yield from (comparison.left, comparison.right)
        for effect in self.effects:
            yield from (term for _, term in effect.fields)

    @property
    def reads(self) -> frozenset[str]:
        """Its facts, and what it asks of players."""
        return _reads(self)

    @property
    def ends_the_game(self) -> bool:
        return any(effect.do == "end_game" for effect in self.effects)


@lru_cache(maxsize=2 * MOST_RULES)
def _reads(rule: OwnRule) -> frozenset[str]:
    facts = {term.value for term in rule.terms() if term.kind == "fact"}
    return frozenset(facts | {term.of for term in rule.terms() if term.of})


def quote(rules: Iterable[OwnRule], most: int = 3) -> str:
    """The texts of the first few rules, and how many others there are."""
    texts = list(dict.fromkeys(rule.text for rule in rules))
    others = [f"(And {len(texts) - most} more.)"] if len(texts) > most else []
    return " ".join([*texts[:most], *others])


def read_by(rules: Iterable[OwnRule]) -> frozenset[str]:
    return frozenset[str]().union(*(rule.reads for rule in rules))


def named_by(rules: Iterable[OwnRule]) -> list[str]:
    return list(dict.fromkeys(name for rule in rules for name in _names(rule)))


@lru_cache(maxsize=2 * MOST_RULES)
def _names(rule: OwnRule) -> tuple[str, ...]:
    return tuple(term.value for term in rule.terms() if term.kind == "name")
