"""The app around the screens: it follows links, redraws, saves, and survives a failing tap."""

import sys
import traceback
import zlib
from base64 import b64decode
from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from tutor.draw.render import render
from tutor.draw.render_context import is_within
from tutor.files.errors import InputError
from tutor.spec import installed
from tutor.ui.bridge import Bridge
from tutor.ui.drafts import Drafts, form_of, restore, snapshot
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.routes import screen_at, tab_of
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.storage import MAX_CHARACTERS, Storage
from tutor.ui.upload import hand_over


class App:
    def __init__(
        self, visit: Visit, widget: Widget = None, drawn: Callable[[], object] = lambda: None
    ) -> None:
        """It fills the box `widget`, and calls `drawn` after each redraw but the first."""
        self.visit, self.widget = visit, widget or ipywidgets.VBox()
        self._home = visit.route
        self._drawn: Callable[[], object] = lambda: None
        part = "rt-part" if visit.within else ""
        for name in f"rt-key-app rt-app {part} tex2jax_ignore mathjax_ignore".split():
            self.widget.add_class(name)
        self.storage = Storage(visit)
        self.bridge = Bridge(self.hear)
        self._drafts = Drafts(visit)
        self._kit = Kit(self._run, visit.within)
        self._style = f"<style>{render('ui/tutor.css', games=installed())}</style>"
        self.screen: Screen | None = None
        self._shown = ""  # the route that `screen` is for
        self._form = ""  # the name of its draft
        self._wiped: tuple[str, str] | None = None  # what the last tap did, and the draft before it
        self._turn = 0
        self._failed = False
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
        """Act, then redraw.

        `linked` means that the browser has already changed its address, and `unasked` that the
        visitor did nothing, so that what they are reading stays.
        """
        self._failed = False
        before = self.visit.route
        self._guarded(action if unasked else partial(self._act, action))
        asked = self.visit.route
        self._take_link()
        page = self._guarded(lambda: self._kit.draw(self._page)) or Page("Sorry", [])
        self._guarded(self._keep_draft)
        self.widget.children = self._frame(page)
        moved = "replace" if self.visit.route != asked else ""
        if asked != before and not linked:
            moved = "push"
        self._turn += 1
        self.bridge.frame = {
            "turn": self._turn,
            "route": self.visit.route,
            "form": self._form,
            "moved": moved,
            "title": f"{page.title} · {self.visit.club.title}",
            "announce": page.announce,
            "scene": page.scene,
            "tick": None if self._failed or self.visit.question else page.tick,
            **self.storage.orders(self._turn, None if save_all else (before, asked)),
            **self._drafts.orders(),
        }
        self._drawn()

    def _act(self, action: Action) -> None:
        screen = self.screen
        draft = snapshot(screen) if screen else ""
        self.visit.question, self.visit.notice, self._kit.wiped = None, "", ""
        try:
            action()
        except InputError as error:
            self.visit.notice = f"That was not done: {error}"
        # A second tap on an emptied form must leave the first one to be undone.
        if screen and screen is self.screen and snapshot(screen) != draft:
            self._wiped = (self._kit.wiped, draft) if self._kit.wiped else None

    def _take_link(self) -> None:
        screen = self.screen
        if screen and screen.link:
            self._drafts.drop(self._form)
            self.visit.route = self._shown = screen.link
            self._form, screen.link = form_of(self._shown, screen), ""

    def _guarded(self, action: Action) -> Any:
        # Left to itself, ipywidgets shows nothing and sends the traceback to the visitor.
        try:
            return action()
        except Exception:
            traceback.print_exc(file=sys.__stderr__)
            self._failed = True
            return None

    def _keep_draft(self) -> None:
        if self.screen:
            self._drafts.keep(self._form, self.screen)

    def _leave(self) -> None:
        self._keep_draft()
        self.screen = self._wiped = self.visit.question = None

    def _page(self, kit: Kit) -> Page:
        if self.screen and self._form == form_of(self.visit.route, self.screen):
            return self.screen.draw(kit)
        self._leave()
        screen = screen_at(self.visit, self.storage)
        self.screen, self._shown = screen, self.visit.route
        self._form = form_of(self._shown, screen)
        draft = self._drafts.open(self._form, screen)
        if draft is None:
            return screen.draw(kit)
        try:
            restore(screen, draft)
            return screen.draw(kit)
        except Exception:  # the draft is about something that has gone, such as a game's players
            self._drafts.drop(self._form)
            self.screen = None
            self.visit.forget(screen)
            return self._page(kit)

    def _frame(self, page: Page) -> list[Widget]:
        kit = self._kit
        tab = tab_of(self.visit.route)
        top = render(
            "ui/top.html",
            page=page,
            tab=None if self.visit.within else tab,
            home=None if is_within(self.visit.route, self.visit.within) else self._home,
            title=self.visit.club.title,
            failed=self._failed,
            message=self.storage.message,
            notice=self.visit.notice,
        )
        children = [
            kit.html("style", self._style, "rt-hidden"),
            self.bridge,
            kit.html("top", top, "rt-top"),
            kit.box("page", page.body, "rt-page"),
            self._confirmation_or_undo(),
        ]
        return [child for child in children if child is not None]

    def _confirmation_or_undo(self) -> Widget | None:
        if question := self.visit.question:
            taps = {str(n): answer.action for n, answer in enumerate(question.answers, 1)}
            taps["no"] = lambda: None
            text = render("ui/question.html", question=question)
            return self._kit.html("asking", text, taps=taps)
        if self._wiped and self.screen:
            news, draft = self._wiped
            taps = {"undo": partial(restore, self.screen, draft)}
            return self._kit.html("wiped", render("ui/wiped.html", news=news), "rt-onward", taps)
        return None
