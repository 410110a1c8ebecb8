"""The move that reports something which only people can see, for an own rule to act on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any

from tutor.engine.action import Action, Limit, Run, Subject
from tutor.engine.clause import Objection
from tutor.engine.fields import Move, NamesCall, Seat
from tutor.engine.own.conditions import Conditions, conditions_for
from tutor.engine.own.judging import about
from tutor.engine.own.language import CALL
from tutor.engine.own.rule import OwnRule, Term
from tutor.engine.ruleset import OVER
from tutor.engine.table import Table

_PHASE = Term("fact", "phase")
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
        if not _conditions(t, rule).all_hold(rule.when)(t, p, move.by, {"target": move.target}):
            raise run.refuse(_NOT_NOW, **about(t, rule))
        return t.own.called(rule, run, move.target)

    def for_calls(t: Table, p: Any) -> Iterator[Action]:
        timely = [rule for rule in t.rules if rule.offer and _suits_the_phase(t, p, rule)]
        for offer in sorted({rule.offer for rule in timely}):
            rules = [rule for rule in timely if rule.offer == offer]
            yield _offered(action, t, rules, aside=offer == "may")

    # Like a bundle, it has no edge of its own: a phone may ring in any state.
    label = "call “{label}”[ on {other:or}]"
    action = Action(move=kind, label=label, apply=apply, offered=False, bundle=True)
    return replace(action, for_calls=for_calls)


def _conditions(table: Table, rule: OwnRule) -> Conditions:
    return conditions_for(table.ruleset.language, rule.cited, CALL, table.players)


def _is_on_the_phase(term: Term) -> bool:
    return all(part.kind in ("formula", "word") or part == _PHASE for part in term.walk())


def _suits_the_phase(table: Table, position: Any, rule: OwnRule) -> bool:
    holds = _conditions(table, rule).all_hold(tuple(filter(_is_on_the_phase, rule.when)))
    return position.phase != OVER and holds(table, position, 0)


def _offered(action: Action, table: Table, rules: Sequence[OwnRule], *, aside: bool) -> Action:
    """The calls of these rules, as moves that are on offer wherever their conditions hold."""
    tests = {}
    for rule in rules:
        # Every offer tries every caller, so only what concerns the target is tried for each.
        when = [term for term in rule.when if not _is_on_the_phase(term)]
        may, fits = _conditions(table, rule).split_on("target", when)
        seats = table.seats if "target" in rule.reads else (None,)
        tests[rule.id] = may, fits, [{"target": seat} for seat in seats]

    def targets(t: Table, p: Any, by: int, rule: str) -> tuple[int | None, ...]:
        _, fits, occasions = tests[rule]
        return tuple([one["target"] for one in occasions if fits(t, p, by, one)])

    def possible(t: Table, p: Any, by: int) -> list[str]:
        found = []
        for rule, (may, fits, occasions) in tests.items():
            for occasion in occasions if may(t, p, by) else ():
                if fits(t, p, by, occasion):
                    found.append(rule)
                    break
        return found

    return replace(
        action,
        offered=True,
        aside=aside,
        subject=Subject("rule", (), possible, apart=True),
        limits=(Limit("target", targets, _NOT_NOW),),
    )
