"""Opening a game that was saved before one of its options existed.

A late arrival could once join Like at any time. A game in which that happened keeps the rule that
it was played by, as a house rule. Any other game gets today's default.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tutor.engine.fields import Reseating
from tutor.engine.ruleset import Ruleset
from tutor.engine.seating import Join
from tutor.play.match import Match

if TYPE_CHECKING:
    from tutor.scenario.scenario import Scenario

Found = Mapping[str, Any]  # a scenario's top keys
# The tutor writes all of these in whatever it saves. A scenario written by hand has no need to.
_ALWAYS_SAVED = frozenset({"format", "house_rules", "packs", "deal", "seed"})


def migrated(found: Found, ruleset: Ruleset, read: Callable[[Found], "Scenario"]) -> "Scenario":
    """The scenario, under the former options if only they lead where it was saved."""
    today = read(found)
    options = found.get("house_rules", {})
    was_saved = found.keys() >= _ALWAYS_SAVED
    has_a_join = any(isinstance(step.move, Join) for step in today.steps)
    if not (was_saved and has_a_join) or options.keys() >= ruleset.former_options.keys():
        return today
    former = read({**found, "house_rules": {**ruleset.former_options, **options}})
    return today if _ending(former) in (None, _ending(today)) else former


def _ending(scenario: "Scenario") -> tuple[Sequence[str], object] | None:
    """The last players and position. None if a join or a leave does not go as the file says."""
    game = Match(scenario.setup)
    for step in scenario.steps:
        legal = game.play_move(step.move).legal
        if isinstance(step.move, Reseating) and legal == bool(step.expect.get("illegal")):
            return None
    return game.players, game.now
