"""Questions about the game in the referee. `who` is the player meant."""

from collections.abc import Callable

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import Answering
from tutor.engine.fields import Move
from tutor.situation.situation import Situation
from ...rules import moves as m
from ..positions import win_round
from .rounds import influencer_after
from .scoring import cards_to_win
from .unfollowing import take_turn


def _who(s: Situation, f: Facts) -> int:
    return s.table.players.index(f.who)


def _score(s: Situation, f: Facts) -> int:
    """After winning this round, if the question supposes that."""
    seat, p = _who(s, f), s.position
    if f.won == "yes":
        s.assume(p.challenge != "upgrade", "Nobody wins an Upgrade.")
        in_the_running = seat in p.face_up if p.phase == "decide" else seat not in p.sat_out
        s.assume(in_the_running, f"{f.who} is out of this round.")
        win_round(s, seat, p.challenge)
    return int(s.position.cards[seat])


def _has_won(s: Situation, f: Facts) -> bool:
    _score(s, f)
    return _who(s, f) in s.position.winners


def _goal(s: Situation, f: Facts) -> int:
    cards: int = s.position.cards[_who(s, f)]
    return max(0, cards_to_win(s, _who(s, f)) - cards)


def _whose_turn(s: Situation, f: Facts) -> str:
    return s.table.players[take_turn(s)]


def _may(move: Callable[..., Move]) -> Answering:
    return lambda s, f: s.may(move(by=_who(s, f)))


LIVE: dict[str, Answering] = {
    "responds": _may(m.Respond),
    "sit-out": _may(m.SitOut),
    "reveal": lambda s, f: s.may(m.Reveal()),
    "hold": lambda s, f: s.may(m.Hold(by=s.position.influencer)),
    "score": _score,
    "has-won": _has_won,
    "goal": _goal,
    "next-influencer": lambda s, f: s.table.players[influencer_after(s, s.position.challenge)],
    **dict.fromkeys(("first-turn", "next-turn", "judge"), _whose_turn),
}
