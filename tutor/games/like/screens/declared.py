"""Who declared first: list what was said, and see what happens in which order."""

from collections.abc import Iterator, Sequence
from functools import partial

from tutor.draw.render import render
from tutor.engine.words import capital
from tutor.ui.kit import Kit, Widget
from tutor.ui.quick.ruling import QuickScreen
from tutor.ui.screen import Page, Visit
from ..questions.declarations import (
    MOST,
    NOUNS,
    ONCE,
    ROLES,
    Declaration,
    Declared,
    Scramble,
    order,
)
from ..questions.positions import MAINS

_TIMING = [("One after another", False), ("All at once", True)]
_EFFECTS = [
    ("Something else", ""),
    ("Ends the Discussion", "end_discussion"),
    ("Takes all their Fans", "lose_fans"),
    ("Takes all their cards", "discard_cards"),
    ("Removes their Profile", "remove_profile"),
]


class DeclaredScreen(QuickScreen):
    game = "like"
    title = "Who declared first?"
    drafted = {"scramble": Scramble, "naming": bool, "told": dict[str, str]}

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.scramble = Scramble()

    def draw(self, kit: Kit) -> Page:
        scramble = self.scramble
        ask = partial(order, scramble, told=self.told)
        declared, result = scramble.declared, ask(self.house)
        used = [one.kind for one in declared if one.kind in ONCE]
        kinds = [(capital(noun), kind) for kind, noun in NOUNS.items() if kind not in used]
        label = "What was declared next?" if declared else "What was declared first?"
        timing = partial(setattr, scramble, "dead_heat")
        body = [
            *(self._declaration(kit, *numbered) for numbered in enumerate(declared)),
            kit.chips("add", label, kinds, (), self._add) if len(declared) < MOST else None,
        ]
        if declared[1:]:
            body += [
                kit.chips("timing", "They were said", _TIMING, [scramble.dead_heat], timing),
                self.ruling(kit, "ruling", result, ask, "like/order.html"),
            ]
        body.append(self.names(kit, ROLES, scramble.typed))
        return self.page(kit, body, result.summary)

    def _add(self, kind: Declared) -> None:
        declared = self.scramble.declared
        declared.append(Declaration(kind, by=len(declared) % len(MAINS)))

    def _declaration(self, kit: Kit, number: int, one: Declaration) -> Widget:
        key, name = f"said-{number}", f"{number + 1}. {capital(NOUNS[one.kind])}"
        remove = {"remove": kit.wiping(partial(self.scramble.declared.remove, one))}
        head = kit.html(key, render("like/stake.html", name=name, wall=""), taps=remove)
        fields = kit.box(f"{key}-fields", self._fields(kit, key, one), "rt-pairs")
        return kit.box(f"{key}-card", [head, fields], "rt-card rt-wall")

    def _fields(self, kit: Kit, key: str, one: Declaration) -> Iterator[Widget]:
        people = [(name, seat) for seat, name in enumerate(self.scramble.names)]
        mains = len(MAINS)
        fields: dict[str, tuple[str, Sequence[tuple[str, object]], bool]] = {
            "by": ("By", people if one.has_effect else people[:mains], True),
            "helper": ("With", people[mains:], one.kind == "ally"),
            "effect": ("What it does", _EFFECTS, one.has_effect),
            "target": ("To whom", people, one.is_aimed),
        }
        for fact, (label, options, asked) in fields.items():
            if asked:
                value, change = getattr(one, fact), partial(setattr, one, fact)
                yield kit.select(f"{key}-{fact}", label, options, value, change)
