"""Questions about the game in the referee. `who` is the player meant."""

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import Answering, player_meant, whether_they_may
from tutor.situation.situation import NoAnswerError, Situation
from ...rules import moves as m
from ..positions import win_round
from .rounds import influencer_after
from .scoring import cards_to_win
from .unfollowing import take_turn


def _score(s: Situation, f: Facts) -> int:
    """After winning this round, if the question supposes that."""
    seat, p = player_meant(s, f), s.position
    if f.won == "yes":
        s.assume(p.challenge != "upgrade", "Nobody wins an Upgrade.")
        in_the_running = seat in p.face_up if p.phase == "decide" else seat not in p.sat_out
        s.assume(in_the_running, f"{f.who} is out of this round.")
        win_round(s, seat, p.challenge)
    return int(s.position.cards[seat])


def _has_won(s: Situation, f: Facts) -> bool:
    _score(s, f)
    return player_meant(s, f) in s.position.winners


def _goal(s: Situation, f: Facts) -> int:
    cards: int = s.position.cards[player_meant(s, f)]
    return max(0, cards_to_win(s, player_meant(s, f)) - cards)


def _next_influencer(s: Situation, f: Facts) -> str:
    for rule in s.rules_that("draw_next", "throw_out"):
        if rule.kind != "call" and {*rule.on} - {"card_won", "round_ends"}:
            raise NoAnswerError(f"The rest of this round decides that. {rule.text}")
    # By the book any round will do, and an Upgrade cannot end the game with a win.
    return s.table.players[influencer_after(s, s.position.challenge if s.rules else "upgrade")]


def _whose_turn(s: Situation, f: Facts) -> str:
    return s.table.players[take_turn(s)]


LIVE: dict[str, Answering] = {
    "responds": whether_they_may(m.Respond),
    "sit-out": whether_they_may(m.SitOut),
    "reveal": lambda s, f: s.may(m.Reveal()),
    "hold": lambda s, f: s.may(m.Hold(by=s.position.influencer)),
    "influencer-now": lambda s, f: s.table.players[s.position.influencer],
    "score": _score,
    "has-won": _has_won,
    "goal": _goal,
    "next-influencer": _next_influencer,
    **dict.fromkeys(("first-turn", "next-turn", "judge"), _whose_turn),
}
