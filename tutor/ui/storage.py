"""A visitor's saved data, between the browser and the kernel.

Each part is stored by itself, so that damage to one spares the others.
"""

import json
from collections.abc import Iterable, Mapping
from math import inf
from typing import Any
from zlib import crc32

from tutor.engine.words import listed
from tutor.files.errors import InputError
from tutor.files.formats import SAVED_BY_GAME, SAVED_DATA, check_format
from tutor.spec import installed
from tutor.ui.saved_parts import saved_parts
from tutor.ui.screen import Visit

MAX_CHARACTERS = 25_000_000  # five times what a browser stores, since a full one is exported too


class Storage:
    def __init__(self, visit: Visit) -> None:
        self._visit, self.parts = visit, saved_parts(visit.club, visit.clock)
        visit.back_up = self.export
        # What the browser holds. Nothing is written until it has told us.
        self._stored: dict[str, str | None] = {}
        self._unchanged: dict[str, str | None] = {}  # by part: the text that needs no saving
        self._saved_at: dict[str, int] = {}  # by part: the turn of its last save
        self._greeted = False  # the next frame answers the browser's news, and not a tap
        self._orders: dict[str, Any] = {}
        self._absent: dict[str, Any] = {}  # by part: what is kept for games that are not installed
        self.set_aside: list[str] = []
        self.clear_message()

    @property
    def message(self) -> str:
        """Worded when it is shown, since only the browser finds out whether a write works."""
        return self._if_saving if self._visit.saving else self._if_not

    def clear_message(self) -> None:
        self._if_saving = self._if_not = ""

    def load(self, hello: Mapping[str, Any]) -> list[str]:
        """Take over what the browser holds. Returns the parts that are news."""
        self.set_aside, self._greeted = hello["set_aside"], True
        first, news = not self._stored, []
        for name in self.parts:
            text = hello["stored"].get(name)
            # The browser spoke before our last save reached it. If it refuses that, it will say so.
            crossed = self._saved_at.get(name, 0) > hello.get("turn", inf)
            if crossed or (not first and text == self._stored[name]):
                continue
            self._stored[name] = text
            if name not in self._visit.unsaved:
                self._open(name, text)
                if text or not first:
                    news.append(name)
        if refused := [self.parts[name].label for name in hello.get("refused", ())]:
            self.clear_message()
            self._say(
                f"Another tab changed your {listed(refused)} first, so your last change here was "
                "not made. This tab's version is under Saved data."
            )
        if hello.get("disowned"):
            self._say(
                "This browser has house rules that may be from another site at this address. "
                "They do not apply here unless you choose them under Saved data."
            )
        return news

    def export(self) -> None:
        self._visit.download = "rules-tutor.json", self._bundle()

    def download(self, name: str) -> None:
        self._orders["download"] = {"name": f"rules-tutor-{name}.json", "aside": name}

    def delete(self, name: str) -> None:
        self._orders["delete"] = name
        self.set_aside.remove(name)
        self.clear_message()

    def restore(self, name: str) -> None:
        """Asks the browser to send a copy that was set aside, to be imported."""
        self._orders["restore"] = name

    def import_(self, content: str | bytes) -> None:
        """Imports all of the file's parts, or none. What they replace is set aside."""
        self.clear_message()
        try:
            bundle = _decode(content)
            check_format(bundle, SAVED_DATA, "an export")
            names = [name for name in self.parts if name in bundle]
            if not names or bundle.keys() - {"format", *names}:
                raise InputError("this is not an export from this page.")
            parts = {n: self._read(n, bundle[n]) for n in names if bundle[n] is not None}
        except InputError as error:
            self._say(f"That file was not imported, and nothing has changed: {error.cause}")
            return
        self._say("Imported.", if_not="It is not saved, and lasts only while this page is open.")
        if any(map(self._written, names)):
            self._keep("before-import", self._bundle())
            if_not = "To keep what you had before, download it below now."
            self._say("", "What you had before has been set aside.", if_not)
        for name in names:
            self._use(name, *parts.get(name, ()))

    def orders(self, turn: int, routes: Iterable[str] | None) -> dict[str, Any]:
        """What the browser should now set aside, store and download, in that order.

        `routes` are the pages that a tap was on; with None, any part may have changed.
        """
        orders, self._orders = self._orders, {}
        if not self._stored:
            return orders
        now = {
            name: self._text(name)
            for name, part in self.parts.items()
            if name not in self._visit.unsaved
            and (routes is None or any(route.startswith(part.changes_at) for route in routes))
        }
        changed = {name: text for name, text in now.items() if text != self._unchanged[name]}
        # A notebook's widgets open one by one, and some choose a question as they do.
        # Saving that would overtake the learner's answer in the first.
        if self._greeted and self._visit.within and changed.get("progress"):
            del changed["progress"]
        self._greeted = False
        # An empty text removes a part. Pyodide would drop a None on the way.
        orders["store"] = {name: text or "" for name, text in changed.items()}
        orders["replaces"] = {name: checksum(self._stored[name] or "") for name in changed}
        self._stored |= changed
        self._unchanged |= changed
        self._saved_at |= dict.fromkeys(changed, turn)
        return orders

    def _open(self, name: str, text: str | None) -> None:
        self._unchanged[name] = text
        try:
            data = None if text is None else _decode(text)
            self._use(name, *(() if text is None else self._read(name, data)))
        except InputError as error:
            self._use(name)
            self._keep(f"unreadable-{name}", str(text))
            self._say(
                f"Your saved {self.parts[name].label} could not be opened: {error.cause}",
                "It has been set aside untouched, and you can download it under Saved data.",
                "To keep a copy, download it under Saved data.",
            )
            return
        # A change that matches the site's rules for now is still the visitor's own.
        if name == "house" and data and data["format"] == SAVED_BY_GAME:
            self._unchanged[name] = self._text(name)

    def _say(self, text: str, if_saving: str = "", if_not: str = "") -> None:
        self._if_saving = " ".join(filter(None, (self._if_saving, text, if_saving)))
        self._if_not = " ".join(filter(None, (self._if_not, text, if_not)))

    def _read(self, name: str, data: Any) -> tuple[Any, dict[str, Any]]:
        """Returns the part's value, and what it holds for games that are not installed."""
        part = self.parts[name]
        if not part.by_game:
            return part.read(data), {}
        check_format(data, SAVED_BY_GAME, part.label)
        games = data.get("games")
        if set(data) != {"format", "games"} or not isinstance(games, dict):
            raise InputError("it is damaged.")
        present = {game: part.read(game, own) for game, own in games.items() if game in installed()}
        return present, {game: own for game, own in games.items() if game not in present}

    def _written(self, name: str) -> Any:
        """Returns None if there is nothing to keep."""
        part = self.parts[name]
        value = getattr(self._visit, part.attribute)
        if not part.by_game:
            return part.write(value)
        games = {game: part.write(game, own) for game, own in value.items()}
        games = {game: own for game, own in (games | (self._absent.get(name) or {})).items() if own}
        return {"format": SAVED_BY_GAME, "games": games} if games else None

    def _text(self, name: str) -> str | None:
        data = self._written(name)
        return json.dumps(data) if data else None

    def _use(self, name: str, value: Any = None, absent: object = None) -> None:
        self._absent[name] = absent
        part = self.parts[name]
        setattr(self._visit, part.attribute, part.empty() if value is None else value)

    def _keep(self, label: str, text: str) -> None:
        name = f"{label}-{checksum(text):08x}"
        self._orders.setdefault("set_aside", {})[name] = text
        if name not in self.set_aside:
            self.set_aside.append(name)

    def _bundle(self) -> str:
        return json.dumps({"format": SAVED_DATA} | {n: self._written(n) for n in self.parts})


def checksum(text: str) -> int:
    """Returns the same checksum as storage.js does."""
    return crc32(text.encode("utf-16-le", "surrogatepass"))


def _decode(text: str | bytes) -> Any:
    if len(text) > MAX_CHARACTERS:
        raise InputError("it is too large.")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("it is not complete JSON.") from None
