"""What each player may do, in names and words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tutor.engine.action import ActionOffer
from tutor.engine.explain import move_facts
from tutor.engine.fields import MAX_COUNT, THE_TABLE, Move
from tutor.engine.overruling import inner_moves
from tutor.engine.table import Table
from tutor.engine.words import isolated, listed
from tutor.files import records
from tutor.files.shapes import Names

TABLE_NAME = "The table"


@dataclass(frozen=True)
class Offer:
    """`by` may `do` this, with any one value from each of `choices`.

    `by` is None for what the table as a whole reports.
    """

    by: str | None
    do: str
    choices: Mapping[str, Sequence[Any]]
    text: str
    aside: bool = field(default=False, repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.by or TABLE_NAME} may {self.text}."


def offers(
    table: Table, position: object, among: Sequence[ActionOffer] | None = None
) -> list[Offer]:
    """Returns all that is on offer, or only these of the engine's offers."""
    found = (
        _in_words(table, offer, fields)
        for offer in (table.offers(position) if among is None else among)
        for fields in _alike(table, position, offer)
    )
    return [offer for offer in found if offer]


def instead(table: Table, possible: Sequence[Offer], by: int) -> list[str]:
    """What this player may do, and what the table is waiting for from the others."""
    name = None if by == THE_TABLE else table.players[by]
    texts: dict[str | None, list[str]] = {}
    for offer in sorted(possible, key=lambda o: (o.by != name, o.aside)):
        if offer.by == name or not offer.aside:
            texts.setdefault(offer.by, []).append(offer.text)
    people: dict[tuple[str, ...], list[str]] = {}
    for who, what in texts.items():
        people.setdefault(tuple(what), []).append(who or TABLE_NAME)
    return [f"{listed(who)} may {'; or '.join(what)}." for what, who in people.items()]


def deed_in_words(table: Table, position: object, move: Move) -> str:
    return table.worded(table.actions[type(move)].label, move_facts(table, position, move))


def describe(table: Table, position: object, move: Move) -> str:
    """A move in words, such as "Ana: roll a 6"."""
    text = deed_in_words(table, position, move)
    if inner := inner_moves(move):
        text += f" ({'; '.join(describe(table, position, declared) for declared in inner)})"
    return f"{TABLE_NAME if move.by == THE_TABLE else isolated(table.players[move.by])}: {text}"


def _alike(table: Table, position: object, offer: ActionOffer) -> Iterator[dict[str, Any]]:
    """Split an offer so that each part's subjects have the same limits."""
    subject = offer.action.subject
    groups: dict[tuple[Any, ...], list[Any]] = {}
    for value in table.subjects(position, offer):
        for limits in table.choices(position, offer, value):
            apart = value if subject and subject.apart else None
            groups.setdefault((apart, *limits.items()), []).append(value)
    for (_, *fields), values in groups.items():
        about = {subject.field: tuple(values)} if subject else {}
        yield about | dict(fields)


def _in_words(table: Table, offer: ActionOffer, fields: dict[str, Any]) -> Offer | None:
    word, names = offer.action.move.word(), Names(table.players)
    record = records.moves(table.ruleset).records[word]
    choices: dict[str, Sequence[Any]] = {}
    for key, declared in record.fields.items():
        if isinstance(values := fields.get(declared.name), range):
            # Own rules can pile up more than a move may name.
            most = getattr(record.keys.when_given[key], "most", MAX_COUNT)
            if values.start > most:
                return None
            choices[key] = fields[declared.name] = values[: most + 1 - values.start]
        elif values is not None:
            choices[key] = tuple(record.keys.shapes[key].write(value, names) for value in values)
    facts = fields | dict(table.ruleset.offer_facts(table, fields))
    if rule := next((r for r in table.rules if (r.id,) == fields.get("rule")), None):
        targets = tuple(seat for seat in fields["target"] if seat is not None)
        facts |= {"label": rule.on[0], "other": targets}
    return Offer(
        None if offer.by == THE_TABLE else table.players[offer.by],
        word,
        choices,
        table.worded(offer.action.label, facts),
        offer.action.aside,
    )
