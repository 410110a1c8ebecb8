"""Several moves declared before the first has resolved: first come, first served."""

from collections.abc import Sequence

from tutor.engine.action import Action, Run
from tutor.engine.clause import Event, Note, Objection, RefusalError
from tutor.engine.fields import Move
from tutor.engine.table import seam
from tutor.games.like import piles
from tutor.games.like.moves import Ally, DeadHeat, Declarations, Flip, Play, Queue
from tutor.games.like.position import LikeTable, Position

IN_ORDER = Note("like.declare.order", "The Declarations resolve in the order they were made.")
ALL_AT_ONCE = Note("like.declare.order", "The Declarations came at the same moment.")
ALLIANCE_FIRST = Note(
    "like.alliance.declare", "The Alliance goes first.", ruling="alliance-priority"
)
LAUNCH_COMPLETES = Note("like.declare.atomic like.discussion.declared")
FIZZLED = Note(
    "like.declare.order",
    "The next Declaration has become impossible, and fizzles.",
    ruling="fizzle",
)
STILL_SPENT = Note("like.cards.post", "{who}'s card is spent all the same.", kind="discarded")
NOT_DECLARABLE = Objection("like.declare.order")


@seam
def resolving_order(t: LikeTable, declared: Declarations) -> Sequence[int]:
    order = range(len(declared.moves))
    if isinstance(declared, DeadHeat) or t.options.alliance_priority == "jumps_queue":
        return sorted(order, key=lambda index: not isinstance(declared.moves[index], Ally))
    return order


def declare(t: LikeTable, p: Position, move: Declarations, run: Run) -> Position:
    for declared in move.moves:
        step = t.step(p, declared, run.chance)
        if not step.legal:
            raise RefusalError(*step.events, Event(NOT_DECLARABLE, {}, move, p))

    order = resolving_order(t, move)
    run.say(ALL_AT_ONCE if isinstance(move, DeadHeat) else IN_ORDER)
    if list(order) != sorted(order):
        run.say(ALLIANCE_FIRST)
    resolved = list(move.moves)
    for index in order:
        step = t.step(p, move.moves[index], run.chance)
        if step.legal:
            p, resolved[index] = step.after, step.move
            run.events += step.events
            run.via += step.path
            if isinstance(step.move, Flip) and index != order[-1]:
                run.say(LAUNCH_COMPLETES)
        else:
            run.say(FIZZLED)
            run.events.append(step.events[0])
            p = _spend_card(t, p, step.move, run)
    run.record(moves=tuple(resolved))
    return p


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
