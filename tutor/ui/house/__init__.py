"""House rules: `#/house/GAME` edits them. Under it are `rule`, `rule/ID`, `ruling/ID` (to make a
rule of one), `sheet`, `share` and `shared/CODE`."""

from collections.abc import Sequence

from tutor.spec import installed
from tutor.ui.house.editor import EditorScreen
from tutor.ui.house.rule import OwnRuleScreen
from tutor.ui.house.share import SharedScreen, ShareScreen, SheetScreen
from tutor.ui.screen import Screen, Visit


def house_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    game, *rest = route or [""]
    if game not in installed():
        return None
    visit.game, house = game, visit.house(game)
    match rest:
        case []:
            return EditorScreen(visit, game)
        case ["rule"]:
            return OwnRuleScreen(visit, game)
        case ["rule", name] if rules := [one for one in house.rules if one.id == name]:
            return OwnRuleScreen(visit, game, edited=rules[0])
        case ["ruling", name] if rulings := [one for one in house.rulings if one.id == name]:
            return OwnRuleScreen(visit, game, written=rulings[0])
        case ["rule" | "ruling", _]:  # Back, after it was saved or removed
            return EditorScreen(visit, game)
        case ["sheet"]:
            return SheetScreen(visit, game)
        case ["share"]:
            return ShareScreen(visit, game)
        case ["shared", code]:
            return SharedScreen(visit, game, code)
    return None
