"""Kernels on this machine, forked or started afresh, as jupyter_client manages them."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from tutor.web.server.forking import ForkedKernel, Process, can_fork

_LONGEST_SOCKET_PATH = 100
_POLL_SECONDS = 0.1
_fork_servers: set[Process] = set()  # those that have forked a kernel, and were last seen running


class _ForkingProvisioner(LocalProvisioner):
    _kernel: ForkedKernel | None = None

    @property
    def has_process(self) -> bool:
        return self._kernel is not None

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        assert self.parent is not None
        # A new fork server takes seconds to load, and visitors' taps must not wait for it.
        self._kernel = await asyncio.to_thread(ForkedKernel, self.parent.connection_file)
        if self._kernel.fork_server:
            _fork_servers.add(self._kernel.fork_server)
        return self.connection_info

    async def poll(self) -> int | None:
        return None if self._kernel and self._kernel.process.is_running() else 0

    async def wait(self) -> int | None:
        while await self.poll() is None:
            await asyncio.sleep(_POLL_SECONDS)
        self._kernel = None
        return 0

    async def send_signal(self, signum: int) -> None:
        if self._kernel:
            self._kernel.send_signal(signum)

    async def kill(self, restart: bool = False) -> None:
        await self.send_signal(signal.SIGKILL)

    async def terminate(self, restart: bool = False) -> None:
        await self.send_signal(signal.SIGTERM)


async def watch_fork_server(ended: Callable[[str], object]) -> None:
    """Runs until it is cancelled."""
    while True:
        await asyncio.sleep(_POLL_SECONDS)
        for process in list(_fork_servers):
            if not process.is_running():
                _fork_servers.remove(process)
                ended(f"The fork server (process {process.pid}), which starts kernels, has died.")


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
