"""What a move is worth to one player, in Fans. The engine makes it, and the result is valued."""

from collections.abc import Callable, Collection
from math import exp
from random import Random
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.fields import MAX_COUNT, Move
from tutor.engine.table import Step
from ...rules.friends import fans_per_friend, goal, winners
from ...rules.moves import HandMove, LikeCall, NextPhase, Play
from ...rules.payout import leading_side, pay_out
from ...rules.piles import RESHUFFLED
from ...rules.position import (
    KEYBOARD,
    TAG_WALL,
    Discussion,
    LikeTable,
    Position,
    put,
    with_discussion,
    with_fans,
)
from ...rules.rounds import next_troll
from ...rules.rule_effects import LOOKED
from ..conditions import A_CARD

_THE_GAME, _A_TURN_AS_TROLL, _THE_RIGHT_TO_BUY, _A_LOOK = 50, 0.4, 0.6, 0.2
_ROUNDS_OF_A_PROFILE = 2
_CARE_FOR_A_TEAM_MATE = 0.7
_LIKES_FOR_A_SPARE_FAN = 0.15


class Appraisal(Struct, frozen=True):
    move: Move
    gain: float
    swing: float  # the Likes that it adds to the lead of the player's side, or else the Troll's


class _Luck(Random):
    """Stands in for chance. Fans fall as the bits of `pattern`."""

    def __init__(self, pattern: int) -> None:
        self.pattern = pattern

    def getrandbits(self, count: int, /) -> int:
        return self.pattern & ((1 << count) - 1)

    def randrange(self, *bounds: object, **named: object) -> int:
        return 0


# Between them, these give a flip its true mean.
_ALTERNATE = int("01" * MAX_COUNT, 2)
_LUCK, *_OTHER_LUCK = map(_Luck, (_ALTERNATE, ~_ALTERNATE, 0, -1))


def _progress(t: LikeTable, p: Position, seat: int) -> float:
    """How close a player is to their goal, from 0 to about 1."""
    return (p.friends[seat] + p.fans[seat] / fans_per_friend(t, p, seat)) / goal(t, p, seat)


def team_mates(t: LikeTable, p: Position, seat: int) -> frozenset[int]:
    """The others who would win too, if this player alone had many Friends."""
    if not any(effect.do == "win" for rule in t.rules for effect in rule.effects):
        return frozenset()
    friends = put((0,) * len(t.seats), seat, MAX_COUNT - 1)
    p = replace(p, phase="new_friends", discussion=None, troll=seat, friends=friends)
    won = t.step(p, NextPhase(by=seat), _LUCK).after.victors
    return frozenset(won) - {seat} if seat in won else frozenset()


class Appraiser:
    """It is given the position as its seat sees it, and what each Profile earns in a round."""

    def __init__(
        self,
        t: LikeTable,
        p: Position,
        seat: int,
        earnings: Callable[[str], float] = lambda profile: 0,
        mates: Collection[int] = (),
    ) -> None:
        self._table, self._position, self._seat, self._earnings = t, p, seat, earnings
        self._prices = [fans_per_friend(t, p, one) for one in t.seats]
        # The weight of each player's gains: below 0 for a rival, and more so near the goal.
        rivals = max(1, len(t.seats) - 1 - len(mates)) ** 0.8
        self._care = [-(0.3 + 1.2 * min(1.5, _progress(t, p, one))) / rivals for one in t.seats]
        for mate in mates:
            self._care[mate] = _CARE_FOR_A_TEAM_MATE
        self._care[seat] = 1
        self._now = self.worth(p)

    def appraise(self, move: Move) -> Appraisal | None:
        """None if the move is refused, or if it could be made for ever."""
        t, p = self._table, self._position
        steps = [t.step(p, move, _LUCK)]
        made = steps[0].move
        if isinstance(made, HandMove | LikeCall) and made.flipped:
            steps += [t.step(p, move, luck) for luck in _OTHER_LUCK]
        # A Post that draws the last of the deck would soon come back.
        comes_back = isinstance(move, Play) and _runs_the_deck_out(steps[0])
        if comes_back or not all(step.legal for step in steps):
            return None
        gain = fmean([self.worth(step.after) for step in steps]) - self._now
        if isinstance(move, Play):
            gain += A_CARD  # a card is there to be played
        for event in steps[0].events:
            if event.clause is LOOKED and event.facts["who"] == self._seat:
                gain += _A_LOOK * min(1, len(p.hands[event.facts["other"]]) / 3)
        return Appraisal(move, gain, fmean([self._swing(step.after) for step in steps]))

    def worth(self, p: Position) -> float:
        if p.phase == "over":
            return self._now + (_THE_GAME if self._seat in winners(p) else -_THE_GAME)
        total = 0.0
        for seat, fans in enumerate(self._expected_fans(p) if p.discussion else p.fans):
            own = fans + p.friends[seat] * (self._prices[seat] + 1) + A_CARD * len(p.hands[seat])
            for profile in p.profiles[seat]:
                own += _ROUNDS_OF_A_PROFILE * self._earnings(profile)
            total += own * self._care[seat]
        if p.troll is not None:
            total += _A_TURN_AS_TROLL * self._care[next_troll(self._table, p)]
            if p.phase in ("update", "discussion") and not p.discussion and p.fans[p.troll]:
                total += _A_TURN_AS_TROLL * self._care[p.troll]
        return total

    def _expected_fans(self, p: Position) -> list[float]:
        """Each supply after the payout, with each side weighted by its chance to win."""
        t, walls = self._table, p.live
        troll, tagged = walls.groups[KEYBOARD], walls.groups[TAG_WALL]
        ties = 0.5 if leading_side(t, Discussion(())) == KEYBOARD else -0.5
        lead = walls.likes(KEYBOARD) - walls.likes(TAG_WALL) + ties
        lead += _LIKES_FOR_A_SPARE_FAN * (p.fans[troll.seat] - p.fans[tagged.seat])
        may_buy = 0.0
        if p.answer_due:  # with one Fan, which is half a Like
            groups = put(walls.groups, TAG_WALL, replace(tagged, losers=tagged.losers + 1))
            p, lead = with_discussion(with_fans(p, tagged.seat, -1), groups=groups), lead - 0.5
            may_buy = _THE_RIGHT_TO_BUY * (p.fans[tagged.seat] >= self._prices[tagged.seat])
        chance = 1 / (1 + exp(-max(-9, min(lead, 9))))
        run = Run(p, Move(), _LUCK)
        won, lost = (pay_out(t, p, side, run).fans for side in (KEYBOARD, TAG_WALL))
        fans = [chance * one + (1 - chance) * other for one, other in zip(won, lost, strict=True)]
        fans[tagged.seat] += may_buy
        return fans

    def _swing(self, after: Position) -> int:
        old, new = self._position.discussion, after.discussion
        if old is None or new is None:
            return 0
        side = old.side_of(self._seat) or KEYBOARD
        return new.likes(side) - new.likes(1 - side) - old.likes(side) + old.likes(1 - side)


def _runs_the_deck_out(step: Step[Position]) -> bool:
    shuffled = any(event.clause is RESHUFFLED for event in step.events)
    return shuffled or bool(step.before.deck and not step.after.deck)
