"""What every quick ruling gives: the result in words, and what it rests on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tutor.engine.clause import Event
from tutor.engine.explain import Basis, basis_of, sentence
from tutor.engine.rulebook import Rule, Rulebook, Ruling
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.play.match import Match
from tutor.play.scope import Scope
from tutor.play.verdict import Verdict
from tutor.spec import rules_of


class Grounds:
    """What some verdicts rest on.

    `rules` are the ids that bear on the question, the decisive one first; the verdicts also
    cite rules that only staged it. `settings` are changed options that no verdict depends on.
    """

    def __init__(
        self,
        house: HouseRules,
        verdicts: Iterable[Verdict],
        rules: Iterable[str],
        settings: Mapping[str, Any] | None = None,
        scope: Scope | None = None,
    ) -> None:
        self._house, self._verdicts, self._rules = house, tuple(verdicts), tuple(rules)
        self._settings = dict(settings or {})
        players = self._verdicts[0].table.players if self._verdicts else ()
        self.left_out = scope.left_out(house, players) if scope else []
        self._book: Rulebook = rules_of(house.game).rulebook

    @cached_property
    def rules(self) -> list[Rule]:
        ids = [*self._rules, *(ruling.rule for ruling in self.rulings)]
        ids += [self._book.options[key].rule for key in self.house_rules]
        return [self._book.rules[rule] for rule in dict.fromkeys(ids) if rule in self._book.rules]

    @cached_property
    def rulings(self) -> list[Ruling]:
        return list(dict.fromkeys(r for verdict in self._verdicts for r in verdict.rulings))

    @cached_property
    def house_rules(self) -> dict[str, Any]:
        found = {k: v for verdict in self._verdicts for k, v in verdict.house_rules.items()}
        return found | self._settings

    @property
    def basis(self) -> Basis:
        card = any(verdict.basis == "card" for verdict in self._verdicts)
        own = any(verdict.own_rules for verdict in self._verdicts)
        return basis_of(own or bool(self.house_rules), self.rulings, card)

    @property
    def written(self) -> list[WrittenRuling]:
        """The table's own rulings on these rules, which no engine can apply."""
        ids = {rule.id for rule in self.rules}
        return [ruling for ruling in self._house.rulings if ruling.amends in ids]

    @property
    def house_sentences(self) -> list[str]:
        return [self._book.options[key].sentence(v) for key, v in self.house_rules.items()]

    @property
    def disputed(self) -> list[Ruling]:
        """Our rulings whose other reading matters here, whichever way the table reads them."""
        keys = {reading.option for v in self._verdicts for reading in v.other_readings}
        keys |= self.house_rules.keys()
        return [ruling for ruling in self._book.rulings.values() if ruling.option in keys]


@dataclass(frozen=True, kw_only=True)
class QuickRuling:
    headline: str
    detail: str = ""
    flags: tuple[str, ...] = ()  # facts that the rules do not allow
    grounds: Grounds

    @property
    def outcome(self) -> str:
        """The result in full. Two readings differ when this does."""
        return f"{self.headline}. {self.detail}".strip()


def stage(
    house: HouseRules, players: Sequence[str], scope: Scope | None = None, **given: Any
) -> Match:
    """A game with no cards dealt, under the table's options and its own rules within a scope."""
    rules = scope.applied(house, players) if scope else ()
    return Match.start(replace(house, rules=rules), players, given=given or None, deal=False)


def must(verdict: Verdict) -> Verdict:
    """A move that only stages the question. Were it refused, the answer would be wrong."""
    if not verdict:
        raise AssertionError(f"a staging move was refused: {verdict.summary}")
    return verdict


def words(verdict: Verdict, event: Event) -> str:
    return sentence(verdict.table, event)


def said(verdict: Verdict, *rules: str) -> str:
    """The part of a verdict's summary that these rules decide."""
    found = [
        e for e in verdict.step.events if e.clause.text and set(e.clause.rules[:1]) & set(rules)
    ]
    return " ".join(words(verdict, event) for event in found)
