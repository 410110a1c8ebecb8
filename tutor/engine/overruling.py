"""The move by which a real table lets an illegal move stand. Each game says what that does."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tutor.engine.action import Action, Run
from tutor.engine.clause import Note
from tutor.engine.fields import Move, Reseating, Seat, TableMove
from tutor.engine.table import Table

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


def with_own_effects(t: Table, run: Run, after: Any) -> Any:
    """What follows a move under the table's own rules follows a forced one too."""
    return t.own.finish(run, after, overruled=True) if t.own else after


def _lenient(t: Table) -> Table:
    """With nothing that its own rules could refuse."""
    kept = [rule for rule in t.rules if rule.kind != "forbid"]
    return t.with_rules([replace(r, when=()) if r.kind == "call" else r for r in kept])


def overruling(overruled: Note, stands: Note, force: Force) -> Action:
    """The objection is kept in the verdict, between the two notes."""

    def apply(t: Table, p: Any, move: Overrule, run: Run) -> Any:
        step = t.step(p, move.move, run.chance)
        run.say(overruled)
        if not step.legal:
            run.events.append(step.events[0])
            run.say(stands)
            step = _lenient(t).step(p, move.move, run.chance) if t.rules else step
        if step.legal:
            run.events += step.events
            run.via += step.path
            run.record(move=step.move)
            return step.after
        forced = Run(p, move.move, run.chance)
        after = with_own_effects(t, forced, force(t, p, move.move, forced, move.side))
        run.events += forced.events
        run.via.append(t.ruleset.state(t, after))
        run.record(move=forced.move)
        return after

    # Like a bundle, it has no edge of its own: leaving the graph is what it is for.
    return Action(move=Overrule, label="overrule", apply=apply, offered=False, bundle=True)
