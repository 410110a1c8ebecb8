"""From the engine's offers to moves: all of them, or one at random."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any

from tutor.engine.action import ActionOffer
from tutor.engine.fields import Move
from tutor.engine.table import Step, Table


class StuckError(Exception):
    """Nobody can move."""


def is_stuck(table: Table, position: Any) -> bool:
    """Whether nobody has a move, other than asides such as cards and talk."""
    return all(offer.action.aside for offer in table.offers(position))


def every_move(table: Table, position: Any, but: Container[type[Move]] = ()) -> list[Move]:
    moves: list[Move] = []
    for offer in table.offers(position):
        if offer.action.move not in but:
            for subject in table.subjects(position, offer):
                for limits in table.choices(position, offer, subject):
                    moves += _instances(offer, subject, tuple(limits.items()))
    return moves


@lru_cache(maxsize=4096)
def _instances(
    offer: ActionOffer, subject: object, limits: tuple[tuple[str, Sequence[Any]], ...]
) -> list[Move]:
    action, ranges = offer.action, dict(limits)
    about: dict[str, Any] = {action.subject.field: subject} if action.subject else {}
    return [
        action.move(by=offer.by, **about, **dict(zip(ranges, values, strict=True)))
        for values in product(*ranges.values())
    ]


def any_move(table: Table, dice: Random, position: Any, offers: Sequence[ActionOffer] = ()) -> Move:
    """Pick an offer at random, then one of its subjects, then a value within each limit."""
    roll = dice.random  # several times as fast as `choice`
    offers = offers or table.offers(position)
    if not offers:
        raise StuckError
    offer = offers[int(roll() * len(offers))]
    action, subject, fields = offer.action, None, {}
    if action.subject:
        subjects = table.subjects(position, offer)
        subject = fields[action.subject.field] = subjects[int(roll() * len(subjects))]
    if action.limits:
        if table.own and action.move in table.own.judges:
            choices = table.choices(position, offer, subject)
            limits = choices[int(roll() * len(choices))] if len(choices) > 1 else choices[0]
        else:
            limits = action.limits_for(table, position, offer.by, subject)
        for field, values in limits.items():
            fields[field] = values[int(roll() * len(values))]
    return action.move(by=offer.by, **fields)


def random_play(table: Table, position: Any, dice: Random) -> Iterator[Step]:
    """Yield random steps until nobody can move, which may be never."""
    while table.offers(position):
        step = table.step(position, any_move(table, dice, position), dice)
        position = step.after
        yield step
