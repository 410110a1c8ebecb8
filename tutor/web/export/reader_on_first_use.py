"""Stands in for `tutor.asking.reading`'s own __init__ in a static site.

It fetches numpy and Ask's model, which a first visit does without.
"""

import marshal
from collections.abc import Iterator
from importlib import import_module, invalidate_caches
from pathlib import Path

from tutor.files.errors import InputError

_PACKAGES = Path(__file__).parents[3]


def _fetched() -> Iterator[bytes]:
    """An import cannot be told of a download's progress, so the reader comes in pieces."""
    browser, sizes = import_module("js"), import_module(f"{__name__}.sizes")
    page = browser.BroadcastChannel.new(browser.name)  # see pages/loading.js
    for piece in range(sizes.PIECES):
        page.postMessage(f"fetching {piece} {sizes.PIECES} {sizes.MEGABYTES}")
        request = browser.XMLHttpRequest.new()  # a worker may wait for one, and an import must
        address = import_module("pyodide_js").lockfileBaseUrl + f"reader-{piece}.piece"
        request.open("GET", address, False)
        request.responseType = "arraybuffer"
        try:
            request.send()
        except import_module("pyodide.ffi").JsException:
            request.abort()
        if request.status != 200:
            page.postMessage("failed")
            raise InputError("the reader of questions could not be fetched.")
        yield request.response.to_bytes()
    page.postMessage("fetched")


# See compile_in_pyodide.py.
_files = marshal.loads(import_module("compression.zstd").decompress(b"".join(_fetched())))
while _files:
    name, content = _files.popitem()
    (_PACKAGES / name).parent.mkdir(parents=True, exist_ok=True)
    (_PACKAGES / name).write_bytes(content)
invalidate_caches()
