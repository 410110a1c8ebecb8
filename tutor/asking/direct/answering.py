"""From a reading to the engine's answer, or to the one fact that would decide it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.asking.direct.staging import (
    Facts,
    Finding,
    ImpossibleError,
    MissingFactError,
    Staging,
    asking_of,
)
from tutor.asking.direct.told import Control, Told
from tutor.engine.explain import Basis, basis_of
from tutor.engine.rulebook import Ruling
from tutor.engine.words import capital
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match
from tutor.play.verdict import name_of_basis

_EVIDENCE = 2  # values that must be tried, to show that a fact does not matter


@dataclass(frozen=True, eq=False)
class Direct:
    """The engine's answer to a question as we read it."""

    answer: str  # "yes", "no", a whole number or a name
    worked: "Worked" = field(repr=False)
    finding: Finding = field(repr=False)
    staging: Staging = field(repr=False)

    @property
    def said(self) -> str:
        return capital(self.answer)

    @property
    def understood(self) -> str:
        said = (str(c) for c in self.worked.controls if c.value and not c.assumed)
        return " ".join([self.worked.question, *said])

    @property
    def assumes(self) -> list[str]:
        assumed = (c for c in self.worked.controls if c.assumed and c.fact in self.worked.used)
        return [*map(str, assumed), *self.left_out]

    @property
    def left_out(self) -> list[str]:
        return [f"Not taken into account: {r.text}" for r in self.staging.left_out]

    @cached_property
    def rules(self) -> list[str]:
        own = [rule.cited for verdict in self.staging.asked for rule in verdict.own_rules]
        return list(dict.fromkeys([*self.finding.rules.split(), *own]))

    @property
    def because(self) -> str:
        return self.finding.refusal.summary if self.finding.refusal is not None else ""

    @cached_property
    def rulings(self) -> list[Ruling]:
        """Those that bear on the rules that decide it."""
        cited = (ruling for verdict in self.staging.asked for ruling in verdict.rulings)
        return [r for r in dict.fromkeys(cited) if {r.rule, *r.also} & set(self.rules)]

    @cached_property
    def basis(self) -> Basis:
        worked, asked = self.worked, self.staging.asked
        house = any(verdict.own_rules for verdict in asked)
        if worked.game:
            house = house or any(verdict.house_rules for verdict in asked)
        elif not house and (worked.house.options or worked.house.rules):
            by_the_book = Worked(worked.reading, HouseRules(worked.house.game)).direct
            house = by_the_book is None or by_the_book.answer != self.answer
        return basis_of(house, self.rulings, False)

    @property
    def basis_name(self) -> str:
        return name_of_basis(self.basis, self.rulings)

    def to_dict(self) -> dict[str, Any]:
        keys = ("answer", "understood", "assumes", "rules", "basis")
        return {key: getattr(self, key) for key in keys}


class Worked:
    """A reading worked out. It has a `direct` answer, a `missing` fact or a `problem`."""

    def __init__(self, reading: Reading, house: HouseRules, game: Match | None = None) -> None:
        self.reading, self.house, self.game = reading, house, game
        self.question, asking = (
            kinds_of(house.game).questions[reading.heading],
            asking_of(house.game),
        )
        self.told, self.used = Told(reading, house, game.players if game else ()), set[str]()
        self._answering = (asking.live if game else asking.staged)[reading.kind]
        found = self._decide(self.told.values())
        self.direct = found if isinstance(found, Direct) else None
        self.missing = found.fact if isinstance(found, MissingFactError) else None
        self.problem = "" if self.direct or self.missing else str(found)

    @property
    def needs(self) -> str | None:
        return self.told.facts[self.missing].ask if self.missing else None

    @property
    def controls(self) -> list[Control]:
        return [c for c in self.told.controls() if self.game is None or c.fact in self.used]

    def _decide(self, known: dict[str, Any]) -> Direct | Exception:
        staging = Staging(self.house)
        if self.game:
            staging.game = Match(self.game.setup, self.game.log)
        try:
            finding = self._answering(staging, Facts(known, self.used))
        except MissingFactError as missing:
            return missing if missing.fact in known else self._whatever(missing, known)
        except InputError as error:
            return ImpossibleError(f"That cannot happen in this game: {error.cause}.")
        except ImpossibleError as error:
            return error
        answer = finding.answer
        if isinstance(answer, bool):
            answer = "yes" if answer != self.reading.opposite else "no"
        return Direct(str(answer), self, finding, staging)

    def _whatever(self, missing: MissingFactError, known: dict[str, Any]) -> Direct | Exception:
        """What holds whatever the missing fact is, or else that fact."""
        fact = self.told.facts[missing.fact]
        found: list[Direct | MissingFactError] = []
        for value in fact.choices or (fact.tries if fact.holds == "number" else ()):
            one = self._decide(known | {missing.fact: value})
            if isinstance(one, Direct | MissingFactError):
                found.append(one)
            if len({o.answer if isinstance(o, Direct) else o.fact for o in found}) > 1:
                return missing
        if len(found) < _EVIDENCE:
            return missing
        last = found[-1]
        if isinstance(last, Direct) and len({getattr(one, "because", "") for one in found}) > 1:
            return replace(last, finding=replace(last.finding, refusal=None))  # it quotes our try
        return last
