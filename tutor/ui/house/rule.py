"""Writing one own rule: the gallery, and then the sentence with what it would do."""

from functools import partial

from msgspec.structs import replace

from tutor.analysis.trial import trial
from tutor.draw.render import render
from tutor.engine.graph import place_of
from tutor.engine.own.rule import OwnRule
from tutor.engine.own.wording import read_back
from tutor.engine.words import typed_name
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.files.own_rules import gallery_of
from tutor.play.position import Position
from tutor.referee import drafting
from tutor.referee.choices import with_rule
from tutor.spec import rules_of
from tutor.ui.house.sentence import Sentence
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.stage import titled

_FROM_NOTHING = {
    "forbid": "Nobody may…",
    "waive": "A player may, despite the book…",
    "after": "After something happens…",
    "call": "A button, for what only people can see…",
}


class RuleScreen(Screen):
    drafted = {"rule": OwnRule | None, "typed": str}

    def __init__(
        self,
        visit: Visit,
        game: str,
        edited: OwnRule | None = None,
        written: WrittenRuling | None = None,
    ) -> None:
        self.visit, self.ruleset, self.written, self.error = visit, rules_of(game), written, ""
        self.rule, self.edited = edited, edited
        own_words = edited and edited.text != self._usual_words(edited)
        self.typed = written.text if written else edited.text if edited and own_words else ""

    def draw(self, kit: Kit) -> Page:
        title = "Change a rule" if self.edited else "Add a rule"
        if self.rule is None:
            return Page(
                title, [titled(kit, title, self._back, [self._gallery(kit)])], scene="gallery"
            )
        change = partial(setattr, self, "rule")
        sentence = Sentence(kit, self.ruleset.language, partial(getattr, self, "rule"), change)
        reading, tried = self._tried(self.rule)
        body = [
            kit.box("sentence", sentence.draw(), "rt-card rt-writing"),
            kit.html("tried", tried),
            kit.text(
                "words",
                "In your own words (optional)",
                self.typed,
                partial(setattr, self, "typed"),
                placeholder=self._usual_words(self.rule),
                lines=2,
            ),
            None
            if self.edited
            else kit.button(
                "gallery",
                "Start from another rule",
                kit.wiping(partial(change, None), "Closed."),
                "rt-quiet",
            ),
            kit.box(
                "onward",
                [
                    kit.html("error", render("ui/error.html", error=self.error)),
                    kit.button("save", "Save this rule", self._save, "rt-primary"),
                ],
                "rt-onward",
            ),
        ]
        return Page(title, [titled(kit, title, self._back, body)], self.error or reading)

    @property
    def _back(self) -> str:
        return f"house/{self.ruleset.key}"

    def _gallery(self, kit: Kit) -> Widget:
        language = self.ruleset.language
        common = [(rule.text, _unnamed(rule)) for rule in gallery_of(self.ruleset)]
        blanks = [
            (_FROM_NOTHING[kind], drafting.blank(language, kind))
            for kind in drafting.kinds_in(language)
        ]
        taps = {
            str(n): partial(setattr, self, "rule", rule)
            for n, (_, rule) in enumerate(common + blanks)
        }
        text = render("ui/house/gallery.html", common=common, blanks=blanks, written=self.written)
        return kit.html("gallery", text, taps=taps)

    def _usual_words(self, rule: OwnRule) -> str:
        """The gallery's, for as long as the rule is the gallery's."""
        bare = replace(rule, id="", text="")
        same = (one for one in gallery_of(self.ruleset) if replace(one, id="", text="") == bare)
        return next((one.text for one in same), read_back(self.ruleset.language, rule))

    def _with_it(self, rule: OwnRule, text: str) -> HouseRules:
        if needed := drafting.still_needed(rule):
            raise InputError(needed)
        rule = replace(rule, id=self.edited.id if self.edited else "", text=text)
        return with_rule(
            self.visit.house(self.ruleset.key), rule, self.written.id if self.written else None
        )

    def _tried(self, rule: OwnRule) -> tuple[str, str]:
        """The rule read back, and that with its trial."""
        try:
            house = self._with_it(rule, self._usual_words(rule))
        except InputError as error:
            return error.cause, render("ui/house/tried.html", needed=error.cause)
        edited = (one for one in house.rules if self.edited and one.id == self.edited.id)
        rule = next(edited, house.rules[-1])
        found, reading = trial(house, rule), read_back(self.ruleset.language, rule)
        example, stuck, blamed = found.example, found.stuck, []
        others = [other for other in house.rules if other != rule]
        if stuck and stuck[0].own:
            blamed = list(dict.fromkeys(one for one, _ in stuck[0].own.ruled_out(stuck[1])))
        return reading, render(
            "ui/house/tried.html",
            needed="",
            reading=reading,
            trial=found,
            stuck=stuck and Position(*stuck),
            place=stuck and place_of(stuck[0].graph, self.ruleset.state(*stuck)),
            by_others=[] if rule in blamed else blamed,
            here=example and example.verdict(),
            without=example and example.verdict(example.setup.table.with_rules(others)),
        )

    def _save(self) -> None:
        assert self.rule
        try:
            house = self._with_it(self.rule, typed_name(self.typed) or self._usual_words(self.rule))
        except InputError as error:
            self.error = error.cause
        else:
            self.visit.adopt(house, "Rule saved.")
            self.entered = True


def _unnamed(rule: OwnRule) -> OwnRule:
    """A name in the gallery only stands for one that the table types."""
    effects = [
        replace(
            one,
            fields=tuple((k, drafting.A_NAME if t.kind == "name" else t) for k, t in one.fields),
        )
        for one in rule.effects
    ]
    return replace(rule, effects=tuple(effects))
