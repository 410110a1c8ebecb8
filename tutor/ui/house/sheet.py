"""The house rules on one sheet, for the box."""

from dataclasses import replace

from tutor.draw.render import render
from tutor.engine.own.rule import OwnRule
from tutor.files.house_rules import WrittenRuling
from tutor.spec import rules_of
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen, Visit

_FILLS_A_PAGE = 1800  # characters, at the usual size


class SheetScreen(Screen):
    def __init__(self, visit: Visit, game: str) -> None:
        self.visit, self.game = visit, game

    def draw(self, kit: Kit) -> Page:
        house, ruleset = self.visit.house(self.game), rules_of(self.game)
        changed, book = replace(house, rules=()).sentences(), ruleset.rulebook
        ours = {ruling.option: ruling for ruling in book.rulings.values() if ruling.option}
        kept = [key for key in ours if key not in changed and house.options.get(key) is not None]
        own: list[OwnRule | WrittenRuling] = [*house.rules, *house.rulings]
        length = sum(len(ruling.text) + 40 for ruling in own) + 170 * len(house.options)
        text = render(
            "ui/house/sheet.html",
            house=house,
            game=ruleset,
            changed=changed,
            ours=ours,
            kept=kept,
            dense=length > _FILLS_A_PAGE,
        )
        return Page(house.name or "House rules", [kit.html("text", text)], tabs=False)
