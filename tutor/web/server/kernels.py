"""Starting the tutor in a kernel, through Voila's own renderer."""

import asyncio
from contextlib import suppress
from copy import copy
from typing import Any

from jupyter_core.utils import ensure_async
from voila.notebook_renderer import NotebookRenderer

from tutor.ui.published import END
from tutor.web.server.room import log

_WIDGET = "application/vnd.jupyter.widget-view+json"
_START_SECONDS = 90


class KernelError(Exception):
    pass


class VoilaKernels:
    def __init__(self, manager: Any, renderer: NotebookRenderer, env: dict[str, str]) -> None:
        self.manager, self.renderer, self.env = manager, renderer, env

    async def start(self) -> tuple[str, str]:
        # A copy shares the compiled template. Voila would compile it anew for each visitor,
        # while every other visitor's taps wait.
        renderer = copy(self.renderer)
        name = renderer.notebook.metadata.kernelspec.name
        async with asyncio.timeout(_START_SECONDS):
            kernel = await self.manager.start_kernel(kernel_name=name, env=self.env)
        try:
            async with asyncio.timeout(_START_SECONDS):
                page = await renderer.generate_content_str(kernel, self.manager.get_kernel(kernel))
            if renderer.resources["own_notebook"] and END not in page:
                raise KernelError("a cell of the notebook failed in it.")
            if _WIDGET not in page:
                raise KernelError("the tutor does not run in it. Is rules-tutor installed there?")
        except BaseException:
            await self.stop(kernel)
            raise
        # The room keeps its own watch, and Jupyter's would read every message a second time.
        self.manager.stop_watching_activity(kernel)
        # That watch may not have heard the last cell end. Jupyter connects a page to a "busy"
        # kernel without making sure that its answers get through, and waits on a "starting" one.
        self.manager.get_kernel(kernel).execution_state = "idle"
        return kernel, page

    async def stop(self, kernel: str) -> None:
        try:
            # It holds nothing that the browser has not got.
            await self.manager.shutdown_kernel(kernel, now=True)
        except Exception as error:
            log.warning("A kernel could not be stopped: %s", error)

    async def is_alive(self, kernel: str) -> bool:
        with suppress(Exception):
            found = self.manager.get_kernel(kernel)
            # A gateway's manager learns that its kernel has gone only by asking.
            return await ensure_async(found.is_alive()) and found.has_kernel  # type: ignore[no-any-return]
        return False
