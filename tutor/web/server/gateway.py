"""Running the kernels on a Jupyter Kernel Gateway."""

from urllib.parse import urlsplit

from jupyter_server.gateway.connections import GatewayWebSocketConnection
from jupyter_server.gateway.gateway_client import GatewayClient
from jupyter_server.gateway.managers import GatewayKernelSpecManager, GatewayMappingKernelManager
from traitlets.config import Config

from tutor.files.errors import InputError, quoted

_CONNECT_SECONDS = 5


def use_gateway(url: str, config: Config) -> None:
    """With only the URL set, Voila would run its kernels here and say nothing."""
    if not _is_web_address(url):
        raise InputError(f"the gateway {quoted(url)} should start with http:// or https://.")
    GatewayClient.instance(url=url.rstrip("/"), connect_timeout=_CONNECT_SECONDS)
    config.VoilaConfiguration.multi_kernel_manager_class = GatewayMappingKernelManager
    config.VoilaConfiguration.kernel_spec_manager_class = GatewayKernelSpecManager
    config.Voila.kernel_websocket_connection_class = GatewayWebSocketConnection


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)
