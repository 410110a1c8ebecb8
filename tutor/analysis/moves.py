"""From the engine's offers to moves: all of them, or one at random."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any

from tutor.engine.action import ActionOffer
from tutor.engine.fields import Move
from tutor.engine.own.calling import Call
from tutor.engine.own.rule import ON_PLAY, OwnRule
from tutor.engine.table import Step, Table

_MOST_AFTER_CALLS = 2_000  # positions


class StuckError(Exception):
    """Nobody can move."""


def is_stuck(table: Table, position: Any) -> bool:
    """Whether nobody has a move, other than asides such as cards and talk."""
    return waits(table, position) and call_to_go_on(table, position) is None


def waits(table: Table, position: Any) -> bool:
    return all(offer.action.aside for offer in table.offers(position))


def call_to_go_on(table: Table, position: Any) -> Move | None:
    """Return the first of some calls after which there is a move again, if there are such.

    A rule may hold play up until players have called something. A call that only reports a
    mishap, and costs or pays someone, is no way on, since nobody can choose to make it.
    """
    chosen = [rule for rule in table.rules if rule.kind == "call" and _steers_play(table, rule)]
    if not chosen:
        return None
    possible = calls(table, chosen)
    waiting: list[tuple[Any, Move | None]] = [(position, None)]
    seen = {position}
    while waiting and len(seen) < _MOST_AFTER_CALLS:
        here, first = waiting.pop()
        # Everyone may have to call, so the search goes deep, and each time begins elsewhere.
        for move in Random(len(seen)).sample(possible, len(possible)):
            after = table.step(here, move, Random(0)).after
            if after not in seen:
                if table.ruleset.is_over(after) or not waits(table, after):
                    return first or move
                seen.add(after)
                waiting.append((after, first or move))
    return None


def _steers_play(table: Table, rule: OwnRule) -> bool:
    kinds = [table.ruleset.language.effects[effect.do] for effect in rule.effects]
    return bool(rule.offer) or any("counter" in kind.fields or kind.rules for kind in kinds)


def calls(table: Table, rules: Sequence[OwnRule] | None = None) -> list[Move]:
    """Return every way to make one of the table's calls, legal or not."""
    kind = next(kind for kind in table.actions if issubclass(kind, Call))
    return [
        kind(by=by, rule=rule.id, target=target)
        for rule in (table.rules if rules is None else rules)
        if rule.kind == "call"
        for by in table.seats
        for target in (table.seats if "target" in rule.reads else [None])
    ]


def moves_for(table: Table, dice: Random, position: Any, rule: OwnRule) -> list[Move]:
    """Return some moves that a rule is about: its call, its card's use, or those that it names."""
    if rule.kind == "call":
        return calls(table, [rule])
    offers, triggers = table.offers(position), table.ruleset.language.triggers_of(rule)
    if rule.on != (ON_PLAY,):
        about = [offer for offer in offers if offer.action.move.word() in triggers]
        return [any_move(table, dice, position, [offer]) for offer in about]
    return [
        move
        for offer in offers
        if offer.action.aside and rule.card in table.subjects(position, offer)
        for limits in table.choices(position, offer, rule.card)
        for move in _instances(offer, rule.card, tuple(limits.items()))
    ]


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
