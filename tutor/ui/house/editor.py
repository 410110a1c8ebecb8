"""The house-rules editor. Each change holds at once, everywhere, and can be undone."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from tutor.analysis.slips import give_notice, slips_in
from tutor.draw.render import render
from tutor.engine.rulebook import Preset
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules, WrittenRuling, house_rules_in, write_house_rules
from tutor.files.write import to_yaml
from tutor.session.house.choices import checked, with_option, with_ruling, without
from tutor.ui.editor import Editor
from tutor.ui.house.options import option_card
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.screen import Page, Visit


class EditorScreen(Editor[HouseRules | None]):
    drafted = {"typed": dict[str, str], "amends": str, "edited": str | None, "everything": bool}

    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit, game)
        self.book = self.ruleset.rulebook
        self.typed: dict[str, str] = {}
        self.amends = ""
        self.edited: str | None = None  # the id of the written ruling that is in the form
        self.everything = not any(option.common for option in self.book.options.values())
        if visit.adopted:
            (old, self.news), visit.adopted = visit.adopted, None
            self.earlier.append(old)

    @property
    def editing(self) -> str | None:
        """The id of the ruling in the form, unless that has been removed since."""
        return next((one.id for one in self.house.rulings if one.id == self.edited), None)

    def draw(self, kit: Kit) -> Page:
        house, presets = self.house, self.book.presets
        title = f"House rules for {self.ruleset.title}"
        changed = house.changed()
        in_force = [p for p in presets if replace(house, options=p.options).changed() == changed]
        choices = [(preset.title, preset) for preset in presets]
        # Nothing that is in force is out of sight.
        shown = [
            option
            for option in sorted(self.book.options.values(), key=lambda option: not option.common)
            if self.everything or option.common or option.id in house.options
        ]
        more = partial(setattr, self, "everything", True)
        hidden = len(self.book.options) - len(shown)
        body = [
            self._own_rules(kit),
            kit.chips("presets", "Options to start from", choices, in_force, self._preset),
            *(option_card(kit, house, option, self._choose, self.typed) for option in shown),
            kit.button("more", f"Show {hidden} more choices", more) if hidden else None,
            *self._written(kit),
            *self._files(kit),
        ]
        return self.page(kit, title, "table", body)

    def receive(self, name: str, content: bytes) -> None:
        with self._changing():
            offered = house_rules_in(name, content, self.game)
            give_notice(name, slips_in(offered, self.visit.all_packs(self.game), offered.rules))
            if self.house.size:
                mine, theirs = (counted(one.size, "house rule") for one in (self.house, offered))
                question = f"Replace the {mine} that you have now with the {theirs} in “{name}”?"
                self.visit.confirm(question, "Replace", partial(self._import, offered))
            else:
                self._import(offered)

    def _import(self, house: HouseRules) -> None:
        self.keep(house, "Imported.")
        self.typed, self.edited = {"ruling": self.typed.get("ruling", "")}, None

    def _own_rules(self, kit: Kit) -> Widget:
        taps: dict[str, Action] = {}
        for rule in self.house.rules:
            page = f"house/{self.game}/rule/{quote(rule.id, safe='')}"
            taps[f"edit-{rule.id}"] = partial(self._go, page)
            taps[f"remove-{rule.id}"] = partial(self._remove, rule.id, "Rule removed.")
        return kit.html("rules", render("ui/house/rules.html", house=self.house), taps=taps)

    def _written(self, kit: Kit) -> Iterator[Widget]:
        rulings = self.house.rulings
        taps: dict[str, Action] = {}
        for ruling in rulings:
            edit: Action = partial(self._edit, ruling)
            if self.typed.get("ruling"):
                edit = kit.wiping(edit, "The ruling that you were typing is closed.")
            taps[f"edit-{ruling.id}"] = edit
            taps[f"remove-{ruling.id}"] = partial(self._remove, ruling.id, "Ruling removed.")
        text = render(
            "ui/house/rulings.html", rulings=rulings, rules=self.book.rules, game=self.game
        )
        yield kit.html("rulings", text, taps=taps)
        rules = [("No rule: it is new", ""), *((r.title, r.id) for r in self.book.rules.values())]
        label = "Add this ruling" if self.editing is None else "Save this ruling"
        form = [
            kit.text("ruling", "In your own words", *self._field("ruling", ""), lines=3),
            kit.select("amends", "It amends", rules, self.amends, partial(setattr, self, "amends")),
            kit.button("add", label, self._write),
        ]
        style = "rt-card" if self.editing is None else "rt-card rt-reveal"
        yield kit.box("new-ruling", form, style)

    def _files(self, kit: Kit) -> Iterator[Widget]:
        name = self._field("name", self.house.name)
        field = kit.text("name", "A name for these rules", *name, submit=self._name)
        yield kit.box("naming", [field, kit.button("rename", "Save", self._name)], "rt-ask")
        buttons = [
            kit.button("export", "Export", self._export),
            kit.button("import", "Import", lambda: None, "rt-import"),
            kit.button("sheet", "Printable sheet", partial(self._go, f"house/{self.game}/sheet")),
        ]
        yield kit.box("files", buttons, "rt-row")
        what_if = partial(self._go, f"explore/{self.game}/what-if")
        yield kit.button("what-if", "What do these rules change?", what_if)
        if self.game in self.visit.own_houses.keys() & self.visit.club.houses:
            restore = partial(self.keep, None, "This site's house rules hold again.")
            yield kit.button("served", "Go back to this site's house rules", restore, "rt-quiet")

    def _field(self, key: str, otherwise: str) -> tuple[str, Callable[[str], None]]:
        return self.typed.get(key, otherwise), partial(self.typed.__setitem__, key)

    def _changing(self) -> AbstractContextManager[None]:
        return self.reporting("Nothing has changed:", located=True)

    def swap(self, new: HouseRules | None) -> HouseRules | None:
        old = self.visit.own_houses.pop(self.game, None)
        if new is not None:
            self.visit.own_houses[self.game] = new
        return old

    def _preset(self, preset: Preset) -> None:
        house = replace(self.house, options=dict(preset.options), file=None)
        self.keep(house, " ".join([f"{preset.title}.", *house.sentences().values()]))

    def _choose(self, option: str, value: object) -> None:
        with self._changing():
            self.keep(with_option(self.house, option, value), "")
            self.typed.pop(option, None)
            self.news = self.house.sentences().get(option, "Saved, with no change from the usual.")

    def _name(self) -> None:
        name = self.typed.get("name", self.house.name)
        with self._changing():
            if name != self.house.name:
                self.keep(checked(self.house, name=name), "Saved.")
            self.typed.pop("name", None)

    def _write(self) -> None:
        text = self.typed.get("ruling", "").strip()
        if not text:
            self.error = "Write the ruling first."
            return
        with self._changing():
            house = with_ruling(self.house, text, self.amends or None, self.editing)
            self.keep(house, "Ruling saved.")
            self.typed["ruling"], self.amends, self.edited = "", "", None

    def _edit(self, ruling: WrittenRuling) -> None:
        self.typed["ruling"], self.amends, self.edited = ruling.text, ruling.amends or "", ruling.id

    def _remove(self, removed: str, news: str) -> None:
        house = without(self.house, removed)
        others = self.house.size - house.size - 1
        self.keep(
            house, f"Removed, with {counted(others, 'rule')} that went with it." if others else news
        )

    def _export(self) -> None:
        self._name()
        text = to_yaml(write_house_rules(self.house))
        self.visit.download = f"{self.game}-house-rules.yaml", text

    def _go(self, route: str) -> None:
        self._name()
        self.visit.route = route
