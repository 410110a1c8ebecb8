"""A judged move with only what one seat may know. The seat None is a spectator."""

from collections.abc import Mapping
from functools import cache

from msgspec.structs import replace

from tutor.engine.action import KnownTo
from tutor.engine.clause import TOLD_TO, Event, Objection
from tutor.engine.fields import UNKNOWN, Move, Reseating
from tutor.engine.overruling import Overrule, inner_moves
from tutor.engine.table import Step, Table


def seat_before(table: Table, move: Move, seat: int | None) -> int | None:
    """Returns the number that a seat had before a legal move, or None if it is a newcomer's."""
    if not isinstance(move, Reseating):
        return seat
    return next((old for old in table.seats if move.stays(old) and move.moved(old) == seat), None)


def concealed_step(table: Table, step: Step, seat: int | None) -> Step:
    """`seat` is numbered as after the move, which differs only if someone joins or leaves."""
    if not step.legal:
        return _concealed_refusal(table, step, seat)
    conceal, earlier = table.ruleset.conceal, seat_before(table, step.move, seat)
    # Events that share a position still do, since a headline groups them by it.
    positions = {id(step.before): conceal(step.before, earlier)}
    events = []
    for event in step.events:
        if id(event.position) not in positions:
            positions[id(event.position)] = conceal(event.position, earlier)
        move, position = _as_made(event.move, seat, step.known_to), positions[id(event.position)]
        if isinstance(event.clause, Objection) and _is_withheld(table, event.move, seat):
            events.append(Event(_withheld(table, step), {}, move, position))
        elif _is_told(event, earlier):
            events.append(Event(event.clause, _facts_told(table, event), move, position))
    before, move = positions[id(step.before)], _as_made(step.move, seat, step.known_to)
    return Step(True, before, move, conceal(step.after, seat), events, step.path)


def _concealed_refusal(table: Table, step: Step, seat: int | None) -> Step:
    position, move = table.ruleset.conceal(step.before, seat), _as_refused(table, step.move, seat)
    if _is_withheld(table, step.move, seat):
        events = [Event(_withheld(table, step), {}, move, position)]
        return Step(False, position, move, position, events)
    events = []
    for event in step.events:
        # A move can be refused halfway, when chance has already dealt.
        made = _as_made(event.move, seat, {}) if inner_moves(move) else move
        then = table.ruleset.conceal(event.position, seat)
        events.append(Event(event.clause, _facts_told(table, event), made, then))
    return Step(False, position, move, position, events)


def _is_told(event: Event, seat: int | None) -> bool:
    seats = event.facts.get(TOLD_TO)
    return seats is None or seat in seats


def _facts_told(table: Table, event: Event) -> Mapping[str, object]:
    """A revealed sentence tells all that it names. So does one that names what nobody can see."""
    named = event.clause.mentions
    if TOLD_TO not in event.facts:
        named = named & table.ruleset.hidden
    if not named:
        return event.facts
    facts = table.ruleset.facts(table, event.position, event.move)
    return {**{name: facts[name] for name in named & facts.keys()}, **event.facts}


def _as_made(move: Move, seat: int | None, known_to: KnownTo) -> Move:
    if inner := inner_moves(move):
        return _holding(move, [_as_made(one, seat, {}) for one in inner])
    changes: dict[str, object] = {}
    if move.by != seat:
        changes = dict.fromkeys(move.private_fields, UNKNOWN)
    for field in move.hidden_fields:
        value = getattr(move, field)
        if not isinstance(value, tuple):
            changes[field] = UNKNOWN
        elif value:
            entries = zip(value, known_to.get(field, ()), strict=False)
            changes[field] = tuple([entry for entry, seats in entries if entry and seat in seats])
    return replace(move, **changes) if changes else move


def _as_refused(table: Table, move: Move, seat: int | None) -> Move:
    """A card that was not played after all is still a secret."""
    if inner := inner_moves(move):
        return _holding(move, [_as_refused(table, one, seat) for one in inner])
    if move.by == seat:
        return move
    if table.actions[type(move)].secret:
        return replace(move, **dict.fromkeys(move.__struct_fields__, UNKNOWN) | {"by": move.by})
    return _as_made(move, seat, {})


def _holding(move: Move, inner: list[Move]) -> Move:
    if isinstance(move, Overrule):
        return replace(move, move=inner[0])
    return replace(move, moves=tuple(inner))


def _is_withheld(table: Table, move: Move, seat: int | None) -> bool:
    """Whether the reason for refusing this move could tell the seat a secret."""
    if inner := inner_moves(move):
        return any(_is_withheld(table, one, seat) for one in inner)
    if move.by == seat:
        return False
    secrets = (getattr(move, field) for field in (*move.private_fields, *move.hidden_fields))
    return table.actions[type(move)].secret or any(value not in (None, ()) for value in secrets)


def _withheld(table: Table, step: Step) -> Objection:
    """It cites the rule for this part of the round, since the one that was broken could tell."""
    state = table.ruleset.state(table, step.before)
    return _without_a_reason(table.graph.nodes[state]["rules"][0])


@cache
def _without_a_reason(rule: str) -> Objection:
    return Objection(rule, "That is not allowed. The reason could give away something hidden.")
