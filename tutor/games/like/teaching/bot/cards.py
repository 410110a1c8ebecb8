"""When the sensible bot plays a card or uses its Superpower."""

from math import ceil

from tutor.engine.fields import Move
from ...rules.moves import CardMove, Play
from .appraisal import Appraisal
from .view import LikeView

WORTH_DOING = 0.15  # Fans


def best_card(view: LikeView) -> Move | None:
    """The card or Superpower that does most good now, if any does enough."""
    good = [one for one in view.appraisals if one.gain > WORTH_DOING and _is_due(view, one)]
    return max(good, key=lambda one: one.gain).move if good else None


def likes_in_hand(view: LikeView) -> int:
    """About how far this seat's cards could move the score."""
    best: dict[tuple[bool, str | None], float] = {}
    for one in view.appraisals:
        if one.swing > 0 and isinstance(one.move, CardMove):
            is_held, name = isinstance(one.move, Play), one.move.card
            copies = sum(card.name == name for card in view.hand) if is_held else 1
            best[is_held, name] = max(one.swing * copies, best.get((is_held, name), 0))
    return ceil(sum(best.values()))


def _is_due(view: LikeView, appraisal: Appraisal) -> bool:
    """A Post that moves the score is kept until the bot's cards can turn a Discussion round."""
    move, walls = appraisal.move, view.walls
    if not isinstance(move, CardMove):
        return False
    if walls is None or not appraisal.swing:
        return True
    side = walls.discussion.side_of(view.seat)
    if side is None or not walls.discussion.answered:
        return False
    return not isinstance(move, Play) or 0 < walls.shortfall(side) <= likes_in_hand(view)
