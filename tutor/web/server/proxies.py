"""What a proxy in front of the server changes: the visitor's address, and their websocket."""

from ipaddress import ip_address
from math import inf
from time import monotonic
from urllib.parse import urlsplit

from tornado.httputil import HTTPServerRequest

from tutor.files.errors import quoted
from tutor.web.server.room import log

_REPEAT_SECONDS = 60
_told: dict[str, float] = {}  # when each kind of fault was last logged


def address_of(request: HTTPServerRequest) -> str:
    """Anyone can send X-Real-IP, so it is believed only from a proxy on this machine."""
    peer: str = request.connection.context.address[0]  # type: ignore[union-attr]
    return str(request.remote_ip) if ip_address(peer).is_loopback else peer


def check_handshake(request: HTTPServerRequest) -> None:
    """Tells the host what a proxy has spoilt in a request that should open a websocket."""
    headers = request.headers
    upgrade, connection = (headers.get(name, "").lower() for name in ("Upgrade", "Connection"))
    if upgrade != "websocket" or "upgrade" not in connection:
        tell_the_host(
            "upgrade",
            "a proxy does not pass websockets. It must pass the Upgrade and Connection "
            "headers. In nginx: proxy_http_version 1.1; proxy_set_header Upgrade "
            "$http_upgrade; proxy_set_header Connection upgrade;",
        )
    origin, host = headers.get("Origin", ""), headers.get("Host", "")
    if origin and urlsplit(origin.lower()).netloc != host:
        tell_the_host(
            "host",
            f"their page is at {quoted(origin)}, but the Host header says {quoted(host)}. "
            "A proxy must pass Host unchanged, with its port. In nginx: proxy_set_header "
            "Host $http_host;",
        )


def tell_the_host(kind: str, cause: str) -> None:
    """Logs why a visitor cannot connect. Browsers retry, so each kind is logged once a minute."""
    if monotonic() - _told.get(kind, -inf) > _REPEAT_SECONDS:
        _told[kind] = monotonic()
        log.error("A visitor cannot connect: %s", cause)
