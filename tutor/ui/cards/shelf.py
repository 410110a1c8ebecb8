"""A game's own packs: importing one, starting one, and removing one."""

from dataclasses import replace
from functools import partial

from tutor.draw.render import render
from tutor.engine.ruleset import Pack
from tutor.engine.words import counted, distinct
from tutor.files.errors import InputError, in_file
from tutor.files.packs import pack_in
from tutor.spec import rules_of
from tutor.ui.editor import Editor
from tutor.ui.kit import Kit
from tutor.ui.saved_parts import new_pack_id
from tutor.ui.screen import Page, Visit


class ShelfScreen(Editor[dict[str, Pack]]):
    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit)
        self.ruleset = rules_of(game)

    @property
    def packs(self) -> dict[str, Pack]:
        return self.visit.packs.get(self.ruleset.key, {})

    def draw(self, kit: Kit) -> Page:
        title, packs = f"Your cards for {self.ruleset.title}", self.packs
        taps = {f"remove-{key}": partial(self._remove, key) for key in packs}
        served = self.visit.club.packs.get(self.ruleset.key, ())
        text = render("ui/cards/shelf.html", game=self.ruleset, packs=packs, served=served)
        upload = kit.button("import", "Import a CSV, Excel or YAML file", lambda: None, "rt-import")
        return self.page(kit, title, "table", [kit.html("text", text, taps=taps), upload])

    def receive(self, name: str, content: bytes) -> None:
        try:
            with in_file(name):
                _, pack = pack_in(name, content, [self.ruleset])
        except InputError as error:
            self.error = f"That file was not imported, and nothing has changed. {error}"
            return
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
        old, self.visit.packs[self.ruleset.key] = self.packs, new
        return old
