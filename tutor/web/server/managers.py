"""Where kernels run, as Jupyter manages them: on this machine, or on a Kernel Gateway."""

import asyncio
import os
import re
import sys
from pathlib import Path
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.gateway.connections import GatewayWebSocketConnection
from jupyter_server.gateway.gateway_client import GatewayClient
from jupyter_server.gateway.managers import GatewayKernelSpecManager, GatewayMappingKernelManager
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets.config import Config

from tutor.files.errors import InputError, quoted
from tutor.web.server.forking import ForkedKernel, can_fork

_LONGEST_SOCKET_PATH = 100
_CONNECT_SECONDS = 5


def use_this_machine(config: Config) -> None:
    config.MappingKernelManager.kernel_manager_class = f"{__name__}.{LocalKernelManager.__name__}"


def use_gateway(url: str, config: Config) -> None:
    """With only the URL set, Voila would run its kernels here and say nothing."""
    if not re.match(r"https?://(\w|\[.+\])", url, re.IGNORECASE):
        raise InputError(f"the gateway {quoted(url)} should start with http:// or https://.")
    GatewayClient.instance(url=url.rstrip("/"), connect_timeout=_CONNECT_SECONDS)
    config.VoilaConfiguration.multi_kernel_manager_class = GatewayMappingKernelManager
    config.VoilaConfiguration.kernel_spec_manager_class = GatewayKernelSpecManager
    config.Voila.kernel_websocket_connection_class = GatewayWebSocketConnection


class _ForkingProvisioner(LocalProvisioner):
    process: Any

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        assert self.parent is not None
        # A new fork server takes seconds to load, and visitors' taps must not wait for it.
        self.process = await asyncio.to_thread(ForkedKernel, self.parent.connection_file)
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
