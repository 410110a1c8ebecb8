"""Setting up the position that a question describes, so that the engine can answer it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tutor.engine.own.rule import OwnRule
from tutor.engine.words import distinct, fold, listed
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match
from tutor.play.scope import Scope
from tutor.play.verdict import Verdict
from tutor.spec import installed

_LARGEST_TABLE = 12


class MissingFactError(Exception):
    def __init__(self, fact: str) -> None:
        self.fact = fact


class ImpossibleError(Exception):
    """The facts describe nothing that the rules can come to. The message says why."""


class Facts:
    """Reading a fact that is not known raises, so only those that matter are ever asked for."""

    def __init__(self, known: Mapping[str, Any], used: set[str]) -> None:
        self._known, self._used = known, used

    def __getattr__(self, fact: str) -> Any:
        self._used.add(fact)
        if fact not in self._known:
            raise MissingFactError(fact)
        return self._known[fact]


@dataclass(frozen=True)
class Finding:
    answer: bool | int | str
    rules: str  # ids with spaces between, the decisive one first
    refusal: Verdict | None = None

    def __invert__(self) -> "Finding":
        return replace(self, answer=not self.answer)


class Staging:
    game: Match  # once it has started

    def __init__(self, house: HouseRules) -> None:
        self.house = house
        self.played: list[Verdict] = []
        self.asked: list[Verdict] = []
        self.left_out: list[OwnRule] = []

    def start(self, players: Sequence[str], scope: Scope | None = None, /, **given: Any) -> None:
        """Under the table's options, and its own rules as far as the question tells their facts."""
        rules = scope.applied(self.house, players) if scope else ()
        self.left_out = scope.left_out(self.house, players) if scope else []
        house, self.played, self.asked = replace(self.house, rules=rules), [], []
        self.game = Match.start(house, players, given=given or None, deal=False)

    def can_start(self, players: Sequence[str], **given: Any) -> bool:
        try:
            self.start(players, **given)
        except InputError:
            return False
        return True

    def player_limit(self, *, most: bool) -> int:
        sizes = range(_LARGEST_TABLE, 0, -1) if most else range(1, _LARGEST_TABLE)
        return next(size for size in sizes if self.can_start(seats([], size)))

    @property
    def now(self) -> Any:
        return self.game.position

    def first(self, do: str, by: str | None = None, **fields: Any) -> None:
        """A move that only leads up to the question."""
        self.played.append(verdict := self.game.play(do, by, **fields))
        if not verdict:
            raise ImpossibleError(verdict.summary)

    def then(self, do: str, by: str | None = None, **fields: Any) -> None:
        """A move whose result is asked about."""
        self.first(do, by, **fields)
        self.asked.append(self.played[-1])

    def may(self, do: str, by: str | None = None, rules: str = "", /, **fields: Any) -> Finding:
        """Whether a move is legal. `rules` are those that allow it, if not its verdict's first."""
        verdict = self.game.play(do, by, **fields)
        self.played.append(verdict)
        self.asked.append(verdict)
        # A verdict's own `rules` cost a trial of every other reading.
        decisive = next(rule for event in verdict.step.events for rule in event.rules)
        return (
            Finding(True, rules or decisive)
            if verdict
            else Finding(False, f"{decisive} {rules}", verdict)
        )


Answering = Callable[[Staging, Facts], Finding]


@dataclass(frozen=True)
class Asking:
    """How a game answers each kind: from a question's facts, or from a game under way."""

    staged: Mapping[str, Answering] = field(default_factory=dict)
    live: Mapping[str, Answering] = field(default_factory=dict)  # its facts gain `who`


def asking_of(game: str) -> Asking:
    spec = installed()[game]
    return spec.load(spec.asking, Asking())


def by_kind(*answers: Answering) -> dict[str, Answering]:
    return {answer.__name__.strip("_").replace("_", "-"): answer for answer in answers}


def seats(names: Iterable[str], least: int = 3) -> list[str]:
    """These players, and enough others to make a table."""
    seated = list(names)
    if len(set(map(fold, seated))) < len(seated):
        raise ImpossibleError("Two players have the same name.")
    while len(seated) < least:
        seated.append(distinct("Onlooker", seated))
    return seated


def seated(f: Facts, role: str) -> tuple[list[str], str]:
    """The players clockwise, and the one who has this role. A neighbour's name will do."""
    if left := f.left:
        holder = distinct(role.title(), [left])
        return seats([holder, left]), holder
    names = clockwise(f)
    return names, among(names, getattr(f, role), role)


def clockwise(f: Facts) -> list[str]:
    if len(f.seat or ()) < 3:
        raise MissingFactError("seat")
    return seats(f.seat if f.way == "clockwise" else reversed(f.seat))


def among(names: Sequence[str], name: str, fact: str) -> str:
    for one in names:
        if fold(one) == fold(name):
            return one
    raise MissingFactError(fact)


def scores(f: Facts) -> dict[str, int]:
    if len(f.player) < 2:
        raise MissingFactError("player")
    if len(f.player) != len(f.score):
        raise MissingFactError("score")
    return dict(zip(seats(f.player, 0), f.score, strict=True))


def winners(s: Staging, rules: str) -> Finding:
    if not s.game.over:
        raise ImpossibleError("The game is not over.")
    return Finding(listed(s.game.winners), rules)
