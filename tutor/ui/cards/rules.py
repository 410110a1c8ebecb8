"""What a card does, in the same sentences as a house rule."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tutor.draw.render import render
from tutor.engine.own.rule import MOST_RULES, OwnRule, RuleKind
from tutor.engine.ruleset import Ruleset
from tutor.files.errors import InputError
from tutor.files.own_rules import A_CARD, CARD_ACTION, card_shapes
from tutor.files.shapes import Names
from tutor.session.house import drafting
from tutor.ui.house.sentence import FROM_NOTHING, Sentence
from tutor.ui.kit import Kit, Widget


class CardRulesDraft(Struct):
    action: OwnRule = CARD_ACTION  # its `effects` and `only_when`
    in_play: list[OwnRule] = []
    does_nothing: bool = False  # a file has said so. Otherwise, no effect means "not entered"

    @classmethod
    def of(cls, card: Any) -> "CardRulesDraft":
        action = replace(CARD_ACTION, when=card.only_when, effects=card.effects or ())
        return cls(action, list(card.while_in_play), does_nothing=card.effects == ())

    def written(self, ruleset: Ruleset) -> dict[str, Any]:
        """Returns those of the card's keys that it has, as a file would state them."""
        if needed := next(
            filter(None, map(drafting.still_needed, [self.action, *self.in_play])), ""
        ):
            raise InputError(needed)
        values = {
            "effects": self.action.effects or (() if self.does_nothing else None),
            "only_when": self.action.when or None,
            "while_in_play": self.in_play or None,
        }
        shapes = card_shapes(ruleset)
        return {k: shapes[k].write(v, Names()) for k, v in values.items() if v is not None}

    def draw(self, kit: Kit, ruleset: Ruleset, *, stays_in_play: bool) -> Iterator[Widget]:
        language = ruleset.language
        action = Sentence(kit, language, self.action, partial(setattr, self, "action"), "action")
        heading = action.words("When it is activated" if stays_in_play else "When it is played")
        yield kit.box("action", [heading, *action.draw()], "rt-writing rt-does")
        for at, rule in enumerate(self.in_play):
            change, key = partial(self._change, kit, at), f"in-play-{at}"
            sentence = Sentence(kit, language, rule, change, key)
            taps = {"remove": kit.wiping(partial(self.in_play.pop, at))}
            remove = kit.html(f"{key}-x", render("ui/house/remove.html", what="rule"), taps=taps)
            heading = sentence.line([sentence.words("While it is in play"), remove], "")
            yield kit.box(key, [heading, *sentence.draw()], "rt-writing rt-does")
        if stays_in_play and len(self.in_play) < MOST_RULES:
            kinds = [(FROM_NOTHING[kind], kind) for kind in drafting.kinds_in(language, A_CARD)]
            options, add = [("Add a rule…", ""), *kinds], partial(self._add, ruleset)
            yield kit.select("in-play", "While it is in play", options, "", add)

    def _add(self, ruleset: Ruleset, kind: RuleKind) -> None:
        self.in_play.append(drafting.blank(ruleset.language, kind, A_CARD))

    def _change(self, kit: Kit, at: int, rule: OwnRule) -> None:
        if self.in_play[at].text:
            kit.wiped = "This rule's old wording may no longer be true, and was removed."
        self.in_play[at] = replace(rule, text="")
