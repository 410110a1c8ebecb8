"""What an author probably did not mean, for the page on which a rule or a card is written."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tutor.analysis.slips import Slip
from tutor.draw.render import render
from tutor.engine.own.language import Language
from tutor.engine.own.phrases import Phrases
from tutor.engine.own.rule import OwnRule
from tutor.files.errors import InputError
from tutor.files.shapes import Names
from tutor.files.terms import Grammar
from tutor.ui.kit import Kit, Widget

WARNING = "This may not do what you meant."
UNSEEN = f"{WARNING} Read why, and then change it or save it again."
_CONTROLS = {"each": "for each player", "who": "who", "or": "or when"}


def any_unseen(slips: Sequence[Slip], shown: Sequence[Slip]) -> bool:
    """Typing causes no redraw, so a mistyped name is first seen on saving."""
    return not {slip.sentence for slip in slips} <= {slip.sentence for slip in shown}


def slips_shown(kit: Kit, language: Language, slips: Sequence[Slip]) -> Widget:
    found = [
        (slip.advice.worded(partial(_in_the_pages_words, language, slip.rule)), slip)
        for slip in slips
    ]
    return kit.html("slips", render("ui/house/slips.html", slips=found, warning=WARNING))


def _in_the_pages_words(language: Language, rule: OwnRule, code: str) -> str:
    labels = {name: fact.words for name, fact in language.facts.items()}
    labels |= {do: kind.label for do, kind in language.effects.items()} | _CONTROLS
    if code in labels:
        return f"“{labels[code]}”"
    with suppress(InputError):
        condition = Grammar(language, Names(), None).read("when", code, "truth")
        return f"“{Phrases(language, rule).term(condition)}”"
    return f"“{code}”"
