"""What stands around the screens: it follows links, redraws, and survives a failing tap."""

import sys
import traceback
from abc import ABC, abstractmethod
from base64 import b64encode
from functools import partial
from typing import Any

from tutor.draw.render import render
from tutor.files.errors import InputError
from tutor.ui.drafts import Drafts, form_of, restore, snapshot
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.screen import Page, Screen, Visit

Frame = dict[str, Any]  # what bridge.js is told after each redraw


class Navigator(ABC):
    def __init__(self, visit: Visit, kit: Kit) -> None:
        self.visit, self._kit = visit, kit
        self._drafts = Drafts(visit)
        self.screen: Screen | None = None
        self._shown = ""  # the route that `screen` is for
        self._form = ""  # the name of its draft
        self._wiped: tuple[str, str] | None = None  # what the last tap did, and the draft before it
        self._turn = 0
        self._failed = False

    @abstractmethod
    def _screen_at(self) -> Screen:
        """The screen of `visit.route`, which it may change."""

    def _step(
        self, action: Action, *, linked: bool = False, unasked: bool = False
    ) -> tuple[Page, Frame]:
        """Acts, then redraws.

        `linked` means that the browser has already changed its address, and `unasked` that the
        visitor did nothing, so that what they are reading stays.
        """
        visit, before = self.visit, self.visit.route
        self._failed = False
        self._guarded(action if unasked else partial(self._act, action))
        asked = visit.route
        self._take_link()
        page = self._guarded(lambda: self._kit.draw(self._page)) or Page("Sorry", [])
        self._guarded(self._keep_draft)
        moved = "replace" if visit.route != asked else ""
        if asked != before and not linked:
            moved = "push"
        self._turn += 1
        return page, {
            "turn": self._turn,
            "route": visit.route,
            "form": self._form,
            "moved": moved,
            "title": f"{page.title} · {visit.club.title}",
            "announce": page.announce,
            "scene": page.scene,
            **self._download(),
        }

    def _download(self) -> Frame:
        if not self.visit.download:
            return {}
        (name, content), self.visit.download = self.visit.download, None
        if isinstance(content, str):
            return {"download": {"name": name, "text": content}}
        return {"download": {"name": name, "base64": b64encode(content).decode()}}

    def _act(self, action: Action) -> None:
        screen = self.screen
        before = (snapshot(screen), screen.decided) if screen else ("", 0)
        self.visit.question, self.visit.notice, self._kit.wiped = None, "", ""
        try:
            action()
        except InputError as error:
            self.visit.notice = f"That was not done: {error}"
        # A second tap on an emptied form must leave the first one to be undone.
        if screen and screen is self.screen and (snapshot(screen), screen.decided) != before:
            self._wiped = (self._kit.wiped, before[0]) if self._kit.wiped else None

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
        screen = self._screen_at()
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
