"""Which scenarios go another way under house rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tutor.engine.own.memory import TALLY, forgotten
from tutor.files.header import read_tree
from tutor.files.house_rules import HouseRules, is_house_rules
from tutor.files.packs import is_pack
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from tutor.scenario.scenario import read_scenario


@dataclass(frozen=True)
class Change:
    path: Path
    title: str
    move: int  # the first that goes otherwise, counted from 1
    by_the_book: Verdict
    at_this_table: Verdict

    def to_dict(self) -> dict[str, Any]:
        return {
            "file": str(self.path),
            "title": self.title,
            "move": self.move,
            "by_the_book": self.by_the_book.summary,
            "at_this_table": self.at_this_table.summary,
        }


def change_in(path: Path, house: HouseRules) -> Change | None:
    """Return the first move that house rules change. A scenario's own options win over them."""
    node = read_tree(path)
    if is_house_rules(node) or is_pack(node):
        return None
    scenario = read_scenario(node, path, {})
    if (
        scenario.setup.house.game != house.game
        or len(scenario.setup.table.seats) not in house.sizes
    ):
        return None
    book = Match(scenario.setup)
    own = Match(read_scenario(node, path, {house.game: house}).setup)
    for number, step in enumerate(scenario.steps, 1):
        usual, here = book.play_move(step.move), own.play_move(step.move)
        counted = _counts(usual) != _counts(here)
        moved = forgotten(usual.step.after) != forgotten(here.step.after)
        if usual.legal != here.legal or moved or counted:
            return Change(path, scenario.title or path.stem, number, usual, here)
    return None


def _counts(verdict: Verdict) -> list[object]:
    return [entry for entry in verdict.step.after.house_memory if entry[0].startswith(TALLY)]
