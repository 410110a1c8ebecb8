"""Explore: `#/explore/GAME` is the phase graph. Under it are `example/SOURCE/TARGET`, `graph` and
`graph/PHASE`, `what-if` with the games that it found, and the game's own screens."""

from collections.abc import Sequence

from tutor.asking.examples import transition_examples
from tutor.scenario.scenario import load_scenario
from tutor.spec import installed, rules_of
from tutor.ui.asking.example import ExampleScreen
from tutor.ui.explore.graph import GraphScreen, PhasesScreen
from tutor.ui.explore.what_if import WhatIfScreen
from tutor.ui.game_screens import screens_of
from tutor.ui.screen import Screen, Visit


def explore_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    game, *rest = route or [visit.game]
    if game not in installed():
        return None
    visit.game = game
    match rest:
        case []:
            return visit.kept(f"explore/{game}", lambda: PhasesScreen(visit, game))
        case ["example", source, target] if (source, target) in transition_examples(game):
            path, move = transition_examples(game)[source, target]
            return ExampleScreen(load_scenario(path, visit.houses), f"explore/{game}", move)
        case ["graph", *phase] if "/".join(phase) in ("", *rules_of(game).phases):
            ours = visit.referee and visit.referee.game.ruleset.key == game
            live = visit.referee.game if visit.referee and ours else None
            return GraphScreen(visit, game, live, "".join(phase))
        case ["what-if", *found]:
            screen = visit.kept(f"what-if/{game}", lambda: WhatIfScreen(visit, game))
            return screen.example("/".join(found)) or screen
        case [name, *more] if listed := screens_of(game).explore.get(name):
            return listed.open(visit, more)
    return None
