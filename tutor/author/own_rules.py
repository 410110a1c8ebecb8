"""What a table's own rules can say about a plug-in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, get_args

from tutor.author.position import BasePosition, checked, hints_of, is_per_player, names_players
from tutor.engine.action import Action, Run
from tutor.engine.clause import Note
from tutor.engine.graph import Edge
from tutor.engine.own.counters import COUNTER_EFFECTS
from tutor.engine.own.language import (
    AFTER_A_CALL,
    COMMON_HOLDINGS,
    EffectKind,
    Holding,
    Language,
    RuleFact,
    Trigger,
    common_facts,
)
from tutor.engine.ruleset import OVER
from tutor.engine.table import Table

Effect = tuple[str, EffectKind]
Moments = Mapping[str, tuple[str, Note]]


def effect(label: str, words: str, unit: str) -> Callable[[Callable[..., Any]], Effect]:
    """For `apply(table, position, who, count, run)`. `words` may hold {who} and {count}."""

    def declared(function: Callable[..., Any]) -> Effect:
        def apply(t: Table, p: BasePosition, run: Run, values: Mapping[str, int]) -> BasePosition:
            after = function(t, p, values["who"], values["count"], run)
            kept = checked(after, f"the @effect '{function.__name__}'")
            return kept.replace(house_memory=p.house_memory)

        # Its author may have written "{who}'s score".
        kind = EffectKind(label, words, apply, ("who", "count"), unit, who_is_described=False)
        return function.__name__, kind

    return declared


def language_of(
    position: type[BasePosition],
    phases: Mapping[str, str],
    edges: Sequence[Edge],
    actions: Sequence[Action],
    facts: Mapping[str, str],
    moments: Moments,
    effects: Iterable[Effect],
    leaders: Callable[[Any], Iterable[int]] | None,
) -> Language:
    known, holdings, hints = common_facts(phases), dict(COMMON_HOLDINGS), hints_of(position)
    chosen = {one.field: hints_of(a.move)[one.field] for a in actions for one in a.limits}
    for name, words in facts.items():
        hint = hints.get(name, chosen.get(name))
        if not _is_a_number(hint) or (name in known and name != "target" and not known[name].exact):
            raise ValueError(
                f"the fact '{name}' must be a number or a Seat, in the position or under a @limits"
            )
        if is_per_player(hint):
            holdings[name] = Holding(words, _held(name), shown_as=name)
        else:
            read = _reader(name) if name in hints else None
            known[name] = RuleFact(words, "player" if names_players(hint) else "number", read)
    given = {name for name, fact in known.items() if fact.read is None and name in facts}
    given |= {"target"} if names_players(chosen.get("target")) else set()
    triggers = {a.move.word(): _move(a, edges, given) for a in actions}
    triggers |= {name: _moment(*moment) for name, moment in moments.items()}
    triggers["round_ends"] = Trigger(
        "each round", facts={"round": "round"}, happened=lambda was, p, _: p.round > was.round
    )
    triggers = triggers | AFTER_A_CALL | triggers  # a game's own `call` stands
    kinds = dict(effects) | ({"end_game": _ending(leaders)} if leaders else {})
    kinds = kinds | COUNTER_EFFECTS | kinds
    return Language(facts=known, holdings=holdings, triggers=triggers, effects=kinds)


def _is_a_number(hint: Any) -> bool:
    inner = get_args(hint)
    if is_per_player(hint):
        return _is_a_number(get_args(inner[0])[0])
    return hint is int or (bool(inner) and ... not in inner and _is_a_number(inner[0]))


def _reader(name: str) -> Callable[[Any, Any, Any], Any]:
    return lambda t, p, before: getattr(p, name)


def _held(name: str) -> Callable[[Any, Any, int], Any]:
    return lambda t, p, seat: getattr(p, name)[seat]


def _move(action: Action, edges: Sequence[Edge], facts: set[str]) -> Trigger:
    word = action.move.word()
    rules = " ".join(edge.rules for edge in edges if word in edge.moves.split())
    own = {"by": "by"} | {one.field: one.field for one in action.limits if one.field in facts}
    return Trigger(f"each “{word.replace('_', ' ')}”", word.replace("_", " "), rules, own)


def _moment(words: str, note: Note) -> Trigger:
    def happened(before: object, after: object, events: Sequence[Any]) -> bool:
        return any(event.clause is note for event in events)

    return Trigger(words, rules=" ".join(note.rules), facts={"by": "by"}, happened=happened)


def _ending(leaders: Callable[[Any], Iterable[int]]) -> EffectKind:
    ended = Note("", "That ends the game, which goes to {who}.")

    def apply(t: Table, p: BasePosition, run: Run, values: object) -> BasePosition:
        winners = tuple(leaders(p))
        run.say(ended, who=winners)
        return p.replace(phase=OVER, winners=winners)

    return EffectKind("End the game", "the game ends and the leaders win", apply)
