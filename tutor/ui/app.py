"""The tutor as ipywidgets, with the visitor's data saved in their browser."""

import zlib
from base64 import b64decode
from collections.abc import Callable
from typing import Any

import ipywidgets

from tutor.draw.render import render
from tutor.draw.render_context import is_within
from tutor.spec import installed
from tutor.ui.bridge import Bridge
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.navigator import Navigator
from tutor.ui.routes import screen_at, tab_of
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.storage import MAX_CHARACTERS, Storage
from tutor.ui.upload import hand_over


class App(Navigator):
    def __init__(
        self, visit: Visit, widget: Widget = None, drawn: Callable[[], object] = lambda: None
    ) -> None:
        """It fills the box `widget`, and calls `drawn` after each redraw but the first."""
        super().__init__(visit, Kit(self._run, visit.within))
        self.widget = widget or ipywidgets.VBox()
        self._home = visit.route
        self._drawn: Callable[[], object] = lambda: None
        part = "rt-part" if visit.within else ""
        for name in f"rt-key-app rt-app {part} tex2jax_ignore mathjax_ignore".split():
            self.widget.add_class(name)
        self.storage = Storage(visit)
        self.bridge = Bridge(self.hear)
        self._style = f"<style>{render('ui/tutor.css', games=installed())}</style>"
        self._run(lambda: None)
        self._drawn = drawn

    def redraw(self, *, afresh: bool = False) -> None:
        """After a change from Python. `afresh` makes the screen anew."""
        self._run(self._leave if afresh else lambda: None, unasked=True)

    def close(self) -> None:
        self.bridge.close()
        self._kit.close()

    def hear(self, message: dict[str, Any]) -> None:
        """A message from bridge.js."""
        kind = message.get("type")
        if kind == "ping":
            self.bridge.send({"type": "pong"})
        else:
            self._run(
                lambda: self._obey(message),
                linked=kind in ("hello", "go"),
                save_all=kind in ("hello", "go", "import", "restore"),
                unasked=kind in ("hello", "tick", "saving"),
            )

    def _obey(self, message: dict[str, Any]) -> None:
        match message["type"]:
            case "hello":
                self._greet(message)
            case "saving":
                self.visit.saving = bool(message["works"])
            case "go":
                self.storage.clear_message()
                self._leave()
                self.visit.route = str(message["route"])
            case "restore":
                self.storage.import_(str(message["text"]))
            case "tap":
                self._kit.tap(message["key"], message["name"])
            case "submit":
                self._kit.submit(message["key"], str(message["value"]))
            case "import" if self.screen:
                self._receive(self.screen, message)
            case "tick" if message["turn"] == self._turn and self.screen:
                self.screen.tick()

    def _greet(self, message: dict[str, Any]) -> None:
        """The page has opened, or another tab has saved."""
        news = self.storage.load(message)
        if self.screen and self.screen.outlasts_progress():
            news = [name for name in news if name != "progress"]
        if any(self.storage.parts[name].is_shown_at(tab_of(self._shown)) for name in news):
            self._leave()
        self.visit.address = str(message.get("address", ""))
        if isinstance(message["route"], str):  # in Pyodide, null is not None
            self.visit.route = message["route"]
        if drafts := message.get("drafts"):
            self._leave()
            self._drafts.load(drafts)
        if typing := message.get("typing"):
            self._kit.draw(self._page)
            for key, text in typing.get(self._form, {}).items():
                self._kit.retype(key, str(text))

    def _receive(self, screen: Screen, message: dict[str, Any]) -> None:
        name, content = str(message["name"]), b64decode(message["content"])
        if message.get("deflated"):
            content = zlib.decompressobj().decompress(content, MAX_CHARACTERS + 1)
        hand_over(self.visit, screen, name, content)

    def _run(
        self, action: Action, *, linked: bool = False, save_all: bool = False, unasked: bool = False
    ) -> None:
        visit, before = self.visit, self.visit.route
        page, frame = self._step(action, linked=linked, unasked=unasked)
        self.widget.children = self._children(page)
        if visit.post:
            frame["post"], visit.post = visit.post, None
        self.bridge.frame = {
            **frame,
            "tick": None if self._failed or visit.question else page.tick,
            **self.storage.orders(self._turn, None if save_all else (before, visit.route)),
            **self._drafts.orders(),
        }
        self._drawn()

    def _screen_at(self) -> Screen:
        return screen_at(self.visit, self.storage)

    def _children(self, page: Page) -> list[Widget]:
        kit, visit = self._kit, self.visit
        home = None if is_within(visit.route, visit.within) else self._home
        top = top_of(visit, page, home=home, failed=self._failed, message=self.storage.message)
        children = [
            kit.html("style", self._style, "rt-hidden"),
            self.bridge,
            kit.html("top", top, "rt-top"),
            kit.box("page", page.body, "rt-page"),
            self._confirmation_or_undo(),
        ]
        return [child for child in children if child is not None]


def top_of(
    visit: Visit, page: Page, *, home: str | None = None, failed: bool = False, message: str = ""
) -> str:
    """The tabs, a link back to `home`, and any notice."""
    tab = None if visit.within else tab_of(visit.route)
    news = {"failed": failed, "message": message, "notice": visit.notice}
    return render("ui/top.html", page=page, tab=tab, home=home, title=visit.club.title, **news)
