"""How a static site's stand-ins fetch what a first visit does without."""

from importlib import import_module


def fetch(name: str) -> bytes | None:
    """A file of the site's Python folder, or None if it cannot be had."""
    request = import_module("js").XMLHttpRequest.new()  # a worker may wait, and an import must
    request.open("GET", import_module("pyodide_js").lockfileBaseUrl + name, False)
    request.responseType = "arraybuffer"
    try:
        request.send()
    except import_module("pyodide.ffi").JsException:
        request.abort()
    return request.response.to_bytes() if request.status == 200 else None
