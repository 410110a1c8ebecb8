"""How a game answers each kind of question, and what all games' answers share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import EllipsisType, ModuleType

from tutor.asking.direct.facts import Facts
from tutor.engine.fields import Move
from tutor.engine.words import distinct, fold
from tutor.situation.situation import Situation
from tutor.spec import installed

Answering = Callable[[Situation, Facts], bool | int | str]


@dataclass(frozen=True)
class Questions:
    modules: Sequence[ModuleType] = ()  # each kind has a function of its name in one of these
    # For a game under way, whose position the situation already has. Facts gain `who` and `whom`.
    live: Mapping[str, Answering] = field(default_factory=dict)

    def answering(self, kind: str) -> Answering:
        name = kind.replace("-", "_")
        found = (vars(module).get(n) for module in self.modules for n in (name, f"{name}_"))
        answer: Answering = next(filter(None, found))
        return answer


def questions_of(game: str) -> Questions:
    spec = installed()[game]
    return spec.load(spec.questions, Questions())


def player_meant(s: Situation, f: Facts) -> int:
    """The seat of the player who is asked about, in a game under way."""
    return s.table.players.index(f.who)


def whether_they_may(move: Callable[..., Move]) -> Answering:
    return lambda s, f: s.may(move(by=player_meant(s, f)))


def seat_holder(s: Situation, f: Facts, role: str) -> int:
    """Seat the players, and return the seat of this role. A neighbour's name will do."""
    if left := f.left:
        s.seat(distinct(role.title(), [left]), left, ...)
        return 0
    s.seat(*clockwise(f))
    return seat_of(s, f, getattr(f, role), role)


def clockwise(f: Facts) -> Sequence[str | EllipsisType]:
    if len(f.seat or ()) < 3:
        raise f.missing("seat")
    names: list[str] = f.seat
    return names if f.way == "clockwise" else names[::-1]


def seat_of(s: Situation, f: Facts, name: str, fact: str) -> int:
    for seat, player in enumerate(s.table.players):
        if fold(player) == fold(name):
            return seat
    raise f.missing(fact)


def scores(s: Situation, f: Facts, others: int = 0) -> tuple[int, ...]:
    """Seat the players who were listed. Any who must be added to make a table have `others`."""
    if len(f.player) < 2:
        raise f.missing("player")
    if len(f.player) != len(f.score):
        raise f.missing("score")
    s.seat(*f.player, ..., size=max(s.house.sizes[0], len(f.player)))
    return (*f.score, *[others] * (len(s.table.seats) - len(f.score)))


def players(s: Situation, f: Facts) -> bool:
    allowed = s.house.sizes
    return bool(allowed[0] <= f.players <= allowed[-1])
