"""Where on its picture a game's moves are made, and what a refusal is about."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple

from tutor.draw.picture import Place
from tutor.engine.explain import move_facts
from tutor.engine.fields import THE_TABLE, Move
from tutor.engine.own.calling import Call
from tutor.engine.table import Table
from tutor.play.verdict import Verdict
from tutor.spec import installed


class Gesture(NamedTuple):
    place: Place
    label: str
    move: Move
    offered: bool = False  # the engine has this kind of move on offer, about this subject


class Gestures:
    """The default gestures, which a game may subclass."""

    parts: ClassVar[tuple[str, ...]] = ()  # of a seat

    def places(self, move: Move) -> Sequence[Place]:
        seat = getattr(move, "target", None)
        seat = seat if isinstance(seat, int) else move.by
        return [Place("middle") if seat == THE_TABLE else Place("seat", seat)]

    def natural(self, table: Table, position: Any, mover: int | None) -> Iterable[Gesture]:
        """What a tap would mean now, legal or not. With no `mover`, it is made for anyone."""
        return ()

    def unfinished(self, move: Move, position: Any) -> bool:
        """Whether a real table has more to tell of it, such as how chance fell."""
        return False

    def faulty(self, rule: str, seat: int, position: Any) -> Place:
        """The place of what this player did against this rule."""
        return Place("seat", seat)

    def possible(self, table: Table, position: Any, mover: int | None) -> Iterator[Gesture]:
        """Yields the gestures on offer, and one of each refused kind, which shows why not."""
        # A plug-in has no gestures, and its offers cannot be listed from a seat's view.
        natural, seen = list(self.natural(table, position, mover)), set()
        offers = {(o.action.move, o.by): o for o in table.offers(position)} if natural else {}
        subjects = cache(lambda key: table.subjects(position, offers[key]))
        for gesture in natural:
            move = gesture.move
            offer = offers.get((type(move), move.by))
            subject = offer and offer.action.subject and getattr(move, offer.action.subject.field)
            offered = offer and (subject is None or subject in subjects((type(move), move.by)))
            if offered or (gesture.place, type(move), move.by) not in seen:
                yield Gesture(gesture.place, gesture.label, move, bool(offered))
            seen.add((gesture.place, type(move), move.by))
        if mover is not None and table.rules:
            yield from _votes(table, position, mover)

    def refused(self, verdict: Verdict | None) -> Sequence[Place]:
        """Returns the places to mark: the move's first player whom a refusal names, if any."""
        if verdict is None or verdict.legal:
            return ()
        table, event = verdict.table, verdict.step.events[0]
        clause, move = event.clause, event.move
        facts = move_facts(table, event.position, move) | dict(event.facts)
        people = clause.mentions & table.ruleset.people
        named = sorted(people, key=lambda name: clause.text.find(f"{{{name}"))
        for name in named:
            if (hasattr(move, name) or name == "who") and (seat := facts.get(name)) in table.seats:
                return [self.faulty(event.rules[0], seat, event.position)]  # type: ignore[arg-type]
        if "phase" in clause.mentions:
            return [Place("phase")]
        awaited = facts.get("people" if "people" in named else "turn" if "turn" in named else "")
        seats: Sequence[Any] = awaited if isinstance(awaited, tuple) else [awaited]
        return [Place("seat", s) for s in seats if s in table.seats] or self.places(move)[:1]


def _votes(table: Table, position: Any, mover: int) -> Iterator[Gesture]:
    """A call that must be made about a player is made on their seat."""
    kind = next(kind for kind in table.actions if issubclass(kind, Call))
    for offer in table.offers(position, kind):
        if offer.by == mover and not offer.action.aside:
            labels = {rule.id: rule.on[0] for rule in table.rules}
            for rule in table.subjects(position, offer):
                targets = table.choices(position, offer, rule)[0]["target"]
                for seat in (seat for seat in targets if seat is not None):
                    label = f"{labels[rule]}: {table.players[seat]}"
                    move = kind(by=mover, rule=rule, target=seat)
                    yield Gesture(Place("seat", seat), label, move, offered=True)


def gestures_of(game: str) -> Gestures:
    spec = installed()[game]
    return spec.load(spec.gestures, Gestures())
