"""The bots of Game of Phones. A simulated game has no responses, so there they pick by chance."""

from random import Random

from tutor.engine.fields import THE_TABLE, Move
from tutor.session.scheduler import CanWait, Scheduler
from tutor.session.view import Opening, SeatView, Views
from ..rules import moves as m
from .responses import measure_of

_SLOW_DOWNLOADS = 0.3
_SETTLED_EACH_ROUND = 0.5


def speak(view: SeatView, dice: Random) -> Move | None:
    if view.public.state == "decide.download":
        text = view.public.text
        if measure_of(text).slow if text else dice.random() < _SLOW_DOWNLOADS:
            return next((opening.move() for opening in view.may(m.Hold)), None)
    for kind in (m.Draw, m.Respond, m.SitOut, m.Pick, m.Unfollow):
        if openings := view.may(kind):
            others = [o for o in openings if o.about.get("target") != view.seat]
            return dice.choice(others or openings).move()
    return None


def late_winner(view: SeatView, dice: Random) -> Move | None:
    """Between rounds, a Download that has been held through one may find its winner."""
    public = view.public
    for opening in view.may(m.Award) if public.phase == "draw" else ():
        waited = public.round > opening.about["round"] + 1
        if public.state == "draw.settling" or (waited and dice.random() < _SETTLED_EACH_ROUND):
            return opening.any_move(dice)
    return None


class PhonesScheduler(Scheduler):
    def next_move(self, views: Views, dice: Random, can_wait: CanWait) -> Move | None:
        return late_winner(views.of(THE_TABLE), dice) or super().next_move(views, dice, can_wait)

    def wish(self, views: Views, seat: int, dice: Random) -> Move | None:
        return speak(views.of(seat), dice)

    def is_a_chore(self, opening: Opening) -> bool:
        return opening.about.get("round") is None  # a held Download waits for `late_winner`
