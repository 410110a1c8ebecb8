"""The first screen and each lesson's first step as plain HTML, drawn by the screens themselves."""

from pathlib import Path

from markupsafe import Markup

from tutor.files.club import Club
from tutor.learn.catalogue import course
from tutor.spec import installed
from tutor.ui.app import top_of
from tutor.ui.plain_kit import Element, PlainKit
from tutor.ui.routes import screen_at
from tutor.ui.screen import Visit
from tutor.ui.storage import Storage


def stills(club: Club, lessons: Path | None) -> dict[str, Markup]:
    """By route, as a visitor with nothing saved sees them."""
    routes = (f"learn/{game}/{listing.slug}" for game in installed() for listing in course(game))
    return {route: _still(Visit(club, lessons, route=route)) for route in ("", *routes)}


def _still(visit: Visit) -> Markup:
    kit = PlainKit(lambda action: None)
    page = kit.draw(lambda kit: screen_at(visit, Storage(visit)).draw(kit))
    top = kit.html("top", top_of(visit, page), "rt-top")
    app: Element = kit.box("app", [top, kit.box("page", page.body, "rt-page")], "rt-app")
    for element in app.walk():
        if element.key == "graph":  # it is long, and out of a phone's view
            element.traits["value"] = ""
    return Markup(app.html())
