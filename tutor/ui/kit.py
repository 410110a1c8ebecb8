"""ipywidgets, asked for afresh on every draw but made only once.

ipywidgets never frees a widget, so each is kept under a key and updated in place.
A screen that uses a bounded set of keys has a bounded number of widgets.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

import ipywidgets as w

from tutor.draw.render import render
from tutor.draw.render_context import one_screen
from tutor.engine.words import isolated
from tutor.spec import installed, rules_of

Widget = Any
Action = Callable[[], object]
Taps = Mapping[str, Action]
Change = Callable[[Any], object]  # hears a control's new value
Options = Sequence[tuple[str, Any]]  # each one's label and value


class Kit:
    """Makes and updates a screen's widgets.

    `style` is CSS classes. `rt-focus` gets the focus when its holder goes; `rt-reveal` is scrolled
    into view; `rt-import` opens the file picker; `rt-print` prints the page; `rt-copy` copies
    `rt-copied`; `rt-grave` ignores the second half of a slow double tap; on a phone, the table of
    an `rt-pinned` stage stays in view.
    """

    def __init__(self, run: Callable[[Action], None], within: tuple[str, ...] = ()) -> None:
        self._run, self._within = run, within
        self._widgets: dict[tuple[type, str], Widget] = {}
        self.handlers: dict[str, Callable[..., object]] = {}
        self._styles: dict[type, Widget] = {}
        self._placed: set[Widget] = set()
        self._drawing = False
        self.wiped = ""

    @cached_property
    def _layout(self) -> Widget:
        return w.Layout()

    def draw(self, screen: Callable[["Kit"], Any]) -> Any:
        """Only the controls of the latest draw respond, so a late tap does nothing."""
        self.handlers, self._placed, self._drawing = {}, set(), True
        try:
            with one_screen("", self._within):
                return screen(self)
        finally:
            self._drawing = False

    def html(self, key: str, value: str, style: str = "", taps: Taps | None = None) -> Widget:
        """`value` must come from a template, which escapes users' text.

        `taps` answers its elements that have a `data-tap`, such as those of controls.html.
        """
        self.handlers |= {f"{key}/{name}": action for name, action in (taps or {}).items()}
        return self._widget(w.HTML, key, style, value=value)

    def chips(
        self, key: str, label: str, options: Options, chosen: Collection[Any], pick: Change
    ) -> Widget:
        """A row of choices that each take one tap."""
        chips = [(text, value in chosen) for text, value in options]
        taps = {str(n): partial(pick, value) for n, (_, value) in enumerate(options)}
        return self.html(key, render("ui/chips.html", label=label, chips=chips), taps=taps)

    def stepper(
        self, key: str, label: str, value: int, allowed: range, change: Change, *, whose: str = ""
    ) -> Widget:
        """`whose` tells steppers with the same label apart for a screen reader."""
        steps = {"less": value - 1, "more": value + 1}
        taps = {name: partial(change, new) for name, new in steps.items() if new in allowed}
        ends = {"least": allowed.start, "most": allowed.stop - 1}
        spoken = ", ".join(filter(None, (whose, label)))
        text = render("ui/stepper.html", label=label, spoken=spoken, value=value, **ends)
        return self.html(key, text, taps=taps)

    def slider(self, key: str, label: str, value: int, most: int, change: Change) -> Widget:
        """From 0 to `most`. It is the browser's own, which screen readers and thumbs know."""
        self.handlers[key] = lambda text: change(min(max(int(text), 0), most))
        text = render("ui/slider.html", label=label, value=value, most=most)
        return self.html(key, text, taps={"submit": lambda: None})

    def box(self, key: str, children: Iterable[Widget | None], style: str = "") -> Widget:
        present = tuple(child for child in children if child is not None)
        self._placed.update(present)
        return self._widget(w.VBox, key, style, children=present)

    def button(
        self, key: str, label: str, action: Action, style: str = "", *, disabled: bool = False
    ) -> Widget:
        if not disabled:
            self.handlers[key] = action
        style = f"rt-button {style}"
        return self._widget(w.Button, key, style, description=label, disabled=disabled)

    def select(self, key: str, label: str, options: Options, value: Any, change: Change) -> Widget:
        self.handlers[key] = change
        traits = {"description": label, "options": tuple(options), "value": value}
        return self._widget(w.Dropdown, key, "rt-field", **traits)

    def text(
        self,
        key: str,
        label: str,
        value: str,
        change: Change,
        *,
        submit: Action | None = None,
        placeholder: str = "",
        lines: int = 1,
    ) -> Widget:
        """`change` hears every keystroke, and nothing is redrawn for it. `submit` is for Enter."""
        self.handlers[key] = change
        if submit:
            self.handlers[f"{key}/submit"] = submit
        style = "rt-field rt-submits" if submit else "rt-field"
        traits = {"description": label, "value": value, "placeholder": placeholder}
        if lines > 1:
            return self._widget(w.Textarea, key, style, rows=lines, **traits)
        return self._widget(w.Text, key, style, **traits)

    def game_chips(self, chosen: str, pick: Change, among: Sequence[str] = ()) -> Widget:
        games = [(rules_of(game).title, game) for game in among or installed()]
        return self.chips("game", "Game", games, [chosen], pick)

    def heading(
        self, title: str, subtitle: str, back: str, progress: tuple[int, int] | None = None
    ) -> Widget:
        text = render(
            "ui/heading.html", title=title, subtitle=subtitle, back=back, progress=progress
        )
        return self.html("heading", text, "rt-heading")

    def stage(
        self, head: Widget, table: Widget, talk: Sequence[Widget], style: str = "", graph: str = ""
    ) -> Widget:
        """Lays out a heading, the table, the talk beside it, and any phase graph."""
        parts = [head, table, self.box("talk", talk, "rt-talk")]
        if graph:
            below = self.html("graph", render("ui/graph.html", svg=graph), "rt-graph-area")
            parts = [self.box("scene", parts, "rt-scene"), below]
            style = f"rt-with-graph {style}"
        return self.box("stage", parts, f"rt-stage {style}")

    def wiping(self, action: Action, news: str = "Removed.") -> Action:
        """For an action that throws part of a form away: the page then offers to undo it."""

        def wipe() -> None:
            action()
            self.wiped = news

        return wipe

    def retype(self, key: str, value: str) -> None:
        """Put back keystrokes that the browser kept over a reload."""
        typed_in = any((kind, key) in self._widgets for kind in (w.Text, w.Textarea))
        if typed_in and key in self.handlers:
            self.handlers[key](value)

    def tap(self, key: str, name: str) -> None:
        if action := self.handlers.get(f"{key}/{name}"):
            action()

    def submit(self, key: str, value: str) -> None:
        """Enter brings the text along, since ipywidgets may still be holding the last keys back."""
        if f"{key}/submit" in self.handlers:
            self.handlers[key](value)
            self.tap(key, "submit")

    def close(self) -> None:
        for widget in (*self._widgets.values(), self._layout, *self._styles.values()):
            widget.close()

    def _widget(self, kind: type, key: str, style: str, **traits: Any) -> Widget:
        traits["_dom_classes"] = (f"rt-key-{key}", *style.split())
        if "description" in traits:
            traits["description"] = isolated(traits["description"])
        widget = self._widgets.get((kind, key))
        if widget is None:
            widget = self._widgets[kind, key] = self._new(kind, key, traits)
        elif changed := {k: v for k, v in traits.items() if getattr(widget, k) != v}:
            if "options" in changed:  # new options reset the value
                changed["value"] = traits["value"]
            with widget.hold_sync():
                for name, value in changed.items():
                    setattr(widget, name, value)
        return widget

    def _new(self, kind: type, key: str, traits: dict[str, Any]) -> Widget:
        # Sharing these saves two widgets, and two messages, for each one made.
        shared = {"style": self._styles[kind]} if kind in self._styles else {}
        widget = kind(layout=self._layout, **shared, **traits)
        if hasattr(widget, "style"):
            self._styles[kind] = widget.style
        if kind is w.Button:
            widget.on_click(partial(self._clicked, key))
        elif kind in (w.Dropdown, w.Text, w.Textarea):
            widget.observe(partial(self._changed, key, kind is w.Dropdown), "value")
        return widget

    def _clicked(self, key: str, button: Widget) -> None:
        # The browser waits for an answer even to a tap that does nothing.
        action = self.handlers.get(key) if button in self._placed else None
        self._run(action or (lambda: None))

    def _changed(self, key: str, redraw: bool, change: Any) -> None:
        if self._drawing or key not in self.handlers:
            return
        action = partial(self.handlers[key], change.new)
        if redraw:
            self._run(action)
        else:
            action()
