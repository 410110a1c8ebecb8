"""Exporting and importing what is kept in the browser."""

from functools import partial

from tutor.draw.render import render
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen
from tutor.ui.storage import Storage


class DataScreen(Screen):
    def __init__(self, storage: Storage) -> None:
        self.storage = storage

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
            label = f"Download what was set aside: {name.replace('-', ' ')}"
            buttons.append(kit.button(f"aside-{number}", label, partial(storage.download, name)))
        body = [kit.html("text", render("data.html")), kit.box("data", buttons, "rt-stack")]
        return Page("Saved data", [kit.box("narrow", body, "rt-narrow")])
