"""The sensible Like bot: small bids, cards kept for when they count, and Friends at once."""

from random import Random

from tutor.engine.fields import Move
from tutor.session.view import Opening
from ...rules import moves as m
from .card_worth import general_worth
from .cards import best_card, likes_in_hand
from .deals import recruit, volunteer
from .view import LikeView, Score

_COUNTDOWN_HABIT = 0.25
_WORTH_KEEPING = 0.5


def speak(view: LikeView, dice: Random) -> Move | None:
    if view.debts:  # before any card is played, since a bot keeps its word to an Ally
        return _pay(view, view.debts[0])
    if card := best_card(view):
        return card
    if view.walls:
        return _discuss(view, view.walls, dice)
    if view.may(m.Draw) and (junk := _junk(view)):
        return junk
    if challenges := [o for o in view.may(m.Challenge) if o.about["target"] not in view.mates]:
        weakest = min(challenges, key=lambda o: _strength(view, o.about["target"]) + dice.random())
        return weakest.move(fans=min(weakest.ranges["fans"][-1], dice.choice((1, 1, 2))))
    for opening in view.may(m.Buy):
        return opening.move(count=opening.ranges["count"][-1])
    kinds: list[type[Move]] = [m.SetupLaunch, m.Draw, m.TakeFan, m.NextPhase, m.PassKeyboard]
    if view.public.fans[view.seat] >= view.prices[view.seat]:
        kinds.remove(m.TakeFan)  # a table may waive the limit on free Fans altogether
    return next((opening.move() for kind in kinds for opening in view.may(kind)), None)


def _pay(view: LikeView, debt: Opening) -> Move:
    """Pay an Ally with the cards that the bot values least."""
    cheapest = sorted(view.hand, key=general_worth)[: debt.ranges["cards"][0]]
    return debt.move(gives=tuple(card.name for card in cheapest))


def _junk(view: LikeView) -> Move | None:
    """A discard that makes room for the draw. A Profile in hand is worse than the one in play."""
    if view.may(m.Draw)[0].ranges["count"][0]:
        return None
    worths = {card.name: 0 if card.kind == "profile" else general_worth(card) for card in view.hand}
    worst = min(worths, key=worths.__getitem__, default=None)
    if worst is None or worths[worst] >= _WORTH_KEEPING:
        return None
    return next((o.move() for o in view.may(m.Discard) if o.about["card"] == worst), None)


def _strength(view: LikeView, seat: int) -> float:
    """A rival who is Tagged may buy, so one who is near the goal is better left alone."""
    return float(view.public.fans[seat] + view.public.hands[seat] / 3 + view.progress(seat))


def _discuss(view: LikeView, walls: Score, dice: Random) -> Move | None:
    public, side = view.public, walls.discussion.side_of(view.seat)
    if public.state == "discussion.tagged":
        answers = view.may(m.Launch) if view.seat == public.tagged else []
        return answers[0].move() if answers else None
    if side is None:
        return volunteer(view, walls)
    if view.seat in (public.troll, public.tagged):
        if side == walls.ahead:
            return _close(view, dice)
        if move := recruit(view, walls, side) or _raise(view, walls, side):
            return move
    return next((opening.move() for opening in view.may(m.Nothin)), None)


def _close(view: LikeView, dice: Random) -> Move | None:
    if view.public.must_answer or view.public.countdown is not None:
        return None
    counts = view.may(m.Countdown) if dice.random() < _COUNTDOWN_HABIT else []
    return next((opening.move() for opening in (*counts, *view.may(m.WhatsUp))), None)


def _raise(view: LikeView, walls: Score, side: int) -> Move | None:
    for opening in view.may(m.Launch):
        spare, cards = opening.ranges["fans"][-1], likes_in_hand(view)
        chance = view.chance_to_win(side, spare, cards)
        # A bot that is losing stops early, so it seldom loses all that it could bid.
        if chance * walls.stake(side) > (1 - chance) * spare * 0.7:
            return opening.move(fans=max(1, min(spare, walls.shortfall(side) - cards)))
    return None
