"""What a game lets own rules speak of, and the words for each such thing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tutor.engine.action import Check, Run
from tutor.engine.clause import Event
from tutor.engine.graph import Edge
from tutor.engine.own.rule import OwnRule, Term

Sort = Literal["player", "number", "word"]
TIMES = ("times_this_round", "times_this_game")


@dataclass(frozen=True)
class RuleFact:
    words: str
    sort: Sort
    # (table, position, the position before the move). Without it, only some triggers give it.
    read: Callable[[Any, Any, Any], Any] | None = None
    values: Mapping[str, str] = field(default_factory=dict)  # a word's, each with its label
    asks: str = ""  # the move whose legality it depends on, and so cannot decide
    hidden: bool = False  # no picture of the table shows it


@dataclass(frozen=True)
class Holding:
    """A number that each player has."""

    words: str
    read: Callable[[Any, int], int]  # (position, seat)
    shown_as: str = ""  # the public position's field for it, if that has another name


@dataclass(frozen=True, eq=False)
class Trigger:
    """A move or a moment."""

    noun: str  # follows "after"
    verb: str = ""  # follows "nobody may"; a moment has none
    rules: str = ""  # the book's, which a rule about it bears on
    facts: Mapping[str, str] = field(default_factory=dict)  # each with the move's field for it
    words: Mapping[str, str] = field(default_factory=dict)  # better ones for those facts
    edges: tuple[tuple[str, str], ...] = ()  # where a moment falls in the phase graph
    # (before, after, events), for a moment that ends a move. For any other, the game calls
    # `Table.moment`.
    happened: Callable[[Any, Any, Sequence[Event]], object] | None = None


@dataclass(frozen=True)
class EffectKind:
    label: str
    words: str  # "{who} gains {count}"
    apply: Callable[[Any, Any, Run, Mapping[str, int]], Any]  # (table, position, run, its fields)
    fields: tuple[str, ...] = ()  # "who" and "from" are players, and any other is a number
    unit: str = ""  # what `count` counts
    rules: str = ""  # the book's, which it bears on


@dataclass(frozen=True)
class Waiver:
    words: str  # what a table that waives the rule allows
    moves: tuple[str, ...]
    checks: tuple[Check, ...]
    edges: tuple[Edge, ...] = ()  # that the phase graph then needs


@dataclass(frozen=True, kw_only=True, eq=False)
class Language:
    facts: Mapping[str, RuleFact]
    holdings: Mapping[str, Holding]
    triggers: Mapping[str, Trigger]
    effects: Mapping[str, EffectKind]
    waivers: Mapping[str, Waiver] = field(default_factory=dict)
    # (table, position, run), after a rule's effects: they may have won the game, for instance.
    settle: Callable[[Any, Any, Run], Any] = lambda table, position, run: position

    def triggers_of(self, rule: OwnRule) -> dict[str, Trigger]:
        if rule.kind == "call":
            return {rule.cited: _CALL}
        words = self.waivers[rule.on[0]].moves if rule.kind == "waive" else rule.on
        return {word: self.triggers[word] for word in words}

    def lacking(self, rule: OwnRule, name: str) -> str | None:
        """What a rule is on that does not have this fact."""
        fact = self.facts[name]
        for word, trigger in self.triggers_of(rule).items():
            if name == "player":
                has = rule.each
            elif name in TIMES:
                has = bool(trigger.verb)
            elif fact.asks == word:
                has = rule.kind == "after"
            else:
                has = name in trigger.facts or fact.read is not None
            if not has:
                return "call" if rule.kind == "call" else word
        return None

    def sort_of(self, term: Term) -> Sort:
        if term.of or term.kind == "number":
            return "number"
        if term.kind == "fact":
            return self.facts[term.value].sort
        return "word" if term.kind == "word" else "player"

    def bears_on(self, rule: OwnRule) -> list[str]:
        """The book's rules that no longer tell the whole story."""
        if rule.kind == "waive":
            return list(rule.on)
        found = [one for t in self.triggers_of(rule).values() for one in t.rules.split()]
        found += [one for effect in rule.effects for one in self.effects[effect.do].rules.split()]
        return list(dict.fromkeys(found))


_CALL = Trigger("the call", "call", facts={"by": "by", "target": "target"})


def by_a_player(verb: str, noun: str, rules: str, **facts: str) -> Trigger:
    return Trigger(noun, verb, rules, {"by": "by", **facts})


def common_facts(phases: Mapping[str, str]) -> dict[str, RuleFact]:
    return {
        "by": RuleFact("the player", "player"),
        "target": RuleFact("the target", "player"),
        "player": RuleFact("that player", "player"),
        "round": RuleFact("the round", "number", lambda t, p, before: p.round),
        "players": RuleFact("the number of players", "number", lambda t, p, before: len(t.seats)),
        TIMES[0]: RuleFact(
            "the number of times the player has already done that this round", "number", hidden=True
        ),
        TIMES[1]: RuleFact(
            "the number of times the player has already done that this game", "number", hidden=True
        ),
        "phase": RuleFact("the phase", "word", lambda t, p, before: p.phase, phases),
    }
