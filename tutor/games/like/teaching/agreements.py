"""Gentlemen's Agreements between the human and a bot. Nobody has to keep one."""

from collections.abc import Iterator
from random import Random

from tutor.engine.fields import Move
from tutor.play.verdict import Verdict
from tutor.session.practice.names import HUMAN
from ..rules.agreements import BROKEN_WORD, fans_payable
from ..rules.moves import Agree, Honor
from .alliances import Deal, WithAlliances
from .bot.agreements import STAY_OUT, stays_out

_OFFERS, _KEEPS_ITS_WORD = 0.4, 0.8


class WithAgreements(WithAlliances):
    def partners(self, by: int = HUMAN) -> list[int]:
        """The onlookers whom a main player could pay to stay out."""
        now = self.game.now
        if not (now.discussion and by in (now.troll, now.tagged)):
            return []
        bound = {promise.partner for promise in now.agreements}
        free = (s for s in self.table.seats if now.discussion.side_of(s) is None and s not in bound)
        return [seat for seat in free if now.fans[seat] and self._allows(agreement(by, seat))]

    def payments(self, by: int = HUMAN) -> Iterator[Honor]:
        """All that this player has promised and can pay now."""
        now = self.game.now
        for promise in (promise for promise in now.agreements if promise.by == by):
            fans = fans_payable(self.table, now, by, promise.partner)[-1]
            if fans and self._allows(paying := Honor(by=by, partner=promise.partner, fans=fans)):
                yield paying

    def handovers(self) -> Iterator[Honor]:
        """Each card that the human could hand to the next Ally who is due one."""
        for debt in self.view.debts[:1]:
            for name in dict.fromkeys(card.name for card in self.view.hand):
                yield Honor(by=HUMAN, partner=debt.about["partner"], cards=1, gives=(name,))

    def act(self, move: Move) -> Verdict | None:
        if not (isinstance(move, Agree) and move.by == HUMAN and self._allows(move)):
            return super().act(move)
        view = self.views.of(move.partner)
        if view.walls is None:
            return super().act(move)
        answer = stays_out(view, view.walls, move, trusting=not self._let_down(move.partner))
        return self.answered(move, move.partner, answer)

    def proposal(self) -> Deal | None:
        """A bot that is ahead may pay the human to stay out."""
        walls = self.view.walls
        if self.racing or walls is None or not walls.discussion.answered:
            return super().proposal()
        by = walls.discussion.groups[walls.ahead].seat
        asked = by == HUMAN or (by, HUMAN) in self.talk.declined
        if not asked and self._whim("offers") < _OFFERS and HUMAN in self.partners(by):
            return agreement(by, HUMAN)
        return super().proposal()

    def due(self) -> Move | None:
        """A bot mostly pays, if the human did stay out."""
        now = self.game.now
        if now.agreements and HUMAN not in now.launched and self._whim("pays") < _KEEPS_ITS_WORD:
            owing = (paying for by in self.bots.seats for paying in self.payments(by))
            return super().due() or next(owing, None)
        return super().due()

    def _let_down(self, partner: int) -> bool:
        """Whether the human once won Fans, and kept what they had promised this bot."""
        return any(
            event.clause is BROKEN_WORD
            and (event.facts["who"], event.facts["other"]) == (HUMAN, partner)
            and fans_payable(self.table, verdict.step.before, HUMAN, partner)[-1]
            for verdict in self.game.log
            if verdict.step.before.agreements
            for event in verdict.step.events
        )

    def _allows(self, move: Move) -> bool:
        return self.table.step(self.game.now, move, Random(0)).legal

    def _whim(self, about: str) -> float:
        return Random(f"{self.game.setup.seed}/{about}/{self.game.now.round}").random()


def agreement(by: int, partner: int, fans: int = 1) -> Agree:
    return Agree(by=by, partner=partner, fans=fans, terms=STAY_OUT)
