"""What the screens that edit something share: a status line, and Undo."""

from abc import abstractmethod
from typing import Generic, TypeVar

from tutor.draw.render import render
from tutor.ui.kit import Kit, Widget
from tutor.ui.layouts import titled
from tutor.ui.screen import Page, Screen, Visit

Edited = TypeVar("Edited")


class Editor(Screen, Generic[Edited]):
    def __init__(self, visit: Visit) -> None:
        self.visit, self.error, self.news = visit, "", ""
        self.earlier: list[Edited] = []

    @abstractmethod
    def swap(self, new: Edited) -> Edited:
        """Put it in force, and return what it replaces."""

    def keep(self, new: Edited, news: str) -> None:
        self.earlier.append(self.swap(new))
        self.error, self.news = "", news

    def page(self, kit: Kit, title: str, back: str, body: list[Widget | None]) -> Page:
        visit, news = self.visit, self.news
        if news and not visit.saving:
            news = "This browser is full or blocked, so that lasts only while this page is open."
        text = render(
            "ui/status.html",
            error=self.error,
            news=news,
            undoable=self.earlier,
            backup=visit.has_own_work,
        )
        taps = {"undo": self._undo, "backup": visit.back_up}
        status = kit.html("status", text, "rt-onward", taps=taps)
        return Page(title, [titled(kit, title, back, [*body, status])], self.error or news)

    def _undo(self) -> None:
        self.swap(self.earlier.pop())
        self.error, self.news = "", "Undone."
