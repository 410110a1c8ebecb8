"""Your own cards: `#/cards/GAME` lists the packs. Under it are `new`, and each pack by its id."""

from collections.abc import Sequence

from tutor.spec import rulesets
from tutor.ui.cards.pack import NEW, PackScreen
from tutor.ui.cards.shelf import ShelfScreen
from tutor.ui.saved_parts import PACK_ID
from tutor.ui.screen import Screen, Visit


def cards_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    with_cards = [ruleset.key for ruleset in rulesets() if ruleset.card]
    match route:
        case [game] if game in with_cards:
            visit.game = game
            return ShelfScreen(visit, game)
        case [game, name] if game in with_cards:
            # A link may also give a pack's place in the list, or the one after the last.
            places = enumerate([*visit.packs.get(game, ()), NEW], 1)
            name = {str(place): one for place, one in places}.get(name, name)
            if name == NEW or PACK_ID.fullmatch(name):
                visit.route = f"cards/{game}/{name}"
                return PackScreen(visit, game, name)
    return None
