"""The spoken conditions of practice: those whose outcome the app can see for itself."""

from collections.abc import Sequence

from tutor.engine.fields import Move
from tutor.engine.overruling import inner_moves
from tutor.play.verdict import Verdict
from ..rules import moves as m

ALL_LIKES, NO_CARD = CONDITIONS = ("these Fans all land Like", "no more cards are played")
A_CARD = 0.6  # in Fans


def promised(terms: m.Ally) -> float:
    """The reward in Fans, with its cards and its condition at what a bot thinks they are worth."""
    chance = 0.5**terms.size if terms.condition == ALL_LIKES else 0.5
    return float(terms.reward + A_CARD * terms.cards + chance * terms.if_met)


def came_true(log: Sequence[Verdict], helper: int) -> bool:
    """Whether the condition of this helper's Alliance held in the Discussion just ended."""
    played = False
    for verdict in reversed(log):
        made = verdict.step.move
        moves: Sequence[Move] = inner_moves(made) or [made]
        # A card that is declared along with the Alliance is no later than it.
        for move in moves:
            if isinstance(move, m.Ally) and move.helper == helper:
                return not (move.losers if move.condition == ALL_LIKES else played)
        in_time = verdict.step.before.discussion is not None
        played |= in_time and any(isinstance(move, m.Play) for move in moves)
    return False
