"""Every route but the websocket."""

import mimetypes
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from secrets import token_hex
from typing import Any

import segno
from tornado.web import HTTPError, RequestHandler, StaticFileHandler

from tutor.asking.answer import LONGEST_QUESTION
from tutor.asking.direct.kinds import from_query
from tutor.web.pages import RETRY_SECONDS, Pages
from tutor.web.scripts import Content, content_of
from tutor.web.server.proxies import address_of, tell_the_host
from tutor.web.server.room import AddressFullError, Room, RoomFullError

_NOTICES = {
    400: ("That could not be read", ""),
    404: ("Nothing here", "That link does not lead to a page."),
    405: ("Nothing here", "This page can only be read."),
    414: ("That question is too long", f"Ask one thing, in at most {LONGEST_QUESTION} characters."),
}
BROWSER_COOKIE = "tutor_browser"  # tells the room which seats are one browser's
_DAY, _YEAR = 86_400, 365 * 86_400
_OUR_FAULT = ("Sorry, that did not work", "The fault is ours.")
_NEVER_ARRIVED = (
    "their page loaded, but its websocket never arrived here. A proxy or a firewall on the way "
    "must let websockets through."
)


class Handler(RequestHandler):
    def initialize(self) -> None:
        self.room: Room = self.settings["room"]
        self.pages: Pages = self.settings["pages"]

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("X-Content-Type-Options", "nosniff")

    def head(self, *parts: str) -> Any:
        return self.get(*parts)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish(self.pages.notice(*_NOTICES.get(status_code, _OUR_FAULT)))


class NotFound(Handler):
    def prepare(self) -> None:
        raise HTTPError(404)


class Tutor(Handler):
    """The page itself. Nothing in the request reaches the kernel or the template."""

    _gone = False
    _sent = ""

    def head(self, *parts: str) -> None:
        """Link checkers get no seat."""

    async def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        if not (browser := self.get_cookie(BROWSER_COOKIE)):
            browser = token_hex(16)
            self.set_cookie(
                BROWSER_COOKIE, browser, path=self.pages.home, httponly=True, samesite="Lax"
            )
        try:
            kernel, page = await self.room.admit(browser, address_of(self.request), self._open)
        except AddressFullError:
            self._wait(
                "Sorry, your network has used all its seats",
                "If the tutor is open in another tab, close that one.",
            )
        except RoomFullError:
            self._wait("Sorry, the room is full", "Every seat is taken. One should be free soon.")
        except Exception:
            self._wait("Sorry, the tutor cannot start just now", "Your progress is safe.")
        else:
            if self._gone:
                self.room.leave(kernel)
            self.finish(page.removeprefix(self._sent))

    def on_connection_close(self) -> None:
        self._gone = True

    def _open(self) -> None:
        """The first screen can be read, and the scripts loaded, while the kernel starts."""
        self._sent = self.settings["opening"]
        self.write(self._sent)
        self.flush()

    def _wait(self, heading: str, text: str) -> None:
        if self._sent:
            self.finish('<script>dispatchEvent(new Event("error"))</script>')  # see loading.js
            return
        self.set_status(503)
        self.set_header("Retry-After", RETRY_SECONDS)
        self.finish(self.pages.notice(heading, text, retry=True))


class Rules(Handler):
    def get(self, game: str | None = None) -> None:
        self.set_header(
            "Content-Security-Policy",
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
        )
        question = self.get_query_argument("q", "")
        if len(question) > LONGEST_QUESTION:
            raise HTTPError(414)
        if not game:
            self.finish(self.pages.notice("The rules"))
        elif (reading := from_query(game, self.request.query)) or question:
            self.finish(self.pages.answers(game, question, reading))
        else:
            self.finish(self.pages.rules(game))


class Poster(Handler):
    def get(self) -> None:
        own = f"{self.request.protocol}://{self.request.host}{self.pages.home}"
        address = self.settings["lan_address"] or own
        code = segno.make_qr(address).svg_inline(omitsize=True, light="#fff")
        self.finish(self.pages.poster(address, code))


class Health(Handler):
    def get(self) -> None:
        room = self.room
        self.set_status(503 if room.failing else 200)
        self.set_header("Cache-Control", "no-store")
        counts = {"visitors": len(room.seats), "cap": room.cap, "warm": len(room.warm)}
        self.finish({"ok": not room.failing, **counts})


class LeaveHandler(Handler):
    """A kernel's id is a secret that only its own page knows, so it needs no XSRF token."""

    def post(self, kernel: str) -> None:
        self.room.leave(kernel)
        self.set_status(204)


class Unreachable(Handler):
    """A page says that its websocket did not open."""

    def post(self, kernel: str) -> None:
        if (seat := self.room.seats.get(kernel)) and not seat.dialled:
            tell_the_host("lost", _NEVER_ARRIVED)
        self.set_status(204)


class Kernel(Handler):
    def get(self, kernel: str) -> None:
        if (seat := self.room.seats.get(kernel)) is None:
            raise HTTPError(404)
        state = {"execution_state": "idle", "connections": len(seat.sockets), "last_activity": ""}
        self.finish({"id": kernel, "name": "python3", **state})

    delete = LeaveHandler.post


class Asset(Handler):
    """A script or another of the page's files, compressed once, and kept by the browser."""

    _digest: str | None = None

    def initialize(self, folders: Sequence[str] = (), script: Content | None = None) -> None:
        """It is in one of `folders`, or it is a `script` whose address changes when it does."""
        super().initialize()
        self.folders, self.script = tuple(folders), script

    def get(self, name: str) -> None:
        content = self.script or _content(self.folders, name)
        kind = "text/javascript" if name.endswith(".js") else mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Cache-Control", f"public, max-age={_YEAR if self.script else _DAY}")
        self._digest = f'W/"{content.digest}"'
        if packed := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(content.packed if packed else content.plain)

    def compute_etag(self) -> str | None:
        return self._digest


class LinkedFile(StaticFileHandler, Handler):  # type: ignore[misc]
    """A file in the notebook's list of links. A request's own path never touches the disk."""

    def initialize(self) -> None:  # type: ignore[override]
        StaticFileHandler.initialize(self, "")
        Handler.initialize(self)

    def validate_absolute_path(self, root: str, absolute_path: str) -> str:
        path: Path | None = self.settings["linked_files"].get(self.path_args[0])
        if path is None or not path.is_file() or path.resolve() != path:
            raise HTTPError(404)
        return str(path)

    def get_content_type(self) -> str:
        kind = super().get_content_type()
        return f"{kind}; charset=utf-8" if kind == "text/plain" else kind

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")

    def compute_etag(self) -> None:
        """Tornado would keep the first one, though the publisher may save the file again."""


@lru_cache
def _assets(folders: tuple[str, ...]) -> dict[str, Path]:
    """Files are found in this list, so that a request's path never touches the disk."""
    return {
        path.relative_to(folder).as_posix(): path
        for folder in reversed(folders)
        for path in Path(folder).rglob("*")
        if path.is_file()
    }


@lru_cache(maxsize=256)
def _content(folders: tuple[str, ...], name: str) -> Content:
    if name not in _assets(folders):
        raise HTTPError(404)
    return content_of(_assets(folders)[name].read_bytes())
