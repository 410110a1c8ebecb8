"""Deals between the human and a bot, which need the consent of both."""

from typing import Any

from msgspec.structs import replace

from tutor.engine.fields import Move
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from tutor.session.practice.names import HUMAN
from tutor.session.practice.saving import Talk
from ..rules.moves import Agree, Ally, Settle
from .bot.agreements import STAY_OUT
from .bot.alliances import Consent
from .bot.scheduler import LikeScheduler, other_party
from .bot.view import LikeView, LikeViews
from .conditions import CONDITIONS, came_true
from .countdown import WithClocks

Deal = Ally | Agree
_ALLIANCE, _AGREEMENT = {"by", "helper", "fans", "reward"}, {"by", "partner", "fans"}
_ADDS_A_CONDITION = 0.4


def _deal(talk: Talk) -> Deal | None:
    offer: Any = dict(talk.offer or {})
    if offer.keys() == _AGREEMENT:
        return Agree(**offer, terms=STAY_OUT)
    fields = offer.keys() - {"cards"}
    if fields == {*_ALLIANCE, "condition"} and offer["condition"] < len(CONDITIONS):
        return Ally(**offer | {"condition": CONDITIONS[offer["condition"]]}, if_met=1)
    return Ally(**offer) if fields == _ALLIANCE else None


def _parties(deal: Deal) -> set[int]:
    return {deal.by, deal.helper if isinstance(deal, Ally) else deal.partner}


class WithAlliances(WithClocks):
    scheduler = LikeScheduler
    bots: LikeScheduler
    views: LikeViews
    view: LikeView

    @classmethod
    def fits(cls, game: Match, talk: Talk) -> bool:
        if talk.offer is not None:
            deal = _deal(talk)
            seated = deal and HUMAN in _parties(deal) and _parties(deal) <= {*game.table.seats}
            if not (deal and seated and game.judge_move(deal)):
                return False
        return super().fits(game, talk)

    @property
    def offer(self) -> Deal | None:
        """The one that a bot has put to the human. The clock stops until it is answered."""
        return _deal(self.talk)

    def act(self, move: Move) -> Verdict | None:
        if not isinstance(move, Ally) or HUMAN not in _parties(move):
            return super().act(move)
        if not (verdict := self.game.judge_move(move)):
            return verdict
        partner = other_party(move, HUMAN)
        answer = self.bots.bots[partner].consent(self.views.of(partner), move, self.dice())
        return self.answered(move, partner, answer)

    def answered(self, deal: Deal, partner: int, answer: Consent) -> Verdict | None:
        said = "accepts" if answer.agrees else "declines"
        self.remark(f"{self.table.players[partner]} {said}: “{answer.reason}”")
        return self.declare(deal) if answer.agrees else None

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

    def hear(self, move: Move, before: Any, after: Any) -> None:
        super().hear(move, before, after)
        if after.discussion is None:
            self.talk.declined = []

    def look_ahead(self) -> None:
        self.bots.declined = set(self.talk.declined)
        super().look_ahead()
        if due := self.due():
            self.coming, self.held_back = due, None
        if self.talk.offer is None and (deal := self.proposal()):
            fields = sorted(_ALLIANCE if isinstance(deal, Ally) else _AGREEMENT)
            self.talk.offer = {field: getattr(deal, field) for field in fields}
            if isinstance(deal, Ally) and deal.cards:
                self.talk.offer["cards"] = deal.cards
            if isinstance(deal, Ally) and deal.condition:
                self.talk.offer["condition"] = CONDITIONS.index(deal.condition)
        if self.talk.offer:
            self.held_back = None

    def proposal(self) -> Deal | None:
        """What a bot puts to the human now."""
        move, dice = self.coming, self.dice()
        if not (isinstance(move, Ally) and HUMAN in _parties(move)):
            return None
        sweetened = replace(move, condition=dice.choice(CONDITIONS), if_met=1)
        sweetens = move.helper == HUMAN and dice.random() < _ADDS_A_CONDITION
        return sweetened if sweetens and self.game.judge_move(sweetened) else move

    def due(self) -> Move | None:
        """What a deal has left to be done, before the bots go on."""
        for ally in self.game.now.unsettled:
            settle = Settle(helper=ally.seat, met=came_true(self.game.log, ally.seat))
            if self.game.judge_move(settle):
                return settle
        return None
