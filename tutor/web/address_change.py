"""Telling the host when a site is not at its usual address, where browsers keep its saved data."""

import sys
from contextlib import suppress
from hashlib import sha256
from urllib.parse import urlsplit

from platformdirs import user_state_path

_HIDDEN = (
    "Browsers keep saved games, house rules and progress by address, so what was saved at {usual} "
    "will not show here. It is not lost: it shows again at that address, where Export, under "
    "Saved data, makes a file to import anywhere."
)


def tell_if_moved(site: str, address: str, wanted_port: int) -> None:
    """`site` is any name that is the same from one run to the next."""
    last = _swap_last_address(site, address)
    port = urlsplit(address).port
    causes, usual = [], address
    if port != wanted_port:
        causes.append(f"Port {wanted_port} is taken, so this is on port {port}.")
        usual = address.replace(f":{port}/", f":{wanted_port}/", 1)
    if last and last != address:
        causes.append(f"Last time, the address was {last}")
        usual = last
    if causes:
        lines = ["This is not the usual address.", *causes, _HIDDEN.format(usual=usual)]
        print(*lines, sep="\n  ", file=sys.stderr, flush=True)


def _swap_last_address(site: str, address: str) -> str:
    """Records the address, and returns the one before. A home that is read-only records none."""
    name = sha256(site.encode(errors="replace")).hexdigest()[:16]
    record = user_state_path("rules-tutor") / "addresses" / name
    last = ""
    with suppress(OSError, UnicodeError):
        last = record.read_text("utf-8")
    with suppress(OSError):
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(address, "utf-8")
    return last
