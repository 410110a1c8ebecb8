"""A Countdown that the whole table can see."""

from functools import partial
from math import ceil

from tutor.draw.render import render
from tutor.ui.kit import Kit
from tutor.ui.quick.ruling import QuickScreen
from tutor.ui.screen import Page
from ..questions.countdown import Countdowns


class CountdownScreen(QuickScreen):
    game = "like"
    title = "Countdown"
    drafted = {"count": Countdowns, "told": dict[str, str]}

    def clear(self) -> None:
        super().clear()
        self.count = Countdowns()

    def draw(self, kit: Kit) -> Page:
        count, house = self.count, self.house
        count.advance(self.visit.clock())
        ask = partial(count.ruling, told=self.told)
        ruling = ask(house)
        seconds = ruling.seconds if count.counter is None else ceil(count.left)
        buttons = []
        if count.running:
            style = "rt-primary rt-huge rt-focus"
            buttons.append(kit.button("card", "Card played!", self._card, style))
        else:
            for main, may in enumerate(ruling.may_start):
                key, label = f"start-{main}", f"{count.names[main]} counts"
                start = partial(self._start, main)
                buttons.append(kit.button(key, label, start, "rt-huge", disabled=not may))
        body = [
            kit.html("clock", render("like/clock.html", seconds=seconds, count=count)),
            kit.box("buttons", buttons, "rt-row"),
            self.ruling(kit, "ruling", ruling, ask),
            kit.button("clear", "New Discussion", kit.wiping(self.clear, "Cleared.")),
        ]
        tick = (count.left % 1 or 1) if count.running else None
        return self.page(kit, body, ruling.headline, tick)

    def _start(self, main: int) -> None:
        self.count.start(main, self.visit.clock(), self.house, self.told)

    def _card(self) -> None:
        self.count.card_played(self.visit.clock())
