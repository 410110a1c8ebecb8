"""What has been done and said at the table, the latest first, in short lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from tutor.engine.words import counted, label_of, listed
from tutor.play.verdict import Verdict
from tutor.session.practice.names import HUMAN
from tutor.session.practice.session import Practice

_SHOWN, _WORDS, _NAMED = 8, 12, 4


@dataclass(frozen=True)
class Entry:
    number: int  # of moves made when it happened
    text: str
    verdicts: Sequence[Verdict] = ()
    more: str = ""  # the rest of a remark

    @property
    def basis(self) -> str:
        names = (verdict.basis_name for verdict in self.verdicts if verdict.basis != "rulebook")
        return next(names, "")

    @property
    def whole(self) -> str:
        return " ".join(verdict.summary for verdict in self.verdicts) or self.more or self.text


def feed(practice: Practice, since: int) -> list[Entry]:
    """The last few moves, and all that came after `since` of them."""
    first = max(0, min(since, practice.moves - _SHOWN))
    entries = list(_moves(practice, first))
    for said in practice.talk.remarks:
        if said.after >= first:
            long = len(said.text.split()) > _WORDS
            short = f"{said.text.partition(': “')[0]}." if long else said.text
            entries.append(Entry(said.after, short, more=said.text * long))
    return sorted(entries, key=lambda entry: entry.number)[::-1]


def _moves(practice: Practice, first: int) -> Iterator[Entry]:
    """Bots' routine moves of one kind share a line."""

    def kind(numbered: tuple[int, Verdict]) -> object:
        move = numbered[1].step.move
        return type(move) if isinstance(move, practice.routine) and move.by != HUMAN else numbered

    for _, group in groupby(enumerate(practice.game.log[first:], first + 1), kind):
        numbers, verdicts = zip(*group, strict=True)
        text, names = verdicts[0].headline(_WORDS), [verdict.move.get("by") for verdict in verdicts]
        if verdicts[1:]:
            who = listed(names) if len(names) <= _NAMED else counted(len(names), "player")
            text = f"{who} {label_of(verdicts[0].move['do']).lower()}."
        yield Entry(numbers[-1], text, verdicts)
