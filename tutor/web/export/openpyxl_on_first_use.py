"""Stands in for openpyxl in a static site, and fetches the real one when it is first imported."""

import sys
from importlib import import_module, invalidate_caches
from pathlib import Path

from tutor.files.errors import InputError

_ARCHIVE = Path("/openpyxl.zip")  # see compile_in_pyodide.py

browser = import_module("js")
request = browser.XMLHttpRequest.new()  # a worker may wait for one, and an import must
request.open("GET", import_module("pyodide_js").lockfileBaseUrl + _ARCHIVE.name, False)
request.responseType = "arraybuffer"
try:
    request.send()
except import_module("pyodide.ffi").JsException:
    request.abort()
if request.status != 200:
    raise InputError(
        "the reader of workbooks could not be fetched. Reload the page, and try again."
    )
_ARCHIVE.write_bytes(request.response.to_bytes())
sys.path.insert(0, str(_ARCHIVE))
invalidate_caches()
del sys.modules[__name__]
import_module(__name__)
