"""A visitor's saved data, between the browser and the kernel.

Each part is stored by itself, so that damage to one spares the others.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any
from zlib import crc32

from tutor.files.errors import InputError
from tutor.files.formats import SAVED_DATA, check_format
from tutor.spec import installed
from tutor.ui.saved_parts import PARTS
from tutor.ui.screen import Download, Visit

MAX_CHARACTERS = 25_000_000  # five times what a browser stores, since a full one is exported too
_NOTHING = (None, None)


class Storage:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        # What the browser holds. Nothing is written until it has told us.
        self._stored: dict[str, str | None] | None = None
        self._orders: dict[str, Any] = {}
        self._absent: dict[str, Any] = {}  # by part: what is kept for games that are not installed
        self.set_aside: list[str] = []
        self.clear_message()

    @property
    def saving(self) -> bool:
        return self._visit.saving

    @property
    def message(self) -> str:
        """Worded when it is shown, since only the browser finds out whether a write works."""
        return self._if_saving if self.saving else self._if_not

    def clear_message(self) -> None:
        self._if_saving = self._if_not = ""

    def load(self, stored: Mapping[str, str | None], set_aside: list[str]) -> list[str]:
        """Take over what the browser holds. Returns the parts that are news."""
        self.set_aside = set_aside
        known, self._stored = self._stored, {name: stored.get(name) for name in PARTS}
        news = {n: text for n, text in self._stored.items() if not known or text != known[n]}
        news = {name: text for name, text in news.items() if name not in self._visit.unsaved}
        for name, text in news.items():
            try:
                self._use(name, *(_NOTHING if text is None else self._read(name, _decode(text))))
            except InputError as error:
                self._use(name, None)
                self._keep(f"unreadable-{name}", str(text))
                self._say(
                    f"Your saved {PARTS[name].label} could not be opened: {error.cause}",
                    "It has been set aside untouched, and you can download it under Saved data.",
                    "To keep a copy, download it under Saved data.",
                )
        return [name for name, text in news.items() if known or text is not None]

    def export(self) -> None:
        self._visit.download = Download("rules-tutor.json", self._bundle())

    def download(self, name: str) -> None:
        self._orders["download"] = {"name": f"rules-tutor-{name}.json", "aside": name}

    def delete(self, name: str) -> None:
        self._orders["delete"] = name
        self.set_aside.remove(name)
        self.clear_message()

    def import_(self, content: bytes) -> None:
        """All or nothing. What it replaces is set aside, in a form that can be imported again."""
        self.clear_message()
        try:
            bundle = _decode(content)
            check_format(bundle, SAVED_DATA, "an export")
            if not bundle.keys() & PARTS or bundle.keys() - {"format", *PARTS}:
                raise InputError("this is not an export from this page.")
            parts = {
                name: _NOTHING if bundle.get(name) is None else self._read(name, bundle[name])
                for name in PARTS
            }
        except InputError as error:
            self._say(f"That file was not imported, and nothing has changed: {error.cause}")
            return
        self._say("Imported.", if_not="It is not saved, and lasts only while this page is open.")
        if any(self._written(PARTS).values()):
            self._keep("before-import", self._bundle())
            self._say(
                "",
                "What you had before has been set aside.",
                "To keep what you had before, download it below now.",
            )
        for name, value in parts.items():
            self._use(name, *value)

    def orders(self, routes: Iterable[str] | None) -> dict[str, Any]:
        """What the browser should now set aside, store and download, in that order.

        `routes` are the pages that a tap was on; with None, any part may have changed.
        """
        orders, self._orders = self._orders, {}
        if download := self._visit.download:
            orders["download"], self._visit.download = vars(download), None
        if self._stored is None:
            return orders
        names = [
            name
            for name, part in PARTS.items()
            if name not in self._visit.unsaved
            and (routes is None or any(route.startswith(part.changes_at) for route in routes))
        ]
        now = {name: data and json.dumps(data) for name, data in self._written(names).items()}
        changed = {name: text for name, text in now.items() if text != self._stored[name]}
        # An empty text removes a part. Pyodide would drop a None on the way.
        orders["store"] = {name: text or "" for name, text in changed.items()}
        self._stored |= now
        return orders

    def _say(self, text: str, if_saving: str = "", if_not: str = "") -> None:
        self._if_saving = " ".join(filter(None, (self._if_saving, text, if_saving)))
        self._if_not = " ".join(filter(None, (self._if_not, text, if_not)))

    def _read(self, name: str, data: Any) -> tuple[Any, dict[str, Any]]:
        """The part, and what it holds for games that are not installed."""
        games = data.get("games") if PARTS[name].by_game and isinstance(data, dict) else None
        if not isinstance(games, dict):
            return PARTS[name].read(data), {}
        absent = {game: own for game, own in games.items() if game not in installed()}
        present = {game: own for game, own in games.items() if game in installed()}
        return PARTS[name].read(data | {"games": present}), absent

    def _written(self, names: Iterable[str]) -> dict[str, Any]:
        written = {n: PARTS[n].write(getattr(self._visit, PARTS[n].attribute)) for n in names}
        for name, data in written.items():
            if absent := self._absent.get(name):
                games = (data or {}).get("games", {})
                written[name] = {"format": SAVED_DATA, "games": games | absent}
        return written

    def _use(self, name: str, value: Any, absent: object = None) -> None:
        self._absent[name] = absent
        part = PARTS[name]
        setattr(self._visit, part.attribute, part.empty() if value is None else value)

    def _keep(self, label: str, text: str) -> None:
        name = f"{label}-{crc32(text.encode('utf-8', 'surrogatepass')):08x}"
        self._orders.setdefault("set_aside", {})[name] = text
        if name not in self.set_aside:
            self.set_aside.append(name)

    def _bundle(self) -> str:
        parts = {n: data for n, data in self._written(PARTS).items() if data or not PARTS[n].newer}
        return json.dumps({"format": SAVED_DATA, **parts})


def _decode(text: str | bytes) -> Any:
    if len(text) > MAX_CHARACTERS:
        raise InputError("it is too large.")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("it is not complete JSON.") from None
