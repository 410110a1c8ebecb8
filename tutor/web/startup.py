"""Work that a process need not do as it starts."""

import gc
import sys


def start_sooner() -> None:
    """Call it before importing Jupyter's packages."""
    # jsonschema would spend a second building this optional parser, which Jupyter never uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    # By default, a sixth of the start goes on looking for garbage among the new modules.
    gc.set_threshold(20_000)
