"""The layouts that screens share."""

from collections.abc import Callable, Sequence

from tutor.draw.render import render
from tutor.spec import installed, rules_of
from tutor.ui.kit import Kit, Widget


def heading(
    kit: Kit,
    title: str,
    subtitle: str,
    back: str,
    progress: tuple[int, int] | None = None,
) -> Widget:
    text = render(
        "ui/heading.html",
        title=title,
        subtitle=subtitle,
        back=back,
        progress=progress,
    )
    return kit.html("heading", text, "rt-heading")


def game_chips(
    kit: Kit, chosen: str, pick: Callable[[str], object], among: Sequence[str] = ()
) -> Widget:
    games = [(rules_of(game).title, game) for game in among or installed()]
    return kit.chips("game", "Game", games, [chosen], pick)


def titled(kit: Kit, title: str, back: str, body: Sequence[Widget | None]) -> Widget:
    """One narrow column under a title, with a way back."""
    head = kit.html("title", render("ui/title.html", title=title, back=back))
    return kit.box("narrow", [head, *body], "rt-narrow")


def stage(
    kit: Kit,
    head: Widget,
    table: Widget | None,
    talk: Sequence[Widget | None],
    graph: str = "",
    *,
    pinned: bool = False,
) -> Widget:
    """A heading, the table, and the talk beside it. On a phone, a `pinned` table stays in view."""
    parts = [
        head,
        table,
        kit.box("talk", talk, "rt-talk"),
        kit.html("graph", render("ui/graph.html", svg=graph), "rt-graph-area") if graph else None,
    ]
    return kit.box(
        "stage", parts, "rt-stage" + " rt-with-graph" * bool(graph) + " rt-pinned" * pinned
    )
