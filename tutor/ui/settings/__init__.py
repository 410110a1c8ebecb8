"""The way to what a table keeps: its house rules, its cards and its saved data."""

from functools import partial

from tutor.draw.render import render
from tutor.spec import rulesets
from tutor.ui.kit import Action, Kit
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.storage import Storage


class SettingsScreen(Screen):
    def draw(self, kit: Kit) -> Page:
        text = render("ui/settings/settings.html", games=rulesets(), visit=self.visit)
        return Page("Your table", [kit.html("text", text, taps={"backup": self.visit.back_up})])


# By the first word of a copy's name.
_COPIES = {
    "unreadable": "Your {}, which could not be opened",
    "before": "What you had before an import",
    "late": "A change that another tab overtook",
    "shared": "Your {}, from when all the sites at this address shared their data",
}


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
        copies = {name: self._about(name) for name in storage.set_aside}
        taps: dict[str, Action] = {}
        for name in copies:
            taps[f"use-{name}"] = partial(storage.restore, name)
            taps[f"download-{name}"] = partial(storage.download, name)
            taps[f"delete-{name}"] = partial(self._delete, name)
        listed = render("ui/settings/copies.html", copies=copies, saving=self.visit.saving)
        body = [
            kit.html("text", render("ui/settings/data.html", saving=self.visit.saving)),
            kit.box("data", buttons, "rt-stack"),
            kit.html("copies", listed, taps=taps) if copies else None,
        ]
        return Page("Saved data", [kit.box("narrow", body, "rt-narrow")])

    def _about(self, name: str) -> str:
        kind, _, rest = name.partition("-")
        part = self.storage.parts.get(rest.partition("-")[0])
        return _COPIES.get(kind, "A copy").format(part.label if part else "data")

    def _delete(self, name: str) -> None:
        question = "Delete this copy for good? It makes room in the browser."
        self.visit.confirm(question, "Delete it", partial(self.storage.delete, name))


class FootScreen(Screen):
    """Under a published notebook."""

    def draw(self, kit: Kit) -> Page:
        return Page("Saved data", [kit.html("text", render("ui/settings/foot.html"))])
