"""A session of Like: its cards, its Countdown, and where it waits for people."""

from dataclasses import replace
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.engine.fields import Move
from tutor.engine.ruleset import Pack
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from tutor.session.playthrough import Timer
from tutor.session.view import Opening
from ..rules import moves as m
from ..rules.cards import Card
from ..rules.rule_effects import SEEN
from ..rules.update import share
from .coach import LikeCoach
from .deals import SessionWithDeals

_DECISIONS = (m.Challenge, m.Launch, m.Ally, m.Buy, m.TakeFan)
_CARDS = (m.Play, m.Activate)
# Elsewhere a card can be played just as well a moment later.
_LAST_CHANCES = ("discussion", "last_call")
_DECLARED = (m.Launch, m.Ally, m.Play, m.Activate)
_HESITATES = 0.3
_TO_READ_A_HAND = 5  # seconds
_TO_DO_WITHOUT = 2  # seconds of a Countdown that a bot keeps, in case its offer gets no answer


class LikeSession(SessionWithDeals):
    """Its `talk.choices` are the Friends that each player will buy once all have said yes."""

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

    @property
    def race(self) -> Timer | None:
        return next((timer for timer in self.timers if timer.clock.since is m.Countdown), None)

    @property
    def racing(self) -> bool:
        """A real card may be on the table before it is entered, so there people call zero."""
        live = self.game.now.discussion
        return self.dealt and live is not None and live.countdown is not None

    def is_reported(self, kind: type[Move]) -> bool:
        return kind is m.Settle or (kind is m.CountdownZero and not self.dealt)

    def reporters(self) -> set[int]:
        now = self.game.now
        return {now.discussion.countdown} if now.discussion else {now.troll, now.tagged}

    def is_a_chore(self, opening: Opening) -> bool:
        """A group is not kept waiting for taps that decide nothing."""
        now, by = self.game.now, opening.by
        if self.shared and opening.kind is m.TakeFan:
            return not now.fans[by]
        if self.shared and opening.kind is m.Draw:
            # With no room for their share, a player may want to discard first.
            return bool(opening.ranges["count"][0] >= share(self.table, now, by))
        return super().is_a_chore(opening)

    def play_for_a_second(self) -> None:
        race = self.race if self.racing else None
        if race is None:
            super().play_for_a_second()
            return
        while race.left <= _TO_DO_WITHOUT and self.bot_is_asking:
            offer = next(one for one in self.talk.proposals if one.by not in self.people)
            self.decline(offer, lapsed=True)
        if race.left:
            if not (self.holding or self.bot_is_asking):
                self.take_turn()
        elif self.play([m.CountdownZero()], by_app=True) is not None:  # an own rule forbids it
            self.take_turn()

    def declare(self, move: Move) -> Verdict | None:
        """A bot that was about to declare something does so too, a moment sooner or later."""
        theirs = None if self.bot_is_asking else self.coming  # an offer still needs its answer
        clash = isinstance(move, _DECLARED) and isinstance(theirs, _DECLARED)
        if not (clash and theirs and self.game.now.discussion and self.game.judge_move(move)):
            return super().declare(move)
        who, bot = (self.table.players[one.by] for one in (move, theirs))
        together, said = self.dice().choice(
            [
                (m.Queue(moves=(move, theirs)), f"{who} declares just before {bot}."),
                (m.Queue(moves=(theirs, move)), f"{bot} declares just before {who}."),
                (m.DeadHeat(moves=(theirs, move)), f"{who} and {bot} declare at the same moment."),
            ]
        )
        if not self.game.judge_move(together):  # an own rule can forbid it
            return super().declare(move)
        self.play([together])
        self.remark(said, led_to_last_move=True)
        return None

    def purchases_ahead(self, seat: int) -> list[int]:
        """At the last call, each number of Friends that a player could buy after it."""
        if self.game.now.phase != "last_call" or not isinstance(self.coming, m.NextPhase):
            return []
        table, then = self.table, self.trial(self.coming).after
        own = (offer for offer in table.offers(then, m.Buy) if offer.by == seat)
        return [
            n for one in own for limits in table.choices(then, one, None) for n in limits["count"]
        ]

    def done_and_buy(self, seat: int, friends: int) -> None:
        if seat in self.holding:
            self.talk.choices[seat] = friends
            self.done(seat)

    def not_done(self, seat: int) -> None:
        self.talk.choices.pop(seat, None)
        super().not_done(seat)

    def due(self) -> Move | None:
        choices = self.talk.choices
        for seat in [seat for seat in self.people if choices.get(seat)]:
            if self.game.now.phase == "new_friends":
                if self.trial(purchase := m.Buy(by=seat, count=choices[seat])).legal:
                    return purchase
                del choices[seat]  # the table has changed, so they are asked again
                self.holding = self.rushed_by(self.coming) if self.coming else []
        return super().due()

    def undo(self) -> None:
        self.talk.choices = {}
        super().undo()

    def hear(self, verdict: Verdict) -> None:
        super().hear(verdict)
        step, talk = verdict.step, self.talk
        if (step.before.phase, step.after.phase) == ("discussion", "last_call"):
            talk.rest = 2
        if step.after.phase != "new_friends":
            talk.choices = {}
        elif isinstance(step.move, m.Buy) and step.move.by in talk.choices:
            talk.choices[step.move.by] = 0
        if any(
            one.clause is SEEN and one.facts["told_to"][0] in self.people for one in step.events
        ):
            talk.rest = _TO_READ_A_HAND

    def would_rush(self, move: Move, seat: int) -> bool:
        now = self.game.now
        if now.phase == "new_friends" and seat in self.talk.choices:
            return False
        if not self._has_a_choice(seat):
            return False
        # Now and then a bot is slow with a card, so that a learner can declare at the same time.
        may_hesitate = (
            isinstance(move, _CARDS) and now.discussion and not (self.racing or self.shared)
        )
        if isinstance(move, m.Countdown) or (may_hesitate and self.dice().random() < _HESITATES):
            return True
        return bool(self.trial(move).after.phase != now.phase)

    def _has_a_choice(self, seat: int) -> bool:
        now = self.game.now
        # Everyone is asked, since asking only some would tell who holds a card to play.
        if self.shared and (now.discussion or now.phase == "last_call"):
            return True
        kinds = _DECISIONS + (_CARDS if now.phase in _LAST_CHANCES and not self.shared else ())
        if any(opening.kind in kinds for opening in self.decisions(seat)):
            return True
        view = self.view(seat)
        return bool(view.invitations or view.debts or any(self.payments(seat)))


def _is_unlimited(card: Card) -> bool:
    return card.kind != "post" and card.uses_per_round is None and not card.acts_by_itself


def _limited(card: Any) -> Any:
    """The card, with an unlimited Superpower cut to one use a round."""
    return with_fields(card, uses_per_round=1) if _is_unlimited(card) else card
