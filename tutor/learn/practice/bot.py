"""What a bot is, and the one that plays at random."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from tutor.engine.fields import Move
from tutor.games.like.moves import Ally
from tutor.learn.practice.view import Opening, SeatView


class Answer(Struct, frozen=True):
    agrees: bool
    reason: str


def _no_alliances(view: SeatView, terms: Ally, dice: Random) -> Answer:
    return Answer(False, "This game has no Alliances.")


class Bot(Struct, frozen=True):
    """`speak` gives a move, or None to stay quiet. An Alliance is only a proposal."""

    speak: Callable[[SeatView, Random], Move | None]
    consent: Callable[[SeatView, Ally, Random], Answer] = _no_alliances


def any_instance(opening: Opening, dice: Random) -> Move:
    return opening.move(**{field: dice.choice(values) for field, values in opening.ranges.items()})


def _any_offer(view: SeatView, dice: Random) -> Move | None:
    kinds = list(dict.fromkeys(opening.kind for opening in view.openings))
    return any_instance(dice.choice(view.may(dice.choice(kinds))), dice) if kinds else None


def _toss_a_coin(view: SeatView, terms: Ally, dice: Random) -> Answer:
    return Answer(dice.random() < 0.5, "I tossed a coin.")


RANDOM = Bot(_any_offer, _toss_a_coin)
