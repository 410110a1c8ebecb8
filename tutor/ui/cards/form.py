"""The fields of one card, as the game's own card type has them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tutor.engine.ruleset import Ruleset
from tutor.files import shapes
from tutor.files.records import record
from tutor.games.like.cards import Card
from tutor.ui.effects import effects_editor
from tutor.ui.kit import Kit, Widget

_LABELS = {
    "name": "Name",
    "kind": "It is a",
    "type": "Type",
    "text": "What the card says",
    "copies": "Copies",
    "uses_per_round": "Uses a round (0: no limit)",
    "beside": "It joins the Profile in play",
}
_OF_A_PROFILE = ("uses_per_round", "beside")


def card_fields(kit: Kit, ruleset: Ruleset, card: dict[str, Any]) -> Iterator[Widget]:
    """They change `card`, which is as a file writes it, in place."""
    keys = record(ruleset.card, ruleset).keys
    for key, shape in keys.when_given.items():
        if key in _OF_A_PROFILE and card.get("kind") != "profile" and not card.get(key):
            continue
        name, label, value = f"card-{key}", _LABELS.get(key, ""), card.get(key)
        change = partial(card.__setitem__, key)
        match shape:
            case shapes.Word(words=words):
                yield kit.chips(name, label, [(w.title(), w) for w in words], [value], change)
            case shapes.Number(least=least, most=most):
                least = 0 if isinstance(keys.shapes[key], shapes.Maybe) else least
                yield kit.stepper(name, label, value or least, range(least, most + 1), change)
            case shapes.Truth():
                yield kit.chips(name, label, [("Yes", True), ("No", False)], [bool(value)], change)
            case shapes.ListOf():
                roles = Card.roles
                yield from effects_editor(kit, card.setdefault(key, []), roles, roles[0])
            case _:
                yield kit.text(name, label, value or "", change, lines=2 if key == "text" else 1)
