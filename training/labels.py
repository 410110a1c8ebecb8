"""What the network should make of an example. The engine says which rule decides it."""

import re
from collections.abc import Sequence
from functools import cache

from training.examples import Example
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import CLAIMS, YES_OR_NO, Reading, kinds_of
from tutor.asking.reading.reader import CARD, FORM, KIND, NO_KIND, OPEN, OPPOSITE, OTHER, tagged
from tutor.asking.reading.tokens import Token, tokens
from tutor.files.house_rules import HouseRules

_COUNTED = ("round", "player", "people", "of", "fan", "coin", "token", "friend", "card", "point")
_FORMS = {
    OPEN: (
        r"(why|when|where|explain|how (do|does|is|are|can|should)"
        r"|what (happens|if|do (i|we) do|does|should|can|counts|stops|is the point|is an? ))\b"
        r"(?!.*\b(can|who|how m|cost))"
    ),
    "number": r"how (many|much)\b",
    "name": r"who\b(?!.*,)",
    YES_OR_NO: r"(can|may|must|do|does|is|are|am)\b(?!.*(,| or ))",
}


def facts_of(game: str, one: Example) -> list[str]:
    """The facts that an example could have marked."""
    kinds = kinds_of(game)
    events = [name for name in kinds.events_for(one.kind) if one.implied.get(name) == "yes"]
    claims = [fact for _, fact in one.parts if fact in CLAIMS.values()]
    return [*kinds.defaults(one.kind, events), *filter(None, claims[:1])]


def choices(game: str, one: Example) -> dict[str, str]:
    """The right value of each choice that is known."""
    kinds, text = kinds_of(game), one.text.lower()
    if one.kind not in kinds.kinds:
        form = next((form for form, start in _FORMS.items() if re.match(start, text)), "")
        has_none = one.kind or form == OPEN or one.topic in (CARD, OTHER)
        known = {FORM: form, KIND: NO_KIND if has_none else ""}
        return {name: value for name, value in known.items() if value}
    facts = facts_of(game, one)
    form = YES_OR_NO if set(facts) & set(CLAIMS.values()) else kinds.kinds[one.kind].answer
    found = {name: one.implied.get(name, "") for name in (*facts, *kinds.events_for(one.kind))}
    found |= {KIND: one.kind, FORM: form}
    if form == YES_OR_NO:
        found[OPPOSITE] = "yes" if one.opposite else ""
    return found


def topics(game: str, one: Example) -> tuple[str, ...]:
    """The rules and rulings of which it is about one: those that the engine's answer rests on."""
    kinds = kinds_of(game)
    if one.kind not in kinds.kinds:
        return (one.topic,) if one.topic else ()
    marked = [(_token(text), fact) for text, fact in one.parts if fact]
    told = one.implied | tagged(kinds, [token for token, _ in marked], [f for _, f in marked])
    return _deciding(game, one.kind, tuple(sorted(told.items())))


def may_be_unmarked(said: Sequence[Token], at: int) -> bool:
    """Whether a number may give a fact that its example's kind has no use for, and so left bare."""
    before, after = (said[n].word if 0 <= n < len(said) else "" for n in (at - 1, at + 1))
    return before == "round" or after.removesuffix("s") in _COUNTED


@cache
def _token(text: str) -> Token:
    return tokens(text)[0]


@cache
def _deciding(game: str, kind: str, facts: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    worked = Worked(Reading(kind, dict(facts)), HouseRules(game))
    if not worked.answer:
        return (worked.kind.rule,) if worked.kind.plain or worked.kind.live else ()
    rules = worked.rules[:1] if worked.outcome.is_refused else worked.rules
    return (*rules, *(one.id for one in worked.rulings if worked.kind.plain or one.source))
