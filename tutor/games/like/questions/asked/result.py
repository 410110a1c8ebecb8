"""Questions about who wins a Discussion, and who is paid what."""

from collections.abc import Sequence

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import scores
from tutor.engine.own.counters import COUNTER_EFFECTS
from tutor.situation.situation import Fact, Situation
from ...rules import moves as m
from ...rules.payout import leading_side
from ...rules.position import WALLS, Group
from ..positions import (
    FOURTH,
    MAINS,
    ONLOOKER,
    SEAT_OF,
    TAGGED,
    THIRD,
    TROLL,
    Flips,
    close,
    discuss,
    either_main,
    walls,
)

_OWN_WALL = Fact("own_wall", "Own Fans on the Wall", "How many Fans did the player Launch?")
_MAIN_WALL = Fact("main wall", "The main player's Fans on the Wall", "How many did they Launch?")
_RIVAL_WALL = Fact("rival_wall", "Fans on the other Wall", "How many Fans are on the other Wall?")
_REWARD = Fact("reward", "The Ally's reward", "How many Fans is the Ally's reward?")
_MID_DISCUSSION = {"challenge", "launch", "ally", "whats_up", "countdown"}


def showing(likes: int) -> Flips:
    """A Wall is never empty."""
    return likes, int(not likes)


def lead(f: Facts, own: str, rival: str) -> tuple[int, int]:
    """Two sides' counts: those that were said, or else any with the same lead."""
    if f.lead:
        return {"ahead": (2, 1), "level": (2, 2), "behind": (1, 2)}[f.lead]
    return getattr(f, own), getattr(f, rival)


def facing(main: int, own: Flips, rival: Flips) -> list[Group]:
    return walls(own, rival) if main == TROLL else walls(rival, own)


def _winner(s: Situation, likes: Sequence[int], mains: Sequence[str] = MAINS) -> int:
    s.seat(*mains, ...)
    discuss(s, walls(showing(likes[0]), showing(likes[1])), described=None)
    close(s)
    return int(s.position.discussion_winner)


def winner(s: Situation, f: Facts) -> str:
    mains = f.troll or MAINS[0], f.tagged or MAINS[1]
    return mains[_winner(s, lead(f, "troll_likes", "tagged_likes"), mains)]


def loser(s: Situation, f: Facts) -> str:
    mains = f.troll or MAINS[0], f.tagged or MAINS[1]
    return mains[1 - _winner(s, lead(f, "troll_likes", "tagged_likes"), mains)]


def side_likes(s: Situation, f: Facts) -> int:
    return int(f.likes)


def wall_likes(s: Situation, f: Facts) -> int:
    s.assume(f.own_wall >= f.losers, "That is more Losers than Fans.")
    return int(f.own_wall - f.losers)


def leader(s: Situation, f: Facts) -> str:
    likes = scores(s, f)
    s.assume(len(f.player) == len(WALLS), "A Discussion has two sides.")
    way = 1 if f.side == "troll" else -1
    mains: list[str] = f.player[::way]
    return mains[_winner(s, likes[:2][::way], mains)]


def _side_wins(s: Situation, f: Facts, own: int, rival: int) -> bool:
    return _winner(s, (own, rival) if f.side == "troll" else (rival, own)) == SEAT_OF[f.side]


def wins(s: Situation, f: Facts) -> bool:
    return _side_wins(s, f, *lead(f, "likes", "rival_likes"))


def likes_needed(s: Situation, f: Facts) -> int:
    if f.lead == "behind":
        raise f.missing("rival_likes")
    own, rival = lead(f, "likes", "rival_likes")
    level = max(own, rival)
    return next(n for n in (level, level + 1) if _side_wins(s, f, n, rival)) - own


def losers_count(s: Situation, f: Facts) -> bool:
    """The side with fewer Likes is given more Fans."""
    discuss(s, walls((1, 5), (2, 0)), described=None)
    close(s)
    return bool(s.position.discussion_winner == TROLL)


def _collected(
    s: Situation,
    won: str,
    *,
    role: str = "main",
    own: int | None = None,
    rival: int | None = None,
    reward: int | None = None,
    kept: int | None = None,
) -> tuple[int, int]:
    """Pay out a Discussion. Returns the Fans that the player had on a Wall, and those collected.

    `reward` is an Ally's own, or all that a main player promised. `kept` are Fans off the Wall.
    """
    main = SEAT_OF[role] if role in ("troll", "tagged") else either_main(s)
    player = THIRD if role == "ally" else main
    own = s.number(_OWN_WALL, 1) if own is None else own
    rival = s.number(_RIVAL_WALL, 1) if rival is None else rival
    if reward is None:
        reward = s.number(_REWARD) if role == "ally" else 0
    s.assume(own > 0 and rival > 0, "Each player in a Discussion Launches at least 1 Fan.")
    is_possible = reward <= rival or s.rules_read("reward_limit")
    s.assume(is_possible, "That is more than the other Wall holds, so it cannot be promised.")
    mains = s.number(_MAIN_WALL, 1) if role == "ally" else own
    sides = ((mains, 0), (0, rival)) if won == "yes" else ((0, mains), (rival, 0))
    groups = facing(main, *sides)
    if role == "ally" or reward:
        groups.append(Group(THIRD, main, 0, own if role == "ally" else 1, reward))
    fans = {} if kept is None else {player: kept}
    of_the_ally = ("size", "reward") if role == "ally" else ("reward",)
    described = {TROLL: ("size",), TAGGED: ("size",), THIRD: of_the_ally}
    discuss(s, groups, ["Ally"][: len(groups) - 2], fans=fans, described=described)
    s.assume(s.position.discussion)
    s.assume((leading_side(s.table, s.position.live) == main) == (won == "yes"))
    before = s.position.fans[player]
    close(s)
    return own, s.position.fans[player] - before


def takes_home(s: Situation, f: Facts) -> int:
    return max(0, _collected(s, f.won, own=f.own_wall, rival=f.rival_wall, reward=f.promised)[1])


def winnings(s: Situation, f: Facts) -> int:
    own, collected = _collected(s, f.won, rival=f.rival_wall, reward=f.promised)
    return max(0, collected - own)


def ally_home(s: Situation, f: Facts) -> int:
    return max(0, _collected(s, f.won, role="ally", own=f.own_wall, reward=f.reward)[1])


def _reward_paid(s: Situation, won: str, reward: int) -> int:
    own, collected = _collected(s, won, role="ally", reward=reward)
    return max(0, collected - own)


def ally_paid(s: Situation, f: Facts) -> int:
    return _reward_paid(s, f.won, f.reward)


def allies_paid(s: Situation, f: Facts) -> int:
    return _reward_paid(s, f.won, f.promised)


def ally_short(s: Situation, f: Facts) -> int:
    """`promised` is due to those who joined earlier."""
    main, earlier = either_main(s), f.promised
    s.assume(f.rival_wall > 0, "The other Wall is empty, so there is nothing to pay with.")
    allies = [Group(FOURTH, main, 0, 1, earlier)] if earlier else []
    groups = [*facing(main, (1, 0), (0, f.rival_wall)), *allies, Group(THIRD, main, 0, 1, f.reward)]
    described = {1 - main: ("size",), THIRD: ("reward",), FOURTH: ("reward",)}
    discuss(s, groups, ["Ally", "Earlier Ally"][: len(groups) - 2], described=described)
    s.assume(s.position.discussion and leading_side(s.table, s.position.live) == main)
    before = s.position.fans[THIRD] + s.position.live.group_of(THIRD).size
    close(s)
    return max(0, int(s.position.fans[THIRD] - before))


def fans_after(s: Situation, f: Facts) -> int:
    # If an own rule moves Fans during the Discussion, those held before it say too little.
    during = (rule for rule in s.house.rules if _MID_DISCUSSION & set(rule.on))
    unsure = any(effect.do not in COUNTER_EFFECTS for rule in during for effect in rule.effects)
    kept: int = f.fans if f.started is None or unsure else f.started - f.own_wall
    s.assume(kept >= 0, "That is more Fans than the player had.")
    reward = f.reward if f.role == "ally" else f.promised
    facts = {"own": f.own_wall, "rival": f.rival_wall, "reward": reward, "kept": kept}
    return kept + _collected(s, f.won, role=f.role, **facts)[1]


def loses(s: Situation, f: Facts) -> int:
    own, collected = _collected(s, f.won, role=f.role, own=f.own_wall)
    return max(0, min(own, own - collected))


def regains(s: Situation, f: Facts) -> int:
    return int(f.own_wall - loses(s, f))


def keep_allys(s: Situation, f: Facts) -> bool:
    _collected(s, "yes", role="ally")
    return all(taken["who"] != THIRD for taken in s.happened("took_back"))


def fans_back(s: Situation, f: Facts) -> bool:
    own, collected = _collected(s, f.won, role=f.role)
    return collected >= own


def must_pay(s: Situation, f: Facts) -> bool:
    s.assume(f.paid < f.reward, "That is no less than was promised.")
    if f.deal == "alliance":
        return bool(ally_paid(s, f) > f.paid)
    discuss(s, walls((2, 0), (0, f.reward)), [ONLOOKER], described=None)
    s.then(m.Agree(by=TROLL, partner=THIRD, fans=f.reward))
    close(s)
    s.then(m.NextPhase(by=TROLL))
    return bool(s.position.agreements)
