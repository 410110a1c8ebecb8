"""The app around the screens: it follows links, redraws, saves, and survives a failing tap."""

import sys
import traceback
from base64 import b64decode
from typing import Any

from tutor.draw.render import render
from tutor.ui.bridge import Bridge
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.routes import screen_at, tab_of
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.storage import Storage


class App:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.storage = Storage(visit)
        self.bridge = Bridge(self.hear)
        self._kit = Kit(self._run)
        self._style = f"<style>{render('tutor.css')}</style>"
        self._screen: Screen | None = None
        self._shown: str | None = None  # the route that `_screen` is for
        self._turn = 0
        self._failed = False
        self._run(lambda: None)

    def hear(self, message: dict[str, Any]) -> None:
        """A message from bridge.js."""
        if message.get("type") == "ping":
            self.bridge.send({"type": "pong"})
        else:
            linked = message.get("type") in ("hello", "go")
            everything = linked or message.get("type") == "import"
            self._run(lambda: self._obey(message), linked=linked, save_all=everything)

    def _obey(self, message: dict[str, Any]) -> None:
        match message["type"]:
            case "hello":
                if self.storage.load(message["stored"], message["set_aside"]):
                    self._shown = None  # the screen was made from other saved data
                if isinstance(message["route"], str):  # in Pyodide, null is not None
                    self.visit.route = message["route"]
            case "go":
                self.storage.message = ""
                self.visit.route, self._shown = str(message["route"]), None
            case "tap":
                self._kit.tap(message["key"], message["name"])
            case "submit":
                self._kit.submit(message["key"], str(message["value"]))
            case "import" if self._screen:
                self._screen.receive(str(message["name"]), b64decode(message["content"]))
            case "tick" if message["turn"] == self._turn and self._screen:
                self._screen.tick()

    def _run(self, action: Action, *, linked: bool = False, save_all: bool = False) -> None:
        """Act, then redraw. `linked` means that the browser has already changed its address."""
        self._failed = False
        before = self.visit.route
        self._guarded(action)
        asked = self.visit.route
        page = self._guarded(lambda: self._kit.draw(self._page)) or Page("Sorry", [])
        self.widget = self._frame(page)
        moved = (
            "push" if asked != before and not linked else "replace" * (self.visit.route != asked)
        )
        self._turn += 1
        self.bridge.frame = {
            "turn": self._turn,
            "route": self.visit.route,
            "moved": moved,
            "title": f"{page.title} · {self.visit.club.title}",
            "announce": page.announce,
            "scene": page.scene,
            "tick": None if self._failed else page.tick,
            **self.storage.orders(None if save_all else (before, asked)),
        }

    def _guarded(self, action: Action) -> Any:
        # Left to itself, ipywidgets shows nothing and sends the traceback to the visitor.
        try:
            return action()
        except Exception:
            traceback.print_exc(file=sys.__stderr__)
            self._failed = True
            return None

    def _page(self, kit: Kit) -> Page:
        if self._screen is None or self._shown != self.visit.route:
            self._screen = screen_at(self.visit, self.storage)
            self._shown = self.visit.route
        return self._screen.draw(kit)

    def _frame(self, page: Page) -> Widget:
        kit = self._kit
        tab = tab_of(self.visit.route)
        top = render(
            "top.html",
            page=page,
            tab=tab,
            title=self.visit.club.title,
            failed=self._failed,
            message=self.storage.message,
        )
        children = [
            kit.html("style", self._style, "rt-hidden"),
            self.bridge,
            kit.html("top", top, "rt-top"),
            kit.box("page", page.body, "rt-page"),
        ]
        return kit.box("app", children, "rt-app tex2jax_ignore mathjax_ignore")
