"""Exact best play for the two main players of a Discussion.

The engine says which Launches are legal, how the Discussion can be closed and what it pays.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from random import Random
from typing import NamedTuple, cast

from msgspec.structs import replace

from tutor.analysis.chance import ways_to_flip
from tutor.engine.clause import CARD_RULE
from tutor.engine.explain import own_rules_in
from tutor.engine.fields import Move
from tutor.engine.own.counters import COUNTER_EFFECTS
from tutor.engine.own.rule import COUNTER, OwnRule, read_by
from tutor.engine.table import Step
from ..rules import moves as m
from ..rules.closing import must_answer
from ..rules.own import FLIPS
from ..rules.position import KEYBOARD, TAG_WALL, LikeTable, Position, put, with_discussion
from .odds import CLOSING, NoExactAnswerError, rules_on, side_ahead, wall_rules

MOST_FANS = 20  # that each player Launches; the work grows with the fourth power of this
EFFORT = 6_000  # about so many moves are judged before the search is given up
_TERMS_A_MOVE = 8  # reading so many of a rule's terms takes as long as a move
TRIGGERS = ("launch", *CLOSING, "discussion_ends")  # of the own rules that a search can meet
YIELD = 0  # the choice to Launch nothing more
_CHANCE = Random(0)  # a Launch's flips are spelled out, and no rule reads which card is drawn

# The Troll's gain, the Tagged User's gain and the Troll's chance, each multiplied by _UNIT,
# because whole numbers are ten times faster than fractions.
_Value = tuple[int, int, int]
_UNIT = 2 ** (2 * MOST_FANS)


class Standing(NamedTuple):
    """A point in the Discussion.

    Unless a rule reads or changes what the Walls show, flips matter only through the lead. One
    position, in which every new Fan is a Loser, then stands for all the ways that they could fall.
    """

    stage: int  # an index into the solver's positions
    lead: int  # the Keyboard's Likes less the Tag Wall's


class Ending(NamedTuple):
    side: int  # that wins
    gains: tuple[int, ...]  # by seat, counting Fans on a Wall as their owner's


class Prospect(NamedTuple):
    """What a choice brings the player who makes it."""

    worth: Fraction  # the Fans gained, on average
    chance: Fraction  # of winning


class Solver:
    """Its methods raise NoExactAnswerError where an own rule puts the answer out of reach."""

    def __init__(self, table: LikeTable, position: Position, effort: int = EFFORT) -> None:
        table = _without_idle_rules(table, position)
        self.table, self.start, self.effort = table, position, effort
        self.seats = position.live.groups[KEYBOARD].seat, position.live.groups[TAG_WALL].seat
        self.now = Standing(0, _lead(position))
        self.rules = rules_on((*table.rules, *table.card_rules), *TRIGGERS)
        self.capped = any(position.fans[seat] > MOST_FANS for seat in self.seats)
        self.findings: list[object] = []  # all that the engine has said, to compare two searches
        # Each position, with how many more Fans the Troll and the Tagged User may Launch.
        self._stages: list[tuple[Position, tuple[int, ...]]] = [(position, (MOST_FANS,) * 2)]
        self._stages_by_wall: dict[object, list[int]] = {}
        self._flips_matter = bool(wall_rules(table, "launch", *CLOSING)) or any(
            rule.reads.intersection(FLIPS) for rule in self.rules
        )
        self._by_the_book = {word for word in TRIGGERS if not rules_on(self.rules, word)}
        self._move_cost = 1 + sum(_size(rule, table) for rule in self.rules) // _TERMS_A_MOVE
        self._ahead = cache(lambda lead: side_ahead(table, lead))
        self._launches, self._after = cache(self._find_launches), cache(self._launch)
        self._ending = cache(self._find_ending)
        self._value, self._average = cache(self._best_value), cache(self._average_value)

    def position(self, standing: Standing) -> Position:
        return self._stages[standing.stage][0]

    def acting(self, standing: Standing) -> int:
        """The side that must raise or yield."""
        position = self.position(standing)
        if position.discussion and position.answer_due:
            return TAG_WALL
        return 1 - self._ahead(standing.lead)

    def launches(self, standing: Standing) -> Sequence[int]:
        """The numbers of Fans that the acting player may Launch."""
        return self._launches(standing.stage, self.acting(standing))

    def ending(self, standing: Standing) -> Ending | None:
        """What comes of Launching nothing more, or None while the Challenge is unanswered."""
        return self._ending(standing.stage, self._ahead(standing.lead))

    def flips(self, standing: Standing, fans: int) -> list[Standing]:
        """Where a Launch leads with no Like, with one Like, and so on."""
        side, counts = self.acting(standing), range(fans + 1)
        if self._flips_matter:
            stages = [self._after(standing.stage, side, likes, fans - likes) for likes in counts]
            return [Standing(stage, _lead(self._stages[stage][0])) for stage in stages]
        stage = self._after(standing.stage, side, 0, fans)
        return [Standing(stage, standing.lead + (-likes if side else likes)) for likes in counts]

    def choices(self, standing: Standing) -> dict[int, Prospect]:
        """The legal choices, by the number of Fans to Launch."""
        side, prospects = self.acting(standing), {}
        for fans, value in self._values(standing).items():
            chance = value[-1] if side == KEYBOARD else _UNIT - value[-1]
            prospects[fans] = Prospect(Fraction(value[side], _UNIT), Fraction(chance, _UNIT))
        return prospects

    def best(self, standing: Standing) -> int:
        """The best choice. Of equally good ones, it is the one that risks the fewest Fans."""
        values, side = self._values(standing), self.acting(standing)
        return max(values, key=lambda fans: values[fans][side])

    def _values(self, standing: Standing) -> dict[int, _Value]:
        side, values = self.acting(standing), {}
        if ending := self.ending(standing):
            troll, tagged = (_UNIT * ending.gains[seat] for seat in self.seats)
            values[YIELD] = troll, tagged, _UNIT if ending.side == KEYBOARD else 0
        for fans in self._launches(standing.stage, side):
            if self._flips_matter:
                flips = list(zip(ways_to_flip(fans), self.flips(standing, fans), strict=True))
                sums = (sum(ways * self._value(*to)[i] for ways, to in flips) for i in range(3))
                troll, tagged, chance = (total >> fans for total in sums)
                values[fans] = troll, tagged, chance
            else:
                stage = self._after(standing.stage, side, 0, fans)
                values[fans] = self._average(stage, standing.lead - fans * side, fans)
        if not values:
            raise NoExactAnswerError(self.rules, "the Challenge cannot be answered")
        return values

    def _best_value(self, stage: int, lead: int) -> _Value:
        standing = Standing(stage, lead)
        side = self.acting(standing)
        return max(self._values(standing).values(), key=lambda value: value[side])

    def _average_value(self, stage: int, lead: int, flips: int) -> _Value:
        """The value of a stage once each of so many flips has added 0 or 1 to the lead."""
        if flips == 1:
            low, high = self._value(stage, lead), self._value(stage, lead + 1)
        else:
            low = self._average(stage, lead, flips - 1)
            high = self._average(stage, lead + 1, flips - 1)
        return (low[0] + high[0]) >> 1, (low[1] + high[1]) >> 1, (low[2] + high[2]) >> 1

    def _find_launches(self, stage: int, side: int) -> list[int]:
        position, room = self._stages[stage]
        counts: list[int] = []
        self._spend(1)
        for offer in self.table.offers(position, only=m.Launch):
            if offer.by not in self.seats:
                waivers = [rule for rule in self.rules if rule.kind == "waive"]
                raise NoExactAnswerError(waivers, "an Ally may raise too")
            if offer.by == self.seats[side]:
                for limits in self.table.choices(position, offer, None):
                    counts += limits["fans"][: MOST_FANS + 1]
        within_reach = sorted(fans for fans in counts if fans <= room[side])
        if len(within_reach) < len(counts) and not self.capped:
            gains = [rule for rule in self.rules if rule.effects]
            raise NoExactAnswerError(gains, "the raising can go on too long")
        self.findings.append(within_reach)
        return within_reach

    def _launch(self, stage: int, side: int, likes: int, losers: int) -> int:
        """Make a Launch, and return the stage that it leads to."""
        if losers > 1 and "launch" in self._by_the_book:  # the same as one Fan at a time
            return self._after(self._after(stage, side, 0, 1), side, likes, losers - 1)
        position, room = self._stages[stage]
        step = self._step(position, m.Launch(by=self.seats[side], likes=likes, losers=losers))
        reached = step.after, put(room, side, room[side] - likes - losers)
        # Only the Walls are hashed, since hashing an unknown number would ask for its value.
        alike = self._stages_by_wall.setdefault(step.after.discussion, [])
        self._spend(len(alike) // 100)
        for known in alike:
            if self._stages[known] == reached:
                return known
        alike.append(len(self._stages))
        self._stages.append(reached)
        return alike[-1]

    def _find_ending(self, stage: int, leading: int) -> Ending | None:
        position = self._stages[stage][0]
        if position.discussion is None:
            return self._result(position)
        if not self._flips_matter:
            position = _with_all_likes(position, leading)
        if position.answer_due:
            return None
        endings = set()
        steps: list[Step[Position]] = []
        for move in self._closing_moves(position, leading):
            steps += self._close(position, move)
            if steps[-1].legal:
                endings.add(self._result(steps[-1].after))
                if self._by_the_book.issuperset(CLOSING):  # every way then pays the same
                    break
        cited = _cited(*steps)
        if len(endings) > 1:
            raise NoExactAnswerError(cited, "the payout depends on how the Discussion is closed")
        if not endings or any(isinstance(s.move, m.Nothin) and not s.legal for s in steps):
            raise NoExactAnswerError(cited, "a player cannot always yield")
        return endings.pop()

    def _closing_moves(self, position: Position, leading: int) -> list[Move]:
        """The next move of each way to close the Discussion."""
        live = position.live
        asks: list[Move] = [m.Nothin(by=seat) for seat in must_answer(self.table, position)]
        asks = asks or [m.WhatsUp(by=group.seat) for group in live.on_side(leading)]
        if live.countdown is not None:
            return [*asks, m.CountdownZero()]
        return [*asks, *(m.Countdown(by=seat) for seat in self.seats)]

    def _close(self, position: Position, move: Move) -> Iterator[Step[Position]]:
        """Play from this move until the Discussion is over or a move is refused."""
        step = self._step(position, move)
        yield step
        if step.legal and step.after.discussion:
            if isinstance(move, m.Countdown):
                move = m.CountdownZero()
            else:
                move = m.Nothin(by=must_answer(self.table, step.after)[0])
            yield from self._close(step.after, move)

    def _result(self, paid: Position) -> Ending:
        start = self.start
        if paid.phase != "last_call" or paid.friends != start.friends:
            effects = [rule for rule in self.rules if rule.effects]
            raise NoExactAnswerError(effects, "more than Fans is at stake")
        gains = [int(paid.fans[s] - start.fans[s]) - start.on_wall(s) for s in self.table.seats]
        ending = Ending(self.seats.index(paid.discussion_winner), tuple(gains))
        self.findings.append(ending)
        return ending

    def _step(self, position: Position, move: Move) -> Step[Position]:
        self._spend(1)
        step = self.table.step(position, move, _CHANCE)
        if cast(m.HandMove, step.move).flipped:
            raise NoExactAnswerError(_cited(step), "more than the Launches is left to chance")
        return step

    def _spend(self, moves: int) -> None:
        self.effort -= moves * self._move_cost
        if self.effort < 0 and self.rules:
            raise NoExactAnswerError(self.rules, "there are too many ways for it to go")


def _without_idle_rules(table: LikeTable, position: Position) -> LikeTable:
    """The table less the cards that nobody has in play, and the counters that nothing reads."""
    in_play = (
        {card for profiles in position.profiles for card in profiles} if table.card_rules else ()
    )
    idle = [rule for rule in table.card_rules if rule.card not in in_play]
    every_rule = (*table.rules, *table.card_rules)
    if not any(name.startswith(COUNTER) for name in read_by(every_rule)):
        following = (rule for rule in every_rule if rule.kind == "after")
        idle += [r for r in following if all(effect.do in COUNTER_EFFECTS for effect in r.effects)]
    return table.without(idle) if idle else table


def _cited(*steps: Step[Position]) -> list[OwnRule]:
    events = [event for step in steps for event in step.events]
    return [*own_rules_in(events), *(e.facts[CARD_RULE] for e in events if CARD_RULE in e.facts)]


def _size(rule: OwnRule, table: LikeTable) -> int:
    """The number of terms that the engine reads to apply a rule."""
    terms = len(list(rule.terms()))
    return terms * len(table.seats) if rule.each else terms


def _lead(position: Position) -> int:
    live = position.discussion
    return live.likes(KEYBOARD) - live.likes(TAG_WALL) if live else 0


def _with_all_likes(position: Position, side: int) -> Position:
    """Turn a main player's Losers over, so that a side that can be ahead is ahead."""
    groups = position.live.groups
    lucky = replace(groups[side], likes=groups[side].size, losers=0)
    return with_discussion(position, groups=put(groups, side, lucky))
