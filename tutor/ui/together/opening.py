"""The form that opens a shared table. The table itself is the server's, and needs no kernel."""

import os
from collections.abc import Sequence
from functools import partial

from tutor.draw.render import render
from tutor.engine.words import typed_name
from tutor.session.by_game import starts_by_chance
from tutor.session.shared.terms import Terms, new_code
from tutor.spec import installed, rules_of
from tutor.ui.kit import Kit
from tutor.ui.playing.start import NewGameScreen
from tutor.ui.screen import Page, Screen, Visit

SERVED_VARIABLE = "RULES_TUTOR_SERVED"  # under `serve`, the path that the site is at
_NAMELESS_HOST = "Host"
_WAYS = [("The app deals and flips", True), ("We have the real box", False)]


def together_screen(visit: Visit, route: Sequence[str]) -> Screen:
    return OpeningScreen(visit, route[0] if route and route[0] in installed() else visit.game)


class OpeningScreen(NewGameScreen):
    drafted = {"game": str, "name": str, "dealt": bool, "mixed": set[str]}

    def __init__(self, visit: Visit, game: str) -> None:
        self.visit, self.name, self.dealt = visit, "", True
        self.home = os.environ.get(SERVED_VARIABLE)
        self.choose(game)

    def draw(self, kit: Kit) -> Page:
        self.players = self.house.nearest_size()
        rename = partial(setattr, self, "name")
        ways = kit.chips("dealt", "The cards", _WAYS, [self.dealt], self._deal)
        form = [
            kit.game_chips(self.game, self.choose),
            None if starts_by_chance(self.ruleset) else ways,
            self.pack_choice(kit),
            kit.text("name", "Your name (optional)", self.name, rename, placeholder=_NAMELESS_HOST),
            self.notes(kit),
            kit.button("open", "Open a table", self._open, "rt-primary"),
        ]
        body = [
            kit.html("text", render("ui/together/opening.html", home=self.home, game=self.game)),
            kit.box("new-game", form, "rt-card rt-new-game") if self.home else None,
            kit.html("code", render("ui/together/code.html", home=self.home))
            if self.home
            else None,
        ]
        return Page("Play together", [kit.box("narrow", body, "rt-narrow")], announce=self.error)

    def choose(self, game: str) -> None:
        self.dealt |= starts_by_chance(rules_of(game))
        super().choose(game)

    def _deal(self, dealt: bool) -> None:
        self.dealt = dealt
        self.choose(self.game)

    def _open(self) -> None:
        terms = Terms(self.house, self.packs, self.dealt, typed_name(self.name) or _NAMELESS_HOST)
        with self.reporting("That table cannot be opened:"):
            # The code is chosen first, so that a proxy sends this where it will send the guests.
            self.visit.post = f"{self.home}join/{new_code()}", terms.to_json()
