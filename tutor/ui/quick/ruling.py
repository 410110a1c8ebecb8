"""What the quick rulings share: the result with its grounds and readings, and optional names."""

from collections.abc import Callable, Iterable, MutableMapping, Sequence
from functools import partial
from typing import Any, ClassVar

from tutor.draw.render import render
from tutor.files.house_rules import HouseRules
from tutor.situation.readings import forks, keep
from tutor.situation.ruling import QuickRuling
from tutor.ui.game_screens import Listed
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import GameScreen, Page, Visit


class QuickScreen(GameScreen):
    title: ClassVar[str]

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.naming = False
        self.clear()

    def clear(self) -> None:
        """Empties the form."""
        self.told: dict[str, str] = {}  # facts that only the table's rules have asked for

    @classmethod
    def listed(cls, about: str) -> Listed:
        return Listed(cls.title, about, lambda visit, _: cls(visit))

    def page(
        self, kit: Kit, body: Sequence[Widget | None], said: str, tick: float | None = None
    ) -> Page:
        return Page.titled(kit, self.title, "referee", body, announce=said, tick=tick, tabs=False)

    def ruling(
        self,
        kit: Kit,
        key: str,
        answer: QuickRuling,
        ask: Callable[[HouseRules], QuickRuling],
        template: str = "ui/quick/ruling.html",
        **values: Any,
    ) -> Widget:
        """`answer` is `ask(self.house)`. Another `template` extends this one."""
        found = forks(ask, self.house, answer)
        taps = {
            f"{reading.option}-{reading.value}": partial(self._keep, reading.option, reading.value)
            for fork in found
            for reading in fork.readings
        }
        text = render(template, answer=answer, forks=found, game=self.game, **values)
        fields = []
        for number, control in enumerate(answer.outcome.controls if answer.outcome else ()):
            tell = partial(self.told.__setitem__, control.fact)
            field = kit.select(
                f"{key}-fact-{number}", control.label, control.menu, control.value, tell
            )
            style = "" if control.value else "rt-needed"
            fields.append(kit.box(f"{key}-{number}-box", [field], style))
        facts = kit.box(f"{key}-facts", fields, "rt-facts") if fields else None
        head = kit.html(f"{key}-result", render("ui/quick/result.html", answer=answer), "rt-result")
        card = kit.html(key, text, taps=taps)
        return kit.box(f"{key}-box", [head, card, facts], "rt-in-column")

    def names(self, kit: Kit, roles: Iterable[str], typed: MutableMapping[str, str]) -> Widget:
        toggle = partial(setattr, self, "naming", not self.naming)
        label = "Use these names" if self.naming else "Type in names"
        fields = [
            kit.text(f"name-{n}", role, typed.get(role, ""), partial(typed.__setitem__, role))
            for n, role in enumerate(roles if self.naming else ())
        ]
        button = kit.button("name", label, toggle, "rt-quiet")
        return kit.box("naming", [kit.box("names", fields, "rt-pairs"), button], "rt-stack")

    def _keep(self, option: str, value: str | bool) -> None:
        self.visit.own_houses[self.game] = keep(self.house, option, value)
