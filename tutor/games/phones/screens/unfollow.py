"""The Unfollow circle: tap each phone as it goes down."""

from functools import partial
from math import cos, pi, sin

from tutor.draw.render import render
from tutor.ui.kit import Kit
from tutor.ui.quick.ruling import QuickScreen
from tutor.ui.screen import Page, Visit
from ..questions.unfollow import Circle, Turn, turn

_FITS_A_CIRCLE = 10
_MODES = [("Unfollowed", "unfollowed"), ("Sat out", "sat_out"), ("Influencer", "influencer")]


class UnfollowScreen(QuickScreen):
    game = "phones"
    title = "Unfollow: whose turn?"
    drafted = {"circle": Circle, "mode": str, "naming": bool, "told": dict[str, str]}

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.circle, self.mode = Circle(), "unfollowed"

    def draw(self, kit: Kit) -> Page:
        circle, sizes = self.circle, self.house.sizes
        circle.resize(self.house.nearest_size(circle.size))
        ask = partial(turn, circle, told=self.told)
        now = ask(self.house)
        angles = [2 * pi * seat / circle.size for seat in range(circle.size)]
        places = [(50 + 38 * sin(angle), 50 - 40 * cos(angle)) for angle in angles]
        fits = circle.size <= _FITS_A_CIRCLE
        seats = render("phones/circle.html", circle=circle, turn=now, places=fits and places)
        taps = {str(seat): partial(self._tap, seat, now) for seat in range(circle.size)}
        mode, clear = partial(setattr, self, "mode"), kit.wiping(self._clear, "Cleared.")
        body = [
            kit.stepper("players", "Players", circle.size, sizes, circle.resize),
            kit.chips("mode", "Tap a seat to mark it as", _MODES, [self.mode], mode),
            kit.html("circle", seats, taps=taps),
            self.ruling(kit, "ruling", now, ask),
            kit.button("clear", "Next Unfollow: all phones up", clear),
            self.names(kit, circle.roles, circle.typed),
        ]
        return self.page(kit, body, now.summary)

    def _tap(self, seat: int, now: Turn) -> None:
        circle = self.circle
        if self.mode == "influencer":
            circle.influencer, self.mode = seat, "unfollowed"
        elif seat in circle.unfollowed:
            circle.unfollowed.remove(seat)
        elif self.mode == "sat_out" or seat in circle.sat_out:
            circle.sat_out ^= {seat}
        elif now.task == "unfollows" and now.phones[seat] == "up":
            circle.unfollowed.append(seat)

    def _clear(self) -> None:
        self.circle.unfollowed, self.circle.sat_out, self.mode = [], set(), "unfollowed"
        self.told = {}
