"""What the screens that edit something share: a status line, and Undo."""

from abc import abstractmethod
from typing import Generic, TypeVar

from tutor.draw.render import render
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import GameScreen, Page, Visit

Edited = TypeVar("Edited")


class Editor(GameScreen, Generic[Edited]):
    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit, game)
        self.news = ""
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
        text = render("ui/status.html", error=self.error, news=news, editor=self)
        taps = {"undo": self._undo, "backup": visit.back_up}
        status = kit.html("status", text, "rt-onward", taps=taps)
        return Page.titled(kit, title, back, [*body, status], announce=self.error or news)

    def _undo(self) -> None:
        self.swap(self.earlier.pop())
        self.error, self.news = "", "Undone."
