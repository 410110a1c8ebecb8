"""A visitor's line to their kernel. Only what the widgets need passes, in either direction."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError

from tutor.web.server.handlers import BROWSER_COOKIE
from tutor.web.server.proxies import check_handshake
from tutor.web.server.room import Room

_TO_THE_KERNEL = ("comm_msg", "comm_close", "comm_info_request", "kernel_info_request")
# Not streams, errors or displays: a traceback could be in any of them.
_TO_THE_VISITOR = (
    "comm_open",
    "comm_msg",
    "comm_close",
    "status",
    "comm_info_reply",
    "kernel_info_reply",
)
# An Output widget needs these. A club's notebook has had its tracebacks turned off.
_OUTPUT = ("display_data", "update_display_data", "clear_output")
_MOST_PARTS = 64
_MOST_SOCKETS = 3  # for one seat: each holds open files, and a page needs one
_WIDGET_STATES = "jupyter.widget.control"


class VisitorSocket(KernelWebsocketHandler):
    """The check is here because a gateway's connection ignores `allowed_message_types`."""

    def initialize(self) -> None:
        self.room: Room = self.settings["room"]

    async def pre_get(self) -> None:
        if (seat := self.room.seats.get(self.kernel_id)) is None:
            raise HTTPError(404)
        seat.dialled = True
        check_handshake(self.request)
        if len(seat.sockets) >= _MOST_SOCKETS:
            raise HTTPError(429)
        # Tabs that opened together were each given a cookie, and the browser kept the last.
        seat.browser = self.get_cookie(BROWSER_COOKIE) or seat.browser
        await super().pre_get()  # type: ignore[no-untyped-call]

    async def open(self, kernel_id: str) -> None:
        if kernel_id not in self.room.seats:
            self.close()
            return
        # An answer is several small messages, and TCP would hold the later ones back 40 ms.
        self.set_nodelay(True)
        self.room.connected(kernel_id, self.close)
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    def on_message(self, ws_message: str | bytes) -> None:
        try:
            channel, kind, content = self._opened(ws_message)
            asks_for_states = kind == "comm_open" and content()["target_name"] == _WIDGET_STATES
        except (ValueError, LookupError, TypeError, RecursionError):
            return
        if channel == "shell" and (kind in _TO_THE_KERNEL or asks_for_states):
            self.room.heard(self.kernel_id)
            super().on_message(ws_message)  # type: ignore[no-untyped-call]

    def write_message(self, message: Any, binary: bool = False) -> Any:
        _, kind, content = self._opened(message)
        printed = kind == "stream" and content()["name"] == "stdout"
        is_output = self.settings["own_notebook"] and (printed or kind in _OUTPUT)
        if kind in _TO_THE_VISITOR or is_output:
            return super().write_message(message, binary)
        return None

    def on_close(self) -> None:
        self.room.disconnected(self.kernel_id, self.close, on_purpose=self.close_code is not None)
        if self.connection:
            super().on_close()  # type: ignore[no-untyped-call]

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    def _opened(self, message: Any) -> tuple[str, str, Any]:
        """A message's channel and type, and a function that gives its content."""
        if self.selected_subprotocol:
            # The count comes from the sender, and Jupyter would make a list that long.
            if int.from_bytes(message[:8], "little") > _MOST_PARTS:
                raise ValueError("too many parts")
            channel, parts = deserialize_msg_from_ws_v1(message)  # type: ignore[no-untyped-call]
            return channel, json.loads(parts[0])["msg_type"], lambda: json.loads(parts[3])
        found = message if isinstance(message, dict) else json.loads(message)
        return found["channel"], found["header"]["msg_type"], lambda: found["content"]
