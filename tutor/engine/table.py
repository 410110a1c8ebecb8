"""One table's game: who plays, under which options, with which cards. It judges and lists moves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace as with_fields
from functools import wraps
from itertools import pairwise
from random import Random
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tutor.engine import graph as phase_graph
from tutor.engine.action import BY_THE_CHECKS, Action, Check, Offer, Run
from tutor.engine.clause import Event, Objection, RefusalError
from tutor.engine.fields import THE_TABLE, Move, Value
from tutor.engine.ruleset import Card, Pack, Ruleset
from tutor.engine.words import fold

Options = TypeVar("Options", bound=Value)
Position = TypeVar("Position")
AnyTable = TypeVar("AnyTable", bound="Table[Any, Any]")
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_NO_SUBJECT = (None,)
_NO_PLAYER = (THE_TABLE,)


class Step(Struct, Generic[Position], frozen=True):
    """A judged move. After an illegal one, `after` is `before` and the events say why."""

    legal: bool
    before: Position
    move: Move  # with whatever chance decided written in
    after: Position
    events: Sequence[Event]
    path: Sequence[str] = ()  # the states entered, in order


def seam(
    rule: Callable[Concatenate[AnyTable, Arguments], Result],
) -> Callable[Concatenate[AnyTable, Arguments], Result]:
    """Let a table swap this rule function by name, as it can any check or limit."""
    name = rule.__name__

    @wraps(rule)
    def ask(table: AnyTable, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        function: Callable[..., Result] = table.overrides.get(name) or rule
        return function(table, *args, **kwargs)

    return ask


class Table(Generic[Options, Position]):
    def __init__(
        self,
        ruleset: Ruleset,
        players: Sequence[str],
        options: Mapping[str, object] | None = None,
        packs: Sequence[Pack] = (),
        *,
        deal: bool = False,
        graph: phase_graph.Graph | None = None,
        overrides: Mapping[str, Callable[..., Any]] | None = None,
    ) -> None:
        self.ruleset = ruleset
        self.players = tuple(players)
        self.seats = range(len(players))
        self.book: Options = ruleset.book(len(players))
        self.chosen = {key: value for key, value in (options or {}).items() if value is not None}
        self.changed = {key: v for key, v in self.chosen.items() if v != getattr(self.book, key)}
        self.options: Options = replace(self.book, **self.chosen)
        self.packs = tuple(packs)
        self.deal = deal
        self.overrides: Mapping[str, Callable[..., Any]] = overrides or {}
        build_graph = self.overrides.get("phase_graph") or ruleset.graph
        self.graph: phase_graph.Graph = build_graph(self.options) if graph is None else graph
        self._own_graph = graph
        self._cards = {fold(card.name): (card, pack) for pack in packs for card in pack.cards}
        self._variants: dict[object, Table[Options, Position]] = {}

        self.actions = {action.move: self._overridden(action) for action in ruleset.actions}
        self._words = {move: move.word() for move in self.actions}
        self._hops = phase_graph.hops(self.graph, self._words.values())
        self._possible = phase_graph.moves_from(self.graph)
        self._offered = {
            state: [a for a in self.actions.values() if a.offered and a.move.word() in moves]
            for state, moves in self._possible.items()
        }

    def card(self, name: str | None) -> Card | None:
        found = self._cards.get(fold(name)) if name else None
        return found[0] if found else None

    def is_practice_card(self, name: str | None) -> bool:
        found = self._cards.get(fold(name)) if name else None
        return found is not None and found[1].practice

    def clockwise_from(self, seat: int) -> list[int]:
        seat %= len(self.seats)
        return [*self.seats[seat:], *self.seats[:seat]]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def variant(self, **options: object) -> "Table[Options, Position]":
        """The same table with some options changed."""
        key = tuple(options.items())
        if key not in self._variants:
            self._variants[key] = Table(
                self.ruleset,
                self.players,
                self.chosen | options,
                self.packs,
                deal=self.deal,
                graph=self._own_graph,
                overrides=self.overrides,
            )
        return self._variants[key]

    def offers(self, position: Position) -> list[Offer]:
        """Everything that anyone may do now."""
        offers = []
        for action in self._offered[self.ruleset.state(self, position)]:
            for by in self.seats if action.move.needs_player else _NO_PLAYER:
                for check in action.checks:
                    if check.broken(self, position, by):
                        break
                else:
                    subjects = self._subjects(action, position, by)
                    if subjects:
                        offers.append(Offer(action, by, subjects))
        return offers

    def limits(self, position: Position, offer: Offer, subject: object) -> dict[str, Sequence[Any]]:
        return {
            limit.field: allowed
            for limit in offer.action.limits
            if (allowed := limit.allowed(self, position, offer.by, subject)) is not None
        }

    def step(self, position: Position, move: Move, chance: Random) -> Step[Position]:
        """Judge a move and, if it is legal, make it."""
        action, word = self.actions[type(move)], self._words[type(move)]
        state = self.ruleset.state(self, position)
        if not action.bundle and word not in self._possible[state]:
            reasons = self._untimely(action, state)
            if reasons[0] is not BY_THE_CHECKS:
                return self._refused(position, move, *reasons)
        objections = self._objections(action, position, move)
        if objections:
            return Step(False, position, move, position, objections)

        run = Run(position, move, chance)
        try:
            after = action.apply(self, position, move, run)
        except RefusalError as refusal:
            return Step(False, position, move, position, refusal.events)
        if not action.bundle:
            run.via.append(self.ruleset.state(self, after))
            for source, target in pairwise((state, *run.via)):
                if (source, word, target) not in self._hops:
                    return self._refused(position, move, self.ruleset.off_graph)
        return Step(True, position, run.move, after, run.events, run.via)

    def _subjects(self, action: Action, position: Position, by: int) -> Sequence[Any]:
        if action.subject is None:
            return _NO_SUBJECT
        subjects = []
        for subject in action.subject.candidates(self, position, by):
            for check in action.subject.checks:
                if check.broken(self, position, by, subject):
                    break
            else:
                subjects.append(subject)
        return subjects

    def _objections(self, action: Action, position: Position, move: Move) -> list[Event]:
        """Every rule that the move breaks, not just the first."""
        by, subject = move.by, None
        broken = [check for check in action.checks if check.broken(self, position, by)]
        if action.subject:
            subject = getattr(move, action.subject.field)
            broken += [c for c in action.subject.checks if c.broken(self, position, by, subject)]
        events = [Event(check.objection, {}, move, position) for check in broken]
        for limit in action.limits:
            value = getattr(move, limit.measure or limit.field)
            if value is None and limit.optional:
                continue
            allowed = limit.allowed(self, position, by, subject)
            if allowed is not None and value not in allowed:
                why = limit.objection
                objection = why if isinstance(why, Objection) else why(self, position, move)
                most = allowed[-1] if allowed else 0
                events.append(Event(objection, {"most": most}, move, position))
        return events

    def _untimely(self, action: Action, state: str) -> list[Objection]:
        phase = self.graph.nodes[state]["phase"]
        if exact := action.untimely.get(state) or action.untimely.get(phase):
            return [exact]
        general = (self.ruleset.closed.get(phase), action.untimely.get(""))
        return [objection for objection in general if objection] or [self.ruleset.off_graph]

    def _refused(self, position: Position, move: Move, *reasons: Objection) -> Step[Position]:
        events = [Event(objection, {}, move, position) for objection in reasons]
        return Step(False, position, move, position, events)

    def _overridden(self, action: Action) -> Action:
        if not self.overrides:
            return action

        def swap(rule: Callable[..., Any]) -> Callable[..., Any]:
            return self.overrides.get(rule.__name__, rule)

        def swap_all(checks: tuple[Check, ...]) -> tuple[Check, ...]:
            return tuple(Check(swap(check.broken), check.objection) for check in checks)

        subject = action.subject
        return with_fields(
            action,
            checks=swap_all(action.checks),
            subject=subject and with_fields(subject, checks=swap_all(subject.checks)),
            limits=tuple(with_fields(x, allowed=swap(x.allowed)) for x in action.limits),
        )
