"""Where a server keeps its tables: one SQLite file, which its processes may share."""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from tutor.files.errors import InputError
from tutor.files.formats import SHARED_TABLES

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS tables (code TEXT PRIMARY KEY, version INTEGER, changed REAL);
CREATE TABLE IF NOT EXISTS parts (
    code TEXT REFERENCES tables ON DELETE CASCADE, name TEXT, json TEXT,
    PRIMARY KEY (code, name)
);
CREATE TABLE IF NOT EXISTS log (
    code TEXT REFERENCES tables ON DELETE CASCADE, number INTEGER,
    time REAL, by_app INTEGER, moves TEXT,
    PRIMARY KEY (code, number)
);
PRAGMA user_version = {SHARED_TABLES};
"""
_SETTINGS = "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = FAST"


class Logged(NamedTuple):
    """One tap. Number 0 is the start of the game."""

    number: int
    time: float
    by_app: bool
    moves: str


class Stored(NamedTuple):
    version: int  # rises with each change
    parts: dict[str, str]
    log: list[Logged]


class StaleError(Exception):
    """Another process has changed or deleted the table."""


class Store:
    def __init__(self, path: Path) -> None:
        self._lock = Lock()  # each table has a thread of its own
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)  # it holds every hand
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            (found,) = self._db.execute("PRAGMA user_version").fetchone()
            if found > SHARED_TABLES:
                newer = f"it has format {found}, from a newer version of rules-tutor."
                raise InputError(newer, file=str(path))
            self._db.executescript("".join(f"PRAGMA {one};" for one in _SETTINGS) + _SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"tables cannot be kept here: {error}.", file=str(path)) from None

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _transaction(self, kind: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
        with self._lock, self._db as db:
            db.execute(f"BEGIN {kind}")
            yield db

    def create(self, code: str, parts: Mapping[str, str], most: int) -> None:
        with self._transaction() as db:
            if db.execute("SELECT count(*) FROM tables").fetchone()[0] >= most:
                raise InputError(f"this server keeps at most {most} tables, and has no room.")
            added = db.execute("INSERT OR IGNORE INTO tables VALUES (?, 0, ?)", (code, time.time()))
            if not added.rowcount:
                raise InputError("another table has just taken that code. Try again.")
            _write_parts(db, code, parts)

    def version(self, code: str) -> int | None:
        with self._transaction("DEFERRED") as db:
            return _version(db, code)

    def load(self, code: str) -> Stored | None:
        with self._transaction("DEFERRED") as db:
            if (version := _version(db, code)) is None:
                return None
            parts = dict(db.execute("SELECT name, json FROM parts WHERE code = ?", (code,)))
            query = "SELECT number, time, by_app, moves FROM log WHERE code = ? ORDER BY number"
            return Stored(version, parts, [Logged(*row) for row in db.execute(query, (code,))])

    def save(self, code: str, change: Stored, kept: int) -> None:
        """Stores all of a change or none. Its log follows the first `kept` taps."""
        with self._transaction() as db:
            if _version(db, code) != change.version - 1:
                raise StaleError
            query = "UPDATE tables SET version = ?, changed = ? WHERE code = ?"
            db.execute(query, (change.version, time.time(), code))
            _write_parts(db, code, change.parts)
            db.execute("DELETE FROM log WHERE code = ? AND number >= ?", (code, kept))
            rows: Sequence[tuple[object, ...]] = [(code, *tap) for tap in change.log]
            db.executemany("INSERT INTO log VALUES (?, ?, ?, ?, ?)", rows)

    def delete(self, code: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM tables WHERE code = ?", (code,))

    def delete_idle(self, seconds: float) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM tables WHERE changed < ?", (time.time() - seconds,))


def _version(db: sqlite3.Connection, code: str) -> int | None:
    row = db.execute("SELECT version FROM tables WHERE code = ?", (code,)).fetchone()
    return row[0] if row else None


def _write_parts(db: sqlite3.Connection, code: str, parts: Mapping[str, str]) -> None:
    rows = [(code, name, text) for name, text in parts.items()]
    db.executemany("INSERT OR REPLACE INTO parts VALUES (?, ?, ?)", rows)
