"""The house-rules editor."""

from collections.abc import Sequence

from tutor.ui.course_screens import MessageScreen
from tutor.ui.screen import Screen, Visit


def house_screen(visit: Visit, route: Sequence[str]) -> Screen:
    return MessageScreen("Nothing here", "That link does not lead to a page.")
