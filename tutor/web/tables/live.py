"""A table with phones at it. All that it does is done in turn, on a thread of its own."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Any, TypeVar

from tutor.session.shared.keeper import Keeper
from tutor.session.shared.store import StaleError, Store
from tutor.ui.navigator import Frame
from tutor.ui.together.phone import Phone
from tutor.ui.together.seats import Invitation
from tutor.web.server.room import log

Result = TypeVar("Result")
Send = Callable[[Frame | None], object]  # None says that the table has gone


class LiveTable:
    def __init__(self, store: Store, code: str) -> None:
        self._loop, self._thread = asyncio.get_running_loop(), ThreadPoolExecutor(1)
        self.loaded = self._in_turn(Keeper, store, code)
        self.pages: dict[Send, str] = {}  # each open page's phone; kept by the server's thread
        self.last_used = monotonic()
        self._phones: dict[Send, Phone] = {}
        self._shown: int | None = None  # the version that they all show
        self._faulty: int | None = None  # a version at which the app's own move failed
        self._clock = self._loop.call_later(1, self._second)

    def close(self) -> None:
        self._clock.cancel()
        self.pages.clear()  # their sockets may still speak or close while the server stops
        self._thread.shutdown(wait=False, cancel_futures=True)

    @property
    def keeper(self) -> Keeper:
        return self.loaded.result()

    def knows(self, phone: str) -> bool:
        table = self.keeper.table
        return bool(table and table.knows(phone))

    async def connect(self, send: Send, phone: str, invitation: Invitation, title: str) -> None:
        def seat() -> None:
            self._catch_up()
            if self.keeper.table:
                self._phones[send] = Phone(self.keeper, phone, invitation, title)
                self._count_heads()

        self.pages[send] = phone
        await self._in_turn(seat)

    def disconnect(self, send: Send) -> None:
        if self.pages.pop(send, None) is not None:
            self.last_used = monotonic()
            self._in_turn(self._leave, send)

    async def hear(self, send: Send, message: Mapping[str, Any]) -> None:
        """Messages are obeyed in the order in which they came."""
        if send in self.pages and await self._in_turn(self._obey, send, message):
            # A race has begun, and its first second must be a whole one.
            self._clock.cancel()
            self._clock = self._loop.call_later(1, self._second)

    def _in_turn(self, work: Callable[..., Result], *arguments: Any) -> "asyncio.Future[Result]":
        return self._loop.run_in_executor(self._thread, work, *arguments)

    def _second(self) -> None:
        """The next tick is asked for only after this one, so that a slow table piles none up."""

        def again(_: object) -> None:
            if self._clock is clock and not clock.cancelled():
                self._clock = self._loop.call_at(
                    max(clock.when() + 1, self._loop.time()), self._second
                )

        clock = self._clock
        self._in_turn(self._tick).add_done_callback(again)

    # On the table's thread.

    def _leave(self, send: Send) -> None:
        self._phones.pop(send, None)
        self._count_heads()

    def _count_heads(self) -> None:
        keeper = self.keeper
        keeper.present = {page.phone for page in self._phones.values()}
        if keeper.table and keeper.table.roster.host in keeper.present:
            keeper.table.for_a_new_host = []

    def _obey(self, send: Send, message: Mapping[str, Any]) -> bool:
        """Returns whether it started a race."""
        if not (self.keeper.table and (phone := self._phones.get(send))):
            self._send(send, None)
            return False
        was_racing = self._is_racing
        self._send(send, phone.hear(message) if self.keeper.table else None)
        self._redraw(but=send)
        return self._is_racing and not was_racing

    @property
    def _is_racing(self) -> bool:
        table = self.keeper.table
        return bool(table and table.session and table.session.race)

    def _catch_up(self) -> None:
        self.keeper.catch_up()
        self._redraw()

    def _tick(self) -> None:
        if not self._phones:
            return
        keeper = self.keeper
        self._catch_up()
        session = keeper.table.session if keeper.table else None
        if not session or keeper.version == self._faulty:
            return
        made, is_timed = session.moves, any(timer.left for timer in session.timers)
        try:
            if session.tick():
                keeper.commit()
            if session.moves == made:  # a pause for reading changes no page
                self._shown = keeper.version
        except Exception as error:
            if not isinstance(error, StaleError | sqlite3.Error):
                log.exception("A table could not go on by itself.")
                self._faulty = keeper.version
            keeper.reload()
            self._shown = None
        self._redraw(anyway=is_timed)

    def _redraw(self, *, but: Send | None = None, anyway: bool = False) -> None:
        if self._shown == self.keeper.version and not anyway:
            return
        self._shown = self.keeper.version
        for send, phone in self._phones.items():
            if not self.keeper.table:
                self._send(send, None)
            elif send != but:
                self._send(send, phone.redraw())

    def _send(self, send: Send, frame: Frame | None) -> None:
        self._loop.call_soon_threadsafe(send, frame)
