"""Seating a late arrival, letting a player leave, and correcting a name."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tutor.draw.render import render
from tutor.engine.own.rule import roles_to_offer
from tutor.engine.seating import NOT_YET
from tutor.engine.words import distinct, fold, typed_name
from tutor.play.match import Entered
from tutor.play.verdict import Verdict
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.referee.session import Brought, Referee
from tutor.ui.game_screens import screens_of
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.roles import role_chips
from tutor.ui.screen import Page, Screen, Visit


class RefereedScreen(Screen):
    """A screen that makes moves in the referee's game."""

    def __init__(self, visit: Visit, referee: Referee) -> None:
        self.visit, self.referee = visit, referee

    def subject(self) -> str:
        return self.referee.id

    def confirm_branching(self, move: Action) -> None:
        """A new move replaces those that were undone. One of them is easily entered again."""
        if (undone := self.referee.length - self.referee.at) > 1:
            question = f"Play on from here, and drop the {undone} later steps?"
            self.visit.confirm(question, "Drop them", move)
        else:
            move()


class PlayersScreen(RefereedScreen):
    drafted = {"typed": dict[str, str], "newcomer": str, "after": str, "brings": dict[str, Brought]}

    def __init__(self, visit: Visit, referee: Referee) -> None:
        super().__init__(visit, referee)
        self.reseats = referee.game.ruleset.has_move("join")
        self.typed: dict[str, str] = {}  # new names, by the old
        self.newcomer = self.after = self.news = ""
        self.brings: dict[str, Any] = {}  # whatever else the game asks of a newcomer

    def draw(self, kit: Kit) -> Page:
        status = render("ui/status.html", error=self.error, news=self.news, editor=None)
        body = [
            *(self._seat(kit, *numbered) for numbered in enumerate(self.referee.game.players)),
            kit.box("newcomer-card", self._arrival(kit), "rt-card") if self.reseats else None,
            kit.html("status", status, "rt-onward"),
        ]
        said = self.error or self.news
        return Page.titled(kit, "Players", "referee/game", body, announce=said, tabs=False)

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
        game, waiting = self.referee.game, self.referee.waiting
        if waiting:
            taps = {one.name: partial(self.referee.stop_waiting, one.name) for one in waiting}
            text = render("ui/refereeing/waiting.html", waiting=waiting, removable=True)
            yield kit.html("waiting", text, taps=taps)
        type_ = partial(setattr, self, "newcomer")
        yield kit.text("newcomer", "A late arrival", self.newcomer, type_)
        if self._fixed_seat:
            yield kit.html("seat", render("ui/refereeing/seat.html", text=self._fixed_seat))
        else:
            seats = [(name, name) for name in game.players]
            choose = partial(setattr, self, "after")
            yield kit.select("after", "Sits on the left of", seats, self._neighbour, choose)
        offered = roles_to_offer(
            [*game.table.rules, *(r for p in game.table.packs for r in p.rules)]
        )
        give = partial(self.brings.__setitem__, "roles")
        yield role_chips(kit, "roles", "Their roles", offered, self.brings.get("roles", ()), give)
        yield from screens_of(game.ruleset.key).arrival(kit, game, self.brings)
        too_soon = _must_wait(game.judge("join", name=distinct("Newcomer", game.players)))
        label = "Seat them next round" if too_soon else "Seat them"
        yield kit.button("join", label, self._join, "rt-primary")

    @property
    def _fixed_seat(self) -> str:
        game = self.referee.game
        return refereeing_of(game.ruleset.key).fixed_seat(game)

    @property
    def _neighbour(self) -> str:
        players = self.referee.game.players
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
        if not _must_wait(self.referee.game.judge(**move)):
            self._play(**move)
        elif any(fold(one.name) == fold(name) for one in self.referee.waiting):
            self.error = f"{name} is already waiting. The newcomer needs another name."
        else:
            self.referee.wait(name, brings)
            self.visit.route, self.entered = "referee/game", True

    def _play(self, **move: object) -> None:
        self.confirm_branching(partial(self._make, move))

    def _make(self, move: Entered) -> None:
        refusal = self.referee.play([move], self.visit.clock())
        if refusal is None:  # the game shows what it did, and can undo it
            self.visit.route = "referee/game"
            self.entered = move["do"] == "join"
        else:
            self.error = f"Not allowed. {refusal.summary} ({refusal.basis_name}.)"

    def _rename_all(self) -> bool:
        """Seating someone empties the form, so the names typed in it are applied first."""
        players = self.referee.game.players
        changed = [old for old in players if typed_name(self.typed.get(old, old)) not in (old, "")]
        return all(map(self._rename, changed))

    def _rename(self, old: str) -> bool:
        new = typed_name(self.typed.get(old, old))
        with self.reporting(f"{old} keeps that name:"):
            self.referee.rename(old, new)
            self.typed.pop(old, None)
            self.after = new if self.after == old else self.after
            self.error, self.news = "", f"{old} is now called {new}."
        return not self.error


def _must_wait(verdict: Verdict) -> bool:
    return not verdict.legal and verdict.step.events[0].clause.kind == NOT_YET
