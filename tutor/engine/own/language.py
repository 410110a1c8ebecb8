"""What a game lets own rules speak of, and the words for each such thing."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from tutor.engine.action import Check, Run
from tutor.engine.clause import Event, Note, Objection
from tutor.engine.graph import Edge
from tutor.engine.own import memory
from tutor.engine.own.rule import ARITHMETIC, COUNTER, GROUPS, ON_PLAY, OwnRule, Term

# A word is one of a fixed few, such as a phase. A label is any text, such as a role or a card.
Sort = Literal["player", "number", "word", "label", "truth"]
TIMES = ("times_this_round", "times_this_game")
ANY_CALL = "call"


class Verb(NamedTuple):
    """Its forms. Those for many also follow "you" and "they"."""

    one: str
    many: str
    one_not: str
    many_not: str


IS = Verb("is", "are", "is not", "are not")
WAS = Verb("was", "were", "was not", "were not")
COULD = Verb("could", "could", "could not", "could not")
HAS = Verb("has", "have", "does not have", "do not have")
HAS_DONE = Verb("has", "have", "has not", "have not")


class Predicate(NamedTuple):
    """What a sentence says of its subject."""

    verb: Verb
    rest: str

    def said(self, *, plural: bool = False, denied: bool = False) -> str:
        verb = self.verb
        one, many = (verb.one_not, verb.many_not) if denied else (verb.one, verb.many)
        return f"{many if plural else one} {self.rest}"


class Unit(NamedTuple):
    """What a number counts, and where those things are."""

    one: str
    many: str
    where: str = ""


@dataclass(frozen=True)
class RuleFact:
    words: str
    sort: Sort
    # (table, position, the position before the move). Without it, only some triggers give it.
    read: Callable[[Any, Any, Any], Any] | None = None
    values: Mapping[str, str] = field(default_factory=dict)  # a word's, each with its label
    asks: str = ""  # the move whose legality it depends on, and so cannot decide
    hidden: bool = False  # no picture of the table shows it
    exact: bool = False  # it is a fact only in lower case, since a player may be called that
    derived: bool = False  # from a field of the game's own, and so in plainer words
    present: str = ""  # the statement that it exists, if it may not
    absent: str = ""  # the opposite of that or, for a truth, of its `words`


@dataclass(frozen=True)
class Holding:
    """Something that each player has or is."""

    words: str  # follows "Ana's" or, for a truth, "Ana" and the `verb`
    read: Callable[[Any, Any, int], Any]  # (table, position, seat)
    sort: Sort = "number"
    asks: str = ""  # as for a fact
    shown_as: str = ""  # the public position's field for it, if it is a score that effects change
    unit: Unit | None = None
    verb: Verb = IS  # for a truth
    present: Predicate | None = None  # for `exists`, if "has a…" will not do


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
    seen: Callable[[Any, Run], Any] | None = None  # the position as a moment's rules read it
    defaults: Mapping[str, Any] = field(default_factory=dict)  # of facts that a move may leave out
    # Facts that are worked out from their field: (table, position, by, the move's fields).
    derived: Mapping[str, Callable[[Any, Any, int, Any], Any]] = field(default_factory=dict)
    by_chance: tuple[str, ...] = ()  # fields that are known only once the move is made


@dataclass(frozen=True)
class EffectKind:
    label: str
    words: str  # "{who} gains {count}"
    apply: Callable[[Any, Any, Run, Mapping[str, Any]], Any]  # (table, position, run, its fields)
    fields: tuple[str, ...] = ()  # "who", "from" and "with" are players
    unit: str = ""  # what `count` counts
    rules: str = ""  # the book's, which it bears on
    shared: bool = False  # it happens once, and `who` is the set of all whom it falls to
    ends_the_round: bool = False  # so it sets off the round's moments, and cannot follow one
    edges: tuple[tuple[str, str], ...] = ()  # that the phase graph then needs
    remembers: str = ""  # the hidden fact that it sets
    only_notes: bool = False  # it changes nothing but the memory, so there is nothing to settle
    declared: bool = False  # a move can spell it out too, and a sheet may name it in plain words
    yours: str = ""  # its words where `who` is a card's owner: "you gain {count}"
    owned: tuple[str, str] | None = None  # what fills {owned}: a player's field, and "hand"
    changes: Mapping[str, str] = field(default_factory=dict)  # what fills {changes}: field, unit
    who_is_described: bool = True  # "who has no points" can follow {who} in its words

    def may_change(self, pieces: Collection[str]) -> bool:
        """Whether it moves one of these, each given as a `unit`, or changes the flow of play."""
        return not self.unit or self.unit in pieces


@dataclass(frozen=True)
class Waiver:
    words: str  # what a table that waives the rule allows
    moves: tuple[str, ...]
    checks: tuple[Check, ...]
    edges: tuple[Edge, ...] = ()  # that the phase graph then needs


@dataclass(frozen=True)
class GameNumber:
    """One of the game's numbers, which a rule can set for each player."""

    words: str
    allowed: range
    rules: str  # the book's, which it bears on
    floor: int = 0  # only a plain number takes it below this, so that discounts never add up to 0
    yours: str = ""  # its words where the player is a card's owner


@dataclass(frozen=True)
class CardRules:
    """How a game's cards hold rules of their own."""

    owners: Callable[[Any, str], Sequence[int]]  # (position, card): who has it in play
    title: Callable[[Any, str], str]  # (table, card), as a sentence mentions it
    applied: Note  # these two may name {who}, the owner, {card_title} and {own_text}
    forbids: Objection


@dataclass(frozen=True, kw_only=True, eq=False)
class Language:
    facts: Mapping[str, RuleFact]
    holdings: Mapping[str, Holding]
    triggers: Mapping[str, Trigger]
    effects: Mapping[str, EffectKind]
    waivers: Mapping[str, Waiver] = field(default_factory=dict)
    numbers: Mapping[str, GameNumber] = field(default_factory=dict)
    cards: CardRules | None = None
    # (table, position, run), after a rule's effects: they may have won the game, for instance.
    settle: Callable[[Any, Any, Run], Any] = lambda table, position, run: position

    def holding(self, name: str) -> Holding:
        if not name.startswith(COUNTER):
            return self.holdings[name]
        counter = name.removeprefix(COUNTER)
        what = memory.tally(counter)
        words, unit = f"count of “{counter}”", Unit(f"“{counter}”", f"“{counter}”")
        return Holding(words, lambda t, p, seat: memory.times(p, what, seat), unit=unit)

    def triggers_of(self, rule: OwnRule) -> dict[str, Trigger]:
        if rule.kind == "set":
            return {"set": SETTING}
        if rule.kind == "call":
            return {rule.cited: CALL}
        if rule.on == (ON_PLAY,):
            return {ON_PLAY: A_PLAY}
        words = self.waivers[rule.on[0]].moves if rule.kind == "waive" else rule.on
        return {word: self.triggers[word] for word in words}

    def lacking(self, rule: OwnRule, name: str, *, held: bool = False) -> str | None:
        """What a rule is on that does not have this fact or, if `held`, this holding."""
        asks = self.holding(name).asks if held else self.facts[name].asks
        for word, trigger in self.triggers_of(rule).items():
            if name in TIMES:
                has = bool(trigger.verb) and trigger is not A_PLAY
            elif asks == word:
                has = rule.kind == "after"
            else:
                has = held or self._gives(rule, trigger, name)
            if not has:
                return "call" if rule.kind == "call" else word
        return None

    def _gives(self, rule: OwnRule, trigger: Trigger, name: str) -> bool:
        sets = rule.kind == "set"
        by_the_rule = {"player": rule.each or sets, "you": bool(rule.card), "usual": sets}
        by_the_rule["others"] = bool(rule.card) or "by" in trigger.facts
        if name in by_the_rule:
            return by_the_rule[name]
        if name in trigger.facts:
            return rule.kind == "after" or trigger.facts[name] not in trigger.by_chance
        return name in ("p", *GROUPS) or self.facts[name].read is not None

    def can_follow(self, rule: OwnRule, effect: str) -> bool:
        """An effect that ends the round cannot follow a moment, or a chain might never end."""
        moments = {word for word, trigger in self.triggers_of(rule).items() if not trigger.verb}
        return not (self.effects[effect].ends_the_round and moments - {ANY_CALL})

    def sort_of(self, term: Term) -> Sort:
        match term.kind:
            case "fact":
                return self.facts[term.value].sort
            case "holding":
                return self.holding(term.value).sort
            case "name":
                return "player"
            case "formula":
                is_a_number = term.is_a(*ARITHMETIC, "count", "sum", "most", "fewest")
                return "number" if is_a_number else "truth"
        return term.kind

    def bears_on(self, rule: OwnRule) -> list[str]:
        """The book's rules that no longer tell the whole story."""
        if rule.kind == "waive":
            return list(rule.on)
        if rule.kind == "set":
            return self.numbers[rule.on[0]].rules.split()
        found = [one for t in self.triggers_of(rule).values() for one in t.rules.split()]
        found += [one for effect in rule.effects for one in self.effects[effect.do].rules.split()]
        return list(dict.fromkeys(found))


_CALLER = {"by": "the caller"}
CALL = Trigger("the call", "call", facts={"by": "by", "target": "target"}, words=_CALLER)
A_PLAY = Trigger("the card", "play", facts={"by": "by", "target": "target"})
SETTING = Trigger("the number", facts={"by": "by"}, words={"by": "that player"})
AFTER_A_CALL = {
    ANY_CALL: Trigger("any call", facts={"by": "by", "target": "target"}, words=_CALLER)
}


def by_a_player(verb: str, noun: str, rules: str, **facts: str) -> Trigger:
    return Trigger(noun, verb, rules, {"by": "by", **facts})


def maybe(fact: RuleFact, present: str, absent: str) -> RuleFact:
    """A fact that may not exist, with the statements that it does and that it does not."""
    return replace(fact, present=present, absent=absent)


def player_in_role(role: str, read: Any = None, *, article: str = "a") -> RuleFact:
    fact = RuleFact(f"the {role}", "player", read)
    return maybe(fact, f"there is {article} {role}", f"there is no {role}")


def common_facts(phases: Mapping[str, str]) -> dict[str, RuleFact]:
    return {
        "by": RuleFact("the acting player", "player"),
        "target": player_in_role("target"),
        "player": RuleFact("that player", "player"),
        "round": RuleFact("the round", "number", lambda t, p, before: p.round),
        "players": RuleFact("the number of players", "number", lambda t, p, before: len(t.seats)),
        TIMES[0]: RuleFact(
            "the acting player's number of earlier goes this round", "number", hidden=True
        ),
        TIMES[1]: RuleFact(
            "the acting player's number of earlier goes this game", "number", hidden=True
        ),
        "phase": RuleFact("the phase", "word", lambda t, p, before: p.phase, phases),
        "you": RuleFact("the card's owner", "player", exact=True),
        "usual": RuleFact("the usual number", "number", exact=True),
        "p": RuleFact("that one", "player", exact=True),
        "everyone": RuleFact("each player", "player", exact=True),
        "others": RuleFact("each other player", "player", exact=True),
    }


COMMON_HOLDINGS = {
    "role": Holding("role", memory.roles_of, "label"),
    "left": Holding("left-hand neighbour", lambda t, p, seat: t.left_of(seat), "player"),
    "right": Holding(
        "right-hand neighbour", lambda t, p, seat: t.clockwise_from(seat)[-1], "player"
    ),
    "seat": Holding("seat number", lambda t, p, seat: seat + 1),
    # Conditions reads these two itself, since they depend on the rule's move.
    TIMES[0]: Holding("number of earlier goes this round", lambda t, p, seat: None),
    TIMES[1]: Holding("number of earlier goes this game", lambda t, p, seat: None),
}
