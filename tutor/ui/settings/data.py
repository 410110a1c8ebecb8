"""Exporting and importing what is kept in the browser."""

from functools import partial

from tutor.draw.render import render
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.storage import Storage


class DataScreen(Screen):
    def __init__(self, visit: Visit, storage: Storage) -> None:
        self.visit, self.storage = visit, storage

    def receive(self, name: str, content: bytes) -> None:
        self.storage.import_(content)

    def draw(self, kit: Kit) -> Page:
        storage = self.storage
        buttons = [
            kit.button("export", "Export to a file", storage.export, "rt-primary"),
            # bridge.js opens the file picker, which only the tap itself may do.
            kit.button("import", "Import from a file", lambda: None, "rt-import"),
        ]
        for number, name in enumerate(storage.set_aside):
            what = "what was set aside" if storage.saving else "a copy"
            label = f"Download {what}: {name.replace('-', ' ')}"
            question = "Delete this copy for good? It makes room in the browser."
            delete = partial(
                self.visit.confirm, question, "Delete it", partial(storage.delete, name)
            )
            buttons += [
                kit.button(f"aside-{number}", label, partial(storage.download, name)),
                kit.button(f"delete-{number}", "Delete this copy…", delete, "rt-quiet"),
            ]
        body = [
            kit.html("text", render("ui/settings/data.html", saving=storage.saving)),
            kit.box("data", buttons, "rt-stack"),
        ]
        return Page("Saved data", [kit.box("narrow", body, "rt-narrow")])


class FootScreen(Screen):
    """Under a published notebook."""

    def draw(self, kit: Kit) -> Page:
        return Page("Saved data", [kit.html("text", render("ui/settings/foot.html"))])
