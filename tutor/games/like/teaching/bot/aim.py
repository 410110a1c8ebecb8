"""Whom a card may be aimed at in practice.

The engine lets a card be aimed at anyone, since it cannot read the card's text.
"""

from collections.abc import Sequence

from ...rules.cards import TARGET, YOU, Card
from ...rules.effects import OnPlayer, StealFans


def targets_of(card: Card, by: int, seats: Sequence[int]) -> Sequence[int]:
    """A card that involves both "you" and a target means another player by its target."""
    effects = card.effects or ()
    roles = {effect.who or YOU for effect in effects if isinstance(effect, OnPlayer)}
    roles |= {effect.victim for effect in effects if isinstance(effect, StealFans)}
    return [seat for seat in seats if seat != by] if {YOU, TARGET} <= roles else seats
