"""Stands in for `tutor.asking.reading`'s own __init__ in a static site.

It fetches numpy and Ask's network, which a first visit does without.
"""

import marshal
from importlib import import_module, invalidate_caches
from pathlib import Path

from tutor.files.errors import InputError

_PACKAGES = Path(__file__).parents[3]

browser = import_module("js")
page = browser.BroadcastChannel.new(browser.name)  # see pages/loading.js
page.postMessage("fetching reader")
request = browser.XMLHttpRequest.new()  # a worker may wait for one, and an import must
request.open("GET", import_module("pyodide_js").lockfileBaseUrl + "reader.packed", False)
request.responseType = "arraybuffer"
try:
    request.send()
except import_module("pyodide.ffi").JsException:
    request.abort()
page.postMessage("fetched reader" if request.status == 200 else "no reader")
if request.status != 200:
    raise InputError("the reader of questions could not be fetched.")
packed = import_module("compression.zstd").decompress(request.response.to_bytes())
for name, content in marshal.loads(packed).items():  # see compile_in_pyodide.py
    (_PACKAGES / name).parent.mkdir(parents=True, exist_ok=True)
    (_PACKAGES / name).write_bytes(content)
del packed, request
invalidate_caches()
