"""A practice game of Like: its cards, its Countdown, and where it waits for the human."""

from dataclasses import replace
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.engine.fields import Move
from tutor.engine.overruling import inner_moves
from tutor.engine.ruleset import Pack
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from tutor.session.practice.names import HUMAN
from tutor.session.practice.talk import Talk
from ..rules import moves as m
from ..rules.cards import Card
from ..rules.rule_effects import SEEN
from .coach import LikeCoach
from .conditions import CONDITIONS
from .deals import PracticeWithDeals

_DECISIONS = (m.Challenge, m.Launch, m.Ally, m.Buy, m.TakeFan)
_CARDS = (m.Play, m.Activate)
# Elsewhere a card can be played just as well a moment later.
_LAST_CHANCES = ("discussion", "last_call")
_DECLARED = (m.Launch, m.Ally, m.Play, m.Activate)
_HESITATES = 0.3
_TO_READ_A_HAND = 5  # seconds


class LikePractice(PracticeWithDeals):
    coaching = LikeCoach
    routine = {m.Draw: "{who} take their turns to draw."}
    worth_reading = (m.Flip, m.CardMove, m.Buy, m.Declarations, m.Promise, m.Settle, m.LikeCall)
    closing = (m.WhatsUp, m.Nothin, m.Countdown)

    @classmethod
    def playable(cls, pack: Pack) -> Pack:
        return replace(pack, cards=tuple(map(_limited, pack.cards)))

    @classmethod
    def bots_can_play(cls, game: Match) -> bool:
        """Bots must know every card, and a Superpower without a limit would never let them stop."""
        table, start = game.table, game.now
        if not table.deal or start.phase != "setup":
            return False
        piles = (*start.hands, *start.profiles, start.deck, start.history)
        cards = [table.card(name) for pile in piles for name in pile]
        powers = [table.card(name) for pile in start.profiles for name in pile]
        powers += [card for card in cards if not (isinstance(card, Card) and card.kind == "post")]
        return all(isinstance(card, Card) and not _is_unlimited(card) for card in powers)

    @classmethod
    def is_never_made(cls, move: Move) -> bool:
        worded = isinstance(move, m.Ally) and move.condition not in ("", *CONDITIONS)
        if isinstance(move, m.Declarations):
            return any(map(cls.is_never_made, inner_moves(move)))
        return worded or isinstance(move, m.Adjust) or super().is_never_made(move)

    @classmethod
    def fits(cls, game: Match, talk: Talk) -> bool:
        seconds = range(1, game.table.options.countdown_seconds + 1)
        possible = [None] if game.position.countdown is None else seconds
        return talk.countdown in possible and super().fits(game, talk)

    def play_for_a_second(self) -> None:
        if self.talk.countdown is None:
            super().play_for_a_second()
        elif self.talk.countdown > 1:
            self.talk.countdown -= 1
            if not self.held_back:
                self.take_turn()
        elif not self.make(m.CountdownZero()):  # an own rule forbids it
            self.take_turn()

    def declare(self, move: Move) -> Verdict:
        """A bot that was about to declare something does so too, a moment sooner or later."""
        theirs = None if self.talk.offer else self.coming  # an offer still needs its answer
        names = self.table.players
        clash = isinstance(move, _DECLARED) and isinstance(theirs, _DECLARED)
        if not (clash and theirs and self.game.now.discussion and self.game.judge_move(move)):
            return self.make(move)
        who, bot = names[HUMAN], names[theirs.by]
        together, said = self.dice().choice(
            [
                (m.Queue(moves=(move, theirs)), f"{who} declares just before {bot}."),
                (m.Queue(moves=(theirs, move)), f"{bot} declares just before {who}."),
                (m.DeadHeat(moves=(theirs, move)), f"{who} and {bot} declare at the same moment."),
            ]
        )
        if not (verdict := self.make(together)):  # an own rule can forbid it
            return self.make(move)
        self.remark(said, led_to_last_move=True)
        return verdict

    def hear(self, move: Move, before: Any, after: Any) -> None:
        super().hear(move, before, after)
        if (before.phase, after.phase) == ("discussion", "last_call"):
            self.talk.rest = 2
        self._show_hands()
        if after.discussion is None or after.discussion.countdown is None:
            self.talk.countdown = None
        elif isinstance(move, m.Countdown):
            self.talk.countdown = self.table.options.countdown_seconds

    def _show_hands(self) -> None:
        """Tell the human what is in each hand that the last move let them look at."""
        for event in self.game.log[-1].step.events:
            if event.clause is SEEN and event.facts["told_to"][0] == HUMAN:
                self.remark(self.table.worded(SEEN.text, event.facts))
                self.talk.rest = _TO_READ_A_HAND

    def would_rush(self, move: Move) -> bool:
        view, now = self.view, self.game.now
        kinds = _DECISIONS + (_CARDS if now.phase in _LAST_CHANCES else ())
        has_a_choice = view.invitations or any(opening.kind in kinds for opening in view.openings)
        if not (has_a_choice or view.debts or any(self.payments())):
            return False
        # Now and then a bot is slow with a card, so that the human can declare at the same time.
        may_hesitate = isinstance(move, _CARDS) and now.discussion and not self.racing
        if isinstance(move, m.Countdown) or (may_hesitate and self.dice().random() < _HESITATES):
            return True
        return bool(self.trial(move).after.phase != now.phase)


def _is_unlimited(card: Card) -> bool:
    return card.kind != "post" and card.uses_per_round is None and not card.acts_by_itself


def _limited(card: Any) -> Any:
    """The card, with an unlimited Superpower cut to one use a round."""
    return with_fields(card, uses_per_round=1) if _is_unlimited(card) else card
