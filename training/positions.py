"""What one player could truthfully say of a position, for many positions from random games."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Any

from tutor.analysis.playouts import Playout
from tutor.files.house_rules import HouseRules
from tutor.games.like.rules import position as like
from tutor.games.like.rules.payout import leading_side
from tutor.games.phones.rules import position as phones
from tutor.play.match import Match

Told = dict[str, object]
_GAMES = 40
_NAMES = ("Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal")
_SIDES = ("troll", "tagged")
_YES = ("no", "yes")


def _like(table: like.LikeTable, p: like.Position, seat: int) -> Told:
    rivals = [other for other in table.seats if other != seat]
    told: Told = {
        "fans": p.fans[seat],
        "friends": p.friends[seat],
        "hand": len(p.hands[seat]),
        "target_fans": p.fans[rivals[0]],
        "rival_friends": max(p.friends[other] for other in rivals),
        "role": "troll" if seat == p.troll else "other",
    }
    if p.phase in ("new_friends", "help"):
        told["launched"] = "skipped" if p.tagged is None else _YES[seat in p.launched]
    if not (p.discussion and p.discussion.answered and (own := p.discussion.group_of(seat))):
        return told
    side, (main, *allies) = own.side, p.discussion.on_side(own.side)
    told |= {
        "role": _SIDES[side] if own == main else "ally",
        "side": _SIDES[side],
        "won": _YES[leading_side(table, p.discussion) == side],
        "likes": p.discussion.likes(side),
        "rival_likes": p.discussion.likes(1 - side),
        "own_wall": own.size,
        "losers": own.losers,
        "rival_wall": p.discussion.size(1 - side),
        "started": p.fans[seat] + own.size,
    }
    if own != main:
        return told | {"reward": own.reward}
    return told | {"allies": len(allies), "promised": sum(ally.reward for ally in allies)}


def _phones(table: phones.PhonesTable, p: phones.Position, seat: int) -> Told:
    told: Told = {
        "cards": p.cards[seat],
        "upgrades": p.upgrades,
        "role": "influencer" if seat == p.influencer else "other",
    }
    if p.challenge:
        told["challenge"] = p.challenge
    if p.challenge == "unfollow" and p.phase == "decide":
        told |= {"phones": len(p.face_up), "own": "up" if seat in p.face_up else "down"}
    return told


_TELLING: dict[str, Callable[[Any, Any, int], Told]] = {"like": _like, "phones": _phones}


def _played(game: str, dice: Random) -> Iterator[Told]:
    house = HouseRules(game)
    for _ in range(_GAMES):
        setup = Match.start(house, _NAMES[: dice.randint(house.sizes[0], len(_NAMES))]).setup
        for step in Playout(setup.table, setup.position, dice).play_to_the_end(asides=False):
            p, seat = step.after, dice.choice(setup.table.seats)
            if p.phase not in ("setup", "over"):
                shared = {"players": len(setup.table.seats), "round": p.round}
                yield shared | _TELLING[game](setup.table, p, seat)


@cache
def positions(game: str) -> list[Told]:
    return list(_played(game, Random(0)))
