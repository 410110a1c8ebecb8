"""Imported once, by the process that kernels are forked from: what is done here, they share."""

import gc
import logging
import os
import sys
import warnings
from contextlib import suppress
from importlib import import_module

import ipywidgets
from ipykernel.kernelapp import IPKernelApp
from IPython.core.inputtransformer2 import TransformerManager
from traitlets.config import Config

from tutor.asking.examples import examples
from tutor.draw.render import compile_templates
from tutor.files.errors import InputError
from tutor.files.packs import practice_pack
from tutor.learn.catalogue import course, open_lesson
from tutor.spec import GameNotLoaded, installed, rules_of
from tutor.ui.site_widget import warm_up


class _KernelApp(IPKernelApp):
    def parse_command_line(self, argv: object = None) -> None:
        """There is none, and building its parser is a sixth of the start."""


def run_kernel(connection_file: str) -> None:
    app = _KernelApp.instance(
        parent_handle=0,  # with one, it would end when the fork server does
        connection_file=connection_file,
        log_level=logging.CRITICAL,  # with no parent, it would print instructions for a console
        config=Config({"HistoryManager": {"enabled": False}}),
    )
    app.initialize()  # type: ignore[no-untyped-call]
    app.log_level = logging.ERROR
    # ipywidgets does this as it is imported, but there was no kernel then.
    ipywidgets.register_comm_target()
    # Another thread sends the widgets' messages, and would wait 5 ms for each turn at the GIL.
    sys.setswitchinterval(0.0003)
    app.start()  # type: ignore[no-untyped-call]


# Ask's matrices are too small to gain from threads, each of which would cost a kernel memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.disable()  # nearly all that is made below is kept
# Importing the debugger is half of a kernel's start, and no visitor can reach it.
sys.modules["debugpy"] = None  # type: ignore[assignment]
for module in (
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
):
    with suppress(ImportError):
        import_module(module)
TransformerManager().transform_cell("site()")  # type: ignore[no-untyped-call]
# multiprocessing has each child import the command's own module again.
for module in ("tutor.cli.app", "tutor.ui.published", "tutor.web.server.forking"):
    import_module(module)
with warnings.catch_warnings(action="ignore", category=GameNotLoaded):  # the server says so
    installed()
compile_templates()
for game in installed():
    warm_up(game)
    examples(game)
    if rules_of(game).card:
        practice_pack(rules_of(game))
    for listing in course(game):
        with suppress(InputError):  # its page says what is wrong
            open_lesson(listing.path)

# The collector would otherwise write to every object, and so unshare its page.
gc.freeze()
gc.enable()
