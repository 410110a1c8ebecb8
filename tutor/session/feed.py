"""What has been done and said at the table, the latest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tutor.play.verdict import Verdict
from tutor.session.session import EVENTS_A_TAP, Session

_SHOWN = 8
_MOST_EVENTS = 2 * EVENTS_A_TAP  # before the latest move; no skip passes more
_MOST_DONE_FOR = 30  # moves to look back over


class Told(NamedTuple):
    """A move as a seat is told of it."""

    verdict: Verdict
    summary: str
    tag: str
    html: str  # empty if it quotes a written ruling, which a screen shows only once


@dataclass(frozen=True)
class FeedLine:
    number: int  # of moves made when it happened
    text: str
    moves: Sequence[Told] = ()

    @property
    def basis(self) -> str:
        return next(filter(None, (move.tag for move in self.moves)), "")

    @property
    def whole(self) -> str:
        return " ".join(move.summary for move in self.moves) or self.text


@lru_cache(maxsize=512)
def _told(verdict: Verdict, seat: int | None, *, hides: bool) -> Told:
    """Most moves read the same from every seat, and are put into words once for them all."""
    if hides and seat is not None:
        public = _told(verdict, None, hides=True)
        whole, seen = verdict.step, public.verdict.step
        if (whole.move, len(whole.events)) == (seen.move, len(seen.events)):
            return public
    verdict = verdict.seen_by(seat) if hides else verdict
    return Told(verdict, verdict.summary, verdict.tag, "" if verdict.written else verdict.html())


class Feed:
    def __init__(self, session: Session) -> None:
        self.session = session

    def lines(self, since: int, seat: int | None) -> list[FeedLine]:
        """The last few moves, all of the last tap, and all that came after `since` of them."""
        session, log = self.session, self.session.game.log
        first = max(0, min(since, session.moves - max(_SHOWN, len(session.latest))))
        while sum(len(verdict.step.events) for verdict in log[first:-1]) > _MOST_EVENTS:
            first += 1
        lines = list(self._moves(first, seat))
        heard = (remark for remark in session.talk.remarks if remark.to in (None, seat))
        lines += [FeedLine(remark.after, remark.text) for remark in heard if remark.after >= first]
        return sorted(lines, key=lambda line: line.number)[::-1]

    def done_for(self, seat: int) -> list[str]:
        """At a shared table, the routine moves that the app has just made for a player."""
        session = self.session
        since = max(session.taps[session.last_decision].moves, session.moves - _MOST_DONE_FOR)
        own = (one for one in session.game.log[since:] if one.step.move.by == seat)
        told = (
            one for one in own if not isinstance(one.step.move, session.scheduler.announcements)
        )
        return [_told(one, seat, hides=True).verdict.headline for one in told if session.shared]

    def _log(self, first: int, seat: int | None) -> list[Told]:
        """The referee holds every seat, and sees all."""
        log = []
        for verdict in reversed(self.session.game.log[first:]):
            log.append(_told(verdict, seat, hides=self.session.runs))
            seat = verdict.seat_before(seat)
        return log[::-1]

    def _moves(self, first: int, seat: int | None) -> Iterator[FeedLine]:
        """Other players' routine moves of one kind share a line."""
        routine = self.session.routine

        def kind(numbered: tuple[int, Told]) -> object:
            number, verdict = numbered[0], numbered[1].verdict
            move = verdict.step.move
            is_routine = type(move) in routine and move.by != seat
            is_routine = is_routine and not (verdict.own_rules or verdict.card_rules)
            return type(move) if is_routine else number

        for _, group in groupby(enumerate(self._log(first, seat), first + 1), kind):
            numbers, told = zip(*group, strict=True)
            verdict, movers = told[0].verdict, tuple(one.verdict.step.move.by for one in told)
            if told[1:]:
                text = verdict.table.worded(routine[type(verdict.step.move)], {"who": movers})
            else:
                text = verdict.headline
            yield FeedLine(numbers[-1], text, told)
