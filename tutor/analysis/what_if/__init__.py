"""What do these house rules change? Each answer is worked out in short turns, for the page."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace as with_fields

from tutor.analysis.simulation import MINUTES_A_ROUND, Bots, GameResult, Simulation
from tutor.analysis.verifier import Verifier
from tutor.analysis.verifier.results import SearchResult, Verification, moves_in
from tutor.analysis.what_if.changes import Change, change_in
from tutor.analysis.what_if.differences import DivergentGame, shortest_difference
from tutor.analysis.what_if.effect import CONFIDENCE, FEWEST_GAMES, Effect, Use, effect_of, uses_of
from tutor.analysis.work import Work
from tutor.bundle import scenarios_of
from tutor.draw.render import render
from tutor.engine.own.rule import OwnRule, named_by
from tutor.engine.ruleset import Pack
from tutor.engine.words import counted, listed
from tutor.files.house_rules import HouseRules
from tutor.scenario.check import scenario_files
from tutor.spec import rules_of


class WhatIf:
    def __init__(
        self,
        house: HouseRules,
        bots: Bots,
        players: int,
        seed: str = "0",
        packs: Sequence[Pack] = (),
    ) -> None:
        """The `packs` are played with on both sides, so only the house rules differ."""
        self.house, self.bots, self.seed, self.packs = house, bots, seed, packs
        self.verification: Verification | None = None
        # Under "" for the rules as a whole and, if there are several, for each one by itself.
        self.differences: dict[str, DivergentGame | None] = {}
        self.changes: list[Change] | None = None
        self.seat(players)

    def seat(self, players: int) -> None:
        """Begin the simulated games anew, with so many players."""
        self.players = players
        self.own = self._simulation(self.house, watching=True)
        self.book = self._simulation(self._only(()))
        self.games: list[tuple[GameResult, GameResult]] = []
        # By an own rule's id: the same games under that rule alone.
        self.alone: dict[str, list[GameResult]] = {}

    def _simulation(self, house: HouseRules, *, watching: bool = False) -> Simulation:
        return Simulation(house, self.players, self.bots, self.seed, watching, self.packs)

    def _only(self, rules: Sequence[OwnRule]) -> HouseRules:
        """Return the book with these rules, and with any that let this table play at all."""
        sizes = (rule for rule in self.house.rules if rule.sets_the_table_size)
        return HouseRules(self.house.game, rules=tuple(dict.fromkeys([*rules, *sizes])))

    def _families(self) -> dict[OwnRule, list[OwnRule]]:
        """Return the rules that work only together, by the first of them."""
        families: dict[str, list[OwnRule]] = {}
        for rule in self.house.rules:
            families.setdefault(rule.family, []).append(rule)
        return {rules[0]: rules for rules in families.values()}

    def compare(self) -> Work[None]:
        changed = self.house.changed()
        bare = replace(self.house, options={}, rules=())
        alone = {key: replace(bare, options={key: value}) for key, value in changed.items()}
        alone |= {
            r.cited: replace(bare, rules=tuple(rules)) for r, rules in self._families().items()
        }
        for key, house in ({"": self.house} | (alone if len(alone) > 1 else {})).items():
            self.differences[key] = yield from shortest_difference(house, self.packs)

    def no_difference(self, key: str) -> str:
        changed, options = self.house.changed(), rules_of(self.house.game).rulebook.options
        rules = [rule for rule in self.house.rules if key in ("", rule.cited)]
        if rules and all(rule.sets_the_table_size for rule in rules) and (key or not changed):
            return "No verdict changes. It only sets how many may play."
        if rules and all(rule.kind == "call" for rule in rules) and (key or not changed):
            return "No verdict changes until someone makes the call, which the book does not have."
        if key not in changed and self.house.rules:
            return "Random games found none."
        if not changed:
            return "No verdict changes."
        if all(options[name].clock for name in ([key] if key else changed)):
            return "No verdict changes. A duration only sets a clock."
        own = self.book.table.variant(**{k: v for k, v in changed.items() if key in ("", k)})
        starts = {t.ruleset.start(t, None, Random(0))[0] for t in (self.book.table, own)}
        if len(starts) > 1:
            return "The game starts from another position."
        return "A search of short games found none."

    def verify(self) -> Work[None]:
        self.verification = yield from Verifier(self.house, "quick", self.packs).work()

    @property
    def verdict(self) -> str:
        """The answer to "Do they break the game?"."""
        if self.verification is None:
            return ""
        positions = f"{self.verification.states:,} positions"
        return {
            "proved": f"No: all holds in {positions} of small tables.",
            "no fault found": f"No fault found in {positions}, which are a sample.",
            "unknown": "That is unknown.",
            "refuted": "Yes.",
        }[self.verification.result]

    def edge_cases(self) -> list[Path]:
        return list(scenario_files(scenarios_of(self.house.game) / "edge-cases"))

    def replay(self, files: Sequence[Path]) -> Work[None]:
        changes = []
        for path in files:
            changes.append(change_in(path, self.house))
            yield
        self.changes = list(filter(None, changes))

    @property
    def can_be_simulated(self) -> bool:
        """False if no game can end. One that only sometimes gets stuck is still worth playing."""
        for finding in self.verification.findings if self.verification else ():
            if finding.property == "can_end":
                return bool(self.house.rules) and (finding.set_up or moves_in(finding) > 0)
        return True

    def simulate(self, games: int) -> Work[None]:
        while len(self.games) < games and self.can_be_simulated:
            usual = yield from self.book.playing(len(self.games))
            here = yield from self.own.playing(len(self.games))
            self.games.append((usual, here))
            yield from self.count_games_as_evidence()

    def count_games_as_evidence(self) -> Work[None]:
        """Add the bots' games to the verification: one may be stuck, or show a rule apply."""
        assert self.verification is not None
        tables = {table.name: table for table in self.verification.tables}
        results, earlier = [game for _, game in self.games], tables.get(self.own.name)
        if earlier and earlier.findings:
            return
        stuck = yield from self.own.stuck_game(results)
        if not (stuck or self.house.rules):
            return
        moves = sum(game.moves for game in results)
        applied = frozenset(r for r in self.house.rules if any(r.id in g.applied for g in results))
        tables[self.own.name] = SearchResult(
            name=self.own.name,
            limits=f"{counted(len(results), 'game')} among {self.bots.name} bots.",
            players=self.players,
            states=moves,
            transitions=moves,
            applied=applied | earlier.applied if earlier else applied,
            findings=(stuck,) if stuck else (),
        )
        self.verification = with_fields(self.verification, tables=tuple(tables.values()))

    def each_alone(self) -> dict[str, Simulation]:
        """Return a simulation for each own rule that has applied, if there are other rules."""
        applied = {rule for _, game in self.games for rule in game.applied}
        families = self._families()
        if len(families) + len(self.house.changed()) < 2:
            return {}
        return {
            first.id: self._simulation(self._only(rules))
            for first, rules in families.items()
            if any(rule.id in applied for rule in rules) and not first.sets_the_table_size
        }

    def simulate_each_alone(self) -> Work[None]:
        for rule, simulation in self.each_alone().items():
            played = self.alone.setdefault(rule, [])
            while len(played) < len(self.games):
                played.append((yield from simulation.playing(len(played))))

    @property
    def effect(self) -> Effect | None:
        return self._effect_in([own for _, own in self.games])

    def _effect_in(self, own: Sequence[GameResult]) -> Effect | None:
        if len(own) < FEWEST_GAMES:
            return None
        book = [usual for usual, _ in self.games[: len(own)]]
        leader = rules_of(self.house.game).leader
        return effect_of(book, own, self.players, f"First {leader.title()}" if leader else "Seat 1")

    @property
    def uses(self) -> list[Use]:
        alone = {rule: self._effect_in(games) for rule, games in self.alone.items()}
        return uses_of(self.house.rules, [game for _, game in self.games], alone)

    @property
    def method(self) -> str:
        said = (
            f"{len(self.games)} games each way among {self.players} {self.bots.name} bots, which "
            f"are not people. Ranges are {CONFIDENCE:.0%} confidence intervals, and a shared win "
            "counts for each winner."
        )
        if self.packs:
            said += f" Both sides played with {listed([f'“{pack.name}”' for pack in self.packs])}."
        if roles := self.own.table.roles:
            dealt = [f"seat {seat + 1} was {listed(own)}" for seat, own in roles.items()]
            said += f" For the roles, {listed(dealt)}."
        if self.players not in self.house.ruleset.players:
            said += " The book's games had as many players, which it does not allow."
        if named := named_by(self.house.rules)[: self.players]:
            said += f" {listed(named)} played in the last {counted(len(named), 'seat')}."
        if self.own.last_round:
            said += f" A round is taken to last {MINUTES_A_ROUND} minutes."
        return said

    def chart(self) -> str | None:
        effect = self.effect
        return render("analysis/what_if/effect.svg", effect=effect) if effect else None

    def to_dict(self) -> dict[str, Any]:
        verification = self.verification
        differences = {key: d and d.to_dict() for key, d in self.differences.items()}
        return {
            "game": self.house.game,
            "options": self.house.changed(),
            "rules": to_builtins(self.uses),
            "breaks": verification and verification.result == "refuted",
            "verification": verification and verification.to_dict(),
            "difference": differences.pop("", None),
            "by_option": differences,
            "scenarios": [change.to_dict() for change in self.changes or ()],
            "effect": to_builtins(self.effect),
        }
