"""From a plug-in's few parts to a whole GameSpec."""

import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict

from tutor.author.mistakes import check_against_the_rulebook, check_outline, check_the_secrets
from tutor.author.own_rules import Effect, Moments, language_of
from tutor.author.position import (
    BasePosition,
    as_files_write_it,
    checked,
    hints_of,
    is_per_player,
    names_players,
)
from tutor.author.secrets import Secrets
from tutor.engine.action import Action, Run
from tutor.engine.clause import TOLD_TO, Note, Objection
from tutor.engine.fields import Move, Value
from tutor.engine.graph import Edge, Graph, State, build_graph
from tutor.engine.headline import plain_headline
from tutor.engine.own.calling import Call, calling
from tutor.engine.own.derived import with_every_field
from tutor.engine.own.memory import counters_of
from tutor.engine.ruleset import OVER, ImpossibleStartError, Ruleset
from tutor.engine.table import Table
from tutor.engine.words import Either, Together, fill
from tutor.spec import Bot, GameSpec, read_rulebook

Edges = Iterable[Edge] | Callable[[Any], Iterable[Edge]]


class _HouseCall(Call, frozen=True, kw_only=True, tag="house_call"):
    """For a game that has a `call` of its own."""


def define_game(
    module: str,
    *,
    key: str,
    title: str,
    players: range,
    phases: Mapping[str, str],
    edges: Edges,
    position: type[BasePosition],
    start: Callable[[Table, Random], BasePosition],
    actions: Iterable[Action],
    options: type[Value] = Value,
    hidden: Collection[str] = (),
    private: Collection[str] = (),
    cards: Collection[str] = (),
    grids: Mapping[str, int] | None = None,
    may_draw: bool = False,
    bot: Bot | None = None,
    facts: Mapping[str, str] | None = None,
    moments: Moments | None = None,
    effects: Iterable[Effect] = (),
    leaders: Callable[[Any], Iterable[int]] | None = None,
) -> GameSpec:
    """`module` is the caller's `__name__`: its folder holds the TOML files and `scenarios`."""
    edges_for = edges if callable(edges) else (lambda _, same=tuple(edges): same)
    usual, actions, hints = list(edges_for(options())), tuple(actions), hints_of(position)
    check_the_secrets(hints, hidden, private, cards, actions)
    secrets = Secrets(hints, hidden, private)
    if secrets.per_player:
        actions = tuple(replace(action, secret=True) for action in actions)
    view, given = as_files_write_it(position, phases, secrets.fields)
    per_player = {name for name, hint in hints.items() if is_per_player(hint)}
    fields = [
        pair for kind in (position, *(a.move for a in actions)) for pair in hints_of(kind).items()
    ]
    people = frozenset({"who", "other", *(name for name, hint in fields if names_players(hint))})

    def by_seat(p: BasePosition) -> dict[str, Any]:
        own = {name: getattr(p, name) for name in hints}
        return {k: dict(enumerate(v)) if k in per_player else v for k, v in own.items()}

    def begin(t: Table, asked: Value | None, chance: Random) -> tuple[BasePosition, Value]:
        luck, asked = chance.getstate(), asked or given()
        changes = {key: value for key, value in asdict(asked).items() if value is not UNSET}
        p = checked(start(t, chance), "start").replace(**changes)
        if p.winners and p.phase != OVER:
            raise ImpossibleStartError("winners", "only a game that is over has winners")
        if problem := p.problem():
            raise ImpossibleStartError("", problem)
        p = t.opening(p, {})
        # What chance decided is written down, so that a saved game needs no seed.
        return p, asked if luck == chance.getstate() else given(**by_seat(p))

    def look(t: Table, p: BasePosition) -> Value:
        seen = {name: value for name, value in by_seat(p).items() if name not in secrets.fields}
        return view(**{"counters": counters_of(t, p)} | seen | {"state": p.phase})

    def quoted(t: Table, p: BasePosition, move: Move) -> dict[str, object]:
        known = {k: v[move.by] if k in per_player else v for k, v in asdict(p).items()}
        known = {"most": 0} | known | {"phase": phases[p.phase]} | asdict(move)
        return {k: Together(v) if isinstance(v, tuple) else v for k, v in known.items()}

    def offer_facts(t: Table, values: Mapping[str, Sequence[Any]]) -> dict[str, object]:
        return asdict(t.options) | {k: _choices(v, k in people) for k, v in values.items()}

    check_outline(key, players, phases, usual, actions)
    ending = next(edge for edge in usual if edge.target == OVER)
    call = _HouseCall if any(action.move.word() == Call.word() for action in actions) else Call
    language = language_of(
        position, phases, usual, actions, facts or {}, moments or {}, effects, leaders
    )
    rules: Ruleset = Ruleset(
        key=key,
        title=title,
        players=players,
        phases=phases,
        rulebook=read_rulebook(module),
        actions=(*(_explained(action, usual) for action in actions), calling(call)),
        language=with_every_field(language, view, look, actions),
        options=options,
        given=given,
        view=view,
        book=lambda players: options(),
        graph=lambda chosen: _graph(title, phases, list(edges_for(chosen)), chosen),
        start=begin,
        state=lambda t, p: p.phase,
        look=look,
        conceal=secrets.conceal,
        look_as=secrets.look_as,
        hidden=secrets.hidden,
        private=secrets.private,
        secrets=lambda p: {k: v for k, v in by_seat(p).items() if k in secrets.fields},
        winners=lambda p: p.winners,
        may_draw=may_draw,
        facts=quoted,
        people=people,
        headline=plain_headline,
        ordered=frozenset(hints.keys() - people),
        offer_facts=offer_facts,
        closed={OVER: Objection(ending.rules, "The game is over.")},
        off_graph=Objection(usual[0].rules, "The phase graph has no edge for {way}."),
    )
    check_against_the_rulebook(rules, usual, vars(sys.modules[module]).values())
    return GameSpec(
        package=module,
        rules=rules,
        bot=secrets.blindfolded(bot) if bot else None,
        grids=grids or {},
        cards=tuple(name for name in hints if name in cards or name in private),
    )


def _choices(values: Sequence[Any], seats: bool) -> Sequence[object]:
    if not seats and type(values[0]) is int:
        whole = range(values[0], values[0] + len(values))
        if (len(values) > 3 or isinstance(values, range)) and tuple(whole) == tuple(values):
            return whole
    return Either(Together(value) if isinstance(value, tuple) else value for value in values)


def _graph(title: str, phases: Mapping[str, str], edges: Sequence[Edge], options: Value) -> Graph:
    def ends(edge: Edge) -> tuple[str, str]:
        return edge.source, edge.target

    def all_of(words: Iterable[str]) -> str:
        return " ".join(dict.fromkeys(" ".join(words).split()))

    # The graph has one edge between two states, and a state's rules are those of its edges.
    joined = []
    for (source, target), group in groupby(sorted(edges, key=ends), ends):
        same = list(group)
        when = "; or ".join(fill(edge.condition, asdict(options)) for edge in same)
        moves, rules = all_of(e.moves for e in same), all_of(e.rules for e in same)
        joined.append(Edge(source, target, moves, when, rules))
    states = []
    for phase, name in phases.items():
        own = [e for e in edges if e.source == phase] or [e for e in edges if e.target == phase]
        states.append(State(phase, phase, name, all_of(e.rules for e in own or edges[:1])))
    return build_graph(title, phases, states, joined)


def _explained(action: Action, edges: Sequence[Edge]) -> Action:
    """With a reason for the wrong phase, and a rule to cite if the move says nothing aloud."""
    word = action.move.word()
    rule = next((edge for edge in edges if word in edge.moves.split()), edges[0]).rules

    def apply(t: Table, p: BasePosition, move: Move, run: Run) -> Any:
        after = checked(action.apply(t, p, move, run), f"the @action of '{word}'")
        if all(event.facts.get(TOLD_TO) is not None for event in run.events):
            run.say(allowed)
        return after.replace(house_memory=p.house_memory) if p.house_memory else after

    allowed = Note(rule, "{by} may do that.")
    untimely = {"": Objection(rule, action.untimely[""].text)}
    return replace(action, apply=apply, untimely=untimely)
