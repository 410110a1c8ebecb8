"""A verdict in one short sentence."""

import re
from collections.abc import Iterator, Sequence

from tutor.engine.clause import Event
from tutor.engine.explain import PRACTICE_NOTE, move_facts
from tutor.engine.table import Table

# Sentences are told apart in the template, so a full stop in a name or a card ends none.
_STOP, _MARK = re.compile(r"(?<=\.)(\[?) (?=[A-Z{])"), "\x1e"
_ASIDE = re.compile(r"\[[^][]*]")
_PLAIN_WORDS = """A An Anything Broken Correct Discarding Each Enter Every House If It Just No
    Nobody Only Rewards Still That The Their They Those What"""


def headlines(table: Table, events: Sequence[Event], about: str | None = None) -> Iterator[str]:
    """The fullest first. What applies the rule `about` counts for most."""
    said = [(event, _sentences(table, event)) for event in events if event.clause.text]
    if said:
        event, lead = max(said, key=lambda one: (about in one[0].rules[:1], one[0].clause.weight))
        for sentences in ([s for _, own in said for s in own], lead):
            if len(sentences) == 2 and not any(";" in one for one in sentences):
                yield _joined(table, *sentences)
        yield lead[0]
        if PRACTICE_NOTE not in lead[0]:  # which is never left out
            yield _sentences(table, event, bare=True)[0]


def _sentences(table: Table, event: Event, *, bare: bool = False) -> list[str]:
    facts = move_facts(table, event.position, event.move) | dict(event.facts)
    text = _ASIDE.sub("", event.clause.text) if bare else event.clause.text
    return table.worded(_STOP.sub(rf"\1{_MARK}", text), facts).split(_MARK)


def _joined(table: Table, first: str, second: str) -> str:
    if (word := second.partition(" ")[0]) in _PLAIN_WORDS.split() and word not in table.players:
        second = second[0].lower() + second[1:]
    return f"{first.removesuffix('.')}; {second}"
