"""Seating a late arrival, letting a player leave, and correcting a name."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from tutor.draw.render import render
from tutor.engine.words import distinct, fold, typed_name
from tutor.play.match import Entered
from tutor.session.playthrough import Brought
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.seats import Device, roles_read
from tutor.session.session import Session
from tutor.ui.game_screens import screens_of
from tutor.ui.kit import Kit, Widget
from tutor.ui.playing.entering import SessionScreen
from tutor.ui.roles import role_chips
from tutor.ui.screen import Page, Visit


class PlayersScreen(SessionScreen):
    drafted = {"typed": dict[str, str], "newcomer": str, "after": str, "brings": dict[str, Brought]}

    def __init__(self, visit: Visit, session: Session, device: Device, section: str) -> None:
        super().__init__(visit, session, device, section)
        self.reseats = self.game.ruleset.has_move("join")
        self.rename: Callable[[str, str], None] = session.rename
        self.typed: dict[str, str] = {}  # new names, by the old
        self.newcomer = self.after = self.news = ""
        self.brings: dict[str, Any] = {}  # whatever else the game asks of a newcomer

    def draw(self, kit: Kit) -> Page:
        status = render("ui/status.html", error=self.error, news=self.news, editor=None)
        body = [
            *(self._seat(kit, *numbered) for numbered in enumerate(self.game.players)),
            kit.box("newcomer-card", self._arrival(kit), "rt-card") if self.reseats else None,
            kit.html("status", status, "rt-onward"),
        ]
        said = self.error or self.news
        return Page.titled(kit, "Players", f"{self.section}/game", body, announce=said, tabs=False)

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
        game, waiting = self.game, self.session.unseated
        if waiting:
            taps = {one.name: partial(self.session.stop_waiting, one.name) for one in waiting}
            text = render("ui/playing/waiting.html", waiting=waiting, removable=True)
            yield kit.html("waiting", text, taps=taps)
        type_ = partial(setattr, self, "newcomer")
        yield kit.text("newcomer", "A late arrival", self.newcomer, type_)
        if self._fixed_seat:
            yield kit.html("seat", render("ui/playing/seat.html", text=self._fixed_seat))
        else:
            seats = [(name, name) for name in game.players]
            choose = partial(setattr, self, "after")
            yield kit.select("after", "Sits on the left of", seats, self._neighbour, choose)
        offered = roles_read(game.house, game.table.packs)
        give = partial(self.brings.__setitem__, "roles")
        yield role_chips(kit, "roles", "Their roles", offered, self.brings.get("roles", ()), give)
        yield from screens_of(game.ruleset.key).arrival(kit, game, self.brings)
        too_soon = self.session.must_wait(distinct("Newcomer", game.players))
        label = "Seat them next round" if too_soon else "Seat them"
        yield kit.button("join", label, self._join, "rt-primary")

    @property
    def _fixed_seat(self) -> str:
        game = self.game
        return refereeing_of(game.ruleset.key).fixed_seat(game)

    @property
    def _neighbour(self) -> str:
        players = self.game.players
        return self.after if self.after in players else players[-1]

    def _join(self) -> None:
        if not self._rename_all():
            return
        if not (name := typed_name(self.newcomer)):
            self.error = "Type their name first."
            return
        brings = {field: value for field, value in self.brings.items() if value}
        after = None if self._fixed_seat else self._neighbour
        move: Entered = {"do": "join", "name": name, "after": after, **brings}
        if not self.session.must_wait(name):
            self._play(**move)
        elif any(fold(one.name) == fold(name) for one in self.session.unseated):
            self.error = f"{name} is already waiting. The newcomer needs another name."
        else:
            self.session.wait(name, brings)
            self.visit.route, self.entered = f"{self.section}/game", True

    def _play(self, **move: object) -> None:
        self.confirm_branching(partial(self._make, move))

    def _make(self, move: Entered) -> None:
        refusal = self.session.play([move])
        if refusal is None:  # the game shows what it did, and can undo it
            self.visit.route = f"{self.section}/game"
            self.entered = move["do"] == "join"
        else:
            seen = self.game.seen(refusal)
            self.error = f"Not allowed. {seen.summary} ({seen.basis_name}.)"

    def _rename_all(self) -> bool:
        """Seating someone empties the form, so the names typed in it are applied first."""
        players = self.game.players
        changed = [old for old in players if typed_name(self.typed.get(old, old)) not in (old, "")]
        return all(map(self._rename, changed))

    def _rename(self, old: str) -> bool:
        new = typed_name(self.typed.get(old, old))
        with self.reporting(f"{old} keeps that name:"):
            self.rename(old, new)
            self.typed.pop(old, None)
            self.after = new if self.after == old else self.after
            self.error, self.news = "", f"{old} is now called {new}."
        return not self.error
