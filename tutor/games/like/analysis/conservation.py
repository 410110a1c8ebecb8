"""Checks that the position after a move agrees with what its events say was moved."""

from collections.abc import Mapping
from typing import Any

from tutor.engine.clause import Clause
from tutor.engine.table import Step
from ..rules.position import Position
from ..rules.rule_effects import FRIENDS_TAKEN, TAKEN_OFF

# What an event does to its player's supply of Fans.
_TO_SUPPLY = {"fans_gained": 1, "fans_lost": -1, "fans_passed": 1, "took_back": 1, "won": 1}
_TO_SUPPLY["taken_off"] = 1  # the Wall's own event says what is left on it
_KINDS: dict[Clause, str] = {FRIENDS_TAKEN: "friends_passed", TAKEN_OFF: "taken_off"}
_TO_FRIENDS = {"friends_gained": 1, "friends_lost": -1, "bought": 1}
_FROM_THE_WALLS = ("took_back", "won")


def unaccounted(step: Step[Position]) -> str | None:
    before, after = step.before, step.after
    moved = [(k, e.facts) for e in step.events if (k := e.clause.kind or _KINDS.get(e.clause))]
    if not moved and after is before:
        return None
    fans, friends, walls = _expected_counts(before, moved)
    if fans != after.fans or min(fans) < 0:
        return f"the players should hold {list(fans)} Fans, and hold {list(after.fans)}"
    if walls != (found := _on_the_walls(after)):
        return f"the Walls should hold {walls} Fans, and hold {found}"
    if friends != after.friends:
        return f"the players should have {list(friends)} Friends, and have {list(after.friends)}"
    if _piles(before) != _piles(after) and _cards(before) != _cards(after):
        return f"there were {_cards(before)} cards, and now there are {_cards(after)}"
    return None


def _expected_counts(
    p: Position, moved: list[tuple[str, Mapping[str, Any]]]
) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """Return the players' Fans, their Friends, and the Fans on the Walls after these events."""
    walls = _on_the_walls(p)
    if not moved:
        return p.fans, p.friends, walls
    fans, friends = list(p.fans), list(p.friends)
    changed: dict[int, int] = {}  # what the move has so far added to each player's group
    for kind, facts in moved:
        if kind in _TO_SUPPLY:
            fans[facts["who"]] += _TO_SUPPLY[kind] * facts["count"]
        if kind in _FROM_THE_WALLS:
            walls -= facts["count"]
        elif kind == "launched":
            fans[facts["who"]] -= facts["likes"] + facts["losers"]
            walls += facts["likes"] + facts["losers"]
            changed[facts["who"]] = changed.get(facts["who"], 0) + facts["likes"] + facts["losers"]
        elif kind == "fans_passed":
            fans[facts["other"]] -= facts["count"]
        elif kind == "friends_passed":
            friends[facts["who"]] += facts["count"]
            friends[facts["other"]] -= facts["count"]
        elif kind == "wall_changed":
            added = facts["likes"] + facts["losers"] - p.on_wall(facts["who"])
            walls += added - changed.get(facts["who"], 0)
            changed[facts["who"]] = added
        elif kind in _TO_FRIENDS:
            friends[facts["who"]] += _TO_FRIENDS[kind] * facts["count"]
            fans[facts["who"]] -= facts.get("price", 0)
    return tuple(fans), tuple(friends), walls


def _on_the_walls(p: Position) -> int:
    fans = 0
    for group in p.discussion.groups if p.discussion else ():
        fans += group.likes + group.losers
    return fans


def _piles(p: Position) -> object:
    return p.hands, p.profiles, p.deck, p.history


def _cards(p: Position) -> int:
    return sum(map(len, (*p.hands, *p.profiles, p.deck, p.history)))
