"""The tutor's widgets, for JupyterLab and Voila alike."""

from tutor.ui.lesson_widget import lesson, lessons
from tutor.ui.site_widget import site
from tutor.ui.widgets import (
    ask,
    graph,
    house_rules,
    outcomes,
    practice,
    puzzles,
    ready,
    referee,
    review,
    table,
)

__all__ = [
    "ask",
    "graph",
    "house_rules",
    "lesson",
    "lessons",
    "outcomes",
    "practice",
    "puzzles",
    "ready",
    "referee",
    "review",
    "site",
    "table",
]
