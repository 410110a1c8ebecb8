"""A verdict in one short sentence."""

import re
from collections.abc import Iterator, Sequence

from tutor.engine.clause import Event
from tutor.engine.explain import PRACTICE_NOTE, sentence
from tutor.engine.table import Table
from tutor.engine.words import without_optional_parts

# Sentences are told apart in the template, so a full stop in a name or a card ends none.
_STOP, _MARK = re.compile(r"(?<=\.)(\[?) (?=[A-Z{])"), "\x1e"
_PLAIN_WORDS = """A An Anything Broken Correct Discarding Each Enter Every House If It Just No
    Nobody Only Rewards Still That The Their They Those What"""


def headlines(table: Table, events: Sequence[Event], about: str | None = None) -> Iterator[str]:
    """The fullest first. What applies the rule `about` counts for most."""
    said = [event for event in events if event.clause.text]
    if said:
        event = max(said, key=lambda one: (about in one.rules[:1], one.clause.weight))
        lead = _sentences(table, event)
        opening = [text for one in said[:3] for text in _sentences(table, one)]
        for sentences in (opening, lead):
            if len(sentences) == 2 and not any(";" in one for one in sentences):
                yield _joined(table, *sentences)
        yield lead[0]
        if PRACTICE_NOTE not in lead[0]:  # which is never left out
            yield _sentences(table, event, bare=True)[0]


def _sentences(table: Table, event: Event, *, bare: bool = False) -> list[str]:
    text = without_optional_parts(event.clause.text) if bare else event.clause.text
    return sentence(table, event, _STOP.sub(rf"\1{_MARK}", text)).split(_MARK)


def _joined(table: Table, first: str, second: str) -> str:
    if (word := second.partition(" ")[0]) in _PLAIN_WORDS.split() and word not in table.players:
        second = second[0].lower() + second[1:]
    return f"{first.removesuffix('.')}; {second}"
