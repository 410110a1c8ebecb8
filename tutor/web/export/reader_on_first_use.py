"""Stands in for `tutor.asking.reading`'s own __init__ in a static site.

It fetches numpy and Ask's model, which a first visit does without.
"""

import marshal
from collections.abc import Iterator
from importlib import import_module, invalidate_caches
from pathlib import Path

from tutor.files.errors import InputError
from tutor.web.export.fetch_on_first_use import fetch

_PACKAGES = Path(__file__).parents[3]


def _fetched() -> Iterator[bytes]:
    """An import cannot be told of a download's progress, so the reader comes in pieces."""
    browser, sizes = import_module("js"), import_module(f"{__name__}.sizes")
    page = browser.BroadcastChannel.new(browser.name)  # see pages/loading.js
    for piece in range(sizes.PIECES):
        page.postMessage(f"fetching {piece} {sizes.PIECES} {sizes.MEGABYTES}")
        if (content := fetch(f"reader-{piece}.piece")) is None:
            page.postMessage("failed")
            raise InputError("the reader of questions could not be fetched.")
        yield content
    page.postMessage("fetched")


# See compile_in_pyodide.py.
_files = marshal.loads(import_module("compression.zstd").decompress(b"".join(_fetched())))
while _files:
    name, content = _files.popitem()
    (_PACKAGES / name).parent.mkdir(parents=True, exist_ok=True)
    (_PACKAGES / name).write_bytes(content)
invalidate_caches()
