"""Passing house rules on: as a sheet for the box, or as a link that another phone approves."""

from dataclasses import replace
from functools import partial

from tutor.draw.render import render
from tutor.engine.own.rule import OwnRule
from tutor.engine.own.wording import read_back
from tutor.files.house_rules import WrittenRuling
from tutor.files.share_codes import as_code, from_code
from tutor.ui.kit import Kit
from tutor.ui.screen import GameScreen, Page, Visit

_FILLS_A_PAGE = 1800  # characters, at the usual size


class SheetScreen(GameScreen):
    def draw(self, kit: Kit) -> Page:
        house, ruleset = self.house, self.ruleset
        changed, book = replace(house, rules=()).sentences(), ruleset.rulebook
        ours = {ruling.option: ruling for ruling in book.rulings.values() if ruling.option}
        kept = [key for key in ours if key not in changed and house.options.get(key) is not None]
        own: list[OwnRule | WrittenRuling] = [*house.rules, *house.rulings]
        length = sum(len(ruling.text) + 40 for ruling in own) + 170 * len(house.options)
        text = render(
            "ui/house/sheet.html",
            house=house,
            game=ruleset,
            changed=changed,
            ours=ours,
            kept=kept,
            dense=length > _FILLS_A_PAGE,
        )
        return Page(house.name or "House rules", [kit.html("text", text)], tabs=False)


class ShareScreen(GameScreen):
    def draw(self, kit: Kit) -> Page:
        import segno  # noqa: PLC0415 - slow to import, and seldom needed

        address, title = self.visit.address, "Share your house rules"
        link = address and f"{address}#/house/{self.game}/shared/{as_code(self.house)}"
        try:
            code = link and segno.make_qr(link).svg_inline(omitsize=True, light="#fff")
        except segno.DataOverflowError:
            code = ""
        local = "//localhost" in address or "//127." in address
        text = render("ui/house/share.html", link=link, code=code, local=local)
        return Page.titled(kit, title, f"house/{self.game}", [kit.html("text", text)])


class SharedScreen(GameScreen):
    def __init__(self, visit: Visit, game: str, code: str) -> None:
        super().__init__(visit, game)
        self.offered = None
        with self.reporting("These rules cannot be opened:"):
            self.offered = from_code(code, game)

    def draw(self, kit: Kit) -> Page:
        offered, readings, taps = self.offered, {}, {}
        if offered:
            readings = {r.cited: read_back(self.ruleset.language, r) for r in offered.rules}
            taps["use"] = partial(self.visit.adopt, offered, "The shared rules are yours now.")
        values = {"house": offered, "own": self.house, "readings": readings, "error": self.error}
        body = [kit.html("text", render("ui/house/shared.html", **values), taps=taps)]
        title = f"House rules for {self.ruleset.title}"
        return Page.titled(kit, title, f"house/{self.game}", body, announce=self.error)
