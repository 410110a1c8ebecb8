"""From steps that a search found to a scenario that `check` replays."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tutor.engine.fields import Move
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
