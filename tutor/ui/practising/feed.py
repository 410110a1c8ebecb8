"""What has been done and said at the table, the latest first, in short lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from tutor.engine.words import counted, label_of, listed
from tutor.play.verdict import Verdict
from tutor.session.practice.names import HUMAN
from tutor.session.practice.session import EVENTS_A_TAP, Practice
from tutor.session.practice.talk import Remark

_SHOWN, _WORDS, _NAMED = 8, 12, 4
_MOST_EVENTS = 2 * EVENTS_A_TAP  # before the latest move; no skip passes more


@dataclass(frozen=True)
class FeedLine:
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


def feed(practice: Practice, since: int) -> list[FeedLine]:
    """The last few moves, and all that came after `since` of them."""
    first, log = max(0, min(since, practice.moves - _SHOWN)), practice.game.log
    while sum(len(verdict.step.events) for verdict in log[first:-1]) > _MOST_EVENTS:
        first += 1
    entries = list(_moves(practice, first))
    for said in practice.talk.remarks:
        if said.after >= first:
            entries.append(_remark(said))
    return sorted(entries, key=lambda entry: entry.number)[::-1]


def _remark(said: Remark) -> FeedLine:
    if len(said.text.split()) <= _WORDS:
        return FeedLine(said.after, said.text)
    return FeedLine(said.after, f"{said.text.partition(': “')[0]}.", more=said.text)


def _moves(practice: Practice, first: int) -> Iterator[FeedLine]:
    """Bots' routine moves of one kind share a line."""

    def kind(numbered: tuple[int, Verdict]) -> object:
        move = numbered[1].step.move
        return type(move) if isinstance(move, practice.routine) and move.by != HUMAN else numbered

    for _, group in groupby(enumerate(practice.game.log[first:], first + 1), kind):
        numbers, verdicts = zip(*group, strict=True)
        text, names = verdicts[0].headline, [verdict.move.get("by") for verdict in verdicts]
        if verdicts[1:]:
            who = listed(names) if len(names) <= _NAMED else counted(len(names), "player")
            text = f"{who} {label_of(verdicts[0].move['do']).lower()}."
        yield FeedLine(numbers[-1], text, verdicts)
