"""A position in which some facts are unknown, and what has happened since."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from random import Random
from types import EllipsisType
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from tutor.engine.explain import Explanation, own_rules_in
from tutor.engine.fields import THE_TABLE, Move
from tutor.engine.overruling import inner_moves
from tutor.engine.own import memory
from tutor.engine.own.language import TIMES
from tutor.engine.own.rule import OwnRule, named_by, read_by
from tutor.engine.table import Step, Table
from tutor.engine.words import capital, distinct, fold, isolated
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.setup import check_player_count
from tutor.play.verdict import Verdict
from tutor.situation.unknown import Case, ImpossibleError

MOST = 99  # of anything that is not known, unless a rule speaks of more
_LISTED = 12  # the numbers that a control offers
_CHANCE = Random(0)  # questions spell out whatever chance could change about an answer
_SPARE = "Other player"
_Bounds = tuple[int, int | None]  # the least and the most
_ANY = 0, None
_facts_read = lru_cache(8)(read_by)
Tried = TypeVar("Tried", bound=Move)


@dataclass(frozen=True)
class Fact:
    """Something that can be asked for. `options` has the words for each value."""

    key: str
    label: str
    ask: str
    options: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Control:
    """A fact as a page shows it, to be changed."""

    fact: str
    label: str
    value: str
    options: Mapping[str, str]  # none for a fact that is typed
    assumed: bool = False
    at: int | None = None  # its place, in a fact that holds a list

    @property
    def menu(self) -> list[tuple[str, str]]:
        """The options as a dropdown takes them: the words, then the value."""
        return [(words, value) for value, words in self.options.items()]

    def __str__(self) -> str:
        return f"{self.label}: {self.options.get(self.value, self.value)}."


NOT_SAID = {"": "not said"}
REPEAT = "repeat"  # whether the move that is asked about has been made before
PLAYERS = Fact("players", "Players", "How many players are there?")
_ROUND = Fact("round", "Round", "Which round is it?")


class NoAnswerError(Exception):
    """The facts are possible, but the question has no answer of its sort. The message says why."""

    needs: Fact | None = None  # or else it lacks a fact whose values cannot be tried in turn


class RefusedError(ImpossibleError):
    """A move that is said to have happened is illegal."""


class TooLongError(Exception):
    pass


class Situation:
    """One case of a question, at a table with all its options and own rules.

    A question seats the players, starts from a position, and makes moves. Whatever it has not
    been told comes from `number`, `choice` and `holdings`, and is read by the engine as needed.
    """

    table: Table
    position: Any

    def __init__(self, house: HouseRules, told: Mapping[str, str], case: Case, effort: int) -> None:
        self.house, self.case = house, case
        self.effort = effort  # the most work that the case may take
        self.facts: dict[str, tuple[Fact, range]] = {}
        self.steps: list[Step] = []  # those that the answer rests on
        self.own_rules: dict[OwnRule, None] = {}  # all that applied, even to a move only tried
        self._told, self._largest = told, max(case.landmarks, default=0)
        self._spares = range(0)
        self._done: dict[tuple[str, int], _Bounds] = {}

    def number(self, fact: Fact, least: int = 0, most: int | None = None) -> int:
        if most is None:
            most = least + max(MOST, self._largest)
        if least == most:
            return least
        self.facts.setdefault(fact.key, (fact, range(least, most + 1)))
        text = self._told.get(fact.key, "")
        if text.isascii() and text.isdigit() and least <= int(text) <= most:
            return int(text)
        return self.case.number(fact.key, least, most)

    def choice(self, fact: Fact, among: Sequence[str] = ()) -> str:
        values = among or list(fact.options)
        return values[self._index(fact, values)]

    def player(self, fact: Fact, *, nobody: bool = False) -> int:
        """A seat. With `nobody`, it may be THE_TABLE."""
        options = {"-": "nobody"} if nobody else {}
        options |= {name: name for name in self.table.players}
        index = self._index(Fact(fact.key, fact.label, fact.ask, options), list(options))
        return index - 1 if nobody else index

    def holdings(
        self,
        noun: str,
        known: Mapping[int, int] | None = None,
        most: int | None = None,
        when: str = "",
    ) -> tuple[int, ...]:
        """How many of something each player has."""
        seats, known = self.table.seats, known or {}
        names = [self.table.players[seat] for seat in seats]
        # No rule can tell unnamed players apart, so two of them show all that more could.
        if not any(_holding(noun, names[seat], when).key in self._told for seat in self._spares):
            for seat in self._spares[2:]:
                names[seat] = names[self._spares[1]]
        return tuple(
            known[seat]
            if seat in known
            else self.number(_holding(noun, names[seat], when), 0, most)
            for seat in seats
        )

    def round(self) -> int:
        return self.number(_ROUND, 1)

    def assume(self, holds: object, otherwise: str = "") -> None:
        if not holds:
            raise ImpossibleError(otherwise)

    def rules_read(self, *facts: str) -> bool:
        """Whether any of the table's own rules speaks of one of these."""
        return not _facts_read(self.house.rules).isdisjoint(facts)

    def amounts(self) -> list[int]:
        """If any amount of a move is legal under the own rules, one of these is."""
        return sorted({1, *(n for n in self.case.landmarks if n > 0)})

    def trials(self, least: int) -> list[int]:
        """The numbers at which a limit or a goal may lie, in the order to try them."""
        numbers = {n for n in asdict(self.table.options).values() if type(n) is int}
        if any(rule.ends_the_game for rule in self.house.rules):
            numbers |= {*range(least, least + _LISTED), *self.case.landmarks}
        return sorted(n for n in numbers if n >= least)

    def seat(self, *names: str | EllipsisType, size: int | None = None) -> None:
        """Seat the players clockwise. `...` stands for any number of others."""
        named = [name for name in names if isinstance(name, str)]
        self.assume(len(set(map(fold, named))) == len(named), "Two players have the same name.")
        if size is None:
            size = self._size(len(named)) if ... in names else len(named)
        ruleset = self.house.ruleset
        try:
            if not ruleset.players[0] <= size <= ruleset.players[-1]:
                check_player_count(ruleset, int(size))
        except InputError as error:
            raise ImpossibleError(error.cause) from None
        self.assume(size >= len(named), "That takes more players than there are.")
        first = names.index(...) if ... in names else 0
        self._spares = range(first, first + int(size) - len(named))
        for seat in self._spares:
            named.insert(seat, distinct(_SPARE, named))
        self.table = _table(self.house, tuple(named))

    def seat_by_default(self, *names: str | EllipsisType) -> None:
        """Seat these, unless the question has seated its own players."""
        if not hasattr(self, "table"):
            self.seat(*names)

    def has_done(self, move: type[Move], seat: int, least: int, most: int | None = None) -> None:
        """How often the position shows a move to have been made this round."""
        self._done[move.word(), seat] = least, most

    def start(self, position: Any) -> None:
        """Whatever own rules read of the past is unknown."""
        entries = [self._past(what) for what in sorted(self.table.remembered)]
        seated = set(map(fold, self.table.players))
        for name in named_by(self.house.rules):
            if fold(name) not in seated:
                fact = Fact(f"is {name}", name, f"Which player is {isolated(name)}?")
                entries.append((memory.alias(name), self.player(fact, nobody=True), 1))
        self.position, self.steps = replace(position, house_memory=tuple(entries)), []

    def resume(self, table: Table, position: Any) -> None:
        """Start from a game under way, in which nothing is unknown."""
        options = dict.fromkeys(table.chosen) | dict(self.house.options)
        self.table = table.variant(**options).with_rules(self.house.rules)
        self.position = position

    def attempt(self, move: Move, position: Any = None, chance: Random = _CHANCE) -> Step:
        """Judge a move, without making it or citing it."""
        if self.case.work > self.effort:
            raise TooLongError
        if _only_compares(self.table, move.word()):
            self.case.limits = _amounts_in(self.table, move)
        step = self.table.step(position or self.position, move, chance)
        self.case.limits = None
        self.case.work += 1 + len(self.house.rules) // 5 + len(step.events) // 4
        self.own_rules |= dict.fromkeys(own_rules_in(step.events))
        return step

    def verdict(self, move: Move, position: Any = None) -> Verdict:
        """The explanation of a move, in a position that has no unknown facts."""
        before = position or self.position
        return Verdict(Explanation(self.table, before, move, lambda: Random(0)), self.house)

    def may(self, *moves: Move) -> bool:
        """Whether any of these is legal. The first that is legal is made."""
        self.assume(moves)
        self.read_repeat(type(moves[0]), moves[0].by)
        refusals = []
        for move in moves:
            if (step := self.attempt(move)).legal:
                self._make(step)
                return True
            refusals.append(step)
        self.steps.append(refusals[0])
        return False

    def try_to(self, *moves: Tried) -> Tried | None:
        """Make the first of these that is legal, and return it. No refusal is cited."""
        for move in moves:
            if (step := self.attempt(move)).legal:
                self._make(step)
                return move
        return None

    def then(self, *moves: Move) -> None:
        """These moves have been made, so a case in which one is illegal is impossible."""
        for move in moves:
            self._make(self.attempt(move))
            if not self.steps[-1].legal:
                raise RefusedError

    def then_one_of(self, *moves: Move) -> None:
        if not self.may(*moves):
            raise RefusedError

    def who_may(self, move: Callable[[int], Move]) -> str:
        """The one player who may make a move. The others' refusals say why it is not theirs."""
        steps = [self.attempt(move(seat)) for seat in self.table.seats]
        legal = [step for step in steps if step.legal]
        self.assume(legal, "Nobody may do that now.")
        self.steps += [step for step in steps if not step.legal]
        self._make(legal[0])
        return self.table.players[legal[0].move.by]

    def happened(self, kind: str) -> list[Mapping[str, Any]]:
        """The facts of each event of this kind that the last move caused."""
        return [event.facts for event in self.steps[-1].events if event.clause.kind == kind]

    def read_repeat(self, move: type[Move], seat: int) -> None:
        """Apply what is said of the player having made this move before, if a rule counts it."""
        least, most = self._done.get((move.word(), seat), _ANY)
        for period, when in zip(TIMES, ("this round", "this game"), strict=True):
            what = memory.counter(period, move.word())
            if what in self.table.remembered and (least != most or period != memory.THIS_ROUND):
                ask = f"Has the player done that already {when}?"
                fact = Fact(REPEAT, f"Done already {when}", ask, {"no": "no", "yes": "yes"})
                count = self._count(what, seat)
                self.assume(count == least if self.choice(fact) == "no" else count > 0)
                return

    def _make(self, step: Step) -> None:
        self.steps.append(step)
        self.position = step.after

    def _index(self, fact: Fact, values: Sequence[str]) -> int:
        self.facts.setdefault(fact.key, (fact, range(0)))
        if (text := self._told.get(fact.key)) in values:
            return values.index(text)
        return self.case.number(fact.key, 0, len(values) - 1, listed=True)

    def _size(self, named: int) -> int:
        """Of the sizes that only differ in how many look on, the smallest two are tried."""
        ruleset = self.house.ruleset
        sizes = range(max(named, ruleset.players[0]), max(named, ruleset.players[-1]) + 1)
        if PLAYERS.key in self._told:
            return int(self.number(PLAYERS, sizes[0], sizes[-1]))
        tried = set({ruleset.book(size): size for size in reversed(sizes)}.values())
        if self.house.rules:
            tried.update(sizes[:2])
        if self.rules_read("players"):
            tried.update([sizes[-1], *(n for n in self.case.landmarks if n in sizes)])
        self.facts[PLAYERS.key] = PLAYERS, sizes
        return int(self.choice(PLAYERS, [str(size) for size in sorted(tried)]))

    def _past(self, what: str) -> tuple[str, int, Any]:
        if fact := self.table.ruleset.language.facts.get(what):
            asked = Fact(what, capital(fact.words), f"Who was {fact.words}?")
            return what, self.player(asked, nobody=True), 1
        return what, MOST, partial(self._count, what)  # as a seat, it sorts after every real one

    def _count(self, what: str, seat: int) -> int:
        period, _, word = what.partition(" ")
        trigger = self.table.ruleset.language.triggers.get(word)
        verb = trigger.verb if trigger else "call that"
        name = "the table" if seat == THE_TABLE else self.table.players[seat]
        bounds = self._done.get((word, seat), _ANY)
        count = self.number(_times(word, name, verb, "this round"), *bounds)
        if period == memory.THIS_ROUND:
            return count
        return count + self.number(_times(word, name, verb, "in earlier rounds"))


@lru_cache(maxsize=64)
def _only_compares(table: Table, word: str) -> bool:
    """False if a rule that may apply to a move tries other moves, or counts an effect by a fact."""
    language = table.ruleset.language
    for rule in table.rules:
        terms = [term for effect in rule.effects for _, term in effect.fields]
        if any(term.kind == "fact" and language.sort_of(term) == "number" for term in terms):
            return False
        if word in rule.on and any(f.asks and n in rule.reads for n, f in language.facts.items()):
            return False
    return True


def _amounts_in(table: Table, move: Move) -> list[int]:
    """The numbers that a move's limits are checked against."""
    amounts = [n for inner in inner_moves(move) for n in _amounts_in(table, inner)]
    for limit in table.actions[type(move)].limits:
        if type(value := getattr(move, limit.measure or limit.field)) is int:
            amounts.append(value)
    return amounts


@lru_cache(maxsize=256)
def _holding(noun: str, name: str, when: str) -> Fact:
    shown = isolated(name)
    ask = f"did {shown} have {when}" if when else f"does {shown} have"
    label = f"{shown}'s {noun} {when}".strip()
    return Fact(f"{noun} {name} {when}".strip(), label, f"How many {noun} {ask}?")


@lru_cache(maxsize=256)
def _times(word: str, name: str, verb: str, when: str) -> Fact:
    asked = f"did {isolated(name)} {verb} {when}"
    return Fact(f"{word} {name} {when}", f"How often {asked}", f"How many times {asked}?")


@lru_cache(maxsize=32)
def _table(house: HouseRules, players: tuple[str, ...]) -> Table:
    return house.table(players)


def number_options(least: int, text: str = "", most: int = MOST) -> dict[str, str]:
    """What a control offers for a number: the first few, and a few past its value."""
    value = int(text) if text.isascii() and text.isdigit() else 0
    last = min(most, max(least + _LISTED, value + _LISTED // 2))
    return {str(number): str(number) for number in range(least, last + 1)}
