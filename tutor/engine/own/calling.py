"""The move that reports something which only people can see, for an own rule to act on."""

from typing import Annotated, Any

from tutor.engine.action import Action, Run
from tutor.engine.clause import Objection
from tutor.engine.fields import Move, NamesCall, Seat
from tutor.engine.own.judging import about
from tutor.engine.own.rule import OwnRule
from tutor.engine.ruleset import OVER
from tutor.engine.table import Table

_NOT_NOW = Objection("", "{by} cannot call “{label}” now. House rule: {own_text}")


class Call(Move, frozen=True, kw_only=True):
    rule: Annotated[str, NamesCall]
    target: Seat | None = None


def rule_called(table: Table, move: Call) -> OwnRule | None:
    return next((r for r in table.rules if r.kind == "call" and r.id == move.rule), None)


def calling(kind: type[Call] = Call) -> Action:
    def apply(t: Table, p: Any, move: Call, run: Run) -> Any:
        if t.ruleset.is_over(p):
            raise run.refuse(t.ruleset.closed[OVER])
        rule = rule_called(t, move)
        if rule is None or t.own is None:  # in a game that is replayed under other rules
            cited = " ".join(t.ruleset.off_graph.rules)
            raise run.refuse(Objection(cited, "This table has no rule “{rule}” to call."))
        if (after := t.own.called(rule, run, move.target)) is None:
            raise run.refuse(_NOT_NOW, **about(rule))
        return after

    # Like a bundle, it has no edge of its own: a phone may ring in any state.
    label = "call “{label}”[ on {other}]"
    return Action(move=kind, label=label, apply=apply, offered=False, bundle=True)
