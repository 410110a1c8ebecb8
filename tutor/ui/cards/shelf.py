"""A game's own packs: importing one, starting one, and removing one."""

from dataclasses import replace
from functools import partial

from tutor.draw.render import render
from tutor.engine.ruleset import Pack
from tutor.engine.words import counted, distinct
from tutor.files.errors import InputError, in_file
from tutor.files.packs import pack_in
from tutor.files.text import decode
from tutor.spec import rules_of
from tutor.ui.editor import Editor
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Visit


class ShelfScreen(Editor[tuple[Pack, ...]]):
    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit)
        self.ruleset = rules_of(game)

    @property
    def packs(self) -> tuple[Pack, ...]:
        return self.visit.packs.get(self.ruleset.key, ())

    def draw(self, kit: Kit) -> Page:
        title, packs = f"Your cards for {self.ruleset.title}", self.packs
        taps = {f"remove-{at}": partial(self._remove, at) for at in range(len(packs))}
        served = self.visit.club.packs.get(self.ruleset.key, ())
        text = render("ui/cards/shelf.html", game=self.ruleset, packs=packs, served=served)
        upload = kit.button("import", "Import a CSV or YAML file", lambda: None, "rt-import")
        return self.page(kit, title, "table", [kit.html("text", text, taps=taps), upload])

    def receive(self, name: str, content: bytes) -> None:
        try:
            with in_file(name):
                pack = pack_in(name, decode(content, name), self.ruleset)
        except InputError as error:
            self.error = f"That file was not imported, and nothing has changed. {error}"
            return
        pack = replace(pack, name=distinct(pack.name, [other.name for other in self.packs]))
        cards = counted(sum(card.copies for card in pack.cards), "card")
        self.keep((*self.packs, pack), f"Imported {cards} as “{pack.name}”.")

    def _remove(self, at: int) -> None:
        name, rest = self.packs[at].name, self.packs[:at] + self.packs[at + 1 :]
        remove = partial(self.keep, rest, f"Removed “{name}”.")
        self.visit.confirm(f"Remove “{name}” and all its cards?", "Remove it", remove)

    def swap(self, new: tuple[Pack, ...]) -> tuple[Pack, ...]:
        old, self.visit.packs[self.ruleset.key] = self.packs, new
        return old
