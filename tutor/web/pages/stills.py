"""The first screen and each lesson's first step as plain HTML, drawn by the screens themselves."""

from pathlib import Path

import ipywidgets
from markupsafe import Markup

from tutor.files.club import Club
from tutor.learn.catalogue import course
from tutor.spec import installed
from tutor.ui.app import App
from tutor.ui.kit import Widget
from tutor.ui.screen import Visit

# The style sheet is in the page once. The graph is long, and is out of a phone's view.
_LEFT_EMPTY = {"rt-key-style", "rt-key-graph"}


def stills(club: Club, lessons: Path | None) -> dict[str, Markup]:
    """By route, as a visitor with nothing saved sees them."""
    app, found = App(Visit(club, lessons)), {}
    routes = (f"learn/{game}/{listing.slug}" for game in installed() for listing in course(game))
    for route in ("", *routes):
        app.visit.route = route
        app.redraw()
        found[route] = _html(app.widget)
    app.close()
    app.widget.close()
    return found


def _html(widget: Widget) -> Markup:
    """With the classes that ipywidgets will give it."""
    classes = " ".join(("jupyter-widgets", *widget._dom_classes))
    if isinstance(widget, ipywidgets.Button):
        button = Markup('<button class="jupyter-button {}"{}>{}</button>')
        return button.format(classes, " disabled" * widget.disabled, widget.description)
    if isinstance(widget, ipywidgets.HTML):
        value = Markup(widget.value if _LEFT_EMPTY.isdisjoint(widget._dom_classes) else "")
        html = Markup('<div class="widget-html {}"><div class="widget-html-content">{}</div></div>')
        return html.format(classes, value)
    if isinstance(widget, ipywidgets.Box):
        inner = Markup().join(map(_html, widget.children))
        return Markup('<div class="widget-box {}">{}</div>').format(classes, inner)
    return Markup()
