"""A visitor's saved data, between the browser and the kernel.

Progress and the game in hand are stored apart, so that damage to one spares the other.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any
from zlib import crc32

import msgspec

from tutor.files.errors import InputError
from tutor.learn.practice import Practice
from tutor.learn.progress import FORMAT, Progress, check_format, read_progress
from tutor.ui.screen import Visit

MAX_CHARACTERS = 3_000_000
_READERS: dict[str, Callable[[Any], Any]] = {"progress": read_progress, "game": Practice.from_dict}
_NAMES = {"progress": "progress", "game": "practice game"}


class Storage:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        # What the browser holds. Nothing is written until it has told us.
        self._stored: dict[str, str | None] | None = None
        self._orders: dict[str, Any] = {}
        self.set_aside: list[str] = []
        self.message = ""

    def load(self, stored: Mapping[str, str | None], set_aside: list[str]) -> None:
        """Take over what the browser holds."""
        self.set_aside = set_aside
        known, self._stored = self._stored, {part: stored.get(part) for part in _READERS}
        for part, text in self._stored.items():
            if known is not None and text == known[part]:
                continue
            try:
                self._use(part, None if text is None else _READERS[part](_decode(text)))
            except InputError as error:
                self._use(part, None)
                self._keep(f"unreadable-{part}", str(text))
                self.message += (
                    f"Your saved {_NAMES[part]} could not be opened: {error.cause} "
                    "It has been set aside untouched, and you can download it under Saved data. "
                )

    def export(self) -> None:
        self._orders["download"] = {"name": "rules-tutor.json", "text": self._bundle()}

    def download(self, name: str) -> None:
        self._orders["download"] = {"name": f"rules-tutor-{name}.json", "aside": name}

    def import_(self, text: str) -> None:
        """All or nothing. What it replaces is set aside, in a form that can be imported again."""
        try:
            bundle = _decode(text)
            check_format(bundle, "an export")
            parts = {"progress": read_progress(bundle.get("progress")), "game": bundle.get("game")}
            if parts["game"] is not None:
                parts["game"] = Practice.from_dict(parts["game"])
        except InputError as error:
            self.message = f"That file was not imported, and nothing has changed: {error.cause}"
            return
        self.message = "Imported."
        if self._visit.progress.games or self._visit.practice:
            self._keep("before-import", self._bundle())
            self.message += " What you had before has been set aside."
        for part, value in parts.items():
            self._use(part, value)

    def orders(self, *, game_may_differ: bool) -> dict[str, Any]:
        """What the browser should now set aside, store and download, in that order."""
        orders, self._orders = self._orders, {}
        if self._stored is None:
            return orders
        progress, practice = self._visit.progress, self._visit.practice
        now = {"progress": msgspec.json.encode(progress).decode() if progress.games else None}
        if game_may_differ or practice is None or orders:
            now["game"] = None if practice is None else json.dumps(practice.to_dict())
        orders["store"] = {part: text for part, text in now.items() if text != self._stored[part]}
        self._stored |= now
        return orders

    def _use(self, part: str, value: Any) -> None:
        if part == "progress":
            self._visit.progress = value or Progress()
        else:
            self._visit.practice = value

    def _keep(self, label: str, text: str) -> None:
        name = f"{label}-{crc32(text.encode('utf-8', 'surrogatepass')):08x}"
        self._orders.setdefault("set_aside", {})[name] = text
        if name not in self.set_aside:
            self.set_aside.append(name)

    def _bundle(self) -> str:
        practice = self._visit.practice
        game = None if practice is None else practice.to_dict()
        progress = msgspec.to_builtins(self._visit.progress)
        return json.dumps({"format": FORMAT, "progress": progress, "game": game})


def _decode(text: str) -> Any:
    if len(text) > MAX_CHARACTERS:
        raise InputError("it is too large.")
    try:
        return json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        raise InputError("it is not complete JSON.") from None
