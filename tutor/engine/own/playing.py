"""What a card does when it is played, and whether it may be."""

from typing import TYPE_CHECKING, Any

from tutor.engine.action import Run
from tutor.engine.clause import CARD_RULE, Note
from tutor.engine.own.conditions import BEFORE, OWNER, conditions_for
from tutor.engine.own.effects import consequence
from tutor.engine.own.language import A_PLAY
from tutor.engine.own.rule import ON_PLAY, OwnRule

if TYPE_CHECKING:
    from tutor.engine.table import Table

BY_THE_CARD = Note("")


def may_use(table: "Table", position: Any, action: OwnRule, by: int, target: int | None) -> bool:
    holds = conditions_for(table.ruleset.language, ON_PLAY, A_PLAY, ()).all_hold(action.when)
    return holds(table, position, by, {OWNER: by, "target": target})


def use(table: "Table", position: Any, action: OwnRule, target: int | None, run: Run) -> Any:
    if table.muted and action in table.muted:
        return position
    cite(action, run)
    passed, occasion = len(run.via), {BEFORE: run.before, "target": target}
    effects = consequence(table.ruleset.language, action, ON_PLAY, A_PLAY, ())
    position = effects.follow(table, position, run, occasion)
    if table.ruleset.is_over(position):
        del run.via[passed:]  # the graph's edge for this leads straight there
    return position


def cite(action: OwnRule, run: Run) -> None:
    """Mark the move as resting on the card."""
    run.say(BY_THE_CARD, **{CARD_RULE: action})
