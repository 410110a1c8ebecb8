"""A position in which some facts are unknown, and what has happened since."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from dataclasses import replace as with_fields
from functools import cache, lru_cache, partial
from random import Random
from types import EllipsisType
from typing import Any, TypeVar, cast

from msgspec.structs import asdict, replace

from tutor.engine.explain import Explanation, own_rules_in
from tutor.engine.fields import MAX_COUNT, THE_TABLE, Move
from tutor.engine.overruling import inner_moves
from tutor.engine.own import memory
from tutor.engine.own.language import TIMES
from tutor.engine.own.rule import OwnRule, named_by
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Step, Table
from tutor.engine.words import capital, counted, distinct, fold, isolated
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.setup import check_player_count
from tutor.play.verdict import Verdict
from tutor.situation.heeding import (
    SEATING,
    WHOLE_TABLE,
    WORKED_AMOUNT,
    Heeded,
    moves_asked_about,
    rules_met,
    searches,
)
from tutor.situation.unknown import Case, ImpossibleError, UnknownSeats, exactly

MOST = 99  # of anything that is not known, unless a rule speaks of more
_LISTED = 12  # the numbers that a control offers
_WORKED = 30  # the amounts that are tried where a rule works its limit out
_SEATS_A_MOVE = 8  # a rule's look at so many players takes as long as a move
_SPARE = "Other player"
_Bounds = tuple[int, int | None]  # the least and the most
_ANY = 0, None
_YES_OR_NO = {"no": "no", "yes": "yes"}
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


class _Flips:
    """Stands in for chance. A flip is an unknown fact; no rule can read which card is drawn."""

    def __init__(self, situation: "Situation") -> None:
        self._situation, self.made = situation, 0

    def getrandbits(self, count: int) -> int:
        self.made += 1
        flips = counted(count, "flip")
        ask = f"That is up to chance. How many of the {flips} go the player's way?"
        fact = Fact(f"flip {self.made} of {count}", f"Lucky flips, out of {count}", ask)
        return (1 << exactly(self._situation.number(fact, 0, count))) - 1

    def __getattr__(self, name: str) -> Any:
        return getattr(Random(0), name)


class Situation:
    """One case of a question, at a table with all its options and own rules.

    A question seats the players, starts from a position, and makes moves. Whatever it has not
    been told comes from `number`, `choice` and `holdings`, and is read by the engine as needed.
    """

    table: Table

    def __init__(
        self,
        house: HouseRules,
        told: Mapping[str, str],
        case: Case,
        effort: int,
        heeded: Heeded | None = None,
    ) -> None:
        self.house, self.case = house, case
        self.effort = effort  # the most work that the case may take
        self.facts: dict[str, tuple[Fact, range]] = {}
        self.steps: list[Step] = []  # those that the answer rests on
        self.own_rules: dict[OwnRule, None] = {}  # all that applied, even to a move only tried
        self.mover = ""  # the player whose move is asked about
        self.chance = cast(Random, _Flips(self))
        self._heeded = heeded or Heeded(house.ruleset.language, house.rules)
        self._unfinished: Step | None = None  # made without the own rules' effects, so far
        self._told, self._largest = told, max(case.landmarks, default=0)
        self._era = ""  # sets its unknowns apart from those of the situations that follow it
        self._spares, self._is_in_order = range(0), False
        self._done: dict[tuple[str, int], _Bounds] = {}

    @property
    def position(self) -> Any:
        self._finish()
        return self._position

    @position.setter
    def position(self, position: Any) -> None:
        self._position, self._unfinished = position, None

    @property
    def rules(self) -> tuple[OwnRule, ...]:
        """The table's own, and in a game under way those of its cards."""
        return (*self.table.rules, *self.table.card_rules)

    def number(self, fact: Fact, least: int = 0, most: int | None = None) -> int:
        if most is None:
            most = least + max(MOST, self._largest)
        if least == most:
            return least
        key = self._note(fact, range(least, most + 1))
        text = self._told.get(fact.key, "")
        if text.isascii() and text.isdigit() and least <= int(text) <= most:
            return int(text)
        return self.case.number(key, least, most)

    def amount(self, fact: Fact, least: int) -> int:
        """A number for a move, which must be a plain one."""
        if self.rules_read(WORKED_AMOUNT):
            return exactly(self.number(fact, least, max(_LISTED, self._largest)))
        return int(self.number(fact, least))

    def whether(self, key: str, label: str, ask: str) -> bool:
        return self.choice(Fact(key, label, ask, _YES_OR_NO)) == "yes"

    def rule_out(self, key: str, label: str, ask: str) -> None:
        """Ask about something that a rule reads, and that is too much to describe here."""
        if self.whether(key, label, ask):
            raise NoAnswerError(
                "A house rule then needs more facts than fit here. Follow the game in the referee."
            )

    def require_size(self) -> None:
        """Ask how many play, where a few sizes of table cannot stand for all."""
        if PLAYERS.key not in self._told:
            error = NoAnswerError(PLAYERS.key)
            error.needs = PLAYERS
            raise error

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
        # Unless a rule counts players, two unnamed ones show all that more could.
        is_told = any(_holding(noun, names[seat], when).key in self._told for seat in self._spares)
        if not (is_told or self.rules_read(WHOLE_TABLE)):
            for seat in self._spares[2:]:
                names[seat] = names[self._spares[1]]
        return tuple(
            known[seat]
            if seat in known
            else self.number(_holding(noun, names[seat], when), 0, most)
            for seat in seats
        )

    def those_who(self, did: str, known: Mapping[int, bool]) -> Any:
        """The set of players of whom this is true, such as "sat out"."""

        def is_among(seat: int) -> bool:
            if seat in known:
                return known[seat]
            name = self.table.players[seat]
            said = f"{isolated(name)} {did}"
            return self.whether(f"{name} {did}", said, f"Is it true that {said}?")

        seats = UnknownSeats(self.table.seats, is_among)
        return frozenset(seats) if self.case.is_an_example else seats

    def round(self) -> int:
        return self.number(_ROUND, 1)

    def assume(self, holds: object, otherwise: str = "") -> None:
        if not holds:
            raise ImpossibleError(otherwise)

    def rules_read(self, *names: str) -> bool:
        """Whether a rule that the question meets depends on any of these facts or effects."""
        return self._heeded.read(names)

    def heed(self, rules: Collection[OwnRule]) -> None:
        """Say that the question meets these rules, other than through its own moves."""
        self._heeded.add(rules)

    @contextmanager
    def leaving_out(self, rules: Sequence[OwnRule]) -> Iterator[None]:
        """Make moves without rules whose part in them the question has settled already."""
        table = self.table
        self.table = table.without(rules) if rules else table
        yield
        self._finish()
        self.table = table

    @contextmanager
    def beforehand(self) -> Iterator["Situation"]:
        """Another situation of the same case, in which to play what happened before the question.

        Only its result is carried over, which is not enough if an own rule took part.
        """
        earlier = Situation(self.house, self._told, self.case, self.effort, self._heeded)
        earlier.facts, earlier._era = self.facts, f"{self._era}earlier "
        try:
            yield earlier
        except RefusedError:
            self.table, self.steps = earlier.table, earlier.steps
            raise
        if earlier.own_rules or (hasattr(earlier, "table") and earlier.table.remembered):
            raise NoAnswerError("A house rule has a part in that. Ask about one step at a time.")

    def rules_that(self, *effects: str) -> list[OwnRule]:
        """The rules with any of these effects, whether or not the question meets them."""
        rules = self.rules if hasattr(self, "table") else self.house.rules
        return [rule for rule in rules if any(effect.do in effects for effect in rule.effects)]

    def labels_of(self, *facts: str) -> list[str]:
        """The texts that the rules compare these facts or holdings with."""
        terms = (term for rule in self.rules for term in rule.terms())
        about = (term for term in terms if any(part.value in facts for part in term.parts))
        labels = (part.value for term in about for part in term.parts if part.kind == "label")
        return list(dict.fromkeys(labels))

    def amounts(self) -> list[int]:
        """If any amount of a move is legal under the own rules, one of these is."""
        worked = range(1, _WORKED + 1) if self.rules_read(WORKED_AMOUNT) else ()
        return sorted({1, *worked, *(n for n in self.case.landmarks if n > 0)})

    def trials(self, name: str, now: int) -> list[int]:
        """The numbers at which a limit or a goal may lie, which is `now` as things stand."""
        numbers = {n for n in asdict(self.table.options).values() if type(n) is int}
        if self.table.sets(name) or any(rule.ends_the_game for rule in self.rules):
            numbers |= {*range(1, _LISTED + 1), *self.case.landmarks, exactly(now)}
        return sorted(n for n in numbers if 0 < n < MAX_COUNT)

    def seat(self, *names: str | EllipsisType, size: int | None = None, optional: int = 0) -> None:
        """Seat the players clockwise. `...` stands for any number of others.

        The last few named are `optional`: a table that is too small does without them.
        """
        named = [name for name in names if isinstance(name, str)]
        self.assume(len(set(map(fold, named))) == len(named), "Two players have the same name.")
        needed = len(named) - optional
        if size is None:
            size = self._size(needed, len(named)) if ... in names else len(named)
        try:
            if not self.house.sizes[0] <= size <= self.house.sizes[-1]:
                check_player_count(self.house, int(size))
        except InputError as error:
            raise ImpossibleError(error.cause) from None
        self.assume(size >= needed, "That takes more players than there are.")
        size = exactly(size)
        first = names.index(...) if ... in names else 0
        self._spares = range(first, first + size - len(named))
        for seat in self._spares:
            named.insert(seat, distinct(_SPARE, named))
        self._is_in_order = ... not in names
        self.table = _table(self.house, tuple(named[:size]), self.rules_read(*SEATING))

    def seat_by_default(self, *names: str | EllipsisType, **how: Any) -> None:
        """Seat these, unless the question has seated its own players."""
        if not hasattr(self, "table"):
            self.seat(*names, **how)

    def has_done(self, move: type[Move], seat: int, least: int, most: int | None = None) -> None:
        """How often the position shows a move to have been made this round."""
        self._done[move.word(), seat] = least, most

    def start(self, position: Any) -> None:
        """Whatever own rules read of the past is unknown."""
        entries = [self._past(what) for what in sorted(self.table.remembered)]
        if self.rules_read(*SEATING):
            entries += [(what, MOST, partial(self._sitting, what)) for what in SEATING]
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

    def attempt(self, move: Move, position: Any = None, chance: Random | None = None) -> Step:
        """Judge a move, without making it or citing it."""
        return self._judge(self.table, move, position or self.position, chance)

    def verdict(self, move: Move, position: Any = None) -> Verdict:
        """The explanation of a move, in a position that has no unknown facts."""
        before = position or self.position
        return Verdict(Explanation(self.table, before, move, lambda: Random(0)), self.house)

    def may(self, *moves: Move) -> bool:
        """Whether any of these is legal. The first that is legal is made.

        Effects decide no move's legality, so they wait until the question looks further.
        """
        self.assume(moves)
        self.read_repeat(type(moves[0]), moves[0].by)
        is_bundle = self.table.actions[type(moves[0])].bundle
        table, refusals = self.table if is_bundle else _without_effects(self.table), []
        for move in moves:
            if (step := self._judge(table, move, self.position)).legal:
                self._make(step)
                self._unfinished = None if table is self.table else step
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
        if legal[1:]:
            raise NoAnswerError("At this table more than one player may do that.")
        self.steps += [step for step in steps if not step.legal]
        self._make(legal[0])
        return self.table.players[legal[0].move.by]

    def happened(self, kind: str) -> list[Mapping[str, Any]]:
        """The facts of each event of this kind that the last move caused."""
        self._finish()
        return [event.facts for event in self.steps[-1].events if event.clause.kind == kind]

    def read_repeat(self, move: type[Move], seat: int) -> None:
        """Apply what is said of the player having made this move before, if a rule counts it."""
        self.mover = self._name(seat)
        least, most = self._done.get((move.word(), seat), _ANY)
        for period, when in zip(TIMES, ("this round", "this game"), strict=True):
            what = memory.counter(period, move.word())
            if what in self.table.remembered and (least != most or period != memory.THIS_ROUND):
                ask = f"Has the player done that already {when}?"
                count = self._count(what, seat)
                again = self.whether(REPEAT, f"Done already {when}", ask)
                self.assume(count > 0 if again else count == least)
                return

    def _finish(self) -> None:
        if judged := self._unfinished:
            self.position = judged.before
            step = self.attempt(judged.move)
            self.position = step.after
            self.steps[:] = [step if one is judged else one for one in self.steps]

    def _judge(self, table: Table, move: Move, position: Any, chance: Random | None = None) -> Step:
        case = self.case
        if case.work > self.effort:
            raise TooLongError
        case.limits, case.only_compares = (
            _amounts_in(table, move),
            _only_compares(table, move.word()),
        )
        step = table.step(position, move, chance or self.chance)
        case.limits, case.only_compares = [], False
        self.own_rules |= dict.fromkeys(own_rules_in(step.events))
        met = rules_met(table, step)
        case.work += 1 + len(self.house.rules) // 5 + len(step.events) // 4
        case.work += sum(map(searches, met)) * len(table.seats) / _SEATS_A_MOVE
        self.heed(met)
        return step

    def _make(self, step: Step) -> None:
        self.steps.append(step)
        self.position = step.after

    def _note(self, fact: Fact, values: range) -> str:
        """Returns the fact's name as an unknown of the case."""
        for key in (fact.key, self._era + fact.key):
            self.facts.setdefault(key, (fact, values))
        return key

    def _index(self, fact: Fact, values: Sequence[str]) -> int:
        key = self._note(fact, range(0))
        if (text := self._told.get(fact.key)) in values:
            return values.index(text)
        return self.case.number(key, 0, len(values) - 1, listed=True)

    def _size(self, needed: int, named: int) -> int:
        """Of the sizes that only differ in how many look on, the smallest few are tried."""
        allowed = self.house.sizes
        sizes = range(max(needed, allowed[0]), max(needed, allowed[-1]) + 1)
        if (told := self._told.get(PLAYERS.key, "")).isdecimal() and int(told) in allowed:
            self.facts[PLAYERS.key] = PLAYERS, allowed
            return int(told)
        tried = set({self.house.ruleset.book(size): size for size in reversed(sizes)}.values())
        if self.house.rules:
            tried.update(size for size in sizes if size <= max(named, sizes[0], 3) + 1)
        if self.rules_read("players"):
            tried.update([sizes[-1], *(n for n in self.case.landmarks if n in sizes)])
        if self.rules_read(WHOLE_TABLE):
            tried.update(sizes)
        self.facts[PLAYERS.key] = PLAYERS, sizes
        return int(self.choice(PLAYERS, [str(size) for size in sorted(tried)]))

    def _name(self, seat: int) -> str:
        return self.table.players[seat] if seat in self.table.seats else "The late arrival"

    def _sitting(self, what: str, seat: int) -> int:
        """A player's neighbour or seat number. A question seats its players in a handy order."""
        table, name = self.table, self._name(seat)
        key, shown = f"{what} of {name}", isolated(name)
        if what == "seat":
            ask = f"Which seat does {shown} have, counting from the first player?"
            return self.number(Fact(key, f"{shown}'s seat", ask), 1, len(table.seats))
        if self._is_in_order:
            return table.clockwise_from(seat)[1 if what == "left" else -1]
        others = {player: player for player in table.players if player != name}
        fact = Fact(key, f"On {shown}'s {what}", f"Who sits on {shown}'s {what}?", others)
        return table.players.index(self.choice(fact))

    def _past(self, what: str) -> tuple[str, int, Any]:
        if fact := self.table.ruleset.language.facts.get(what):
            asked = Fact(
                what, capital(fact.words), f"Who {'was' if 'last' in what else 'is'} {fact.words}?"
            )
            return what, self.player(asked, nobody=True), 1
        read = self._count if what.startswith(TIMES) else self._kept
        return what, MOST, partial(read, what)  # as a seat, it sorts after every real one

    def _kept(self, what: str, seat: int) -> int:
        """Whether a player has a role, or what a counter of theirs shows."""
        name = self._name(seat)
        if what.startswith(memory.TALLY):
            return self.number(_holding(what.removeprefix(memory.TALLY), name, ""))
        role, shown = what.removeprefix(memory.ROLE), isolated(name)
        ask = f"Does {shown} have the role “{role}”?"
        return int(self.whether(f"{what} {name}", f"{shown} is “{role}”", ask))

    def _count(self, what: str, seat: int) -> int:
        period, _, word = what.partition(" ")
        trigger = self.table.ruleset.language.triggers.get(word)
        verb = trigger.verb if trigger else "call that"
        name = "the table" if seat == THE_TABLE else self._name(seat)
        bounds = self._done.get((word, seat), _ANY)
        count = self.number(_times(word, name, verb, "this round"), *bounds)
        if period == memory.THIS_ROUND:
            return count
        return count + self.number(_times(word, name, verb, "in earlier rounds"))


@lru_cache(maxsize=64)
def _only_compares(table: Table, word: str) -> bool:
    """False if a rule works a number out from a fact, or may try other moves to judge this one."""
    language = table.ruleset.language
    for rule in (*table.rules, *table.card_rules):
        terms = [term for effect in rule.effects for _, term in effect.fields]
        for term in [rule.to] if rule.to else terms:
            facts = {part.value for part in term.walk() if part.kind in ("fact", "holding")}
            if language.sort_of(term) == "number" and facts - {"usual"}:
                return False
        may_apply = word in language.triggers_of(rule) or rule.kind != "forbid"
        if may_apply and moves_asked_about(language, rule):
            return False
    return True


@lru_cache(maxsize=64)
def _without_effects(table: Table) -> Table:
    following = [rule for rule in (*table.rules, *table.card_rules) if rule.kind == "after"]
    return table.without(following) if following else table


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


@lru_cache(maxsize=64)
def _table(house: HouseRules, players: tuple[str, ...], unseated: bool) -> Table:
    ruleset = _unseated(house.ruleset) if unseated else house.ruleset
    return Table(ruleset, players, house.options, rules=house.rules)


@cache
def _unseated(ruleset: Ruleset) -> Ruleset:
    """The same game, in which own rules ask the situation where a player sits."""

    def sitting(what: str, table: Table, position: Any, seat: int) -> int:
        return memory.times(position, what, seat)

    holdings = dict(ruleset.language.holdings)
    for what in SEATING:
        holdings[what] = with_fields(holdings[what], read=partial(sitting, what))
    return with_fields(ruleset, language=with_fields(ruleset.language, holdings=holdings))


def number_options(least: int, text: str = "", most: int = MOST) -> dict[str, str]:
    """What a control offers for a number: the first few, and a few past its value."""
    value = int(text) if text.isascii() and text.isdigit() else 0
    last = min(most, max(least + _LISTED, value + _LISTED // 2))
    return {str(number): str(number) for number in range(least, last + 1)}
