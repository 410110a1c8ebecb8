"""Seating a late arrival, letting a player leave, and correcting a name."""

from collections.abc import Iterator
from functools import partial

from tutor.draw.render import render
from tutor.engine.words import typed_name
from tutor.files.errors import InputError
from tutor.play.match import Entered
from tutor.referee.session import Referee
from tutor.ui.game_screens import screens_of
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.stage import titled


def confirm_branching(visit: Visit, referee: Referee, move: Action) -> None:
    """A new move replaces those that were undone. One of them is easily entered again."""
    if (undone := referee.length - referee.at) > 1:
        visit.confirm(f"Play on from here, and drop the {undone} later steps?", "Drop them", move)
    else:
        move()


class PlayersScreen(Screen):
    drafted = {"typed": dict[str, str], "newcomer": str, "after": str, "brings": dict[str, int]}

    def __init__(self, visit: Visit, referee: Referee) -> None:
        self.visit, self.referee = visit, referee
        self.reseats = referee.game.ruleset.has_move("join")
        self.typed: dict[str, str] = {}  # new names, by the old
        self.newcomer = self.after = self.error = self.news = ""
        self.brings: dict[str, int] = {}  # whatever else the game asks of a newcomer

    def draw(self, kit: Kit) -> Page:
        status = render("ui/status.html", error=self.error, news=self.news, undoable=False)
        body = [
            *(self._seat(kit, *numbered) for numbered in enumerate(self.referee.game.players)),
            kit.box("newcomer-card", self._arrival(kit), "rt-card") if self.reseats else None,
            kit.html("status", status, "rt-onward"),
        ]
        page = titled(kit, "Players", "referee/game", body)
        return Page("Players", [page], self.error or self.news, tabs=False)

    def _seat(self, kit: Kit, seat: int, name: str) -> Widget:
        key, rename = f"seat-{seat}", partial(self._rename, name)
        type_ = partial(self.typed.__setitem__, name)
        parts = [
            kit.text(key, f"Seat {seat + 1}", self.typed.get(name, name), type_, submit=rename),
            kit.button(f"{key}-rename", "Rename", rename),
            kit.button(f"{key}-leave", "Leaves", partial(self._play, do="leave", target=name)),
        ]
        return kit.box(f"{key}-row", parts if self.reseats else parts[:-1], "rt-ask")

    def _arrival(self, kit: Kit) -> Iterator[Widget]:
        players = self.referee.game.players
        yield kit.text(
            "newcomer", "A late arrival", self.newcomer, partial(setattr, self, "newcomer")
        )
        after = self.after if self.after in players else players[-1]
        seats = [(name, name) for name in players]
        yield kit.select(
            "after", "Sits on the left of", seats, after, partial(setattr, self, "after")
        )
        game = self.referee.game
        yield from screens_of(game.ruleset.key).arrival(kit, game, self.brings)
        yield kit.button("join", "Seat them", partial(self._join, after), "rt-primary")

    def _join(self, after: str) -> None:
        if not (name := typed_name(self.newcomer)):
            self.error = "Type their name first."
            return
        self._play(do="join", name=name, after=after, **{k: v for k, v in self.brings.items() if v})

    def _play(self, **move: object) -> None:
        confirm_branching(self.visit, self.referee, partial(self._make, move))

    def _make(self, move: Entered) -> None:
        refusal = self.referee.play([move], self.visit.clock())
        if refusal is None:  # the game shows what it did, and can undo it
            self.visit.route = "referee/game"
            self.entered = move["do"] == "join"
        else:
            self.error = f"Not allowed, by our ruling. {refusal.summary}"

    def _rename(self, old: str) -> None:
        new = typed_name(self.typed.get(old, old))
        try:
            self.visit.referee = self.referee = self.referee.renamed(old, new)
        except InputError as error:
            self.error = f"Nothing has changed: {error.cause}"
        else:
            self.typed.pop(old, None)
            self.error, self.news = "", f"{old} is now called {new}."
