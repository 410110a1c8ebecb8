"""Your own cards: `#/cards/GAME` lists the packs, and `#/cards/GAME/N` edits one."""

from collections.abc import Sequence

from tutor.spec import rulesets
from tutor.ui.cards.pack import PackScreen
from tutor.ui.cards.shelf import ShelfScreen
from tutor.ui.screen import Screen, Visit


def cards_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    with_cards = [ruleset.key for ruleset in rulesets() if ruleset.card]
    match route:
        case [game] if game in with_cards:
            visit.game = game
            return ShelfScreen(visit, game)
        case [game, number] if game in with_cards:
            # The place after the last pack is for a new one.
            places = [str(place + 1) for place in range(len(visit.packs.get(game, ())) + 1)]
            if number in places:
                return PackScreen(visit, game, places.index(number))
    return None
