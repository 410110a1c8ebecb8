"""Searches a game for faults, through the engine's own moves and chance."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.analysis.bounds import Depth, model_of
from tutor.analysis.scenarios import rules_with
from tutor.analysis.verifier.edges import dead_edges
from tutor.analysis.verifier.inspection import Inspection
from tutor.analysis.verifier.loops import find_loops
from tutor.analysis.verifier.random_games import RandomGames
from tutor.analysis.verifier.results import SearchResult, Verification, claims
from tutor.analysis.verifier.tables import tables_for
from tutor.analysis.work import Work
from tutor.engine.ruleset import Pack
from tutor.files.house_rules import HouseRules

_RANDOM_GAMES = {
    "quick": 16,
    "default": 48,
    "deep": 400,
}  # for each own rule; a card gets a quarter


class Verifier:
    """Each search can run by itself, on any core; `conclude` puts their results together."""

    def __init__(self, house: HouseRules, depth: Depth, packs: Sequence[Pack] = ()) -> None:
        self.house, self.depth, self.packs = house, depth, packs
        self.rules, self.tables = rules_with(house, packs), tables_for(house, depth)
        if self.rules != house.rules:
            # A small table's cards are all alike and do nothing, but a real one may end the game.
            self.tables = [replace(bounds, ends=False) for bounds in self.tables]
        # A game's own tables are chosen to cover its rules. Anything else needs random games too.
        covered = model_of(house.game).tables and not (house.rules or packs)
        self._aims = () if covered else (None, *self.rules)
        self.searches = len(self.tables) + len(self._aims)

    def search(self, index: int) -> Inspection | RandomGames:
        if index < len(self.tables):
            return Inspection(self.house, self.tables[index])
        rule, games = self._aims[index - len(self.tables)], _RANDOM_GAMES[self.depth]
        return RandomGames(
            self.house, rule, games // 4 if rule and rule.card else games, self.packs
        )

    def work(self, most: int | None = None) -> Work[Verification]:
        results = []
        for search in map(self.search, range(self.searches)):
            yield from search.work(most)
            results.append(search.result())
        return (yield from self.conclude(results))

    def conclude(self, results: Sequence[SearchResult]) -> Work[Verification]:
        house, abstracts = self.house, model_of(self.house.game).abstracts
        if abstracts and house.rules:
            abstracts += ("but nothing that the table's own rules read",)
        if abstracts and self.packs:
            abstracts += ("the pack's cards, which are in the random games only",)
        allowed = yield from find_loops(house)
        dead = [] if house.rules else (yield from dead_edges(house, self.tables[0], results))
        return Verification(
            game=house.game,
            rules=self.rules,
            claims=claims(house, self.rules),
            tables=tuple(results),
            abstracts=abstracts,
            dead_edges=dead,
            allowed=allowed,
        )
