"""The table that most questions about Like are staged at."""

from collections.abc import Mapping
from typing import Any

from tutor.asking.direct.staging import Facts, Staging, seats
from tutor.play.scope import Scope

TROLL, TAGGED, ALLY, OTHER = PLAYERS = ("Troll", "Tagged User", "Ally", "Onlooker")
ROLES = {"troll": TROLL, "tagged": TAGGED, "ally": ALLY, "other": OTHER}
PLENTY = 9
Flips = tuple[int, int]  # Likes and Losers


def scope(judges: str, knows: str = "", effects: str = "", touches: str = "") -> Scope:
    return Scope(judges, f"by troll tagged phase {knows}", effects, touches)


def table_of(players: int) -> list[str]:
    return [TROLL, *seats([], players - 1)]


def rival_of(player: str) -> str:
    return TROLL if player == TAGGED else TAGGED


def showing(likes: int) -> Flips:
    """A Wall is never empty."""
    return likes, int(not likes)


def lead(f: Facts, own: str, rival: str) -> tuple[int, int]:
    """Two sides' counts: those that were said, or else any with the same lead."""
    if f.lead:
        return {"ahead": (2, 1), "level": (2, 2), "behind": (1, 2)}[f.lead]
    return getattr(f, own), getattr(f, rival)


def discuss(
    s: Staging,
    asked: Scope | None = None,
    walls: Mapping[str, Flips | None] | None = None,
    fans: Mapping[str, int] | None = None,
    **given: Any,
) -> None:
    """Opens a Discussion. `fans` are those still in hand afterwards."""
    flips = {TROLL: (1, 0), TAGGED: (1, 0), **(walls or {})}
    held = dict.fromkeys(PLAYERS, PLENTY) | dict(fans or {})
    held = {player: count + sum(flips.get(player) or ()) for player, count in held.items()}
    s.start(PLAYERS, asked, phase="discussion", fans=held, **given)
    for player, move in (
        (TROLL, {"do": "challenge", "target": TAGGED}),
        (TAGGED, {"do": "launch"}),
    ):
        if flip := flips[player]:
            s.first(by=player, likes=flip[0], losers=flip[1], **move)


def close(s: Staging, troll: str = TROLL) -> None:
    s.first("countdown", troll)
    s.then("countdown_zero")


def carry_on(s: Staging, during: str) -> None:
    """From a Discussion that the Troll leads, to the moment that is asked about."""
    if during == "question":
        s.first("whats_up", TROLL)
    elif during in ("countdown", "ended"):
        s.first("countdown", TROLL)
    if during == "ended":
        s.first("countdown_zero")


def open_until(during: str) -> dict[str, Flips | None]:
    return {TROLL: (2, 0), TAGGED: None if during == "unanswered" else (1, 0)}
