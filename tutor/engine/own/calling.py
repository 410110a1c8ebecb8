"""The move that reports something which only people can see, for an own rule to act on."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any

from tutor.engine.action import Action, Limit, Run, Subject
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
        if not t.own.may_call(rule, p, move.by, move.target):
            raise run.refuse(_NOT_NOW, **about(t, rule))
        return t.own.called(rule, run, move.target)

    def for_calls(t: Table) -> Iterator[Action]:
        for offer in sorted({rule.offer for rule in t.rules} - {""}):
            rules = {rule.id: rule for rule in t.rules if rule.offer == offer}
            yield _offered(action, rules, aside=offer == "may")

    # Like a bundle, it has no edge of its own: a phone may ring in any state.
    label = "call “{label}”[ on {other:or}]"
    action = Action(move=kind, label=label, apply=apply, offered=False, bundle=True)
    return replace(action, for_calls=for_calls)


def _offered(action: Action, rules: Mapping[str, OwnRule], *, aside: bool) -> Action:
    """The calls of these rules, as moves that are on offer wherever their conditions hold."""

    def targets(t: Table, p: Any, by: int, rule: str) -> tuple[int | None, ...]:
        assert t.own
        seats = t.seats if "target" in rules[rule].reads else (None,)
        return tuple([seat for seat in seats if t.own.may_call(rules[rule], p, by, seat)])

    def possible(t: Table, p: Any, by: int) -> list[str]:
        return [] if t.ruleset.is_over(p) else [rule for rule in rules if targets(t, p, by, rule)]

    return replace(
        action,
        offered=True,
        aside=aside,
        subject=Subject("rule", (), possible, apart=True),
        limits=(Limit("target", targets, _NOT_NOW),),
    )
