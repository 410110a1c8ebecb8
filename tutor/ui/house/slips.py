"""What an author probably did not mean, for the page on which a rule or a card is written."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tutor.analysis.slips import Slip
from tutor.draw.render import render
from tutor.engine.own.language import Language
from tutor.engine.own.phrases import Phrases
from tutor.files.errors import InputError
from tutor.files.shapes import Names
from tutor.files.terms import Grammar
from tutor.ui.kit import Kit, Widget

WARNING = "This may not do what you meant."
UNSEEN = f"{WARNING} Read why, and then change it or save it again."
_CONTROLS = {"each": "for each player", "player": "that player", "who": "who", "or": "or when"}
_CONTROLS["players"] = "the number of players"


def any_unseen(slips: Sequence[Slip], shown: Sequence[Slip]) -> bool:
    """Typing causes no redraw, so a mistyped name is first seen on saving."""
    return not {slip.sentence for slip in slips} <= {slip.sentence for slip in shown}


def slips_shown(kit: Kit, language: Language, slips: Sequence[Slip]) -> Widget:
    found = [(_in_the_pages_words(language, slip), slip) for slip in slips]
    return kit.html("slips", render("ui/house/slips.html", slips=found, warning=WARNING))


def _in_the_pages_words(language: Language, slip: Slip) -> str:
    """A slip's advice quotes effects and conditions as a file would state them."""
    labels = {do: kind.label for do, kind in language.effects.items()} | _CONTROLS

    def worded(quoted: re.Match[str]) -> str:
        if quoted[1] in labels:
            return f"“{labels[quoted[1]]}”"
        with suppress(InputError):
            condition = Grammar(language, Names(), None).read("when", quoted[1], "truth")
            return f"“{Phrases(language, slip.rule).term(condition)}”"
        return quoted[0]

    return re.sub(r"(?<!\w)'([^']+)'(?!\w)", worded, slip.sentence)
