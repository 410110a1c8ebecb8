"""Drives the app's widgets with no browser, standing in for bridge.js."""

import re
from base64 import b64encode
from dataclasses import dataclass
from functools import lru_cache
from html.parser import HTMLParser
from random import Random

import ipywidgets

from tutor.files.club import Club
from tutor.ui.app import App
from tutor.ui.screen import Visit
from tutor.ui.storage import checksum


def live_widgets():
    return len(ipywidgets.widgets.widget._instances)


@dataclass
class Tap:
    """A `data-tap` element inside an HTML widget."""

    key: str
    name: str
    description: str
    disabled: bool


class _Taps(HTMLParser):
    def __init__(self, key, html):
        super().__init__()
        self.key, self.found, self.open = key, [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if "data-tap" in attrs and not (tag == "g" and self.key == "table"):
            label = attrs.get("aria-label", "")
            self.found.append(Tap(self.key, attrs["data-tap"], label, "disabled" in attrs))
            self.open = None if label else tag

    def handle_data(self, data):
        if self.open:
            self.found[-1].description += data

    def handle_endtag(self, tag):
        if tag == self.open:
            self.open = None


@lru_cache(256)
def taps_in(key, html):
    """Parsing is slow, so it starts at the first tag that could be one."""
    first = re.search(r'(?<!<g )data-tap="' if key == "table" else 'data-tap="', html)
    return _Taps(key, html[html.rindex("<", 0, first.start()) :]).found if first else []


def key_of(widget):
    return widget._dom_classes[0].removeprefix("rt-key-")


class Driver:
    """Give a second driver the first one's `stored` to open another tab."""

    def __init__(
        self, route="", stored=None, *, houses=None, club=None, own_lessons=None, seed=0, now=1e9
    ):
        self.stored = dict(stored or {})
        self.set_aside, self.download = {}, None
        self.now = now  # the clock stands still unless a test moves it
        self.visit = Visit(
            club or Club(houses=houses or {}), own_lessons, rng=Random(seed), clock=lambda: self.now
        )
        self.drafts, self.typing = "", {}
        self._open(route)

    @classmethod
    def of(cls, widget, stored=None):
        """For one of `tutor.ui`'s widgets."""
        page = cls.__new__(cls)
        page.stored, page.set_aside, page.download = dict(stored or {}), {}, None
        page.drafts, page.typing, page.now = "", {}, 0
        page.app, page.visit = widget._app, widget._visit
        page.send("hello", route=None, stored=dict(page.stored), set_aside=[])
        return page

    def _open(self, route):
        self.app = App(self.visit)
        tab = {"drafts": self.drafts, "typing": self.typing}
        self.send("hello", route=route, stored=dict(self.stored), set_aside=[], **tab)

    def reload(self):
        old = self.visit
        self.visit = Visit(old.club, old.own_lessons, rng=old.rng, clock=old.clock)
        self._open(old.route)

    def hear_from(self, other):
        """Another tab has saved."""
        self.stored |= other.stored
        self.send("hello", route=None, stored=dict(self.stored), set_aside=[])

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
        tappable = (c for c in self.controls if isinstance(c, ipywidgets.Button | Tap))
        return [button for button in tappable if not button.disabled]

    @property
    def controls(self):
        found = []
        for widget in self.widgets:
            if not isinstance(widget, ipywidgets.HTML):
                found.append(widget)
            elif 'data-tap="' in widget.value:
                found += taps_in(key_of(widget), widget.value)
        return found

    def control(self, label):
        found = [c for c in self.controls if label in getattr(c, "description", "")]
        assert found, f"no {label!r} among {[button.description for button in self.buttons]}"
        return min(found, key=lambda widget: len(widget.description))

    def tap(self, button):
        button = self.control(button) if isinstance(button, str) else button
        assert not button.disabled
        if isinstance(button, Tap):
            self.send("tap", key=button.key, name=button.name)
        else:
            button.click()
            self._obey()

    def touch(self, place):
        """Tap a place of the table, such as "fans-0"."""
        assert f'<g data-tap="{place}"' in self.text, f"{place} answers no tap"
        self.send("tap", key="table", name=place)

    def enter(self, label, text):
        self.send("submit", key=key_of(self.control(label)), value=text)

    def slide(self, value):
        self.send("submit", key="slider", value=str(value))

    def upload(self, content, name="file"):
        content = content.encode() if isinstance(content, str) else content
        self.send("import", name=name, content=b64encode(content).decode())

    def choose(self, label, value):
        control = self.control(label)
        control.value = value
        if isinstance(control, ipywidgets.Dropdown):
            self._obey()
        else:
            self.typing.setdefault(self.frame["form"], {})[key_of(control)] = value

    def go(self, route):
        self.send("go", route=route)

    def tick(self):
        self.now += self.frame["tick"] or 0
        self.send("tick", turn=self.frame["turn"])

    def send(self, kind, **message):
        self.app.hear({"type": kind, **message})
        self._obey()

    def _obey(self):
        # Button.click() swallows exceptions, so a failing callback is caught by its message.
        assert "rt-failure" not in self.text
        self.set_aside |= self.frame.get("set_aside", {})
        for name, seen in self.frame.get("replaces", {}).items():
            unchanged = self.frame["store"][name] == (self.stored.get(name) or "")
            assert unchanged or seen == checksum(self.stored.get(name) or ""), "a blind save"
        self.stored |= {name: text or None for name, text in self.frame.get("store", {}).items()}
        self.download = self.frame.get("download", self.download)
        self.drafts, self.typing = self.frame.get("drafts", self.drafts), {}
