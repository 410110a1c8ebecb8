"""Kernels on this machine, forked or started afresh, as jupyter_client manages them."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from tutor.web.server.forking import can_fork, fork_kernel

_LONGEST_SOCKET_PATH = 100


class _Child:
    """As much of `subprocess.Popen` as jupyter_client uses."""

    stdin = stdout = stderr = None

    def __init__(self, connection_file: str) -> None:
        self._process = fork_kernel(connection_file)
        self.pid = self._process.pid or 0

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self) -> int | None:
        self._process.join()
        return self._process.exitcode

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)


class _ForkingProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        assert self.parent is not None
        child = _Child(self.parent.connection_file)
        self.process, self.pid = child, child.pid  # type: ignore[assignment]
        return self.connection_info


class LocalKernelManager(ServerKernelManager):
    async def start_kernel(self, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        # Kernels that start together can pick the same TCP port; they cannot share a file.
        sockets = Path(self.connection_file).with_name(str(id(self)))
        if sys.platform != "win32" and len(os.fsencode(sockets)) < _LONGEST_SOCKET_PATH:
            self.transport, self.ip, self.cache_ports = "ipc", str(sockets), False
        else:
            self.transport_encryption = "auto"  # any user of the machine can reach a port
        if can_fork():
            self.provisioner = _ForkingProvisioner(kernel_spec=self.kernel_spec, parent=self)
        await super().start_kernel(*args, **kwargs)
