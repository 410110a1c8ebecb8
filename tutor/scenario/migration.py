"""Opening games that were saved under an earlier release's rules.

Each game lists what has changed in its `history.py`. A saved game keeps the rules that it was
played by only if it needs them. Any other game gets today's.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from tutor.engine.clause import Note
from tutor.engine.overruling import Overrule
from tutor.engine.ruleset import Ruleset
from tutor.engine.seating import Join
from tutor.files.shapes import entry
from tutor.files.tree import Map, Node
from tutor.play.match import Match
from tutor.spec import installed

if TYPE_CHECKING:
    from tutor.scenario.scenario import Scenario

Found = Mapping[str, Any]  # a scenario's top keys
# The tutor writes all of these in whatever it saves. A scenario written by hand has no need to.
_ALWAYS_SAVED = frozenset({"format", "house_rules", "packs", "deal", "seed"})


@dataclass(frozen=True)
class History:
    """How a game's rules differ from those of earlier releases."""

    # Options that an earlier release lacked, each with the value that it played by.
    added_options: Mapping[str, object] = field(default_factory=dict)
    # A move that gives one of these notes had another result in an earlier release.
    corrections: tuple[Note, ...] = ()


def history_of(ruleset: Ruleset) -> History:
    spec = installed()[ruleset.key]
    return spec.load(spec.history, History())


def migrated(found: Found, ruleset: Ruleset, read: Callable[[Found], "Scenario"]) -> "Scenario":
    """Returns the scenario, with the earlier values of the added options if it needs them.

    So far, only a game that someone joined can need them.
    """
    today = read(found)
    was_saved = found.keys() >= _ALWAYS_SAVED
    has_a_join = any(isinstance(step.move, Join) for step in today.steps)
    if not (was_saved and has_a_join):
        return today
    options, added = found["house_rules"], history_of(ruleset).added_options
    if options.keys() >= added.keys():
        return today
    earlier = read({**found, "house_rules": {**added, **options}})
    return today if _ending(earlier) in (None, _ending(today)) else earlier


def replayed_with_corrections(scenario: "Scenario") -> Match | None:
    """Replays a game in which a move has another result today, and lets the later moves stand.

    Returns None if it has no such move, or if an earlier move is illegal.
    """
    game, corrected = Match(scenario.setup), False
    corrections = history_of(game.ruleset).corrections
    for step in scenario.steps:
        verdict = game.play_move(step.move)
        if not verdict and not (corrected and game.play_move(Overrule(move=step.move))):
            return None
        corrected |= any(event.clause in corrections for event in verdict.step.events)
    return game if corrected else None


def is_a_saved_game(tree: Node, ruleset: Ruleset) -> bool:
    """Only a saved game spells out every option that its release had."""
    options = entry(tree, "houserules")
    oldest = ruleset.rulebook.options.keys() - history_of(ruleset).added_options.keys()
    return isinstance(options, Map) and len(options.entries) >= len(oldest)


def _ending(scenario: "Scenario") -> tuple[Sequence[str], object] | None:
    """The last players and position. None if a join or a leave does not go as the file says."""
    game = Match(scenario.setup)
    for step in scenario.steps:
        if step.seats_other_players(game.play_move(step.move)):
            return None
    return game.players, game.now
