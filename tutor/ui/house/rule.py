"""Writing one own rule: the gallery, and then the sentence with what it would do."""

from functools import partial

from msgspec.structs import replace

from tutor.analysis.trial import trial
from tutor.draw.render import render
from tutor.engine.own.rule import OwnRule
from tutor.engine.own.wording import read_back
from tutor.engine.words import typed_name
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.files.own_rules import gallery_of
from tutor.session.house import drafting
from tutor.session.house.choices import with_rule
from tutor.ui.house.sentence import Sentence
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import GameScreen, Page, Visit

_FROM_NOTHING = {
    "forbid": "Nobody may…",
    "waive": "A player may, despite the book…",
    "after": "After something happens…",
    "call": "A button, for what only people can see…",
}


class OwnRuleScreen(GameScreen):
    drafted = {"rule": OwnRule | None, "typed": str}

    def __init__(
        self,
        visit: Visit,
        game: str,
        edited: OwnRule | None = None,
        written: WrittenRuling | None = None,
    ) -> None:
        super().__init__(visit, game)
        self.rule, self.edited, self.written = edited, edited, written
        self.typed = written.text if written else ""
        if edited and edited.text != self._usual_words(edited):
            self.typed = edited.text

    def draw(self, kit: Kit) -> Page:
        title = "Change a rule" if self.edited else "Add a rule"
        back = f"house/{self.game}"
        if self.rule is None:
            return Page.titled(kit, title, back, [self._gallery(kit)], scene="gallery")
        language, change = self.ruleset.language, partial(self._change, kit)
        sentence = Sentence(kit, language, self.rule, change)
        try:
            house, rule = self._with_it("")
        except InputError as error:
            found, usual, reading = None, "", error.cause
        else:
            found, usual, reading = trial(house, rule), rule.text, read_back(language, rule)
        warning = render("ui/house/caution.html", trial=found, error=self.error)
        save = [
            kit.html("caution", warning),
            kit.button("save", "Save this rule", self._save, "rt-primary"),
        ]
        label, type_ = "In your own words (optional)", partial(setattr, self, "typed")
        close = kit.wiping(partial(setattr, self, "rule", None), "Closed.")
        again = kit.button("again", "Start from another rule", close, "rt-quiet")
        body = [
            kit.box("sentence", sentence.draw(), "rt-card rt-writing"),
            kit.html("tried", render("ui/house/tried.html", trial=found, reading=reading)),
            kit.text("words", label, self.typed, type_, placeholder=usual, lines=2),
            None if self.edited else again,
            kit.box("onward", save, "rt-onward rt-stack"),
        ]
        said, self.error = self.error or f"{reading} {found.warning if found else ''}", ""
        return Page.titled(kit, title, back, body, announce=said)

    def _change(self, kit: Kit, rule: OwnRule) -> None:
        self.rule = rule
        if self.edited and self.typed == self.edited.text:
            self.typed, kit.wiped = "", "Its old wording may no longer be true, and was removed."

    def _gallery(self, kit: Kit) -> Widget:
        language = self.ruleset.language
        common = {rule.text: drafting.unnamed(rule) for rule in gallery_of(self.ruleset)}
        kinds = drafting.kinds_in(language)
        blanks = {_FROM_NOTHING[kind]: drafting.blank(language, kind) for kind in kinds}
        rules = (common | blanks).values()
        taps = {str(n): partial(setattr, self, "rule", rule) for n, rule in enumerate(rules)}
        text = render("ui/house/gallery.html", common=common, blanks=blanks, written=self.written)
        return kit.html("gallery", text, taps=taps)

    def _usual_words(self, rule: OwnRule) -> str:
        """Returns the gallery's wording if the rule is one of its own, or else a reading of it."""
        bare = replace(rule, id="", text="")
        same = (one for one in gallery_of(self.ruleset) if replace(one, id="", text="") == bare)
        return next((one.text for one in same), read_back(self.ruleset.language, rule))

    def _with_it(self, text: str) -> tuple[HouseRules, OwnRule]:
        assert self.rule
        if needed := drafting.still_needed(self.rule):
            raise InputError(needed)
        name = self.edited.id if self.edited else ""
        rule = replace(self.rule, id=name, text=text or self._usual_words(self.rule))
        instead_of = self.written.id if self.written else None
        house = with_rule(self.house, rule, instead_of)
        return house, next((one for one in house.rules if one.id == name), house.rules[-1])

    def _save(self) -> None:
        with self.reporting():
            house, _ = self._with_it(typed_name(self.typed))
            self.visit.adopt(house, "Rule saved.")
            self.entered = True
