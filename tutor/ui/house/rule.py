"""Writing an own rule: the gallery, and then the sentence with what it would do."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from tutor.analysis.slips import Slip, slips_in
from tutor.analysis.trial import trial
from tutor.draw.render import render
from tutor.engine.own.rule import OwnRule
from tutor.engine.own.wording import read_back
from tutor.engine.words import typed_name
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.files.own_rules import gallery_of
from tutor.session.house import drafting
from tutor.session.house.choices import gallery_entries, with_rules
from tutor.ui.house.sentence import FROM_NOTHING, Sentence
from tutor.ui.house.slips import UNSEEN, WARNING, any_unseen, slips_shown
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import GameScreen, Page, Visit

_HEADINGS = {
    "forbid": "Limits",
    "waive": "Exceptions",
    "set": "Numbers",
    "after": "Effects",
    "call": "Buttons",
}


class OwnRuleScreen(GameScreen):
    """`rules` has several when they come from one entry of the gallery. One of them is `opened`."""

    drafted = {"rules": list[OwnRule], "opened": int, "typed": str}

    def __init__(
        self,
        visit: Visit,
        game: str,
        edited: OwnRule | None = None,
        written: WrittenRuling | None = None,
    ) -> None:
        super().__init__(visit, game)
        self.rules, self.opened = [edited] if edited else [], 0
        self.edited, self.written = edited, written
        self.only = ""  # the kind of rule that the gallery shows
        self.slips: list[Slip] = []  # as last shown
        self.typed = written.text if written else ""
        if edited and edited.text != self._usual_words(edited):
            self.typed = edited.text

    def draw(self, kit: Kit) -> Page:
        title = "Change a rule" if self.edited else "Add a rule"
        back = f"house/{self.game}"
        if not self.rules:
            return Page.titled(kit, title, back, list(self._gallery(kit)), scene="gallery")
        language, change = self.ruleset.language, partial(self._change, kit)
        sentence = Sentence(kit, language, self.rules[self.opened], change)
        try:
            house, rules = self._with_them("")
        except InputError as error:
            found, usual, reading = None, "", error.cause
        else:
            rule = rules[self.opened]
            found, usual, reading = trial(house, rule), rules[0].text, read_back(language, rule)
        self.slips = self._slips()
        warning = (found.warning if found else "") or (WARNING if self.slips else "")
        these = f"these {len(self.rules)} rules" if self.rules[1:] else "this rule"
        save = [
            kit.html("caution", render("ui/house/caution.html", warning=warning, error=self.error)),
            kit.button("save", f"Save {these}", self._save, "rt-primary"),
        ]
        label, type_ = "In your own words (optional)", partial(setattr, self, "typed")
        close = kit.wiping(partial(self._start, []), "Closed.")
        again = kit.button("again", "Start from another rule", close, "rt-quiet")
        body = [
            self._together(kit) if self.rules[1:] else None,
            kit.html("reading", render("ui/house/reading.html", whole=found, reading=reading)),
            kit.box("sentence", sentence.draw(), "rt-card rt-writing"),
            slips_shown(kit, language, self.slips) if self.slips else None,
            kit.html("tried", render("ui/house/tried.html", trial=found)),
            None
            if self.opened
            else kit.text("words", label, self.typed, type_, placeholder=usual, lines=2),
            None if self.edited else again,
            kit.box("onward", save, "rt-onward rt-stack"),
        ]
        said, self.error = self.error or f"{reading} {warning}", ""
        return Page.titled(kit, title, back, body, announce=said)

    def _change(self, kit: Kit, rule: OwnRule) -> None:
        self.rules[self.opened] = rule
        if self.edited and self.typed == self.edited.text:
            self.typed, kit.wiped = "", "Its old wording may no longer be true, and was removed."

    def _start(self, rules: list[OwnRule]) -> None:
        self.rules, self.opened = [drafting.unnamed(rule) for rule in rules], 0

    def _together(self, kit: Kit) -> Widget:
        texts = [drafting.still_needed(rule) or self._usual_words(rule) for rule in self.rules]
        taps = {str(n): partial(setattr, self, "opened", n) for n in range(len(texts))}
        text = render("ui/house/together.html", texts=texts, opened=self.opened)
        return kit.html("together", text, taps=taps)

    def _gallery(self, kit: Kit) -> Iterator[Widget]:
        language = self.ruleset.language
        kinds = drafting.kinds_in(language)
        options = [("All", ""), *((_HEADINGS[kind], kind) for kind in kinds)]
        yield kit.chips("kinds", "Show", options, [self.only], partial(setattr, self, "only"))
        starts: list[list[OwnRule]] = []
        sections: dict[str, dict[int, list[str]]] = {}
        for kind in (kind for kind in kinds if self.only in ("", kind)):
            entries = [rules for rules in gallery_entries(self.ruleset) if rules[0].kind == kind]
            entries.append([replace(drafting.blank(language, kind), text=FROM_NOTHING[kind])])
            numbered = enumerate(entries, len(starts))
            sections[_HEADINGS[kind]] = {n: [rule.text for rule in rules] for n, rules in numbered}
            starts += entries
        taps = {str(n): partial(self._start, rules) for n, rules in enumerate(starts)}
        text = render("ui/house/gallery.html", sections=sections, written=self.written)
        yield kit.html("gallery", text, taps=taps)

    def _usual_words(self, rule: OwnRule) -> str:
        """Returns the gallery's wording if the rule is one of its own, or else a reading of it."""
        bare = replace(rule, id="", text="")
        same = (one for one in gallery_of(self.ruleset) if replace(one, id="", text="") == bare)
        return next((one.text for one in same), read_back(self.ruleset.language, rule))

    def _with_them(self, text: str) -> tuple[HouseRules, list[OwnRule]]:
        """Returns the house rules as they would be saved, and these rules as they stand in them."""
        if needed := next(filter(None, map(drafting.still_needed, self.rules)), ""):
            raise InputError(needed)
        first, *rest = (replace(rule, text=self._usual_words(rule)) for rule in self.rules)
        first = replace(first, id=self.edited.id if self.edited else "", text=text or first.text)
        house = with_rules(self.house, [first, *rest], self.written.id if self.written else None)
        edited = [rule for rule in house.rules if rule.id == first.id]
        return house, edited or list(house.rules[-len(self.rules) :])

    def _slips(self) -> list[Slip]:
        with suppress(InputError):
            house, rules = self._with_them(typed_name(self.typed))
            return slips_in(house, self.visit.all_packs(self.game), only=rules)
        return []

    def _save(self) -> None:
        if any_unseen(self._slips(), self.slips):
            self.error = UNSEEN
            return
        with self.reporting():
            house, _ = self._with_them(typed_name(self.typed))
            self.visit.adopt(house, "Rules saved." if self.rules[1:] else "Rule saved.")
            self.entered = True
