"""What the verifier found."""

from typing import Any, Literal

from msgspec import Struct, to_builtins

from tutor.analysis.scenarios import Written
from tutor.engine.table import Table

Status = Literal["proved", "refuted", "unknown"]
PROPERTIES = {
    "never_stuck": "Nobody is ever stuck",
    "can_end": "The game can still end from every position",
    "accounted_for": "{} are accounted for",
    "has_winner": "A finished game has a winner",
    "on_the_graph": "Every transition is an edge of the phase graph",
    "no_dead_edge": "Every edge of the phase graph is used",
}


def claims(table: Table, pieces: str) -> dict[str, str]:
    """Each property that applies to a game, in words."""
    applies = {"accounted_for": bool(pieces), "has_winner": not table.ruleset.may_draw}
    applies["no_dead_edge"] = not table.rules  # an own rule may close an edge on purpose
    return {
        name: text.format(pieces) for name, text in PROPERTIES.items() if applies.get(name, True)
    }


class PropertyFinding(Struct, frozen=True):
    property: str
    status: Status
    table: str
    message: str
    scenario: Written | None = None  # the shortest that shows it


class Allowed(Struct, frozen=True):
    """Endless play that breaks no rule. The steps from `repeat_from` (1 is the first) repeat."""

    message: str
    rule: str
    repeat_from: int
    scenario: Written


class Explored(Struct, frozen=True):
    name: str
    limits: str
    players: int
    options: dict[str, Any]  # those that the bounds lowered
    states: int
    transitions: int
    cut_off: int
    complete: bool
    edges: frozenset[tuple[str, str]]
    findings: tuple[PropertyFinding, ...]


class Verification(Struct, frozen=True):
    game: str
    tables: tuple[Explored, ...]
    abstracts: tuple[str, ...]
    findings: tuple[PropertyFinding, ...]
    allowed: tuple[Allowed, ...]
    claims: dict[str, str]

    @property
    def properties(self) -> dict[str, Status]:
        def status(name: str) -> Status:
            found = {finding.status for finding in self.findings if finding.property == name}
            return "refuted" if "refuted" in found else "unknown" if found else "proved"

        return {name: status(name) for name in self.claims}

    @property
    def holds(self) -> bool:
        return not self.findings

    @property
    def broken(self) -> bool:
        return "refuted" in self.properties.values()

    @property
    def states(self) -> int:
        return sum(table.states for table in self.tables)

    def to_dict(self) -> dict[str, Any]:
        shown = ("limits", "players", "options", "states", "transitions", "cut_off", "complete")
        return {
            "game": self.game,
            "holds": self.holds,
            "states": self.states,
            "properties": self.properties,
            "bounds": {t.name: {key: getattr(t, key) for key in shown} for t in self.tables},
            "abstracts": list(self.abstracts),
            "findings": to_builtins(list(self.findings)),
            "allowed": to_builtins(list(self.allowed)),
        }
