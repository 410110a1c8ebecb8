"""A practice game of Like: the cards that bots can play, and where it waits for the human."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, Self

from msgspec.structs import replace as with_fields

from tutor.engine.fields import Move
from tutor.engine.ruleset import Pack
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match
from ..rules import moves as m
from ..rules.cards import Card
from .alliances import WithAlliances
from .coach import LikeCoach

_DECISIONS = (m.Challenge, m.Launch, m.Ally, m.Buy, m.TakeFan)
_CARDS = (m.Play, m.Activate)
# Elsewhere a card can be played just as well a moment later.
_LAST_CHANCES = ("discussion", "last_call")


class LikePractice(WithAlliances):
    coaching = LikeCoach
    routine = (m.Draw,)
    worth_reading = (m.Flip, m.CardMove, m.Buy)
    closing = (m.WhatsUp, m.Nothin, m.Countdown)

    @classmethod
    def dealt(
        cls, house: HouseRules, players: int, name: str, seed: int, packs: Sequence[Pack] = ()
    ) -> Self:
        limited = [replace(pack, cards=tuple(map(_limited, pack.cards))) for pack in packs]
        return super().dealt(house, players, name, seed, limited)

    @classmethod
    def bots_can_play(cls, game: Match) -> bool:
        """Bots must know every card, and a Superpower without a limit would never let them stop."""
        table, start = game.table, game.now
        if not table.deal or start.phase != "setup":
            return False
        piles = (*start.hands, *start.profiles, start.deck, start.history)
        cards = [table.card(name) for pile in piles for name in pile]
        posts = [card for card in cards if isinstance(card, Card) and card.kind == "post"]
        powers = [table.card(name) for pile in start.profiles for name in pile]
        powers += [card for card in cards if card not in posts]
        return all(isinstance(card, Card) and card.uses_per_round for card in powers)

    @classmethod
    def is_never_made(cls, move: Move) -> bool:
        worded = isinstance(move, m.Ally) and bool(move.condition)
        never = isinstance(move, m.Adjust | m.Declarations | m.Promise | m.Settle)
        return worded or never or super().is_never_made(move)

    def hear(self, move: Move, before: Any, after: Any) -> None:
        super().hear(move, before, after)
        if (before.phase, after.phase) == ("discussion", "last_call"):
            self.talk.rest = 2

    def would_rush(self, move: Move) -> bool:
        view, now = self.view, self.game.now
        kinds = _DECISIONS + (_CARDS if now.phase in _LAST_CHANCES else ())
        if not view.invitations and not any(opening.kind in kinds for opening in view.openings):
            return False
        if isinstance(move, m.Countdown):
            return True
        # No flip or draw decides whether a move closes a phase, so any chance will do.
        return bool(self.table.step(now, move, Random(0)).after.phase != now.phase)


def _limited(card: Any) -> Any:
    unlimited = card.kind != "post" and card.uses_per_round is None
    return with_fields(card, uses_per_round=1) if unlimited else card
