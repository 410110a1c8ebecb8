"""The one widget that talks to the browser itself. Its other half is bridge.js."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

SCRIPT = "\n".join(
    files("tutor.ui").joinpath(name).read_text("utf-8") for name in ("storage.js", "bridge.js")
)


class Bridge(anywidget.AnyWidget):
    _esm = SCRIPT
    # Set after each redraw: the link, the title, what to announce and store, the next tick.
    frame = traitlets.Dict().tag(sync=True)

    def __init__(self, hear: Callable[[dict[str, Any]], None]) -> None:
        super().__init__()
        self.on_msg(lambda _widget, message, _buffers: hear(message))

    def __repr__(self) -> str:
        return "Bridge()"
