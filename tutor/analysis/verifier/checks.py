"""What is checked of every position and move, whichever search met it."""

from collections.abc import Sequence
from typing import Any

from tutor.analysis.applying import rules_applied
from tutor.analysis.bounds import model_of
from tutor.analysis.moves import is_stuck
from tutor.analysis.verifier.results import Fault
from tutor.engine.explain import sentence
from tutor.engine.table import Step, Table
from tutor.play.offer import describe


def position_fault(table: Table, position: Any, steps: Sequence[Step] = ()) -> Fault | None:
    """Check a position. Any `steps` out of it save asking the engine for its offers."""
    ruleset = table.ruleset
    if ruleset.is_over(position):
        if ruleset.winners(position) or ruleset.may_draw:
            return None
        return Fault("has_winner", "The game is over, and nobody has won.")
    for step in steps:
        action = table.actions[type(step.move)]
        if step.legal and action.offered and not action.aside:
            return None
    if not is_stuck(table, position):
        return None
    label = table.graph.nodes[table.ruleset.state(table, position)]["label"]
    message = f"Nobody has a move that takes the game on from “{label}”."
    for rule in rules_applied(table, position):
        card = f" The card “{rule.card}” is in play."
        message += card if rule.card else f" House rule: {rule.text} [{rule.cited}]"
    return Fault("never_stuck", message)


def step_fault(table: Table, step: Step) -> Fault | None:
    unaccounted = model_of(table.ruleset.key).unaccounted
    if step.legal and not unaccounted(step):
        return None
    move = describe(table, step.before, step.move)
    if step.legal:
        return Fault("accounted_for", f"After “{move}”, {unaccounted(step)}.")
    off_graph = step.events[0].clause is table.ruleset.off_graph
    message = f"“{move}” is offered, and refused. {sentence(table, step.events[0])}"
    return Fault("on_the_graph" if off_graph else "never_stuck", message)
