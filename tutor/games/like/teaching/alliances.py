"""Alliances between the human and a bot, which need the consent of both."""

from typing import Any

from tutor.engine.fields import Move
from tutor.learn.practice.names import HUMAN
from tutor.learn.practice.saving import Talk
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from ..rules.moves import Ally
from .bot.scheduler import LikeScheduler, other_party
from .bot.view import LikeView, LikeViews
from .countdown import WithClocks

_TERMS = ("by", "helper", "fans", "reward")


def _terms(talk: Talk) -> Ally | None:
    offer: Any = talk.offer
    return Ally(**offer) if offer else None


class WithAlliances(WithClocks):
    scheduler = LikeScheduler
    bots: LikeScheduler
    views: LikeViews
    view: LikeView

    @classmethod
    def fits(cls, game: Match, talk: Talk) -> bool:
        if talk.offer is not None and talk.offer.keys() != set(_TERMS):
            return False
        if terms := _terms(talk):
            parties = {terms.by, terms.helper}
            if not (HUMAN in parties and parties <= {*game.table.seats} and game.judge_move(terms)):
                return False
        return super().fits(game, talk)

    @property
    def offer(self) -> Ally | None:
        """The one that a bot has put to the human. The clock stops until it is answered."""
        return _terms(self.talk)

    def act(self, move: Move) -> Verdict | None:
        if not isinstance(move, Ally) or HUMAN not in (move.by, move.helper):
            return super().act(move)
        if not (verdict := self.game.judge_move(move)):
            return verdict
        partner = other_party(move, HUMAN)
        answer = self.bots.bots[partner].consent(self.views.of(partner), move, self.dice())
        said = "accepts" if answer.agrees else "declines"
        self.remark(f"{self.table.players[partner]} {said}: “{answer.reason}”")
        return self.make(move) if answer.agrees else None

    def answer(self, accept: bool) -> None:
        """Accept or decline the Alliance on offer."""
        if (terms := self.offer) is None:
            return
        if accept:
            self.make(terms)
            return
        partner, names = other_party(terms, HUMAN), self.table.players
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
        move = self.coming
        if self.talk.offer is None and isinstance(move, Ally) and HUMAN in (move.by, move.helper):
            self.talk.offer = {field: getattr(move, field) for field in _TERMS}
        if self.talk.offer:
            self.held_back = None
