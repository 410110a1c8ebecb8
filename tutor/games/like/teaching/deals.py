"""Alliances and Gentlemen's Agreements between the human and a bot, which need both to consent."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec.structs import replace

from tutor.engine.fields import Move
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from tutor.session.practice.names import HUMAN
from tutor.session.practice.session import Practice
from tutor.session.practice.talk import Talk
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


def _saved(deal: Deal) -> dict[str, int]:
    if isinstance(deal, Agree):
        return {"by": deal.by, "fans": deal.fans, "partner": deal.partner}
    fields = {"by": deal.by, "fans": deal.size, "helper": deal.helper, "reward": deal.reward}
    if deal.cards:
        fields["cards"] = deal.cards
    if deal.condition:
        fields["condition"] = CONDITIONS.index(deal.condition)
    return fields


def _restored(offer: Any) -> Deal | None:
    """The deal that `_saved` wrote, or None if it wrote no such thing."""
    if offer.keys() == {"by", "fans", "partner"}:
        return agreement(**offer)
    if offer.keys() - {"cards", "condition"} != {"by", "fans", "helper", "reward"}:
        return None
    if offer.get("condition") in range(len(CONDITIONS)):
        return Ally(**offer | {"condition": CONDITIONS[offer["condition"]]}, if_met=1)
    return None if "condition" in offer else Ally(**offer)


def _parties(deal: Deal) -> set[int]:
    return {deal.by, deal.helper if isinstance(deal, Ally) else deal.partner}


class PracticeWithDeals(Practice):
    scheduler = LikeScheduler
    bots: LikeScheduler
    views: LikeViews
    view: LikeView

    @classmethod
    def fits(cls, game: Match, talk: Talk) -> bool:
        if talk.offer is None:
            return True
        deal = _restored(talk.offer)
        if deal is None or HUMAN not in _parties(deal) or max(_parties(deal)) >= len(game.players):
            return False
        return game.judge_move(deal).legal

    @property
    def offer(self) -> Deal | None:
        """The deal that a bot has put to the human. The clock stops until it is answered."""
        return _restored(self.talk.offer or {})

    @property
    def stuck(self) -> bool:
        return not (self.view.debts or self.talk.offer) and super().stuck

    def partners(self, by: int = HUMAN) -> list[int]:
        """The onlookers whom a main player could pay to stay out."""
        now = self.game.now
        if not (now.discussion and by in (now.troll, now.tagged)):
            return []
        bound = {promise.partner for promise in now.agreements}
        free = (s for s in self.table.seats if now.discussion.side_of(s) is None and s not in bound)
        return [seat for seat in free if now.fans[seat] and self.trial(agreement(by, seat)).legal]

    def payments(self, by: int = HUMAN) -> Iterator[Honor]:
        """The moves that pay what this player has promised, as far as they can now."""
        now = self.game.now
        for partner in (promise.partner for promise in now.agreements if promise.by == by):
            fans = fans_payable(self.table, now, by, partner)[-1]
            payment = Honor(by=by, partner=partner, fans=fans)
            if fans and self.trial(payment).legal:
                yield payment

    def handovers(self) -> Iterator[Honor]:
        """Each card that the human could hand to the next Ally who is due one."""
        for debt in self.view.debts[:1]:
            for name in dict.fromkeys(card.name for card in self.view.hand):
                yield Honor(by=HUMAN, partner=debt.about["partner"], cards=1, gives=(name,))

    def act(self, move: Move) -> Verdict | None:
        if not (isinstance(move, Deal) and HUMAN in _parties(move) and self.view.walls):
            return super().act(move)
        if not (verdict := self.game.judge_move(move)):
            return verdict
        (partner,) = _parties(move) - {HUMAN}
        view = self.views.of(partner)
        if isinstance(move, Ally):
            answer = self.bots.consent(view, move, self.dice())
        else:
            answer = stays_out(view, move, trusting=not self._let_down(partner))
        said = "accepts" if answer.agrees else "declines"
        self.remark(f"{self.table.players[partner]} {said}: “{answer.reason}”")
        return self.declare(move) if answer.agrees else None

    def answer(self, accept: bool) -> None:
        """Accept or decline the deal on offer."""
        if (deal := self.offer) is None:
            return
        if accept:
            self.make(deal)
            return
        (partner,), names = _parties(deal) - {HUMAN}, self.table.players
        self.remark(f"{names[HUMAN]} declines {names[partner]}'s offer.")
        self.talk.offer = None
        self.talk.declined = sorted({*self.talk.declined, (partner, HUMAN)})
        self.look_ahead()

    def take_turn(self) -> None:
        if self.coming is not None:
            self.talk.declined = sorted(self.bots.declined)
        super().take_turn()

    def look_ahead(self) -> None:
        if self.game.now.discussion is None:
            self.talk.declined = []
        self.bots.declined = set(self.talk.declined)
        super().look_ahead()
        if due := self._due():
            self.coming, self.held_back = due, None
        if self.talk.offer is None and (deal := self._agreement_offer() or self._alliance_offer()):
            self.talk.offer = _saved(deal)
        if self.talk.offer:
            self.held_back = None

    def _agreement_offer(self) -> Agree | None:
        """A bot that is ahead may offer to pay the human for staying out."""
        walls = self.view.walls
        if self.racing or walls is None or not walls.discussion.answered:
            return None
        by = walls.discussion.groups[walls.ahead].seat
        if (by, HUMAN) in self.talk.declined or self._roll("offers") >= _OFFERS_AN_AGREEMENT:
            return None
        return agreement(by, HUMAN) if HUMAN in self.partners(by) else None

    def _alliance_offer(self) -> Ally | None:
        move, dice = self.coming, self.dice()
        if not (isinstance(move, Ally) and HUMAN in _parties(move)):
            return None
        sweetened = replace(move, condition=dice.choice(CONDITIONS), if_met=1)
        sweetens = move.helper == HUMAN and dice.random() < _ADDS_A_CONDITION
        return sweetened if sweetens and self.trial(sweetened).legal else move

    def _due(self) -> Move | None:
        """The move that settles a condition or keeps a bot's word. It comes before any other."""
        now = self.game.now
        for ally in now.unsettled:
            settle = Settle(helper=ally.seat, met=came_true(self.game.log, ally.seat))
            if self.trial(settle).legal:
                return settle
        if now.agreements and HUMAN not in now.launched and self._roll("pays") < _KEEPS_ITS_WORD:
            return next((payment for by in self.bots.seats for payment in self.payments(by)), None)
        return None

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

    def _roll(self, about: str) -> float:
        """A random number that stays the same for the whole round."""
        return Random(f"{self.game.setup.seed}/{about}/{self.game.now.round}").random()
