"""On Linux, kernels are forked from one process that has already loaded the tutor.

They start with nothing to import, and about half of their memory is shared. Once started, a
kernel does not need that process, the fork server.
"""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing import forkserver
from threading import Thread

import psutil

_PREHEATED = "tutor.web.server.preheated"
_POLL_SECONDS = 0.1
_fork_servers: set[psutil.Process] = set()  # those that have forked a kernel, until they end


class ForkedKernel:
    """What jupyter_client needs of a `Popen`."""

    stdin = stdout = stderr = None

    def __init__(self, connection_file: str) -> None:
        """This waits for the fork server, which multiprocessing starts again if it has ended."""
        context = multiprocessing.get_context("forkserver")
        # As a daemon it ends with the server, even if it was only half started.
        self._child = context.Process(target=_run_kernel, args=(connection_file,), daemon=True)
        self._child.start()
        try:
            # multiprocessing would report it dead as soon as the fork server was.
            self._process = psutil.Process(self._child.pid)
            _fork_servers.add(psutil.Process(self._process.ppid()))
        except psutil.NoSuchProcess:
            raise ChildProcessError("it ended at once.") from None

    def poll(self) -> int | None:
        return None if _is_running(self._process) else 0

    wait = poll  # it is called only once the kernel has ended

    def send_signal(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)


async def watch_fork_server(ended: Callable[[str], object]) -> None:
    """Runs until it is cancelled."""
    while True:
        await asyncio.sleep(_POLL_SECONDS)
        for process in list(_fork_servers):
            if not _is_running(process):
                _fork_servers.remove(process)
                ended(f"The fork server (process {process.pid}), which starts kernels, has died.")


def _is_running(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    return False


def can_fork() -> bool:
    return sys.platform == "linux"


def preheat() -> None:
    """Returns at once, so that the server can load meanwhile."""
    forkserver.set_forkserver_preload(["ipykernel.kernelapp", _PREHEATED])
    forkserver.ensure_running()


def _run_kernel(connection_file: str) -> None:
    os.setsid()  # Ctrl-C is for the server, which then ends its kernels
    Thread(target=_end_with_the_server, daemon=True).start()
    # The fork server hides an ImportError in what it preloads. Here it is raised again.
    import_module(_PREHEATED).run_kernel(connection_file)


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
