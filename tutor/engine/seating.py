"""The moves by which a player joins or leaves a game under way. Each game says what that does."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, TypeVar

from msgspec.structs import replace

from tutor.engine.action import Action, Run
from tutor.engine.clause import Objection
from tutor.engine.fields import NamesCard, Reseating, Role, Seat
from tutor.engine.ruleset import OVER
from tutor.engine.table import Table
from tutor.engine.words import fold

Item = TypeVar("Item")
# The kind of an objection to a late arrival that only asks them to wait.
NOT_YET = "not_yet"


class Join(Reseating, frozen=True, kw_only=True):
    name: Annotated[str, NamesCard]  # not a Seat: they have none yet
    # The neighbour on their right. Without one, the game records its own, or it is the last player.
    after: Seat | None = None
    roles: tuple[Role, ...] = ()

    def newcomers_roles(self, players: int) -> dict[int, tuple[str, ...]]:
        return {self.seat(players): self.roles}

    def seat(self, players: int) -> int:
        return players if self.after is None else self.after + 1

    def seated(self, players: Sequence[str]) -> tuple[str, ...]:
        return self.inserted(players, self.name)

    def inserted(self, by_seat: Sequence[Item], own: Item) -> tuple[Item, ...]:
        seat = self.seat(len(by_seat))
        return (*by_seat[:seat], own, *by_seat[seat:])

    def moved(self, seat: int) -> int:
        return seat + 1 if self.after is not None and seat > self.after else seat


class Leave(Reseating, frozen=True, kw_only=True):
    target: Seat

    def seated(self, players: Sequence[str]) -> tuple[str, ...]:
        return self.removed(players)

    def removed(self, by_seat: Sequence[Item]) -> tuple[Item, ...]:
        return (*by_seat[: self.target], *by_seat[self.target + 1 :])

    def moved(self, seat: int) -> int:
        return seat - 1 if seat > self.target else seat

    def stays(self, seat: int) -> bool:
        return seat != self.target


def renumbered(seats: Iterable[int], move: Reseating) -> tuple[int, ...]:
    return tuple([move.moved(seat) for seat in seats if move.stays(seat)])


def among_the_rest(t: Table, move: Leave, run: Run, rule: Callable[[Run], Item]) -> Item:
    """Apply a rule at the smaller table. A verdict names people by their seats before the move."""

    def former(seats: Any) -> Any:
        if isinstance(seats, tuple):
            return tuple(map(former, seats))
        return seats + 1 if seats >= move.target else seats

    rest = Run(run.before, move, run.chance)
    result = rule(rest)
    for event in rest.events:
        people = {
            key: former(seats) for key, seats in event.facts.items() if key in t.ruleset.people
        }
        run.events.append(replace(event, facts={**event.facts, **people}))
    return result


def seating(
    rule: str, ruling: str, kind: type[Join], join: Callable[..., Any], leave: Callable[..., Any]
) -> tuple[Action, Action]:
    """Both moves, with the refusals that every game shares.

    `rule` gives the number of players, and `ruling` says that a newcomer needs a free seat.
    """
    taken = Objection(
        rule, "{who} is already playing. The newcomer needs another name.", ruling=ruling
    )
    full = Objection(
        rule,
        "The game takes at most {most:player}. {name} can join once someone has left.",
        ruling=ruling,
    )
    too_few = Objection(
        rule,
        "The game needs {least:player}. {target} can leave once someone else has joined.",
        ruling="leaving",
    )

    def apply(t: Table, p: Any, move: Join | Leave, run: Run) -> Any:
        state, sizes = t.ruleset.state(t, p), t.sizes
        if t.ruleset.is_over(p):
            raise run.refuse(t.ruleset.closed[OVER])
        if isinstance(move, Join):
            for seat, name in enumerate(t.players):
                if fold(name) == fold(move.name):
                    raise run.refuse(taken, who=seat)
            if len(t.seats) == sizes[-1]:
                raise run.refuse(full, most=sizes[-1])
        elif len(t.seats) == sizes[0]:
            raise run.refuse(too_few, least=sizes[0])
        after = (join if isinstance(move, Join) else leave)(t, p, move, run)
        if (entered := t.ruleset.state(t.after(run.move), after)) != state:
            run.via.append(entered)
        return after

    # Like a bundle, neither has an edge of its own: the books' rounds know no change of players.
    return (
        Action(move=kind, label="seat {name}", apply=apply, offered=False, bundle=True),
        Action(move=Leave, label="let {target} leave", apply=apply, offered=False, bundle=True),
    )
