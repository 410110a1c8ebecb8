"""Drives the app's widgets with no browser, standing in for bridge.js."""

from random import Random

import ipywidgets

from tutor.ui.app import App
from tutor.ui.screen import Visit


def live_widgets():
    return len(ipywidgets.widgets.widget._instances)


class Driver:
    """Give a second driver the first one's `stored` to reload the page."""

    def __init__(self, route="", stored=None, *, houses=None, own_lessons=None, seed=0):
        self.stored = dict(stored or {})
        self.set_aside, self.download = {}, None
        self.app = App(Visit(houses or {}, own_lessons, rng=Random(seed)))
        self.send("hello", route=route, stored=dict(self.stored), set_aside=[])

    @property
    def frame(self):
        return self.app.bridge.frame

    @property
    def widgets(self):
        def below(widget):
            yield widget
            for child in getattr(widget, "children", ()):
                yield from below(child)

        return list(below(self.app.widget))

    @property
    def text(self):
        """The page's HTML, without its styles."""
        shown = [w for w in self.widgets if isinstance(w, ipywidgets.HTML)]
        return " ".join(widget.value for widget in shown[1:])

    @property
    def buttons(self):
        return [w for w in self.widgets if isinstance(w, ipywidgets.Button) and not w.disabled]

    def control(self, label):
        found = [w for w in self.widgets if label in getattr(w, "description", "")]
        assert found, f"no {label!r} among {[button.description for button in self.buttons]}"
        return min(found, key=lambda widget: len(widget.description))

    def tap(self, button):
        button = self.control(button) if isinstance(button, str) else button
        assert not button.disabled
        button.click()
        self._obey()

    def choose(self, label, value):
        self.control(label).value = value
        self._obey()

    def go(self, route):
        self.send("go", route=route)

    def tick(self):
        self.send("tick", turn=self.frame["turn"])

    def send(self, kind, **message):
        self.app.hear({"type": kind, **message})
        self._obey()

    def _obey(self):
        # Button.click() swallows exceptions, so a failing callback is caught by its message.
        assert "rt-failure" not in self.text
        self.set_aside |= self.frame.get("set_aside", {})
        self.stored |= self.frame.get("store", {})
        self.download = self.frame.get("download", self.download)
