"""The packs that a new game can be played with."""

from tutor.engine.ruleset import Pack
from tutor.ui.screen import Visit

PRACTICE = "practice"  # the key of the practice pack


def packs_by_key(visit: Visit, game: str) -> dict[str, Pack]:
    """The site's, then the visitor's own. A key stays with its pack when another is removed."""
    site = {f"site/{number}": pack for number, pack in enumerate(visit.club.packs.get(game, ()))}
    own = {f"own/{key}": pack for key, pack in visit.packs.get(game, {}).items()}
    return site | own
