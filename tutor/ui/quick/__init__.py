"""Quick rulings, with no game logged."""

from collections.abc import Sequence

from tutor.ui.course_screens import MessageScreen
from tutor.ui.screen import Screen, Visit


def quick_screen(visit: Visit, route: Sequence[str]) -> Screen:
    return MessageScreen("Nothing here", "That link does not lead to a page.")
