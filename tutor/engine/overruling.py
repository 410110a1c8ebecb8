"""The move by which a real table lets an illegal move stand. Each game says what that does."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tutor.engine.action import Action, Run
from tutor.engine.clause import Note
from tutor.engine.fields import Move, Reseating, Seat, TableMove
from tutor.engine.table import Step, Table

# (table, position, the refused move, its run, the player whose side it is for) -> the position
Force = Callable[[Any, Any, Move, Run, int | None], Any]


class Overrule(TableMove, frozen=True, kw_only=True):
    move: Move
    side: Seat | None = None  # the player whom it counts for, where the move leaves that open

    @property
    def moves(self) -> tuple[Move]:
        return (self.move,)

    def problem(self) -> str | None:
        if any(isinstance(move, Overrule) for move in (self.move, *inner_moves(self.move))):
            return "an 'overrule' cannot hold another"
        if isinstance(self.move, Reseating):
            return f"a '{self.move.word()}' cannot be overruled; write it as a step of its own"
        return None


def inner_moves(move: Move) -> tuple[Move, ...]:
    return getattr(move, "moves", ())


def let_stand(t: Table, step: Step, run: Run, force: Force, side: int | None) -> tuple[Any, Move]:
    """Returns the position after a judged move, forced if need be, and the move as it was made."""
    if step.legal:
        run.events += step.events
        return step.after, step.move
    forced = Run(step.before, step.move, run.chance)
    after = force(t, step.before, step.move, forced, side)
    if t.own:  # what follows a move under the table's own rules follows a forced one too
        after = t.own.finish(forced, after, overruled=True)
    run.events += forced.events
    return after, forced.move


def _lenient(t: Table) -> Table:
    """Returns the table without whatever in its own rules could refuse a move."""
    kept = [rule for rule in t.rules if rule.kind != "forbid"]
    return t.with_rules([replace(r, when=()) if r.kind == "call" else r for r in kept])


def overruling(rule: str, force: Force) -> Action:
    """Returns the action, which cites this rule and keeps the objection in its verdict."""
    overruled = Note(rule, "The table overrules the referee.", ruling="overrule")
    stands = Note(rule, "The move stands all the same.")

    def apply(t: Table, p: Any, move: Overrule, run: Run) -> Any:
        step = t.step(p, move.move, run.chance)
        run.say(overruled)
        if not step.legal:
            run.events.append(step.events[0])
            run.say(stands)
            step = _lenient(t).step(p, move.move, run.chance) if t.rules else step
        after, made = let_stand(t, step, run, force, move.side)
        run.via += step.path if step.legal else [t.ruleset.state(t, after)]
        run.record(move=made)
        return after

    # Like a bundle, it has no edge of its own: leaving the graph is what it is for.
    return Action(move=Overrule, label="overrule", apply=apply, offered=False, bundle=True)
