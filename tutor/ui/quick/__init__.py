"""Quick rulings, with no game logged: `#/quick/NAME`."""

from collections.abc import Callable, Sequence

from tutor.ui.quick.countdown import CountdownScreen
from tutor.ui.quick.declared import DeclaredScreen
from tutor.ui.quick.discussion import DiscussionScreen
from tutor.ui.quick.setup import SetupScreen
from tutor.ui.quick.unfollow import UnfollowScreen
from tutor.ui.screen import Screen, Visit

_SCREENS: dict[str, Callable[[Visit], Screen]] = {
    "discussion": DiscussionScreen,
    "unfollow": UnfollowScreen,
    "declared": DeclaredScreen,
    "countdown": CountdownScreen,
    "setup": SetupScreen,
}


def quick_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    screen = _SCREENS.get("/".join(route))
    return screen(visit) if screen else None
