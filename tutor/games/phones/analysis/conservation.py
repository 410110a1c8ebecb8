"""Checks that after a move the cards are where its events say that they went."""

from tutor.engine.table import Step
from ..rules.position import Position


def unaccounted(step: Step[Position]) -> str | None:
    after = step.after
    cards, loose = list(step.before.cards), _not_won_yet(step.before)
    for event in step.events:
        kind = event.clause.kind
        if kind in ("card_won", "upgrades_won"):
            count = event.facts.get("count", 1)
            cards[event.facts["who"]] += count
            loose -= count
        elif kind == "cards_changed":  # by an own rule, from the box or back to it
            cards[event.facts["who"]] += event.facts["count"]
        else:
            loose += (kind == "drew") - (kind == "card_lost")
    if tuple(cards) != after.cards:
        return f"the players should have {cards} cards, and have {list(after.cards)}"
    # What nobody has won is void at the end.
    if after.phase != "over" and loose != _not_won_yet(after):
        return f"{loose} cards should be in play, held or waiting, and {_not_won_yet(after)} are"
    return None


def _not_won_yet(p: Position) -> int:
    cards = (p.challenge is not None) + p.upgrades
    for held in p.held:
        cards += 1 + held.upgrades
    return cards
