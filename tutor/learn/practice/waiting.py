"""Where the game waits for the human, and where waiting would only cost them an empty tap."""

from random import Random

from tutor.engine.fields import Move
from tutor.games.like import moves as like
from tutor.games.phones import moves as phones
from tutor.learn.practice.view import SeatView, Views

_DECISIONS = (like.Challenge, like.Launch, like.Ally, like.Buy, like.TakeFan)
_CARDS = (like.Play, like.Activate)
# Elsewhere a card can be played just as well a moment later.
_LAST_CHANCES = ("discussion", "last_call")


def would_rush(views: Views, human: SeatView, move: Move) -> bool:
    """Whether this move would take away a decision that the human still has."""
    if isinstance(move, phones.Complete):
        return True
    if isinstance(move, phones.Award):
        return move.round is None and bool(human.may(phones.Hold))
    kinds = _DECISIONS + (_CARDS if views.public.phase in _LAST_CHANCES else ())
    if not human.invitations and not any(opening.kind in kinds for opening in human.openings):
        return False
    if isinstance(move, like.Countdown):
        return True
    # No flip or draw decides whether a move closes a phase, so any chance will do.
    after = views.table.step(views.position, move, Random(0)).after
    return bool(after.phase != views.public.phase)
