"""The players of a game that a search plays, and that game as a scenario for `check`."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from tutor.engine.fields import Move
from tutor.engine.own.rule import named_by
from tutor.engine.words import fold
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.files.tree import from_python
from tutor.play.match import Match
from tutor.scenario.scenario import Scenario, read_scenario

# Short enough for the picture, and no two begin alike.
NAMES = (
    *("Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"),
    *("Kim", "Leo", "Mia", "Nia", "Omar", "Pia", "Raj", "Sam", "Tom", "Zoe"),
)
Written = dict[str, Any]


def with_named(players: Sequence[str], named: Sequence[str]) -> list[str]:
    """Return the players, with as many of `named` as fit taking over the last seats."""
    named = list({fold(name): name for name in named}.values())[: len(players)]
    others = [name for name in players if fold(name) not in map(fold, named)]
    return [*others[: len(players) - len(named)], *named]


def opening(house: HouseRules, size: int, named: Sequence[str] = (), deal: bool = False) -> Setup:
    """Return the start of a game. It seats `named` first, and then others that rules name."""
    names = [*NAMES, *(f"Player {number + 1}" for number in range(len(NAMES), size))][:size]
    return Match.start(house, with_named(names, [*named, *named_by(house.rules)]), deal=deal).setup


def as_scenario(
    title: str, setup: Setup, moves: Iterable[Move], *, refusal_expected: bool = False
) -> Written:
    game, steps = Match(setup), []
    for move in moves:
        verdict = game.play_move(move)
        refused = refusal_expected and not verdict
        steps.append(verdict.move | ({"expect": {"illegal": verdict.rules[0]}} if refused else {}))
    written = game.to_dict()
    head = {key: written.pop(key) for key in ("format", "game")}
    return head | {"title": title} | written | {"steps": steps}


def read_back(written: Written, houses: Mapping[str, HouseRules]) -> Scenario:
    return read_scenario(from_python(written), Path("found"), houses, uploaded=True)
