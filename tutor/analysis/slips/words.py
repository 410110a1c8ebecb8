"""Names, counters, roles and cards that a rule reads, and that nothing at the table has."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Any

from msgspec.structs import replace

from tutor.analysis.scenarios import NAMES
from tutor.analysis.slips.showing import Advice, Code, Sighting, Suspicion, would_apply
from tutor.engine.fields import Move
from tutor.engine.own.rule import (
    COUNTER,
    ON_PLAY,
    OwnRule,
    Term,
    cards_named_by,
    named_by,
    roles_in,
)
from tutor.engine.own.wording import read_back
from tutor.engine.ruleset import Pack, Ruleset
from tutor.engine.table import Table
from tutor.engine.words import fold
from tutor.files.errors import quoted
from tutor.files.setup import Setup
from tutor.files.shapes import bare
from tutor.spec import rulesets

_CLOSE = 0.8
_NUMBERED = re.compile(r"\d|[\W_]\w$")  # "team 1" is meant to be much like "team 2"
# What people call the player who makes a move, or the one whom it is aimed at.
_OTHER_WORDS = {
    **dict.fromkeys(("actor", "buyer", "caller", "challenger", "mover", "myself", "self"), "by"),
    **dict.fromkeys(("opponent", "victim", "defender"), "target"),
}


@dataclass
class Known:
    """What a file's words can refer to."""

    ruleset: Ruleset
    rules: Sequence[OwnRule]
    packs: Sequence[Pack]
    setup: Setup | None
    shared: Sequence[OwnRule]  # those that come from a club's file

    @cached_property
    def counters(self) -> set[str]:
        """Those that can be above 0."""
        adding = (effect for rule in self.rules for effect in rule.effects if effect.do == "add")
        given = getattr(self.setup.given, "counters", {}) if self.setup else {}
        return {dict(effect.fields)["counter"].value for effect in adding} | set(map(fold, given))

    @cached_property
    def cards(self) -> dict[str, str]:
        return {fold(card.name): card.name for pack in self.packs for card in pack.cards}

    @cached_property
    def roles_read(self) -> list[str]:
        return [fold(role) for role in roles_in(self.rules)]

    @cached_property
    def roles(self) -> set[str]:
        dealt = self.setup.table.roles.values() if self.setup else ()
        return {fold(role) for own in dealt for role in own}


def words_that_name_nothing(rule: OwnRule, known: Known) -> Iterator[Suspicion]:
    yield from _facts_taken_for_names(rule, known)
    for holding in sorted(name for name in rule.reads if name.startswith(COUNTER)):
        if (counter := holding.removeprefix(COUNTER)) not in known.counters:
            said = "No rule or card adds to the counter {}, so it is always 0.{}"
            meant = _meant(counter, known.counters)
            yield _idle(rule, Advice(said, (quoted(counter), meant)), holding)
    cards = known.cards
    for label in cards_named_by(rule):
        if fold(label) not in cards and (meant := _meant(label, cards.values())):
            yield _idle(rule, Advice("No card is called {}.{}", (quoted(label), meant)), label)


def _facts_taken_for_names(rule: OwnRule, known: Known) -> Iterator[Suspicion]:
    language = known.ruleset.language
    seated = set(map(fold, known.setup.table.players if known.setup else ()))
    is_its_own = rule.text != read_back(language, rule)  # and not the editor's reading of it
    for word, name in {fold(name): name for name in named_by([rule])}.items():
        fact, is_exact = _fact_like(name)
        # Someone whom the rule's own text names is a person, unless that is the fact's very word.
        in_the_text = is_its_own and re.search(rf"\b{re.escape(word)}\b", fold(rule.text))
        if fact is None or word in seated or (in_the_text and not is_exact):
            continue
        said = "{} is not a fact, so it is taken to be the name of a player. "
        values = quoted(name), Code(fact)
        if fact not in language.facts:
            lacks = Advice(said + "{} has no {}.", (quoted(name), known.ruleset.title, Code(fact)))
            yield _idle(rule, lacks, name)
        elif language.lacking(rule, fact):
            yield _idle(rule, Advice(said + "This rule cannot read {}.", values), name)
        else:
            mended = rule.substituted(Term("name", name), Term("fact", fact))
            advice = Advice(said + "Did you mean {}?", values)
            yield _unlike(rule, mended, advice, _idle(rule, advice, name))


def _fact_like(name: str) -> tuple[str | None, bool]:
    """Return the player, of any game's, that a name looks like, and whether it is that word."""
    facts = {bare(word): fact for word, fact in _OTHER_WORDS.items()}
    for language in (ruleset.language for ruleset in rulesets()):
        players = {word: fact for word, fact in language.facts.items() if fact.sort == "player"}
        facts |= {bare(word): word for word in players if word != "p"}
        facts |= {_word(fact.words): word for word, fact in players.items() if word != "p"}
    close = get_close_matches(word := _word(name), facts, n=1, cutoff=_CLOSE)
    jumbled = [one for one in facts if len(word) > 3 and sorted(one) == sorted(word)]
    return next((facts[one] for one in (*close, *jumbled)), None), word in facts


def _word(text: str) -> str:
    return bare(fold(text).removeprefix("the "))


def roles_that_nobody_has(rule: OwnRule, known: Known) -> Iterator[Suspicion]:
    """Roles are dealt at the table, so a file alone shows only two spellings of one."""
    everywhere = known.roles_read
    for role in roles_in([rule]):
        if known.setup is None:
            earlier = everywhere[: everywhere.index(fold(role))] if fold(role) in everywhere else ()
            words = [one for one in earlier if not _NUMBERED.search(one)]
            if fold(role) not in fold(rule.text) and (meant := _meant(role, words)):
                advice = Advice("No other rule has the role {}.{}", (quoted(role), meant))
                yield _idle(rule, advice, role)
        elif fold(role) not in known.roles:
            unread = known.roles.difference(everywhere)
            # A club's file or a pack serves many tables, and not all of them have a child.
            if unread or not (known.roles or rule.card or rule in known.shared):
                mend = _meant(role, unread) or " Give it to a player under 'roles'."
                advice = Advice("Nobody at this table has the role {}.{}", (quoted(role), mend))
                yield _idle(rule, advice, role)


def _meant(word: str, others: Iterable[str]) -> str:
    by_fold = {fold(other): other for other in others}
    close = get_close_matches(fold(word), by_fold, n=1, cutoff=_CLOSE)
    return f" Did you mean {quoted(by_fold[close[0]])}?" if close else ""


def _idle(rule: OwnRule, advice: Advice, word: str) -> Suspicion:
    """The game shows where the rule would apply, but for its conditions on the word."""

    def others(terms: Iterable[Term]) -> tuple[Term, ...]:
        return tuple(term for term in terms if all(one.value != word for one in term.walk()))

    effects = tuple(replace(effect, when=others(effect.when)) for effect in rule.effects)
    mended = replace(rule, when=others(rule.when), effects=effects)
    return _unlike(rule, mended.substituted(Term("name", word), Term("name", NAMES[0])), advice)


@lru_cache(maxsize=64)  # the same suspicion finds its game in the cache
def _unlike(
    rule: OwnRule, mended: OwnRule, advice: Advice, otherwise: Suspicion | None = None
) -> Suspicion:
    def sighted(table: Table, position: Any, move: Move) -> Sighting | None:
        if not would_apply(table, rule, mended, position, move):
            return None
        if rule.on != (ON_PLAY,) and not would_apply(table, rule, rule, position, move):
            return Sighting([move], "The rule does not apply.")
        return Sighting([move], "That is how it always goes.")

    return Suspicion(advice, mended, sighted, certain=True, otherwise=otherwise)
