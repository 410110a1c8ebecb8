"""A game in progress with only what one seat may know. Its screen is drawn from this."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from tutor.engine.action import ActionOffer
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match, MatchView
from tutor.play.offer import Offer
from tutor.play.position import NamedPosition
from tutor.play.verdict import Verdict

# Every phone at a table reads the same few moves again after each tap.
_seen_by = lru_cache(maxsize=512)(Verdict.seen_by)


class SeatMatch(MatchView):
    """It follows the game as moves are made. The seat None is a spectator."""

    sees_all = False

    def __init__(self, whole: Match, seat: int | None) -> None:
        self._whole, self.seat, self.ruleset = whole, seat, whole.ruleset

    @property
    def house(self) -> HouseRules:
        return self._whole.house

    @property
    def table(self) -> Table:
        return self._whole.table

    @property
    def now(self) -> Any:
        return self.ruleset.conceal(self._whole.now, self.seat)

    @property
    def position(self) -> NamedPosition:
        return self._whole.view(self.seat)

    def offers(
        self, player: str | None = None, among: Sequence[ActionOffer] | None = None
    ) -> list[Offer]:
        """They are listed from the whole position, since a plug-in's rules cannot read a view."""
        among = self.table.offers(self._whole.now) if among is None else among
        known = [one for one in among if one.by == self.seat or not one.action.secret]
        return self._whole.offers(player, known)

    def seen(self, verdict: Verdict) -> Verdict:
        return verdict.seen_by(self.seat)

    def latest_first(self) -> Iterator[Verdict]:
        seat = self.seat
        for verdict in reversed(self._whole.log):
            yield _seen_by(verdict, seat)
            seat = verdict.seat_before(seat)
