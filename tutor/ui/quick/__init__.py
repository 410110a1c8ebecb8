"""Quick rulings, with no game logged: `#/quick/NAME`."""

from collections.abc import Sequence

from tutor.spec import installed
from tutor.ui.game_screens import Listed, screens_of
from tutor.ui.quick.setup import SetupScreen
from tutor.ui.screen import Screen, Visit

_SETUP = Listed("Setting up", "For your number of players", lambda visit, _: SetupScreen(visit))


def quick_rulings() -> dict[str, Listed]:
    own = {name: one for game in installed() for name, one in screens_of(game).quick.items()}
    return own | {"setup": _SETUP}


def quick_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    listed = quick_rulings().get("/".join(route))
    return listed.open(visit, ()) if listed else None
