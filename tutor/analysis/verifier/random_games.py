"""Random games with a table's real numbers, aimed at one of its own rules or at none."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from math import inf
from random import Random
from typing import Any

from tutor.analysis.applying import rules_applied
from tutor.analysis.bounds import model_of
from tutor.analysis.playouts import LowDice, Playout
from tutor.analysis.scenarios import cast, opening, restarted, rules_with
from tutor.analysis.verifier.checks import position_fault, step_fault
from tutor.analysis.verifier.endings import Endings
from tutor.analysis.verifier.goals import Goal, table_sizes
from tutor.analysis.verifier.results import Fault, PropertyFinding, SearchResult, moves_in
from tutor.analysis.verifier.starts import StartBuilder
from tutor.engine.graph import moves_from
from tutor.engine.own.rule import ON_PLAY, OwnRule, named_by, roles_in
from tutor.engine.ruleset import ImpossibleStartError, Pack
from tutor.engine.table import Table
from tutor.engine.words import counted
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.spec import rules_of

_EXTRA_GAMES = 48  # at most, for a rule that seldom applies
_USUAL_SIZES, _LARGEST_TABLE = 6, 30  # larger tables are slow, so they get few games
_COST_A_KIND, _STEPS_A_PAUSE = 20, 20
_CARDS_A_PLAYER, _MOVES_WITH_A_CARD = 3, 120
_NOT_WITH_THESE_CARDS = "The game may not be able to end: no way was found with the cards in hand."


class RandomGames:
    def __init__(
        self, house: HouseRules, rule: OwnRule | None, games: int, packs: Sequence[Pack] = ()
    ) -> None:
        self.house, self.rule, self.games, self.packs = house, rule, games, packs
        self._rules = rules_with(house, packs)
        self.name = f"Games aimed at {self._title(rule)}" if rule else "Random games"
        self.positions = 0
        self._dice = Random(self.name)
        ruleset = rules_of(house.game)
        self._graph = ruleset.graph(ruleset.book(ruleset.nearest_size()))
        self._sizes: list[int] = []  # of each game that has been played
        self._applied_in: set[int] = set()  # the numbers of the games in which the rule applied
        self._complete = True
        self._findings: dict[str, PropertyFinding] = {}

    @property
    def progress(self) -> tuple[int, int]:
        return self.positions, self.positions

    def work(self, most: int | None = None) -> Iterator[None]:
        for number in range(self.games + _EXTRA_GAMES):
            if self._has_seen_enough(number):
                return
            for _ in self._play(number):
                if most and self.positions >= most:
                    self._complete = False
                    return
                yield

    def result(self) -> SearchResult:
        games, fewest, most = counted(len(self._sizes), "game"), min(self._sizes), max(self._sizes)
        sizes = f"{fewest} to {most} players" if fewest < most else counted(most, "player")
        return SearchResult(
            name=self.name,
            limits=f"{games} with {sizes}, and the table's own numbers.",
            players=most,
            states=self.positions,
            transitions=self.positions,
            complete=self._complete,
            applied=frozenset([self.rule] if self.rule and self._applied_in else ()),
            findings=tuple(self._findings.values()),
        )

    def _has_seen_enough(self, played: int) -> bool:
        if "never_stuck" in self._findings:
            return played >= self.games // 4  # a few more may give a shorter example
        if played < self.games or self.rule is None:
            return played >= self.games
        return len(self._applied_in) >= (self.games // 2 if self.rule.kind == "forbid" else 1)

    def _play(self, number: int) -> Iterator[None]:
        """Play one game: to where the rules' conditions hold, and on in search of a dead end."""
        dice, rules = self._dice, self._rules_to_aim_at(number)
        from_the_opening = number % 3 == 1 or not rules
        self._sizes.append(self._size(rules, number))
        setup = first = self._opening(rules, number, deal=from_the_opening and number % 2 == 1)
        goal = Goal(setup.table, rules, dice)
        goal.choose_seats(setup.position, dice)
        if not from_the_opening:
            varied = number % 3 == 2 or goal.reads_the_move
            setup = StartBuilder(setup, goal, dice).build(varied=varied)
        if setup is first:
            setup = first = self._with_cards(setup, goal)
        table, playout = setup.table, Playout(setup.table, setup.position, dice)
        if self.rule and (self.rule.kind == "call" or self.rule.on == (ON_PLAY,)):
            playout.favoured = self.rule
        if dice.random() < 1 / 3:
            playout.move_dice = LowDice(dice.random())

        rest = playout.squeeze(partial(self._freedom, table))
        if self.rule is None or self.rule.kind == "set" or self._is_seldom_seen(number):
            rest = playout.play_to_the_end(asides=number % 4 > 1 or bool(self.packs))
        elif self.rule.card:
            rest = islice(playout.play(asides=number % 2 == 1), _MOVES_WITH_A_CARD)
        record = partial(self._record, setup, playout, set_up=setup is not first)
        steering = playout.steer(goal.distance, partial(self._cost, table))
        for step in chain([None], steering, rest):  # the start has no step that leads to it
            self.positions += 1
            record(step_fault(table, step) if step else None)
            record(position_fault(table, playout.position))
            unseen = [self.rule] if self.rule and number not in self._applied_in else []
            if unseen and rules_applied(table, playout.position, playout.steps[-1:], unseen):
                self._applied_in.add(number)
            if self.positions % _STEPS_A_PAUSE == 0:
                yield
        if "can_end" not in self._findings:
            fault = yield from Endings(table).fault_from(playout.position)
            if fault and self.packs and not table.deal:  # a card that was never drawn might end it
                fault = Fault(fault.property, _NOT_WITH_THESE_CARDS, "unknown")
            record(fault)

    def _title(self, rule: OwnRule) -> str:
        if not rule.card:
            return rule.cited
        of_the_card = [other for other in self._rules if other.card == rule.card]
        part = f", part {of_the_card.index(rule) + 1}" if of_the_card[1:] else ""
        return f"the card {rule.card}{part}"

    def _is_seldom_seen(self, number: int) -> bool:
        """Whether to try something else in this game, since the usual ones have shown nothing."""
        return number >= self.games and number % 2 == 0 and not self._applied_in

    def _opening(self, rules: list[OwnRule], number: int, *, deal: bool) -> Setup:
        size, dice = self._sizes[-1], self._dice
        roles = cast(self._rules, size, dice)
        if self._is_seldom_seen(number):  # it may need several roles in one player, or in all
            share, wanted = dice.random(), roles_in(rules)
            extra = {seat: [r for r in wanted if dice.random() < share] for seat in range(size)}
            roles = {s: (*dict.fromkeys([*roles.get(s, ()), *own]),) for s, own in extra.items()}
        start = partial(opening, self.house, size, named_by(rules), packs=self.packs, roles=roles)
        with suppress(ImpossibleStartError):  # a pack may be too small to deal
            return start(deal=deal)
        return start(deal=False)

    def _with_cards(self, setup: Setup, goal: Goal) -> Setup:
        """Hand out the cards that the game is aimed at, and some others if none were dealt."""
        table, dice = setup.table, self._dice
        cards = [] if table.deal else [card.name for pack in self.packs for card in pack.cards]
        others = dice.sample(cards, min(len(cards), _CARDS_A_PLAYER * len(table.seats)))
        holders = {name: dice.choice(table.seats) for name in others if name not in goal.holders}
        with suppress(ImpossibleStartError):
            if holders := holders | goal.holders:
                with_cards = model_of(self.house.game).starts.with_cards
                return restarted(setup, with_cards(table, setup.given, holders))
        return setup

    def _cost(self, table: Table, position: Any) -> int:
        """Steering avoids positions near the end, and those with many kinds of move on offer."""
        kinds = {offer.action for offer in table.offers(position) if not offer.action.aside}
        return model_of(self.house.game).progress_at(table, position) + _COST_A_KIND * len(kinds)

    def _freedom(self, table: Table, position: Any) -> float:
        """Count the ways on from a position, if the rule forbids a move in it."""
        if not (table.own and any(table.own.ruled_out(position, self.rule))):
            return inf
        main = [offer for offer in table.offers(position) if not offer.action.aside]
        return sum(len(table.subjects(position, offer)) for offer in main)

    def _rules_to_aim_at(self, number: int) -> list[OwnRule]:
        """Return the rule and, in some games, others that may forbid the moves that it leaves."""
        if self.rule is None:
            return []
        rivals = [r for r in self.house.rules if r.kind == "forbid" and r.when and r != self.rule]
        if self.rule.kind == "forbid":
            together = [
                m for m in moves_from(self._graph).values() if not m.isdisjoint(self.rule.on)
            ]
            rivals = [r for r in rivals if any(not m.isdisjoint(r.on) for m in together)]
        count = min(len(rivals), (0, 0, 0, 1, 1, 1, 2, 3)[number % 8])
        return [self.rule, *self._dice.sample(rivals, count)]

    def _size(self, rules: list[OwnRule], number: int) -> int:
        sizes = table_sizes(self.house, rules)
        if any(rule.offer == "must" for rule in self._rules):  # a round's cost grows as the cube
            sizes = sizes[:_USUAL_SIZES]
        if not rules:
            usual = sizes[:_USUAL_SIZES]
            largest = min(sizes[-1], _LARGEST_TABLE)
            return largest if number == self.games - 1 else usual[number // 2 % len(usual)]
        worked = [self._sizes[n] for n in sorted(self._applied_in) if self._sizes[n] in sizes]
        if worked and number >= self.games:
            return self._dice.choice(worked)
        if number < self.games // 4 or number % 4 == 0:
            return sizes[0]
        return self._dice.choice(sizes if number % 8 == 7 else sizes[:_USUAL_SIZES])

    def _record(self, setup: Setup, playout: Playout, fault: Fault | None, *, set_up: bool) -> None:
        """Keep the shortest game that shows each fault."""
        if fault is None:
            return
        known = self._findings.get(fault.property)
        if known is None or len(playout.steps) < moves_in(known):
            finding = fault.shown_by(setup, playout.steps, self.name, set_up=set_up)
            self._findings[fault.property] = finding
