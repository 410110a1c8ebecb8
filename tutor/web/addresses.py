"""Where a server listens, and the address that visitors are given."""

import errno
import os
import re
import socket
from ipaddress import ip_address

from jupyter_client.localinterfaces import public_ips
from tornado.netutil import bind_sockets

from tutor.files.errors import InputError, quoted

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8866
_PORTS = range(USUAL_PORT, USUAL_PORT + 20)
_PREFIX = re.compile(r"(/[\w~-][\w.~-]*)*/", re.ASCII)


def listen_on(host: str, port: int | None) -> list[socket.socket]:
    """With no port, the usual one or the next free one. One that was asked for is never swapped."""
    for tried in [port] if port else _PORTS:
        try:
            return bind_sockets(tried, host)
        except (socket.gaierror, UnicodeError):
            raise InputError(f"{quoted(host)} is no address that can be listened on.") from None
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise InputError(f"{quoted(host)} is not an address of this machine.") from None
            cause = os.strerror(error.errno) if error.errno else str(error)
    raise InputError(f"port {tried} cannot be used: {cause}. Try another --port.")


def url_prefix(typed: str) -> str:
    prefix = f"/{typed.strip('/')}/".replace("//", "/")
    if not _PREFIX.fullmatch(prefix):
        raise InputError(f"the prefix {quoted(typed)} should be a plain path, such as /tutor.")
    return prefix


def visitors_address(bound: str, port: int, prefix: str) -> tuple[str, bool]:
    """The address, and whether other machines can reach it."""
    address = ip_address(bound)
    if address.is_unspecified:
        own = [ip_address(ip) for ip in public_ips()]
        # A home or café network is likeliest to be 192.168, and a container's bridge is not.
        own.sort(key=lambda ip: (not str(ip).startswith("192.168."), str(ip).startswith("172.")))
        address = next((ip for ip in own if not ip.is_link_local), ip_address(LOOPBACK))
    host = f"[{address}]" if address.version == 6 else address
    return f"http://{host}:{port}{prefix}", not address.is_loopback
