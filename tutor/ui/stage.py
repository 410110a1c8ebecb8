"""The layout that lessons and puzzles share: a heading, the table, and the talk beside it."""

from collections.abc import Sequence

from tutor.draw.render import render
from tutor.ui.kit import Kit, Widget


def heading(
    kit: Kit,
    title: str,
    subtitle: str,
    back: str,
    progress: tuple[int, int] | None = None,
    differences: str = "",
) -> Widget:
    text = render(
        "heading.html",
        title=title,
        subtitle=subtitle,
        back=back,
        progress=progress,
        differences=differences,
    )
    return kit.html("heading", text, "rt-heading")


def stage(
    kit: Kit, head: Widget, table: str, talk: Sequence[Widget | None], graph: str = ""
) -> Widget:
    parts = [
        head,
        kit.html("table", table, "rt-table-area"),
        kit.box("talk", talk, "rt-talk"),
        kit.html("graph", render("graph.html", svg=graph), "rt-graph-area") if graph else None,
    ]
    return kit.box("stage", parts, "rt-stage rt-with-graph" if graph else "rt-stage")
