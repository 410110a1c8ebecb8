"""On Linux, kernels are forked from one process that has already loaded the tutor.

They start with nothing to import, and about half of their memory is shared.
"""

import multiprocessing
import os
import sys
from importlib import import_module
from multiprocessing import forkserver
from multiprocessing.process import BaseProcess
from threading import Thread

from traitlets.config import Config


def can_fork() -> bool:
    return sys.platform == "linux"


def preheat() -> None:
    """Returns at once, so that the server can load meanwhile."""
    forkserver.set_forkserver_preload(["ipykernel.kernelapp", "tutor.web.server.preheated"])
    forkserver.ensure_running()


def fork_kernel(connection_file: str) -> BaseProcess:
    context = multiprocessing.get_context("forkserver")
    # As a daemon it ends with the server, even if it was only half started.
    process = context.Process(target=_run_kernel, args=(connection_file,), daemon=True)
    process.start()
    return process


def _run_kernel(connection_file: str) -> None:
    os.setsid()  # Ctrl-C is for the server, which then ends its kernels
    Thread(target=_end_with_the_server, daemon=True).start()
    # A kernel with no parent prints instructions for a console.
    app = import_module("ipykernel.kernelapp").IPKernelApp.instance(
        parent_handle=os.getppid(),
        connection_file=connection_file,
        log_level="ERROR",
        config=Config({"HistoryManager": {"enabled": False}}),
    )
    app.parse_command_line = lambda _: None  # building its parser is a sixth of the start
    app.initialize()
    # ipywidgets does this as it is imported, but there was no kernel then.
    import_module("ipywidgets").register_comm_target()
    # Another thread sends the widgets' messages, and would wait 5 ms for each turn at the GIL.
    sys.setswitchinterval(0.0003)
    app.start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
