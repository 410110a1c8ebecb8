"""Handing house rules to another phone, and approving those that are handed to this one."""

from functools import partial

from tutor.draw.render import render
from tutor.engine.own.wording import read_back
from tutor.files.errors import InputError
from tutor.files.share_codes import as_code, from_code
from tutor.spec import rules_of
from tutor.ui.kit import Kit
from tutor.ui.layouts import titled
from tutor.ui.screen import Page, Screen, Visit


class ShareScreen(Screen):
    def __init__(self, visit: Visit, game: str) -> None:
        self.visit, self.game = visit, game

    def draw(self, kit: Kit) -> Page:
        import segno  # noqa: PLC0415 - slow to import, and seldom needed

        address, title = self.visit.address, "Share your house rules"
        link = (
            address
            and f"{address}#/house/{self.game}/shared/{as_code(self.visit.house(self.game))}"
        )
        try:
            code = link and segno.make_qr(link).svg_inline(omitsize=True, light="#fff")
        except segno.DataOverflowError:
            code = ""
        local = "//localhost" in address or "//127." in address
        text = render("ui/house/share.html", link=link, code=code, local=local)
        return Page(title, [titled(kit, title, f"house/{self.game}", [kit.html("text", text)])])


class SharedScreen(Screen):
    def __init__(self, visit: Visit, game: str, code: str) -> None:
        self.visit, self.game, self.offered, self.error = visit, game, None, ""
        try:
            self.offered = from_code(code, game)
        except InputError as error:
            self.error = f"These rules cannot be opened: {error.cause}"

    def draw(self, kit: Kit) -> Page:
        ruleset, offered, own = rules_of(self.game), self.offered, self.visit.house(self.game)
        title = f"House rules for {ruleset.title}"
        text = render(
            "ui/house/shared.html",
            error=self.error,
            house=offered,
            own=own,
            readings={r.cited: read_back(ruleset.language, r) for r in offered.rules}
            if offered
            else {},
        )
        taps = (
            {"use": partial(self.visit.adopt, offered, "The shared rules are yours now.")}
            if offered
            else None
        )
        return Page(
            title,
            [titled(kit, title, f"house/{self.game}", [kit.html("text", text, taps=taps)])],
            self.error,
        )
