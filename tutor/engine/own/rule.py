"""An own rule, or one of a card's, as a file states it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from tutor.engine.words import fold

HOUSE = "house."  # before the id of an own rule or a written ruling, wherever it is cited
MOST_RULES, MOST_COMPARISONS, MOST_EFFECTS = 100, 20, 20

RuleKind = Literal["forbid", "waive", "set", "after", "call"]
ON_PLAY = "the card is played"  # what a card's own effects come after
COUNTER = "counters."  # before a counter's name, as something that each player has
FEWEST_PLAYERS, MOST_PLAYERS = "fewest_players", "most_players"  # numbers that a rule can set
_TEAMS = ("red", "blue", "green", "yellow")

# What a formula can be.
COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
ARITHMETIC = ("+", "-", "*", "/", "min", "max")
LOGIC = ("and", "or", "not")
# Each of these goes over the players, as `p`. A second part says which players count.
OVER_PLAYERS = ("any", "all", "count", "sum", "most", "fewest")
GROUPS = ("everyone", "others")  # an effect's `who` may be one of these


class Term(Struct, frozen=True, cache_hash=True):
    """A condition, a number, a player or a word: a whole formula, or any part of one."""

    kind: Literal["fact", "number", "word", "name", "label", "holding", "formula"]
    value: Any = ""  # the fact, the number, the text, what a player has, or the operator
    parts: tuple["Term", ...] = ()  # a formula's operands, or the player who has a holding

    def walk(self) -> Iterator["Term"]:
        """Yield this term and every part of it."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def is_a(self, *operators: str) -> bool:
        return self.kind == "formula" and self.value in operators

    def substituted(self, old: "Term", new: "Term") -> "Term":
        """Return the term with `new` for each `old`. An inner function keeps its own `p`."""
        if self == old:
            return new
        if old == COUNTED and self.is_a(*OVER_PLAYERS):
            return self
        return replace(self, parts=tuple(part.substituted(old, new) for part in self.parts))


BY, YOU, TARGET, PLAYER, COUNTED = (Term("fact", n) for n in ("by", "you", "target", "player", "p"))
EVERYONE, OTHERS = (Term("fact", group) for group in GROUPS)


def formula(operator: str, *parts: Term) -> Term:
    return Term("formula", operator, parts)


class OwnEffect(Struct, frozen=True):
    do: str
    fields: tuple[tuple[str, Term], ...] = ()
    when: tuple[Term, ...] = ()

    @property
    def is_for_a_group(self) -> bool:
        """Whether it happens to several players in turn, each of whom is then `player`."""
        return any(term.kind == "fact" and term.value in GROUPS for _, term in self.fields)


class OwnRule(Struct, frozen=True, cache_hash=True):
    id: str
    text: str
    kind: RuleKind
    on: tuple[str, ...]  # moves or moments; or the rule waived, the number set, or a call's label
    when: tuple[Term, ...] = ()
    each: bool = False
    effects: tuple[OwnEffect, ...] = ()
    to: Term | None = None  # what the number is set to
    offer: Literal["", "may", "must"] = ""  # whether a call is among the moves on offer
    card: str = ""  # the card that it belongs to. Its owner is `you`

    @property
    def cited(self) -> str:
        return HOUSE + self.id

    @property
    def family(self) -> str:
        """Rules that work only together share the part of their ids before a dot."""
        return self.id.partition(".")[0]

    def terms(self) -> Iterator[Term]:
        """Yield every term in it, at any depth."""
        tops = [*self.when, *([self.to] if self.to else [])]
        for effect in self.effects:
            tops += [*effect.when, *(term for _, term in effect.fields)]
        for term in tops:
            yield from term.walk()

    @property
    def reads(self) -> frozenset[str]:
        """Its facts, and what it asks of players."""
        return _values(self, "fact", "holding")

    @property
    def numbers(self) -> frozenset[int]:
        """The size of each number that it states."""
        return frozenset(abs(number) for number in _values(self, "number"))

    @property
    def ends_the_game(self) -> bool:
        return any(effect.do in ("end_game", "win") for effect in self.effects)

    @property
    def sets_the_table_size(self) -> bool:
        """Such a rule has a plain number, and no conditions."""
        return self.kind == "set" and self.on[0] in (FEWEST_PLAYERS, MOST_PLAYERS)

    def as_read_by(self, effect: OwnEffect) -> "OwnRule":
        """In an effect for several players, each of them is `player`."""
        return replace(self, each=True) if effect.is_for_a_group else self

    def substituted(self, old: Term, new: Term) -> "OwnRule":
        """Return the rule with `new` for each `old`."""

        def changed(terms: Iterable[Term]) -> tuple[Term, ...]:
            return tuple(term.substituted(old, new) for term in terms)

        effects = []
        for effect in self.effects:
            fields = tuple((key, term.substituted(old, new)) for key, term in effect.fields)
            effects.append(OwnEffect(effect.do, fields, changed(effect.when)))
        to = self.to and self.to.substituted(old, new)
        return replace(self, when=changed(self.when), effects=tuple(effects), to=to)


@lru_cache(maxsize=8 * MOST_RULES)
def _values(rule: OwnRule, *kinds: str) -> frozenset[Any]:
    return frozenset(term.value for term in rule.terms() if term.kind in kinds)


def quote(rules: Iterable[OwnRule], most: int = 3) -> str:
    """The texts of the first few rules, and how many others there are."""
    texts = list(dict.fromkeys(rule.text for rule in rules))
    others = [f"(And {len(texts) - most} more.)"] if len(texts) > most else []
    return " ".join([*texts[:most], *others])


def read_by(rules: Iterable[OwnRule]) -> frozenset[str]:
    return frozenset[str]().union(*(rule.reads for rule in rules))


def named_by(rules: Iterable[OwnRule]) -> list[str]:
    return list(dict.fromkeys(name for rule in rules for name in sorted(_values(rule, "name"))))


def roles_in(rules: Iterable[OwnRule]) -> list[str]:
    """The roles that these rules compare a player's with."""
    return list(dict.fromkeys(role for rule in rules for role in _roles(rule)))


def roles_to_offer(rules: Sequence[OwnRule]) -> list[str]:
    """Those that players may be given. Rules that only ask who shares one get teams' colours."""
    roles = {fold(role): role for role in roles_in(rules)}
    if len(roles) < 2 and compares_roles(rules):
        roles |= {team: team for team in _TEAMS}
    return list(roles.values())


def compares_roles(rules: Iterable[OwnRule]) -> bool:
    """Whether any of these asks if two players share a role."""
    pairs = (term.parts for rule in rules if "role" in rule.reads for term in rule.terms())
    return any(len(pair) == 2 and all(map(_is_a_role, pair)) for pair in pairs)


def _is_a_role(term: Term) -> bool:
    return (term.kind, term.value) == ("holding", "role")


@lru_cache(maxsize=2 * MOST_RULES)
def _roles(rule: OwnRule) -> list[str]:
    roles = []
    for term in rule.terms() if "role" in rule.reads else ():
        if any(map(_is_a_role, term.parts)):
            roles += [part.value for part in term.parts if part.kind == "label"]
    return roles


def cards_named_by(rule: OwnRule) -> list[str]:
    compared = (part for term in rule.terms() if term.is_a("=", "!=") for part in term.parts)
    labels = dict.fromkeys(term.value for term in compared if term.kind == "label")
    return [label for label in labels if label not in _roles(rule)]


def counters_in(rules: Iterable[OwnRule]) -> list[str]:
    """The counters that these rules keep or read."""
    counters = set()
    for rule in rules:
        counters |= {name.removeprefix(COUNTER) for name in rule.reads if name.startswith(COUNTER)}
        counters |= {t.value for e in rule.effects for key, t in e.fields if key == "counter"}
    return sorted(counters)
