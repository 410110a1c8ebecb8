"""Settings for a process that starts Jupyter."""

import gc
import os
import sys


def prepare_for_jupyter() -> None:
    """Call it before importing Jupyter's packages."""
    # jsonschema would spend a second building this optional parser, which Jupyter never uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    # By default, a sixth of the start goes on looking for garbage among the new modules.
    gc.set_threshold(20_000)
    # A user's own "python3" kernel may be another Python, one without the tutor.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
