"""How many visitors the system's limit on open files allows. Past it, ZeroMQ aborts the server."""

import sys
from contextlib import suppress

from tutor.files.errors import InputError

_FOR_THE_SERVER = 64
_FOR_A_VISITOR = 20  # a dozen for the kernel and its websocket, and the browser's connections
_USUAL = 4096  # what Jupyter's own server asks for


def seats_allowed(wanted: int) -> int:
    """Raises the limit as far as is needed and permitted."""
    if sys.platform == "win32":
        return wanted
    import resource  # noqa: PLC0415 - Windows has none

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    for asked in (_USUAL, 2 * (_FOR_THE_SERVER + wanted * _FOR_A_VISITOR)):
        limit = asked if hard == resource.RLIM_INFINITY else min(asked, hard)
        if limit > soft:
            with suppress(ValueError, OSError):  # macOS has a ceiling below its hard limit
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                soft = limit
    seats = min(wanted, (soft - _FOR_THE_SERVER) // _FOR_A_VISITOR)
    cause, cure = f"this system allows {soft} open files", "Raise that limit, as with ulimit -n."
    if seats < 1:
        raise InputError(f"{cause}, which is too few for one visitor. {cure}")
    if seats < wanted:
        print(f"The room seats {seats}, not {wanted}: {cause}. {cure}", file=sys.stderr)
    return seats
