"""The routes of shared tables: the code's form, a table's page, and its websocket."""

import re
import secrets
from contextlib import suppress
from hashlib import sha256
from ipaddress import ip_address
from typing import Annotated, Any

import msgspec
import segno
from msgspec import Meta, Struct
from tornado.web import HTTPError, RequestHandler, stream_request_body
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tutor.session.shared.terms import CODE, MOST_BYTES
from tutor.ui.navigator import Frame
from tutor.ui.together.seats import Invitation
from tutor.web.server.handlers import Handler
from tutor.web.server.proxies import address_of, check_handshake
from tutor.web.tables.hall import Hall, TurnedAwayError
from tutor.web.tables.live import LiveTable

SEAT_COOKIE = "tutor_seat"
_COOKIE_DAYS = 30
_LARGEST_MESSAGE = 16 * 1024
_PING_SECONDS = 20
_TOO_FAST = "That was too fast: a phone may tap 10 times a second. Try again."
Text = Annotated[str, Meta(max_length=2000)]


class _Go(Struct, tag="go"):
    route: Text


class _Tap(Struct, tag="tap"):
    turn: int
    key: Text
    name: Text
    typed: dict[Text, Text] = {}


class _Submit(Struct, tag="submit"):
    turn: int
    key: Text
    value: Text
    typed: dict[Text, Text] = {}


class _Ping(Struct, tag="ping"):
    pass


_MESSAGES = msgspec.json.Decoder(_Go | _Tap | _Submit | _Ping)


def _phone(handler: RequestHandler, code: str, secret: str | None = None) -> str:
    """A phone's id at one table. Only the browser keeps the secret that gives it."""
    secret = secret or handler.get_cookie(SEAT_COOKIE)
    return sha256(f"{code} {secret}".encode()).hexdigest()[:32] if secret else ""


class CodeForm(Handler):
    def get(self) -> None:
        if typed := re.sub(r"[\W_]", "", self.get_query_argument("code", ""), flags=re.ASCII):
            self.redirect(f"{self.pages.home}join/{typed[:12].upper()}")
        else:
            self.finish(self.pages.code_form())


@stream_request_body
class TablePage(Handler):
    """`/join/CODE` is a phone's page and `/watch/CODE` a shared screen's."""

    def prepare(self) -> None:
        self.hall: Hall = self.settings["hall"]
        self.request.connection.set_max_body_size(MOST_BYTES)  # type: ignore[union-attr]
        self._body = b""

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    def _secret(self) -> str:
        secret = self.get_cookie(SEAT_COOKIE, "")
        if not re.fullmatch("[0-9a-f]{32}", secret or ""):
            secret = secrets.token_hex(16)
        path, is_secure = f"{self.pages.home}join/", self.request.protocol == "https"
        more = {"httponly": True, "samesite": "Lax", "secure": is_secure}
        self.set_cookie(SEAT_COOKIE, str(secret), path=path, expires_days=_COOKIE_DAYS, **more)  # type: ignore[arg-type]
        return str(secret)

    async def get(self, way: str, code: str) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Frame-Options", "SAMEORIGIN")
        if code != code.upper():  # a proxy goes by the code as it is written
            self.redirect(f"{self.pages.home}{way}/{code.upper()}")
            return
        phone = _phone(self, code, self._secret()) if way == "join" else ""
        try:
            await self.hall.find(code, phone, address_of(self.request))
        except TurnedAwayError as refusal:
            self.set_status(refusal.status)
            self.finish(self.pages.code_form(refusal.text))
        else:
            self.finish(self.settings["table_page"])

    async def post(self, way: str, code: str) -> None:
        # Another site's page cannot send this type without leave, which it is not given.
        is_ours = self.request.headers.get("Content-Type") == "application/json"
        if not (is_ours and way == "join" and CODE.fullmatch(code)):
            raise HTTPError(400)
        phone = _phone(self, code, self._secret())
        try:
            await self.hall.open(code, self._body, phone, address_of(self.request))
            self.set_status(201)
        except TurnedAwayError as refusal:
            self.set_status(refusal.status)
            self.finish({"refused": refusal.text})


class TableSocket(WebSocketHandler):
    """A refusal is sent once the socket is open, since a page cannot read a handshake's."""

    max_message_size = _LARGEST_MESSAGE
    ping_interval = ping_timeout = _PING_SECONDS
    _table: LiveTable | None = None

    def prepare(self) -> None:
        check_handshake(self.request)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    async def open(self, way: str, code: str) -> None:
        self.set_nodelay(True)
        self.hall: Hall = self.settings["hall"]
        self.phone = _phone(self, code) if way == "join" else ""
        self._counted_as = self.phone or f"{code} {address_of(self.request)}"
        try:
            if way == "join" and not self.phone:
                raise TurnedAwayError(
                    400, "This browser keeps no cookies, so it cannot keep a seat."
                )
            table = await self.hall.find(code, self.phone, address_of(self.request))
            self.hall.check_room(table, self.phone)
        except TurnedAwayError as refusal:
            self._send({"closed": refusal.text})
            return
        if self.ws_connection:  # it has not closed meanwhile
            self._table, title = table, self.settings["pages"].club.title
            await table.connect(self._send, self.phone, self._invitation(code), title)

    async def on_message(self, message: str | bytes) -> None:
        try:
            read = _MESSAGES.decode(message)
        except (msgspec.MsgspecError, ValueError, RecursionError):
            self._send({"refused": "That could not be read, or was too long."})
            return
        if isinstance(read, _Ping):
            self._send({"pong": True})
        elif not self.hall.taps.take(self._counted_as):
            self._send({"refused": _TOO_FAST})
        elif self._table:
            await self._table.hear(self._send, msgspec.to_builtins(read))

    def on_close(self) -> None:
        if self._table:
            self._table.disconnect(self._send)

    def _send(self, frame: Frame | None) -> None:
        frame = frame or {"closed": "This table has been closed."}
        with suppress(WebSocketClosedError):
            # A page that has gone is no fault.
            self.write_message(frame).add_done_callback(lambda sent: sent.exception())
        if "closed" in frame:
            self.on_close()
            self.close()

    def _invitation(self, code: str) -> Invitation:
        """A host at the server's own machine is given the address that phones can reach."""
        request = self.request
        site = f"{request.protocol}://{request.host}{self.settings['pages'].home}"
        is_local = _is_loopback(request.host_name)
        if is_local and self.settings["lan_address"]:
            site, is_local = self.settings["lan_address"], False
        link = f"{site}join/{code}"
        # Trying every mask would take ten times as long, for each page that opens.
        qr = segno.make_qr(link, mask=0).svg_inline(omitsize=True, light="#fff", border=2)
        return Invitation(code, link, f"{site}watch/{code}", qr, is_local)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
