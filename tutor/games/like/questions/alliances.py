"""Judging each Alliance of a Discussion in the position in which it was made.

A host sees the Walls, not the order that the Fans came in. The other side's Fans are taken to
have come before a promise, unless the host says that they came later.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import cast

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.own.rule import OwnRule
from tutor.engine.table import Step
from tutor.engine.words import counted, isolated
from tutor.situation.ruling import said
from tutor.situation.situation import NoAnswerError, Situation
from ..rules import moves as m
from ..rules.alliances import ally as ally_joins
from ..rules.launch import launch
from ..rules.position import KEYBOARD, TAG_WALL, Group
from .positions import WALL_COUNTS, WHO_IS_IN, BySeat, discuss
from .walls import Stake, Walls


class Alliances:
    """The players are already seated, in the order of the Walls' stakes."""

    def __init__(self, s: Situation, walls: Walls, friends: BySeat) -> None:
        self._s, self._walls, self._friends = s, walls, friends
        self._names = names = s.table.players
        self._left_out: dict[Stake, Step] = {}
        # An Ally who is left out shrinks the Wall that the other side's promises were judged on.
        while not self._judge_all():
            pass
        for ally, step in self._left_out.items():
            self.steps.append(step)
            self.flags.append(f"{names[self._seat(ally)]} is not counted. {said(s, step)}")

    @property
    def groups(self) -> list[Group]:
        """The Walls as they are now, with the promises that stand."""
        groups = []
        for seat, stake in enumerate(self._walls.stakes):
            if stake not in self._left_out:
                terms = self._terms.get(seat, Group(seat, seat))
                groups.append(replace(terms, likes=stake.likes, losers=stake.losers))
        return groups

    def earned(self, side: int) -> Iterator[str]:
        for seat, group in self._terms.items():
            offered = self._walls.stakes[seat].bonus
            if offered and group.side == side:
                earned = f"{offered - group.bonus} of the {counted(offered, 'Fan')} offered"
                yield f"Later Launches earn {self._names[seat]} {earned}."

    def _judge_all(self) -> bool:
        self.steps: list[Step] = []
        self.flags: list[str] = []
        self._terms: dict[int, Group] = {}  # by the Ally's seat
        return all(map(self._judge_side, (KEYBOARD, TAG_WALL)))

    def _judge_side(self, side: int) -> bool:
        walls = self._walls
        main, *allies = (one for one in walls.on_side(side) if one not in self._left_out)
        rivals = [one for one in walls.on_side(1 - side) if one not in self._left_out]
        wall = sum(one.launched for one in rivals)
        later = [min(wall, walls.later(ally)) for ally in allies] + [0]
        likes = min(wall - later[0], sum(one.likes for one in rivals))
        mains = [Group(side, side, main.likes, main.launched - main.likes)]
        mains.append(Group(1 - side, 1 - side, likes, wall - later[0] - likes))
        groups = tuple(sorted(mains, key=lambda group: group.seat))
        for number, ally in enumerate(allies):
            step = self._join(side, ally, groups)
            if not step.legal:
                self._left_out[ally] = step
                return False
            # Own rules may do more on an Alliance, but the host has entered the Walls as they are.
            p = ally_joins(self._s.table, step.before, cast(m.Ally, step.move), _silently(step))
            if raised := later[number] - later[number + 1]:
                p = launch(p, 1 - side, m.Launch(losers=raised), _silently(step))
            groups = p.live.groups
        self._terms |= {group.seat: group for group in groups[2:]}
        return True

    def _join(self, main: int, ally: Stake, groups: Sequence[Group]) -> Step:
        """A promise that is too large is cut to the most that the rules allow."""
        s, names, helper = self._s, self._names, self._seat(ally)
        known = {main: 0} if ally.all_in else {}
        fans = s.holdings("Fans", known, when=f"just before {names[helper]} joined")
        s.assume(fans[helper] >= max(1, ally.launched) and (ally.all_in or fans[main]))
        # Nobody is asked for the hand, which is taken to hold what was promised.
        cards = ally.cards + sum(group.cards for group in groups)
        if s.table.options.hand_limit_applies == "always" and not s.table.sets("hand_limit"):
            cards = min(cards, s.table.options.hand_limit)
        hands = {main: cards} if ally.cards else None
        then = dict(enumerate(fans))
        discuss(s, groups, described=None, fans=then, friends=self._friends, hands=hands)
        asked = m.Ally(
            by=main,
            helper=helper,
            likes=ally.likes,
            losers=ally.launched - ally.likes,
            reward=ally.reward,
            cards=ally.cards,
            bonus=ally.bonus,
            if_met=ally.if_met,
            condition="as agreed" if ally.if_met else "",
        )
        with s.leaving_out(self._judged_by_the_host(helper)):
            first = s.attempt(asked)
            smaller = (s.attempt(replace(asked, reward=n)) for n in reversed(range(ally.reward)))
            step = first if first.legal else next((one for one in smaller if one.legal), first)
        if step is not first:
            reward = cast(m.Ally, step.move).reward
            cut = f"The promise to {names[helper]} is counted as {reward}."
            self.flags.append(f"{said(s, first)} {cut}")
            self.steps.append(first)
        self.steps.append(step)
        return step

    def _judged_by_the_host(self, helper: int) -> list[OwnRule]:
        """Nobody has said how the Walls stood, so the host judges a rule that reads them."""
        s, language = self._s, self._s.table.ruleset.language
        unjudged = []
        for rule in s.rules:
            if rule.effects or {"ally", "reward_limit"}.isdisjoint(rule.on):
                continue
            unknown = rule.reads.intersection([*WALL_COUNTS, *WHO_IS_IN])
            holders = (term.parts[0].value for term in rule.terms() if term.kind == "holding")
            if unknown and {"helper", "launcher"}.issuperset(holders):  # who had no Fan on a Wall
                unknown = unknown.difference(language.holdings)
            if not unknown:
                continue
            if rule.kind == "set":
                raise NoAnswerError(f"The Walls as they stood decide that. House rule: {rule.text}")
            name = isolated(self._names[helper])
            ask = f"Did {name}'s Alliance break this house rule? {rule.text}"
            if s.whether(f"{rule.cited} {helper}", f"{name}'s Alliance broke a rule", ask):
                raise NoAnswerError(f"Then {name} is no Ally. Take their Fans off the Wall.")
            unjudged.append(rule)
        return unjudged

    def _seat(self, stake: Stake) -> int:
        return self._walls.stakes.index(stake)


def _silently(step: Step) -> Run:
    return Run(step.before, step.move, Random(0))
