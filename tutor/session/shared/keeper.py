"""Keeps one table and its stored form alike. A change writes only what is new."""

import json
from typing import Any

import msgspec

from tutor.files.errors import InputError
from tutor.session.playthrough import Tap
from tutor.session.saved import resumed, standing
from tutor.session.session import Session
from tutor.session.shared.store import Logged, Store, Stored
from tutor.session.shared.table import Roster, SharedTable
from tutor.session.shared.terms import Terms

MOST_TABLES, MOST_MOVES = 200, 10_000


def open_table(store: Store, code: str, terms: Terms, host: str) -> None:
    roster = _json(SharedTable.opened(terms, host).roster)
    store.create(code, {"terms": terms.to_json(), "roster": roster}, MOST_TABLES)


class Keeper:
    def __init__(self, store: Store, code: str) -> None:
        self.store, self.code = store, code
        self.present: set[str] = set()  # the phones that have the table open
        self.reload()

    def reload(self) -> None:
        """Drops whatever was not stored. There is no `table` once it is closed or has expired."""
        self.table: SharedTable | None = None
        stored = self.store.load(self.code)
        self.version = stored.version if stored else None
        if stored:
            parts = self._parts = stored.parts
            roster = msgspec.json.decode(parts["roster"], type=Roster)
            session = _session(stored) if parts.get("standing") else None
            self.table = SharedTable(Terms.from_json(parts["terms"]), roster, session)
            self._note(session)

    def _note(self, session: Session | None) -> None:
        self._setup = session.game.setup if session else None
        self._taps = list(session.taps) if session else []

    def catch_up(self) -> None:
        """With what another process has stored."""
        if self.store.version(self.code) != self.version:
            self.reload()

    def close(self) -> None:
        self.store.delete(self.code)
        self.reload()

    def commit(self) -> None:
        """If it raises, nothing was stored."""
        if self.table is None or self.version is None:
            return
        session = self.table.session
        taps = session.taps if session else []
        if session and session.moves > MOST_MOVES:
            raise InputError(f"a table keeps at most {MOST_MOVES:,} moves.")
        parts = {"roster": _json(self.table.roster), "standing": ""}
        kept = min(len(taps), len(self._taps))
        if session:
            parts["standing"] = _json(standing(session))
            if session.game.setup is not self._setup:  # a new game, or a player's new name
                parts["setup"], kept = _json(session.written_setup), 0
        while kept and taps[kept - 1] is not self._taps[kept - 1]:
            kept -= 1
        parts = {name: text for name, text in parts.items() if text != self._parts.get(name, "")}
        log = [_logged(session, number) for number in range(kept, len(taps))] if session else []
        if parts or log:
            self.store.save(self.code, Stored(self.version + 1, parts, log), kept)
            self.version += 1
            self._parts |= parts
            self._note(session)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _logged(session: Session, number: int) -> Logged:
    tap, first = session.taps[number], session.taps[max(number - 1, 0)].moves
    moves = [verdict.move for verdict in session.line[first : tap.moves]]
    return Logged(number, tap.time, tap.by_app, _json(moves))


def _session(stored: Stored) -> Session:
    steps: list[Any] = []
    taps = []
    for logged in stored.log:
        steps += json.loads(logged.moves)
        taps.append(Tap(len(steps), logged.time, bool(logged.by_app)))
    saved = json.loads(stored.parts["standing"])
    saved["game"] |= json.loads(stored.parts["setup"]) | {"steps": steps}
    return resumed(saved | {"taps": msgspec.to_builtins(taps)})
