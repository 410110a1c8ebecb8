"""On Linux, kernels are forked from one process that has already loaded the tutor.

They start with nothing to import, and about half of their memory is shared. Once started, a
kernel does not need that process, the fork server.
"""

import multiprocessing
import os
import sys
from contextlib import suppress
from importlib import import_module
from multiprocessing import forkserver
from pathlib import Path
from threading import Thread
from typing import NamedTuple

_PREHEATED = "tutor.web.server.preheated"


class Process(NamedTuple):
    pid: int
    started: str  # Linux uses a pid again, and this tells the two apart
    parent: int

    def is_running(self) -> bool:
        now = find_process(self.pid)
        return now is not None and now.started == self.started


def find_process(pid: int) -> Process | None:
    """Returns None if it has ended. The fields are those of proc_pid_stat(5)."""
    try:
        stat = Path(f"/proc/{pid}/stat").read_bytes()
    except (FileNotFoundError, ProcessLookupError):
        return None
    state, parent, *others = stat.rpartition(b")")[2].decode().split()
    if state in ("Z", "X"):
        return None
    return Process(pid, started=others[17], parent=int(parent))


class ForkedKernel:
    """multiprocessing would report it dead as soon as the fork server was, so Linux is asked."""

    def __init__(self, connection_file: str) -> None:
        """This waits for the fork server, which multiprocessing starts again if it has ended."""
        context = multiprocessing.get_context("forkserver")
        # As a daemon it ends with the server, even if it was only half started.
        self._child = context.Process(target=_run_kernel, args=(connection_file,), daemon=True)
        self._child.start()
        process = find_process(self._child.pid or 0)
        if process is None:
            raise ChildProcessError("it ended at once.")
        self.process = process
        self.fork_server = find_process(process.parent)

    def send_signal(self, number: int) -> None:
        if self.process.is_running():
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, number)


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
