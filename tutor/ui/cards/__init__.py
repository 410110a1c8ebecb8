"""Your own cards: `#/cards/GAME` lists the packs. Under it are `new`, and each pack by its id."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.analysis.slips import give_notice, slips_in
from tutor.draw.render import render
from tutor.engine.ruleset import Pack
from tutor.engine.words import counted, distinct
from tutor.files.errors import in_file
from tutor.files.packs import pack_in
from tutor.spec import rulesets
from tutor.ui.cards.pack import NEW, PackScreen
from tutor.ui.editor import Editor
from tutor.ui.kit import Kit
from tutor.ui.saved_parts import PACK_ID, new_pack_id
from tutor.ui.screen import NOT_IMPORTED, Page, Screen, Visit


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


class ShelfScreen(Editor[dict[str, Pack]]):
    """A game's own packs: importing one, starting one, and removing one."""

    @property
    def packs(self) -> dict[str, Pack]:
        return self.visit.packs.get(self.game, {})

    def draw(self, kit: Kit) -> Page:
        title, packs = f"Your cards for {self.ruleset.title}", self.packs
        taps = {f"remove-{key}": partial(self._remove, key) for key in packs}
        served = self.visit.club.packs.get(self.game, ())
        text = render("ui/cards/shelf.html", game=self.ruleset, packs=packs, served=served)
        upload = kit.button("import", "Import a CSV, Excel or YAML file", lambda: None, "rt-import")
        return self.page(kit, title, "table", [kit.html("text", text, taps=taps), upload])

    def receive(self, name: str, content: bytes) -> None:
        with self.reporting(NOT_IMPORTED, located=True), in_file(name):
            _, pack = pack_in(name, content, [self.ruleset])
            give_notice(name, slips_in(self.house, [pack], pack.rules))
            taken = [other.name for other in self.packs.values()]
            pack = replace(pack, name=distinct(pack.name, taken))
            cards = counted(sum(card.copies for card in pack.cards), "card")
            self.keep(self.packs | {new_pack_id(): pack}, f"Imported {cards} as “{pack.name}”.")

    def _remove(self, pack_id: str) -> None:
        name = self.packs[pack_id].name
        rest = {key: pack for key, pack in self.packs.items() if key != pack_id}
        remove = partial(self.keep, rest, f"Removed “{name}”.")
        self.visit.confirm(f"Remove “{name}” and all its cards?", "Remove it", remove)

    def swap(self, new: dict[str, Pack]) -> dict[str, Pack]:
        old, self.visit.packs[self.game] = self.packs, new
        return old
