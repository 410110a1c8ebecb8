"""What the verifier found."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from tutor.analysis.bounds import model_of
from tutor.analysis.scenarios import Written, as_scenario
from tutor.engine.own.rule import OwnRule
from tutor.engine.own.wording import read_back
from tutor.engine.table import Step
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.spec import rules_of

Status = Literal["proved", "no fault found", "refuted", "unknown"]
_SET_UP_HANDICAP = 30  # moves
_PROPERTIES = {
    "never_stuck": "Nobody is ever stuck",
    "can_end": "The game can still end from every position",
    "accounted_for": "{} are accounted for",
    "has_winner": "A finished game has a winner",
    "on_the_graph": "Every transition is an edge of the phase graph",
    "no_dead_edge": "Every edge of the phase graph is used",
    "rules_apply": "Every own rule and card applies in some position",
}


def claims(house: HouseRules, rules: Sequence[OwnRule]) -> dict[str, str]:
    """Return each property that applies to a game, in words."""
    pieces = model_of(house.game).pieces
    applies = {
        "accounted_for": bool(pieces),
        "has_winner": not rules_of(house.game).may_draw,
        "no_dead_edge": not house.rules,  # an own rule may close an edge on purpose
        "rules_apply": bool(rules),
    }
    return {
        name: text.format(pieces) for name, text in _PROPERTIES.items() if applies.get(name, True)
    }


class PropertyFinding(Struct, frozen=True):
    """A property that is refuted or unknown."""

    property: str
    status: Status
    table: str
    message: str
    scenario: Written | None = None  # a game that shows it
    set_up: bool = False  # that game starts from a position that was built for an own rule


class Fault(Struct, frozen=True):
    """A property that fails in a position or a move, with a message that says how."""

    property: str
    message: str
    status: Status = "refuted"

    def shown_by(
        self, setup: Setup, steps: Iterable[Step], table: str = "", *, set_up: bool = False
    ) -> PropertyFinding:
        scenario = as_scenario(self.message, setup, [step.move for step in steps])
        return PropertyFinding(self.property, self.status, table, self.message, scenario, set_up)


def moves_in(finding: PropertyFinding) -> int:
    return len(finding.scenario["steps"]) if finding.scenario else 0


def rank(finding: PropertyFinding) -> tuple[bool, int]:
    """Lower is a better example: a refutation, and then a short game, best from the opening."""
    handicap = _SET_UP_HANDICAP if finding.set_up else 0
    return finding.status != "refuted", moves_in(finding) + handicap


class EndlessPlay(Struct, frozen=True):
    """A game that breaks no rule, and whose steps from `repeat_from` (1 is the first) repeat."""

    message: str
    rule: str
    repeat_from: int
    scenario: Written


class SearchResult(Struct, frozen=True, kw_only=True):
    """What was found at one table, or in one set of random games."""

    name: str
    limits: str
    players: int
    options: dict[str, Any] = {}  # those that the bounds lowered
    states: int
    transitions: int
    cut_off: int = 0  # positions that were reached, and lie beyond the bounds
    complete: bool = True  # the user's limit did not stop it
    exhaustive: bool = False  # it tried every move in every position within its bounds
    edges: frozenset[tuple[str, str]] = frozenset()
    applied: frozenset[OwnRule] = frozenset()
    findings: tuple[PropertyFinding, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        left_out = ("name", "edges", "applied", "findings")
        return {key: value for key, value in asdict(self).items() if key not in left_out}


class Verification(Struct, frozen=True, kw_only=True):
    game: str
    rules: tuple[OwnRule, ...]
    claims: dict[str, str]
    tables: tuple[SearchResult, ...]
    abstracts: tuple[str, ...]
    dead_edges: list[PropertyFinding]
    allowed: list[EndlessPlay]

    @property
    def findings(self) -> tuple[PropertyFinding, ...]:
        """For each property the best example, and then each unused edge and unseen rule."""
        found = [finding for table in self.tables for finding in table.findings]
        best: dict[str, PropertyFinding] = {}
        for finding in sorted(found, key=rank):
            best.setdefault(finding.property, finding)
        for table in self.tables:
            message = f"No fault was found before the search stopped at {table.states:,} positions."
            for name in () if table.complete else self.claims:
                if name not in ("no_dead_edge", "rules_apply"):
                    best.setdefault(name, PropertyFinding(name, "unknown", table.name, message))
        return (*best.values(), *self.dead_edges, *self._unseen_rules())

    def _unseen_rules(self) -> Iterator[PropertyFinding]:
        for rule in self.rules:
            if not any(rule in table.applied for table in self.tables):
                what, said = "rule", f"{rule.text} [{rule.cited}]"
                if rule.card:
                    words = read_back(rules_of(self.game).language, rule)
                    what, said = "card", f"“{rule.card}”. {words}"
                message = (
                    f"This {what} was never seen to apply, so what it does is untested: {said}"
                )
                yield PropertyFinding("rules_apply", "unknown", "", message)

    @property
    def result(self) -> Status:
        return self._status_given(self.findings)

    @property
    def properties(self) -> dict[str, Status]:
        findings = self.findings
        return {
            name: self._status_given(tuple(f for f in findings if f.property == name))
            for name in self.claims
        }

    def _status_given(self, findings: tuple[PropertyFinding, ...]) -> Status:
        if findings:
            return "refuted" if any(f.status == "refuted" for f in findings) else "unknown"
        return "proved" if all(table.exhaustive for table in self.tables) else "no fault found"

    @property
    def holds(self) -> bool:
        return not self.findings

    @property
    def states(self) -> int:
        return sum(table.states for table in self.tables)

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "holds": self.holds,
            "result": self.result,
            "states": self.states,
            "properties": self.properties,
            "bounds": {table.name: table.to_dict() for table in self.tables},
            "abstracts": list(self.abstracts),
            "findings": to_builtins(list(self.findings)),
            "allowed": to_builtins(self.allowed),
        }
