"""What has been done and said at the table, the latest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from tutor.play.verdict import Verdict
from tutor.session.practice.names import HUMAN
from tutor.session.practice.session import EVENTS_A_TAP, Practice

_SHOWN = 8
_MOST_EVENTS = 2 * EVENTS_A_TAP  # before the latest move; no skip passes more


@dataclass(frozen=True)
class FeedLine:
    number: int  # of moves made when it happened
    text: str
    verdicts: Sequence[Verdict] = ()

    @property
    def basis(self) -> str:
        return next(filter(None, (verdict.tag for verdict in self.verdicts)), "")

    @property
    def whole(self) -> str:
        return " ".join(verdict.summary for verdict in self.verdicts) or self.text


def feed(practice: Practice, since: int) -> list[FeedLine]:
    """The last few moves, and all that came after `since` of them."""
    first, log = max(0, min(since, practice.moves - _SHOWN)), practice.game.log
    while sum(len(verdict.step.events) for verdict in log[first:-1]) > _MOST_EVENTS:
        first += 1
    entries = list(_moves(practice, first))
    entries += [FeedLine(r.after, r.text) for r in practice.talk.remarks if r.after >= first]
    return sorted(entries, key=lambda entry: entry.number)[::-1]


def _moves(practice: Practice, first: int) -> Iterator[FeedLine]:
    """Bots' routine moves of one kind share a line."""

    def kind(numbered: tuple[int, Verdict]) -> object:
        verdict = numbered[1]
        move = verdict.step.move
        is_routine = type(move) in practice.routine and move.by != HUMAN
        is_routine = is_routine and not (verdict.own_rules or verdict.card_rules)
        return type(move) if is_routine else numbered

    for _, group in groupby(enumerate(practice.game.log[first:], first + 1), kind):
        numbers, verdicts = zip(*group, strict=True)
        text, moves = verdicts[0].headline, [verdict.step.move for verdict in verdicts]
        if moves[1:]:
            movers = tuple(move.by for move in moves)
            text = practice.table.worded(practice.routine[type(moves[0])], {"who": movers})
        yield FeedLine(numbers[-1], text, verdicts)
