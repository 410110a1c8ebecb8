"""Explore: `#/explore/GAME` is the phase graph. Under it are `example/SOURCE/TARGET`, `what-if`
with the games that it found, and for Like `odds`, `odds/referee` and `odds/practice`."""

from collections.abc import Sequence

from tutor.games import RULESETS
from tutor.lookup.examples import transition_examples
from tutor.scenario.scenario import load_scenario
from tutor.ui.ask.example import ExampleScreen
from tutor.ui.explore.odds import OddsScreen
from tutor.ui.explore.phases import PhasesScreen
from tutor.ui.explore.what_if import WhatIfScreen
from tutor.ui.screen import Screen, Visit


def explore_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    game, *rest = route or [visit.game]
    if game not in RULESETS:
        return None
    visit.game = game
    match rest:
        case []:
            return visit.kept(f"explore/{game}", lambda: PhasesScreen(visit, game))
        case ["example", source, target] if (source, target) in transition_examples(game):
            path, move = transition_examples(game)[source, target]
            return ExampleScreen(load_scenario(path, visit.houses), f"explore/{game}", move)
        case ["what-if", *found]:
            screen = visit.kept(f"what-if/{game}", lambda: WhatIfScreen(visit, game))
            return screen.example("/".join(found)) or screen
        case ["odds"] if game == "like":
            return OddsScreen(visit, None)
        case ["odds", "referee" | "practice" as source] if game == "like":
            return OddsScreen(visit, source)
    return None
