"""What `serve` and `lab` both do before their server starts."""

import os
import socket
from collections.abc import Sequence
from pathlib import Path

from tutor.files.errors import InputError
from tutor.files.house_rules import load_house_rules
from tutor.ui.site import HOUSE_RULES_VARIABLE, LESSONS_VARIABLE

LOOPBACK = "127.0.0.1"


def prepare_kernels(house_rules: Sequence[Path], lessons: Path | None = None) -> None:
    load_house_rules(house_rules)  # a bad file is reported here, not to the first visitor
    if house_rules:
        os.environ[HOUSE_RULES_VARIABLE] = os.pathsep.join(str(p.resolve()) for p in house_rules)
    if lessons is not None:
        if not lessons.is_dir():
            raise InputError("there is no such folder.", file=str(lessons))
        os.environ[LESSONS_VARIABLE] = str(lessons.resolve())
    # A user's own "python3" kernel may be another Python, one without the tutor.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"


def port_arguments(app: str, port: int | None) -> list[str]:
    """With no port the server finds a free one. A port that was asked for is never swapped."""
    if port is None:
        return []
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        raise InputError(f"port {port} cannot be used: {cause}. Try another --port.") from None
    return [f"--{app}.port={port}", f"--{app}.port_retries=0"]
