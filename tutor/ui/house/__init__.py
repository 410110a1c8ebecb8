"""House rules: `#/house/GAME` edits them, and `#/house/GAME/sheet` prints them."""

from collections.abc import Sequence

from tutor.spec import installed
from tutor.ui.house.editor import EditorScreen
from tutor.ui.house.sheet import SheetScreen
from tutor.ui.screen import Screen, Visit


def house_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    match route:
        case [game] if game in installed():
            visit.game = game
            return EditorScreen(visit, game)
        case [game, "sheet"] if game in installed():
            return SheetScreen(visit, game)
    return None
