"""One open page of a shared table. The server draws it, and sends the parts that have changed."""

import sqlite3
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import unquote

from tutor.files.club import Club
from tutor.files.errors import InputError
from tutor.session.playthrough import Mark
from tutor.session.shared.keeper import Keeper
from tutor.session.shared.store import StaleError
from tutor.ui.app import top_of
from tutor.ui.asking import ask_screen
from tutor.ui.kit import Action
from tutor.ui.navigator import Frame, Navigator
from tutor.ui.plain_kit import Element, PlainKit
from tutor.ui.reviewing import review_screen
from tutor.ui.screen import Screen, Visit
from tutor.ui.together.game import SECTION, ArrivalsScreen, SharedGameScreen
from tutor.ui.together.seats import Guest, Invitation, JoinScreen, SeatsScreen

ROUTES = (SECTION, "ask")
_HOME = f"{SECTION}/game"
_FRAMES_KEPT = 30
_COUNTING = ("less", "more")  # a stepper's taps, which are meant to come quickly


class _Shown(NamedTuple):
    """What a frame's controls did, and how far the game had come."""

    handlers: Mapping[str, Callable[..., object]]
    mark: Mark | None


class Phone(Navigator):
    """With no `phone` id it is a shared screen, which has no controls."""

    def __init__(self, keeper: Keeper, phone: str, invitation: Invitation, title: str) -> None:
        assert keeper.table
        terms, game = keeper.table.terms, keeper.table.terms.house.game
        club = Club(title, {game: terms.house}, {game: tuple(terms.packs)})
        visit = Visit(club, route=_HOME, within=ROUTES, game=game)
        super().__init__(visit, PlainKit(lambda action: None, ROUTES))
        self.keeper, self.phone, self.invitation = keeper, phone, invitation
        self._frames: dict[int, _Shown] = {}  # by turn: those on which a tap still counts
        self._sent: dict[str, object] = {}  # by element
        self._last_tapped = 0  # the turn
        self._standing: object = None
        self._seating: object = None

    def hear(self, message: Mapping[str, Any]) -> Frame:
        """Obeys a message from table.js. What it changed is stored before anything is drawn."""
        self._follow_the_table()
        return self._frame(partial(self._stored, partial(self._obey, message)), message["type"])

    def redraw(self) -> Frame:
        return self._frame(lambda: None, "")

    def _obey(self, message: Mapping[str, Any]) -> None:
        if message["type"] == "go":
            self._leave()
            self.visit.route = message["route"] if self.phone else _HOME
            return
        key, name = message["key"], message.get("name", "submit")
        # A tap does what its button did when it was drawn, whatever stands there now.
        shown = self._frames.get(self._turn if name in _COUNTING else message["turn"])
        if not self.phone or (not shown and message["turn"] <= self._last_tapped):
            return  # the second half of a double tap
        if not (shown and self._still_holds(shown)):
            raise InputError("the table had moved on before your tap. Look again.")
        typed = message["typed"] | ({key: message["value"]} if "value" in message else {})
        for field, text in typed.items():
            if self._sent.pop(f"Text {field}", None) or self._sent.pop(f"Textarea {field}", None):
                shown.handlers.get(field, str)(text)
        if isinstance(self.screen, SharedGameScreen) and shown.mark:
            self.screen.on_show = shown.mark.moves
        self._frames.clear()  # so that no tap counts twice
        self._last_tapped = self._turn
        shown.handlers.get(f"{key}/{name}", tuple)()

    def _still_holds(self, shown: _Shown) -> bool:
        """After an undo, or in another round, the same move would be about something else."""
        session = self.keeper.table.session if self.keeper.table else None
        if not (session and shown.mark and isinstance(self.screen, SharedGameScreen)):
            return True
        return session.goes_on_from(shown.mark)

    def _stored(self, action: Action) -> None:
        """If anything goes wrong, the table is again as it was last stored."""
        refusal = None
        try:
            try:
                action()
            except InputError as error:  # it has changed nothing, or nothing by half
                refusal = error
            if self.keeper.table:
                self.keeper.table.follow_the_game()
            self.keeper.commit()
        except Exception as error:
            self.keeper.reload()
            if isinstance(error, StaleError | sqlite3.Error):
                raise InputError("the server could not store it. Try again.") from None
            raise
        if refusal:
            raise refusal

    def _follow_the_table(self) -> None:
        """Earlier taps and screens do not outlast a change of seats, of host or of game."""
        if not (table := self.keeper.table):
            return
        session = table.session
        players = [(player.name, player.played_by) for player in table.players]
        seating = table, session, table.roster.host, players, dict(table.roster.waiting)
        # A guest who arrives must not cost the others their taps, nor one another's "Join".
        is_at_stake = isinstance(self.screen, SeatsScreen)
        own = table.knows(self.phone), table.device(self.phone)
        standing = table, session, session and session.table.players, own
        if standing != self._standing:
            self._leave()
        if standing != self._standing or (is_at_stake and seating != self._seating):
            self._frames.clear()
            self.visit.question = None
        self._standing, self._seating = standing, seating

    def _screen_at(self) -> Screen:
        visit, table = self.visit, self.keeper.table
        assert table
        guest, session = Guest(table, self.phone, self.invitation, self.keeper), table.session
        own = session.seats_of(table.device(self.phone))[:1] if session else []
        visit.shared = (session, own[0] if own else None) if session else None
        if self.phone and not table.knows(self.phone):
            return JoinScreen(visit, guest)
        match [unquote(part) for part in visit.route.split("/") if part]:
            case ["ask", *rest] if screen := ask_screen(visit, rest):
                return screen
            case [_, "seats"] if session:
                return SeatsScreen(visit, guest)
            case [_, "players"] if session and guest.is_host:
                return ArrivalsScreen(visit, guest)
            case [_, "review", *moment] if session and session.over and own:
                return review_screen(visit, SECTION, session, own[0], "/".join(moment))
        visit.route = _HOME
        return SharedGameScreen(visit, guest) if session else SeatsScreen(visit, guest)

    def _page(self, kit: Any) -> Any:
        self._follow_the_table()
        return super()._page(kit) if self.keeper.table else None

    def _frame(self, action: Action, asked_by: str) -> Frame:
        page, frame = self._step(action, linked=asked_by == "go", unasked=not asked_by)
        kit, visit = self._kit, self.visit
        back = _HOME if visit.route.startswith("ask") else None
        top = kit.html("top", top_of(visit, page, home=back, failed=self._failed), "rt-top")
        body = [top, kit.box("page", page.body, "rt-page"), self._confirmation_or_undo()]
        elements: list[Element] = list(kit.box("app", body).walk())
        # A control that was made but not placed answers nothing.
        keys = {element.key for element in elements}
        handlers = {n: act for n, act in kit.handlers.items() if n.partition("/")[0] in keys}
        session = self.keeper.table.session if self.keeper.table else None
        self._frames[self._turn] = _Shown(handlers, session.mark if session else None)
        self._frames.pop(self._turn - _FRAMES_KEPT, None)
        frame |= {"version": self.keeper.version, "answers": bool(asked_by)}
        return frame | {"changes": self._changes(elements)}

    def _changes(self, elements: list[Element]) -> dict[str, object]:
        """By name: a box's classes and the names of its children, or another element's HTML."""
        changes: dict[str, object] = {}
        now: dict[str, object] = {}
        for element in elements:
            if element.kind == "VBox":
                box = now[element.name] = [element.classes, [one.name for one in element.children]]
            else:
                box, now[element.name] = [], (element.classes, element.traits)
            if now[element.name] != self._sent.get(element.name):
                changes[element.name] = box or element.html()
        self._sent = now
        return changes
