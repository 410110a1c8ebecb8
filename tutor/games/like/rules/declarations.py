"""Several moves declared before the first has resolved: first come, first served."""

from collections.abc import Sequence
from itertools import islice, permutations, product

from tutor.engine.action import Action, Run
from tutor.engine.clause import Event, Note, Objection, RefusalError
from tutor.engine.fields import Move
from tutor.engine.table import Step, seam
from . import piles
from .moves import Ally, CountdownZero, DeadHeat, Declarations, Flip, Play, Queue
from .position import LikeTable, Position
from .view import look

IN_ORDER = Note("like.declare.order", "The Declarations resolve in the order they were made.")
ALL_AT_ONCE = Note("like.declare.order", "The Declarations came at the same moment.")
ALLIANCE_FIRST = Note(
    "like.alliance.declare", "The Alliance goes first.", ruling="alliance-priority"
)
AS_LISTED = Note(
    "like.declare.order", "They resolve in the order that the table gave.", ruling="dead-heat"
)
BEFORE_ZERO = Note("like.countdown.zero", ruling="before-zero")
LAUNCH_COMPLETES = Note("like.declare.atomic like.discussion.declared")
FIZZLED = Note(
    "like.declare.order",
    "The next Declaration has become impossible, and fizzles.",
    ruling="fizzle",
)
STILL_SPENT = Note("like.cards.post", "{who}'s card is spent all the same.", kind="discarded")
NOT_DECLARABLE = Objection("like.declare.order")
_MOST_REORDERED = 4


@seam
def resolving_order(t: LikeTable, declared: Declarations) -> Sequence[int]:
    order = range(len(declared.moves))
    if isinstance(declared, DeadHeat) or t.options.alliance_priority == "jumps_queue":
        return sorted(order, key=lambda index: not isinstance(declared.moves[index], Ally))
    return order


def declare(t: LikeTable, p: Position, move: Declarations, run: Run) -> Position:
    when_declared = [t.step(p, declared, run.chance) for declared in move.moves]
    order = resolving_order(t, move)
    run.say(ALL_AT_ONCE if isinstance(move, DeadHeat) else IN_ORDER)
    if list(order) != sorted(order):
        run.say(ALLIANCE_FIRST)
    after, steps = _in_turn(t, p, [move.moves[index] for index in order], run)
    for index, step in zip(order, steps, strict=True):
        if not (step.legal or when_declared[index].legal):
            refusal = Event(NOT_DECLARABLE, {}, move, p)
            raise RefusalError(*when_declared[index].events, *step.events, refusal)
    if isinstance(move, DeadHeat) and _order_matters(t, p, steps, after, run):
        run.say(AS_LISTED)
    resolved = {index: step.move for index, step in zip(order, steps, strict=True)}
    run.record(moves=tuple([resolved[index] for index in sorted(resolved)]))
    return after


def _in_turn(
    t: LikeTable, p: Position, moves: Sequence[Move], run: Run
) -> tuple[Position, list[Step[Position]]]:
    steps: list[Step[Position]] = []
    for move in moves:
        step = t.step(p, move, run.chance)
        if step.legal:
            p = step.after
            if steps and isinstance(move, CountdownZero):
                run.say(BEFORE_ZERO)
            run.events += step.events
            run.via += step.path
            if isinstance(move, Flip) and len(steps) < len(moves) - 1:
                run.say(LAUNCH_COMPLETES)
        else:
            run.say(FIZZLED)
            run.events.append(step.events[0])
            p = _spend_card(t, p, move, run)
        steps.append(step)
    return p, steps


def _order_matters(
    t: LikeTable, p: Position, steps: Sequence[Step[Position]], after: Position, run: Run
) -> bool:
    """Whether another order that the book allows could end differently. In doubt, it could."""
    allies = [step.move for step in steps if isinstance(step.move, Ally)]
    others = [step.move for step in steps if not isinstance(step.move, Ally)]
    if max(len(allies), len(others)) > _MOST_REORDERED:
        return True
    if len(others) > 1 and any(event.clause.depends_on_card for event in run.events):
        return True
    for first, rest in islice(product(permutations(allies), permutations(others)), 1, None):
        other, _ = _in_turn(t, p, first + rest, Run(p, run.move, run.chance))
        if look(t, other) != look(t, after):
            return True
    return False


def _spend_card(t: LikeTable, p: Position, move: Move, run: Run) -> Position:
    if not isinstance(move, Play) or piles.find(p.hands[move.by], move.card) is None:
        return p
    p, card = piles.spend(t, p, move.by, move.card, run)
    run.say(STILL_SPENT, who=move.by, count=1)
    return piles.to_history(p, card)


ACTIONS = (
    Action(move=Queue, label="declare, in order", apply=declare, offered=False, bundle=True),
    Action(move=DeadHeat, label="declare, at once", apply=declare, offered=False, bundle=True),
)
