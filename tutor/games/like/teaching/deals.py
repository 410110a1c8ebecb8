"""Alliances and Gentlemen's Agreements, which need both sides to consent."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tutor.engine.fields import Move
from tutor.session.session import Session
from ..rules.agreements import BROKEN_WORD, fans_payable
from ..rules.moves import Agree, Ally, Honor, Settle
from .bot.deals import stays_out
from .bot.scheduler import LikeScheduler
from .bot.view import LikeView, LikeViews
from .conditions import CONDITIONS, came_true

Deal = Ally | Agree
STAY_OUT = "stay out of this Discussion"
_OFFERS_AN_AGREEMENT, _KEEPS_ITS_WORD, _ADDS_A_CONDITION = 0.4, 0.8, 0.4  # a bot's chances


def agreement(by: int, partner: int, fans: int = 1) -> Agree:
    return Agree(by=by, partner=partner, fans=fans, terms=STAY_OUT)


class SessionWithDeals(Session):
    scheduler = LikeScheduler
    bots: LikeScheduler
    views: LikeViews

    if TYPE_CHECKING:

        def view(self, seat: int) -> LikeView: ...

    @classmethod
    def older_proposal(cls, fields: Mapping[str, int]) -> Move | None:
        terms: dict[str, object] = dict(fields)
        if terms.keys() == {"by", "fans", "partner"}:
            return agreement(**fields)
        if terms.keys() - {"cards", "condition"} != {"by", "fans", "helper", "reward"}:
            return None
        if "condition" in fields:
            if fields["condition"] >= len(CONDITIONS):
                return None
            terms |= {"condition": CONDITIONS[fields["condition"]], "if_met": 1}
        return Ally(**terms)  # type: ignore[arg-type]

    def parties(self, move: Move) -> set[int]:
        if isinstance(move, Deal):
            return {move.by, move.helper if isinstance(move, Ally) else move.partner}
        return {move.by}

    def teller(self, move: Move) -> int | None:
        unflipped = isinstance(move, Ally) and not (self.dealt or move.likes or move.losers)
        return move.helper if isinstance(move, Ally) and unflipped else None

    def bot_agrees(self, seat: int, move: Move) -> bool:
        assert isinstance(move, Deal)
        view, (proposer,) = self.view(seat), self.parties(move) - {seat}
        if view.walls is None:
            self.remark(
                f"{self.table.players[seat]} makes deals only in a Discussion.", to=proposer
            )
            return False
        if isinstance(move, Ally):
            answer = self.bots.consent(view, move, self.dice())
        else:
            answer = stays_out(view, move, trusting=not self.let_down(proposer, seat))
        said = "accepts" if answer.agrees else "declines"
        self.remark(f"{self.table.players[seat]} {said}: “{answer.reason}”")
        return answer.agrees

    @property
    def awaited(self) -> list[int]:
        now = self.game.now
        if now.owed_cards and now.discussion_winner in self.people and not self.holding:
            return [now.discussion_winner]
        return super().awaited

    def partners(self, by: int) -> list[int]:
        """The onlookers whom a main player could pay to stay out."""
        now = self.game.now
        if not (now.discussion and by in (now.troll, now.tagged)):
            return []
        bound = {promise.partner for promise in now.agreements}
        free = (s for s in self.table.seats if now.discussion.side_of(s) is None and s not in bound)
        return [seat for seat in free if now.fans[seat] and self.trial(agreement(by, seat)).legal]

    def payments(self, by: int) -> Iterator[Honor]:
        """The moves that pay the Fans that this player has promised, as far as they can now."""
        now = self.game.now
        for partner in (promise.partner for promise in now.agreements if promise.by == by):
            fans = fans_payable(self.table, now, by, partner)[-1]
            payment = Honor(by=by, partner=partner, fans=fans)
            if fans and self.trial(payment).legal:
                yield payment

    def handovers(self, by: int) -> Iterator[Honor]:
        """Each card that a player could hand to the next Ally who is due one."""
        view = self.view(by)
        for debt in view.debts[:1]:
            for name in dict.fromkeys(card.name for card in view.hand):
                yield Honor(by=by, partner=debt.about["partner"], cards=1, gives=(name,))

    def take_turn(self, *, by_app: bool = True) -> None:
        if self.coming is not None:
            self.talk.declined = sorted(self.bots.declined)
        super().take_turn(by_app=by_app)

    def look_ahead(self) -> None:
        if self.game.now.discussion is None:
            self.talk.declined = []
        super().look_ahead()
        if not self.runs:
            return
        if due := self.due():
            self.coming, self.holding = due, []
        if not self.bot_is_asking and (deal := self._agreement_offer() or self._alliance_offer()):
            (person,) = self.parties(deal).intersection(self.people)
            (bot,) = self.parties(deal) - {person}
            self.propose(deal, bot, person)
        if self.bot_is_asking:
            self.holding = []

    def _agreement_offer(self) -> Agree | None:
        """A bot that is ahead may offer to pay a person for staying out."""
        walls = self.views.walls
        if self.racing or walls is None or not walls.discussion.answered:
            return None
        by, people = walls.discussion.groups[walls.ahead].seat, self.people
        if by in people or self._roll("offers") >= _OFFERS_AN_AGREEMENT:
            return None
        if any((by, seat) in self.talk.declined for seat in people):
            return None
        return next((agreement(by, seat) for seat in self.partners(by) if seat in people), None)

    def _alliance_offer(self) -> Ally | None:
        move, dice = self.coming, self.dice()
        if not isinstance(move, Ally) or self.parties(move).isdisjoint(self.people):
            return None
        sweetened = replace(move, condition=dice.choice(CONDITIONS), if_met=1)
        sweetens = move.helper in self.people and dice.random() < _ADDS_A_CONDITION
        return sweetened if sweetens and self.trial(sweetened).legal else move

    def due(self) -> Move | None:
        """The move that settles a condition or keeps a bot's word. It comes before any other."""
        now = self.game.now
        for ally in (ally for ally in now.unsettled if ally.condition in CONDITIONS):
            settle = Settle(helper=ally.seat, met=came_true(self.game.log, ally.seat))
            if self.trial(settle).legal:
                return settle
        if now.agreements and self._roll("pays") < _KEEPS_ITS_WORD:
            payments = (payment for by in self.bots.seats for payment in self.payments(by))
            return next((one for one in payments if one.partner not in now.launched), None)
        return None

    def let_down(self, by: int, partner: int) -> bool:
        """Whether a player once won Fans, and kept what they had promised this partner."""
        return any(
            event.clause is BROKEN_WORD
            and (event.facts["who"], event.facts["other"]) == (by, partner)
            and fans_payable(verdict.table, verdict.step.before, by, partner)[-1]
            for verdict in self.game.log
            if verdict.step.before.agreements and verdict.table.players == self.table.players
            for event in verdict.step.events
        )

    def _roll(self, about: str) -> float:
        """A random number that stays the same for the whole round."""
        return Random(f"{self.game.setup.seed}/{about}/{self.game.now.round}").random()
