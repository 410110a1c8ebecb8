"""Notices about input and plug-ins, on standard error."""

import sys
import warnings
from functools import cache
from typing import Any

from tutor.files.errors import InputNotice
from tutor.spec import GameNotLoaded


def print_notices() -> None:
    """From now on: as a plain line, and once however often a file is read."""
    usual = warnings.showwarning

    @cache
    def print_once(notice: str) -> None:
        print(f"rules-tutor: {notice}", file=sys.stderr)

    def show(message: Warning | str, category: type[Warning], *place: Any, **more: Any) -> None:
        if issubclass(category, InputNotice | GameNotLoaded):
            print_once(str(message))
        else:
            usual(message, category, *place, **more)

    warnings.simplefilter("always", InputNotice)
    warnings.showwarning = show
