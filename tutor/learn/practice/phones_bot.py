"""Game of Phones without phones: a bot has nothing to show, so its picks are by chance."""

from random import Random

from tutor.engine.fields import Move
from tutor.games.phones import moves as m
from tutor.learn.practice.bot import Bot, any_instance
from tutor.learn.practice.view import SeatView

_SLOW_DOWNLOADS = 0.3
_SETTLED_EACH_ROUND = 0.5


def speak(view: SeatView, dice: Random) -> Move | None:
    if view.public.state == "decide.download" and dice.random() < _SLOW_DOWNLOADS:
        return next((opening.move() for opening in view.may(m.Hold)), None)
    for kind in (m.Draw, m.Respond, m.Pick, m.Unfollow):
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
            return any_instance(opening, dice)
    return None


BY_CHANCE = Bot(speak)
