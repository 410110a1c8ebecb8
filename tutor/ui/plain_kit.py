"""Draws a screen as plain HTML, with the classes that ipywidgets would give it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from tutor.draw.render import render
from tutor.ui.kit import Action, Change, Kit, Options, Widget


@dataclass(eq=False)
class Element:
    kind: str  # the name of the widget that it stands for
    key: str
    classes: str
    traits: dict[str, Any]

    @property
    def name(self) -> str:
        return f"{self.kind} {self.key}"

    @property
    def children(self) -> tuple["Element", ...]:
        return tuple(self.traits.get("children", ()))

    def html(self) -> str:
        """With all that is inside it."""
        inner = "".join(child.html() for child in self.children)
        return render("ui/element.html", element=self, inner=inner)

    def walk(self) -> Iterator["Element"]:
        """Yields all that is inside it, and then itself."""
        for child in self.children:
            yield from child.walk()
        yield self


class PlainKit(Kit):
    """Every control answers as a tap: a button as "click", and a list with an option's number."""

    def button(
        self, key: str, label: str, action: Action, style: str = "", *, disabled: bool = False
    ) -> Widget:
        if not disabled:
            self.handlers[f"{key}/click"] = action
        return super().button(key, label, action, style, disabled=disabled)

    def select(self, key: str, label: str, options: Options, value: Any, change: Change) -> Widget:
        self.handlers |= {f"{key}/{n}": partial(change, one) for n, (_, one) in enumerate(options)}
        return super().select(key, label, options, value, change)

    def _widget(self, kind: type, key: str, style: str, **traits: Any) -> Widget:
        return Element(kind.__name__, key, f"jupyter-widgets rt-key-{key} {style}", traits)
