"""Stands in for openpyxl in a static site, and fetches the real one when it is first imported."""

import sys
from importlib import import_module, invalidate_caches
from pathlib import Path

from tutor.files.errors import InputError
from tutor.web.export.fetch_on_first_use import fetch

_ARCHIVE = Path("/openpyxl.zip")  # see compile_in_pyodide.py

if (content := fetch(_ARCHIVE.name)) is None:
    raise InputError(
        "the reader of workbooks could not be fetched. Reload the page, and try again."
    )
_ARCHIVE.write_bytes(content)
sys.path.insert(0, str(_ARCHIVE))
invalidate_caches()
del sys.modules[__name__]
import_module(__name__)
