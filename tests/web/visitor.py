"""A visitor with no browser: it fetches the page, and speaks the widgets' protocol itself."""

import json
import re
from uuid import uuid4

import websocket

from tests.helpers import fetch

BINARY = "v1.kernel.websocket.jupyter.org"  # what a browser and a local kernel agree on
_PARTS = ("header", "parent_header", "metadata", "content")


class Visitor:
    def __init__(self, address, *, binary=True):
        self.address, self.binary, self.page = address, binary, fetch(f"{address}/")
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', self.page)[1]
        self.root = re.search(r'"model_id": "(\w+)"', self.page)[1]
        self.session, self.heard, self.widgets = uuid4().hex, [], {}

    def connect(self, route="", stored=None):
        url = f"ws{self.address[4:]}/api/kernels/{self.kernel}/channels?session_id={self.session}"
        protocols = [BINARY] if self.binary else None
        self.socket = websocket.create_connection(
            url, 60, subprotocols=protocols, http_no_proxy=["*"]
        )
        control = uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, metadata={"version": "1.0.0"})
        self.ask("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        self.bridge = next(key for key, state in self.widgets.items() if "frame" in state)
        self.say(self.bridge, type="hello", route=route, stored=stored or {}, set_aside=[])
        return self

    def send(self, kind, content, metadata=None, channel="shell"):
        header = {
            "msg_id": uuid4().hex,
            "msg_type": kind,
            "session": self.session,
            "version": "5.3",
        }
        parts = [
            header | {"username": "", "date": "2026-01-01T00:00:00Z"},
            {},
            metadata or {},
            content,
        ]
        if self.binary:
            self.socket.send_binary(
                _packed([channel.encode(), *(json.dumps(p).encode() for p in parts)])
            )
        else:
            self.socket.send(
                json.dumps({"channel": channel, **dict(zip(_PARTS, parts, strict=True))})
            )
        return header["msg_id"]

    def ask(self, kind, content):
        """Sends, and listens until the kernel has dealt with it."""
        asked = self.send(kind, content)
        while True:
            message = self._receive()
            idle = message["content"].get("execution_state") == "idle"
            if idle and message["parent_header"].get("msg_id") == asked:
                return

    def say(self, widget, **content):
        self.ask("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": content}})

    def click(self, button):
        self.say(button, event="click")

    @property
    def shown(self):
        def below(key):
            yield key
            for child in self.widgets[key].get("children", ()):
                yield from below(child.removeprefix("IPY_MODEL_"))

        return {key: self.widgets[key] for key in below(self.root)}

    @property
    def text(self):
        return " ".join(str(state.get("value", "")) for state in self.shown.values())

    def close(self):
        self.socket.close()

    def _receive(self):
        raw = self.socket.recv()
        if self.binary:
            message = dict(zip(_PARTS, map(json.loads, _unpacked(raw)[1:5]), strict=True))
        else:
            message = json.loads(raw)
        self.heard.append(message)
        content = message["content"]
        data = content.get("data", {})
        for key, model in data.get("states", {}).items():
            self.widgets[key] = model.get("state", model)
        if "state" in data:
            self.widgets.setdefault(content["comm_id"], {}).update(data["state"])
        return message


def _packed(parts):
    offsets = [8 * (len(parts) + 2)]
    for part in parts:
        offsets.append(offsets[-1] + len(part))
    return b"".join([*(n.to_bytes(8, "little") for n in (len(offsets), *offsets)), *parts])


def _unpacked(raw):
    def number(index):
        return int.from_bytes(raw[8 * index : 8 * index + 8], "little")

    return [raw[number(n) : number(n + 1)] for n in range(1, number(0))]


def assert_runs_no_code(visitor, marker):
    """`marker` is a file that any code which ran would make."""
    code = f"open({str(marker)!r}, 'w').close()"
    visitor.send("execute_request", {"code": code, "silent": False})
    visitor.send("execute_request", {"code": code, "silent": False}, channel="control")
    visitor.send("inspect_request", {"code": "site", "cursor_pos": 4, "detail_level": 1})
    visitor.send("history_request", {"hist_access_type": "tail", "n": 9, "raw": True})
    visitor.send("shutdown_request", {"restart": False}, channel="control")
    visitor.say(visitor.bridge, type="go", route="ask")
    assert "Ask" in visitor.widgets[visitor.bridge]["frame"]["title"]
    assert not marker.exists()
    assert not any(m["header"]["msg_type"].endswith("_reply") for m in visitor.heard)
