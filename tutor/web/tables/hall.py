"""All of a server's tables: opening one, finding one by its code, and letting them go."""

import asyncio
import sqlite3
import sys
from time import monotonic

from tutor.files.errors import InputError
from tutor.session.shared.keeper import open_table
from tutor.session.shared.store import Store
from tutor.session.shared.terms import Terms
from tutor.web.server.room import log
from tutor.web.tables.limits import Allowance
from tutor.web.tables.live import LiveTable

IDLE_HOURS = 24
_IN_MEMORY_SECONDS = 600  # after its last page has gone
_SWEEP_SECONDS = 60
_MOST_PAGES, _MOST_STRANGERS, _MOST_OF_A_PHONE = 1000, 40, 3


class TurnedAwayError(Exception):
    def __init__(self, status: int, text: str) -> None:
        self.status, self.text = status, text


class Hall:
    def __init__(self, store: Store) -> None:
        # The server's thread would otherwise wait 5 ms for a table's at each frame that it sends.
        sys.setswitchinterval(0.0005)
        self.store = store
        self._tables: dict[str, LiveTable] = {}
        # By IP address.
        self._openings, self._wrong_codes = Allowance(20, 3600), Allowance(10, 60)
        self.taps = Allowance(50, 5)  # by phone

    async def open(self, code: str, terms: bytes, phone: str, address: str) -> None:
        if not self._openings.take(address):
            raise TurnedAwayError(429, "Your network has opened 20 tables in an hour. Try later.")
        try:
            read = await asyncio.to_thread(Terms.from_json, terms)
            await asyncio.to_thread(open_table, self.store, code, read, phone)
        except InputError as error:
            raise TurnedAwayError(400, f"That table cannot be opened: {error.cause}") from None

    async def find(self, code: str, phone: str, address: str) -> LiveTable:
        """After too many wrong codes, only those already at a table are let through."""
        table = None
        if await asyncio.to_thread(self.store.version, code) is not None:
            table = await self._loaded(code)
        if self._wrong_codes.is_spent(address) and not (table and table.knows(phone)):
            raise TurnedAwayError(
                429, "Too many wrong codes came from your network. Wait a minute."
            )
        if table is None:
            self._wrong_codes.take(address)
            gone = f"A table is closed by its host, or after {IDLE_HOURS} idle hours."
            raise TurnedAwayError(404, f"No table has that code. {gone}")
        return table

    async def _loaded(self, code: str) -> LiveTable:
        if code not in self._tables:
            self._tables[code] = LiveTable(self.store, code)
        table = self._tables[code]
        table.last_used = monotonic()
        try:
            await table.loaded
        except InputError as error:
            raise TurnedAwayError(500, f"This table cannot be opened: {error.cause}") from None
        return table

    def check_room(self, table: LiveTable, phone: str) -> None:
        """Strangers and shared screens can never take a player's place."""
        phones = list(table.pages.values())
        if table.knows(phone):
            if phones.count(phone) >= _MOST_OF_A_PHONE:
                oldest = next(send for send, its in table.pages.items() if its == phone)
                oldest({"closed": "This table is open in too many of your tabs."})
            return
        if sum(not table.knows(other) for other in phones) >= _MOST_STRANGERS:
            raise TurnedAwayError(429, "Too many are watching this table.")
        if sum(len(one.pages) for one in self._tables.values()) >= _MOST_PAGES:
            raise TurnedAwayError(429, "This server has no room for another phone.")

    async def sweep(self) -> None:
        """Runs until it is cancelled."""
        try:
            while True:
                await self._let_go()
                await asyncio.sleep(_SWEEP_SECONDS)
        finally:
            for table in self._tables.values():
                table.close()

    async def _let_go(self) -> None:
        try:
            await asyncio.to_thread(self.store.delete_idle, IDLE_HOURS * 3600)
        except sqlite3.Error as error:
            log.error("Idle tables could not be deleted: %s.", error)
        for code, table in list(self._tables.items()):
            if not table.pages and monotonic() - table.last_used > _IN_MEMORY_SECONDS:
                self._tables.pop(code).close()
        for allowance in (self._openings, self._wrong_codes, self.taps):
            allowance.forget_the_old()
