"""Small things that every screen is built from."""

import sys
import traceback
from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets as w

from tutor.draw.render import render


def styled(widget: Any, *classes: str) -> Any:
    for name in classes:
        widget.add_class(name)
    return widget


def box(children: Iterable[Any], *classes: str) -> Any:
    return styled(w.VBox(list(children)), *classes)


def html(*classes: str) -> Any:
    return styled(w.HTML(), *classes)


def show(widget: Any, visible: object) -> None:
    widget.layout.display = None if visible else "none"


class Frame:
    """The outside of an app: its styles, and a plain message if one of its buttons fails."""

    def __init__(self) -> None:
        self._styles = w.HTML(f"<style>{render('tutor.css')}</style>", layout={"display": "none"})
        self._message = html()
        show(self._message, False)
        self.widget = box([], "rt-app", "tex2jax_ignore", "mathjax_ignore")

    def fill(self, *children: Any) -> None:
        self.widget.children = [self._styles, self._message, *children]

    def button(self, label: str, action: Callable[[], object], *classes: str) -> Any:
        button = styled(w.Button(description=label), "rt-button", *classes)
        button.on_click(lambda _: self._run(action))
        return button

    def _run(self, action: Callable[[], object]) -> None:
        # Left to itself, ipywidgets shows nothing and sends the traceback to the visitor.
        try:
            action()
        except Exception:
            traceback.print_exc(file=sys.__stderr__)
            self._message.value = render("failure.html")
        else:
            self._message.value = ""
        show(self._message, self._message.value)
