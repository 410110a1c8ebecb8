"""One table's game: who plays, under which rules, with which cards. It judges and lists moves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace as with_fields
from functools import cached_property, lru_cache, wraps
from random import Random
from types import MappingProxyType
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

import networkx as nx
from msgspec import Struct
from msgspec.structs import replace

from tutor.engine import graph as phase_graph
from tutor.engine.action import BY_THE_CHECKS, Action, ActionOffer, Check, KnownTo, Limits, Run
from tutor.engine.clause import CARD_RULE, OWN_RULE, Event, Objection, RefusalError
from tutor.engine.fields import THE_TABLE, Counters, Move, Reseating
from tutor.engine.own import graph as own_graph
from tutor.engine.own import memory
from tutor.engine.own.enforcing import Enforcer, to_remember
from tutor.engine.own.rule import ON_PLAY, OwnRule
from tutor.engine.own.settings import table_sizes
from tutor.engine.own.wording import read_back
from tutor.engine.rulebook import Rule
from tutor.engine.ruleset import ImpossibleStartError, Options, Pack, PackCard, Position, Ruleset
from tutor.engine.words import fill, fold

_GRAPHS_KEPT = 128
OwnTable = TypeVar("OwnTable", bound="Table")
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_Rule = Callable[..., Any]
# An offer, its player, the checks on the player, its candidate subjects and the checks on them.
_Offerable = tuple[ActionOffer, int, tuple[_Rule, ...], _Rule | None, tuple[_Rule, ...]]

_NO_SUBJECT = (None,)
_NO_PLAYER = (THE_TABLE,)


class Step(Struct, Generic[Position], frozen=True, gc=False):
    """A judged move. After an illegal one, `after` is `before` and the events say why."""

    legal: bool
    before: Position
    move: Move  # with whatever chance decided written in
    after: Position
    events: Sequence[Event]
    path: Sequence[str] = ()  # the states entered, in order
    known_to: KnownTo = MappingProxyType({})


def seam(
    rule: Callable[Concatenate[OwnTable, Arguments], Result],
) -> Callable[Concatenate[OwnTable, Arguments], Result]:
    """Let a table swap this rule function by name, as it can any check or limit."""
    name = rule.__name__

    @wraps(rule)
    def ask(table: OwnTable, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        function: Callable[..., Result] = table.overrides.get(name, rule)
        return function(table, *args, **kwargs) if kwargs else function(table, *args)

    return ask


@lru_cache(_GRAPHS_KEPT)
def _built(build: Callable[[Any], phase_graph.Graph], options: Any) -> phase_graph.Graph:
    """Building one is most of the cost of a table, and a question in Ask sets dozens of tables."""
    graph: phase_graph.Graph = nx.freeze(build(options))
    return graph


@lru_cache(_GRAPHS_KEPT)
def _compiled(
    graph: phase_graph.Graph, moves: tuple[str, ...]
) -> tuple[frozenset[tuple[str, str, str]], Mapping[str, frozenset[str]]]:
    return phase_graph.hops(graph, moves), phase_graph.moves_from(graph)


class Table(Generic[Options, Position]):
    def __init__(
        self,
        ruleset: Ruleset[Options, Position],
        players: Sequence[str],
        options: Mapping[str, object] | None = None,
        packs: Sequence[Pack] = (),
        *,
        deal: bool = False,
        graph: phase_graph.Graph | None = None,
        overrides: Mapping[str, Callable[..., Any]] | None = None,
        book: Options | None = None,
        rules: Sequence[OwnRule] = (),
        remembered: frozenset[str] = frozenset(),
        roles: Mapping[int, Sequence[str]] | None = None,
        muted: frozenset[OwnRule] = frozenset(),
    ) -> None:
        self.ruleset = ruleset
        self.players = tuple(players)
        self.seats = range(len(players))
        self._circles = [(*self.seats[seat:], *self.seats[:seat]) for seat in self.seats]
        self.book: Options = book or ruleset.book(len(players))
        self.chosen = {key: value for key, value in (options or {}).items() if value is not None}
        self.changed = {key: v for key, v in self.chosen.items() if v != getattr(self.book, key)}
        self.options: Options = replace(self.book, **self.chosen)
        self.packs = tuple(packs)
        self.deal = deal
        self.overrides: Mapping[str, Callable[..., Any]] = overrides or {}
        build_graph = self.overrides.get("phase_graph") or ruleset.graph
        self.rules = tuple(rules)
        self.roles = {seat: own for seat, own in (roles or {}).items() if own}  # as the game began
        self.sizes = table_sizes(ruleset.players, rules)
        self.muted = muted  # cards' rules that are left out, to see what they change
        self._cards = {fold(card.name): (card, pack) for pack in packs for card in pack.cards}
        # Of two packs' cards with one name, the later is the card, and only its rules last.
        of_cards = [
            rule
            for pack in packs
            for rule in pack.rules
            if rule not in muted
            and (rule.on == (ON_PLAY,) or self._cards[fold(rule.card)][1] is pack)
        ]
        # Those that hold while a card is in play.
        self.card_rules = tuple(dict.fromkeys(r for r in of_cards if r.on != (ON_PLAY,)))
        every_rule = (*rules, *of_cards)
        self.waived = frozenset(rule.on[0] for rule in every_rule if rule.kind == "waive")
        self.remembered = remembered | to_remember(ruleset.language, every_rule)
        self.remembered |= {memory.role(role) for own in self.roles.values() for role in own}
        self._given_graph = graph
        graph = _built(build_graph, self.options) if graph is None else graph
        self._graph = own_graph.opened(graph, ruleset.language, every_rule)
        self._variants: dict[object, Table[Options, Position]] = {}

        self.actions = {action.move: self._overridden(action) for action in ruleset.actions}
        self._words = {move: move.word() for move in self.actions}
        self._hops, self._possible = _compiled(self._graph, tuple(self._words.values()))
        self._offerable: dict[str, list[_Offerable]] = {}
        enforces = self.rules or self.card_rules or self.remembered
        self.own = Enforcer(self, self._graph) if enforces else None

    @cached_property
    def graph(self) -> phase_graph.Graph:
        if not self.rules:
            return self._graph
        return own_graph.marked(self._graph, self.ruleset.language, self.rules)

    def rule(self, cited: str) -> Rule:
        """One of the book's, or one of the table's own."""
        for own in self.rules:
            if own.cited == cited:
                words = read_back(self.ruleset.language, own)
                return Rule(cited, "House rule", "Your table's own", words)
        return self.ruleset.rulebook.rules[cited]

    def moment(self, name: str, position: Position, run: Run, **facts: object) -> Position:
        """Apply the table's own rules for a moment in the middle of a move."""
        return self.own.moment(name, position, run, facts) if self.own else position

    def noting(self, position: Position, role: str, seat: int | None) -> Position:
        """Remember who had a role, if one of the table's own rules asks."""
        return memory.noted(position, role, seat) if role in self.remembered else position

    def rules_naming(self, fact: str) -> list[OwnRule]:
        """The rules and cards with an effect that names a player for later, as this fact."""
        effects = self.ruleset.language.effects
        rules = (*self.rules, *(rule for pack in self.packs for rule in pack.rules))
        return [r for r in rules if any(effects[e.do].remembers == fact for e in r.effects)]

    def number(self, name: str, position: Position, seat: int, usual: int) -> int:
        """One of the game's numbers for one player, as rules and cards have set it."""
        for setting in self.own.settings.get(name, ()) if self.own else ():
            usual = setting.applied(self, position, seat, usual)
        return usual

    def sets(self, name: str) -> bool:
        """Whether any rule or card can change this number."""
        return self.own is not None and name in self.own.settings

    def opening(self, position: Position, counters: Counters) -> Position:
        """The first position, with the players' roles and any counters that are given."""
        for counter, counts in counters.items():
            if memory.tally(counter) not in self.remembered:
                raise ImpossibleStartError("counters", f"no rule or card keeps '{counter}'")
            for seat, count in counts.items():
                position = memory.with_count(position, memory.tally(counter), seat, count)
        return memory.with_roles(position, self.roles)

    def worded(self, template: str, facts: Mapping[str, object]) -> str:
        return fill(template, facts, self.players, self.ruleset.people)

    def card(self, name: str | None) -> PackCard | None:
        found = self._cards.get(fold(name)) if name else None
        return found[0] if found else None

    def is_practice_card(self, name: str | None) -> bool:
        found = self._cards.get(fold(name)) if name else None
        return found is not None and found[1].practice

    def clockwise_from(self, seat: int) -> Sequence[int]:
        return self._circles[seat % len(self.seats)]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def variant(self, **options: object) -> "Table[Options, Position]":
        """The same table with some options changed."""
        key = ("options", *options.items())
        if key not in self._variants:
            self._variants[key] = self._with(self.players, self.chosen | options, self.rules)
        return self._variants[key]

    def with_rules(self, rules: Sequence[OwnRule]) -> "Table[Options, Position]":
        """The same table with other own rules. It still remembers all that the old ones read."""
        key = tuple(rules)
        if key != self.rules and key not in self._variants:
            self._variants[key] = self._with(self.players, self.chosen, key)
        return self if key == self.rules else self._variants[key]

    def without(self, rules: Sequence[OwnRule]) -> "Table[Options, Position]":
        """The same table less some rules, whether its own or its cards'."""
        key = ("without", *rules)
        if key not in self._variants:
            kept = [rule for rule in self.rules if rule not in rules]
            self._variants[key] = self._with(self.players, self.chosen, kept, rules)
        return self._variants[key]

    def seating(self, players: Sequence[str]) -> "Table[Options, Position]":
        """The same table with other players. The book's numbers stay those of the game's start."""
        return self._with(players, self.chosen, self.rules)

    def after(self, move: Move) -> "Table[Options, Position]":
        """The table once this move is made: another one only if someone joins or leaves."""
        return self.seating(move.seated(self.players)) if isinstance(move, Reseating) else self

    def _with(
        self,
        players: Sequence[str],
        options: Mapping[str, object],
        rules: Sequence[OwnRule],
        muted: Sequence[OwnRule] = (),
    ) -> "Table[Options, Position]":
        return Table(
            self.ruleset,
            players,
            options,
            self.packs,
            deal=self.deal,
            graph=self._given_graph,
            overrides=self.overrides,
            book=self.book,
            rules=rules,
            remembered=self.remembered,
            roles=self.roles,
            muted=self.muted.union(muted),
        )

    def offers(self, position: Position, only: type[Move] | None = None) -> list[ActionOffer]:
        """Everything that anyone may do now."""
        state, offers = self.ruleset.state(self, position), []
        offerable = self._offerable.get(state) or self._compile(state, position)
        if only:
            offerable = [one for one in offerable if one[0].action.move is only]
        # Searches and simulations spend most of their time here, hence the bare loops.
        for offer, by, checks, candidates, subject_checks in offerable:
            for broken in checks:
                if broken(self, position, by):
                    break
            else:
                if candidates is None:
                    offers.append(offer)
                    continue
                for subject in candidates(self, position, by):
                    for broken in subject_checks:
                        if broken(self, position, by, subject):
                            break
                    else:
                        offers.append(offer)
                        break
        return offers

    def subjects(self, position: Position, offer: ActionOffer) -> Sequence[Any]:
        """Whom or what the offer may be about. A move about nothing has the one subject None."""
        about, by = offer.action.subject, offer.by
        if about is None:
            return _NO_SUBJECT
        subjects = []
        for subject in about.candidates(self, position, by):
            for check in about.checks:
                if check.broken(self, position, by, subject):
                    break
            else:
                subjects.append(subject)
        return subjects

    def choices(self, position: Position, offer: ActionOffer, subject: object) -> list[Limits]:
        """Any one value for each field makes a legal move. Own rules may split the book's one."""
        limits = offer.action.limits_for(self, position, offer.by, subject)
        if self.own and (judge := self.own.judges.get(offer.action.move)):
            return judge.narrowing.choices(self, position, offer.by, subject, limits)
        return [limits]

    def step(self, position: Position, move: Move, chance: Random) -> Step[Position]:
        """Judge a move and, if it is legal, make it."""
        kind, own = type(move), self.own
        action, word = self.actions[kind], self._words[kind]
        state = self.ruleset.state(self, position)
        if not action.bundle and word not in self._possible[state]:
            reasons = self.untimely(action, state)
            if reasons[0] is not BY_THE_CHECKS:
                events = [Event(objection, {}, move, position) for objection in reasons]
                return self._refused(position, move, events)
        run = Run(position, move, chance)
        objections = self._objections(action, position, move)
        if objections and own:
            objections = own.unwaived(run, objections)
        if objections:
            return self._refused(position, move, objections)
        try:
            after = action.apply(self, position, move, run)
        except RefusalError as refusal:
            return self._refused(position, move, refusal.events)
        if not action.bundle:
            run.via.append(self.ruleset.state(self, after))
            for target in run.via:
                if (state, word, target) not in self._hops and not self._by_a_rule(
                    run, state, target
                ):
                    way = {"way": f"'{word}' from '{state}' to '{target}'"}
                    off_graph = Event(self.ruleset.off_graph, way, move, position)
                    return self._refused(position, move, [off_graph])
                state = target
        if own and (kind in own.watched or after.round != position.round):
            try:
                after = own.finish(run, after)
            except RefusalError as refusal:
                # As it was asked, and not as chance then fell.
                events = [replace(event, move=move) for event in refusal.events]
                return Step(False, position, move, position, events)
        return Step(True, position, run.move, after, run.events, run.via, run.known_to)

    def allows(self, position: Position, move: Move) -> bool:
        """Whether a move passes the graph, its checks and own rules. It is not made."""
        action, own = self.actions[type(move)], self.own
        if move.word() not in self._possible[self.ruleset.state(self, position)]:
            return False
        return not self._objections(action, position, move) and not (
            own and own.objections(position, move)
        )

    def untimely(self, action: Action, state: str) -> list[Objection]:
        """Why the graph has no edge for this kind of move out of this state."""
        phase = self._graph.nodes[state]["phase"]
        if exact := action.untimely.get(state) or action.untimely.get(phase):
            return [exact]
        general = (self.ruleset.closed.get(phase), action.untimely.get(""))
        return [objection for objection in general if objection] or [self.ruleset.off_graph]

    def _compile(self, state: str, position: Position) -> list[_Offerable]:
        """Every offer that the graph has an edge for, with the checks that it must pass."""
        self._offerable[state] = compiled = []
        for action in self.own.as_offered(position) if self.own else self.actions.values():
            if action.offered and (action.bundle or action.move.word() in self._possible[state]):
                about = action.subject
                checks = tuple(check.broken for check in action.checks)
                candidates = about.candidates if about else None
                subject_checks = tuple(check.broken for check in about.checks) if about else ()
                for by in self.seats if action.move.needs_player else _NO_PLAYER:
                    compiled.append(
                        (ActionOffer(action, by), by, checks, candidates, subject_checks)
                    )
        return compiled

    def _objections(self, action: Action, position: Position, move: Move) -> list[Event]:
        """Every rule that the move breaks, not just the first."""
        by, subject, events = move.by, None, []
        for check in action.checks:
            if check.broken(self, position, by):
                events.append(Event(check.objection, {}, move, position))
        if action.subject:
            subject = getattr(move, action.subject.field)
            for check in action.subject.checks:
                if check.broken(self, position, by, subject):
                    events.append(Event(check.objection, {}, move, position))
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

    def _by_a_rule(self, run: Run, source: str, target: str) -> bool:
        """An effect in the middle of a move may take it along another move's edge."""
        ruled = any(OWN_RULE in e.facts or CARD_RULE in e.facts for e in run.events)
        return ruled and self._graph.has_edge(source, target)

    def _refused(self, position: Position, move: Move, events: Sequence[Event]) -> Step[Position]:
        """The book's reasons come first."""
        own = self.own.objections(position, move) if self.own else ()
        return Step(False, position, move, position, [*events, *own])

    def _overridden(self, action: Action) -> Action:
        if not self.overrides:
            return action

        def swap(rule: Callable[..., Any]) -> Callable[..., Any]:
            return self.overrides.get(getattr(rule, "__name__", ""), rule)

        def swap_all(checks: tuple[Check, ...]) -> tuple[Check, ...]:
            return tuple(Check(swap(check.broken), check.objection) for check in checks)

        subject = action.subject
        return with_fields(
            action,
            checks=swap_all(action.checks),
            subject=subject and with_fields(subject, checks=swap_all(subject.checks)),
            limits=tuple(with_fields(x, allowed=swap(x.allowed)) for x in action.limits),
        )
