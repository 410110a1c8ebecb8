"""From the engine's offers to moves: all of them, or one at random."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any

from tutor.engine.action import Action, ActionOffer
from tutor.engine.fields import Move
from tutor.engine.own.calling import Call
from tutor.engine.own.rule import ON_PLAY, OwnRule, read_by
from tutor.engine.table import Step, Table

_WALKS, _STEPS_A_PLAYER = 4, 4  # in search of a way on
_OF_CARDS = ("hand", "profile")


class StuckError(Exception):
    """Nobody can move."""


def is_stuck(table: Table, position: Any) -> bool:
    """Whether nobody has a move, other than asides such as cards and talk."""
    return waits(table, position) and move_to_go_on(table, position) is None


def waits(table: Table, position: Any) -> bool:
    return all(offer.action.aside for offer in table.offers(position))


def move_to_go_on(table: Table, position: Any) -> Move | None:
    """Return the first of some calls or asides after which there is a move again, if any.

    A rule may hold play up until players have called something, or have played a card.
    """
    called, asides = _awaited(table)
    dice = Random(0)
    for _ in range(_WALKS if called or asides else 0):
        here, first = position, None
        for _ in range(_STEPS_A_PLAYER * len(table.seats)):
            offers = [offer for offer in table.offers(here) if offer.action.move in asides]
            moves = [*called, *(any_move(table, dice, here, [offer]) for offer in offers)]
            steps = (table.step(here, move, dice) for move in dice.sample(moves, len(moves)))
            if (step := next((one for one in steps if one.after != one.before), None)) is None:
                break
            here, first = step.after, first or step.move
            if table.ruleset.is_over(here) or not waits(table, here):
                return first
    return None


@lru_cache(maxsize=16)
def _awaited(table: Table) -> tuple[list[Move], Container[type[Move]]]:
    """Return the calls and the kinds of aside that a rule could be waiting for.

    A call that only reports a mishap, and costs or pays someone, is not one that anybody chooses.
    """
    language, rules = table.ruleset.language, (*table.rules, *table.card_rules)

    def steers_play(rule: OwnRule) -> bool:
        kinds = [language.effects[effect.do] for effect in rule.effects]
        return bool(rule.offer) or any("counter" in kind.fields or kind.rules for kind in kinds)

    steering = list(filter(steers_play, rules))
    words = {word for rule in steering for word in language.triggers_of(rule)}
    reads_cards = not read_by(r for r in rules if r.kind == "forbid").isdisjoint(_OF_CARDS)
    asides = {
        kind
        for kind, action in table.actions.items()
        if action.aside and (kind.word() in words or (reads_cards and _uses_a_card(action)))
    }
    return calls(table, [rule for rule in steering if rule.kind == "call"]), asides


def _uses_a_card(action: Action) -> bool:
    return action.subject is not None and action.subject.field == "card"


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
