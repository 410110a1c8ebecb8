"""A rules tutor and rule checker for Like: The Social Game and Game of Phones."""

import sys
from importlib import import_module
from typing import Any

from tutor.asking.public import PublicAnswer as Answer
from tutor.asking.public import PublicReply as Reply
from tutor.asking.public import ask
from tutor.files.errors import InputError
from tutor.games.like.analysis.odds import odds
from tutor.games.like.analysis.outcomes import outcomes
from tutor.play.game import Game
from tutor.play.offer import Offer
from tutor.play.position import PublicPosition as Position
from tutor.play.verdict import PublicVerdict as Verdict
from tutor.scenario.check import check, load
from tutor.scenario.report import Report

__all__ = [
    "Answer",
    "Game",
    "InputError",
    "Offer",
    "Position",
    "Reply",
    "Report",
    "Verdict",
    "ask",
    "check",
    "load",
    "odds",
    "outcomes",
]


def __getattr__(name: str) -> Any:
    """The widgets are slow to import, and the commands have no use for them."""
    if name == "ui":
        return import_module("tutor.ui")
    raise AttributeError(f"module 'tutor' has no attribute {name!r}")


def load_ipython_extension(shell: Any) -> None:
    """For `%load_ext tutor`, which does the same as importing it."""
    import_module("tutor.ui.magics").register(shell)


# IPython only prints that a magic is unknown, so nbval would pass a scenario that never ran.
if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    load_ipython_extension(_shell)
