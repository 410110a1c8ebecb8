"""Questions about who wins a Discussion, and who is paid what."""

from tutor.asking.direct.staging import (
    Facts,
    Finding,
    ImpossibleError,
    Staging,
    by_kind,
    scores,
    seats,
)
from ...rules.position import WALLS
from .table import ALLY, ROLES, TAGGED, TROLL, close, discuss, lead, scope, showing

_RESULT = "like.discussion.result"
_PAYING = scope("discussion_ends", "winner loser", "gain_fans lose_fans steal_fans")


def _result(s: Staging, troll: str, tagged: str, likes: tuple[int, int]) -> Finding:
    fans = {troll: likes[0] + 1, tagged: likes[1] + 1}
    s.start(seats([troll, tagged]), phase="discussion", fans=fans)
    s.first("challenge", troll, target=tagged, likes=likes[0], losers=showing(likes[0])[1])
    s.first("launch", tagged, likes=likes[1], losers=showing(likes[1])[1])
    close(s, troll)
    return Finding(s.now.discussion_winner, _RESULT)


def winner(s: Staging, f: Facts) -> Finding:
    return _result(s, f.troll or TROLL, f.tagged or TAGGED, lead(f, "troll_likes", "tagged_likes"))


def leader(s: Staging, f: Facts) -> Finding:
    likes = scores(f)
    if len(likes) > len(WALLS):
        raise ImpossibleError("A Discussion has two sides.")
    troll, tagged = likes if f.side == "troll" else reversed(likes)
    return _result(s, troll, tagged, (likes[troll], likes[tagged]))


def wins(s: Staging, f: Facts) -> Finding:
    own, rival = lead(f, "likes", "rival_likes")
    found = _result(s, TROLL, TAGGED, (own, rival) if f.side == "troll" else (rival, own))
    return Finding(found.answer == ROLES[f.side], _RESULT)


def likes_needed(s: Staging, f: Facts) -> Finding:
    for likes in range(max(f.likes, f.rival_likes - 1), max(f.likes, f.rival_likes) + 2):
        both = (likes, f.rival_likes) if f.side == "troll" else (f.rival_likes, likes)
        if _result(s, TROLL, TAGGED, both).answer == ROLES[f.side]:
            break
    return Finding(likes - f.likes, _RESULT)


def losers_count(s: Staging, f: Facts) -> Finding:
    """The side with fewer Likes is given more Fans."""
    discuss(s, walls={TROLL: (1, 5), TAGGED: (2, 0)})
    close(s)
    return Finding(s.now.discussion_winner != TAGGED, _RESULT)


def _pay_out(s: Staging, won: str, own: int, rival: int, reward: int | None, ally: int = 1) -> str:
    """The Troll's side wins or loses. Nobody holds a Fan but those on the Walls."""
    winning = won == "yes"
    walls = {
        TROLL: (own, 0) if winning else (0, own),
        TAGGED: (0, rival) if winning else (rival, 0),
    }
    discuss(s, _PAYING, walls, {TROLL: 0, TAGGED: 0, ALLY: ally})
    if reward is not None:
        s.first("ally", TROLL, helper=ALLY, losers=ally, reward=reward)
    close(s)
    return "like.payout.winners" if winning else "like.payout.losers"


def takes_home(s: Staging, f: Facts) -> Finding:
    rules = _pay_out(s, f.won, f.own_wall, f.rival_wall, f.promised or None)
    return Finding(s.now.fans[TROLL], rules)


def winnings(s: Staging, f: Facts) -> Finding:
    rules = _pay_out(s, f.won, 1, f.rival_wall, f.promised or None)
    return Finding(max(0, s.now.fans[TROLL] - 1), rules)


def ally_home(s: Staging, f: Facts) -> Finding:
    rules = _pay_out(s, f.won, 1, f.reward + 1, f.reward, f.own_wall)
    return Finding(s.now.fans[ALLY], rules)


def ally_paid(s: Staging, f: Facts) -> Finding:
    rules = _pay_out(s, f.won, 1, f.reward + 1, f.reward)
    return Finding(max(0, s.now.fans[ALLY] - 1), f"{rules} like.alliance.binding")


def fans_after(s: Staging, f: Facts) -> Finding:
    if (kept := f.fans if f.started is None else f.started - f.own_wall) < 0:
        raise ImpossibleError("That is more Fans than the player had.")
    home = (ally_home if f.role == "ally" else takes_home)(s, f)
    return Finding(kept + int(home.answer), home.rules)


def _lost(s: Staging, f: Facts, launched: int) -> Finding:
    ally = f.role == "ally"
    rules = _pay_out(s, f.won, 1 if ally else launched, 1, 0 if ally else None, launched)
    return Finding(max(0, launched - s.now.fans[ALLY if ally else TROLL]), rules)


def loses(s: Staging, f: Facts) -> Finding:
    return _lost(s, f, f.own_wall)


def regains(s: Staging, f: Facts) -> Finding:
    lost = loses(s, f)
    return Finding(f.own_wall - int(lost.answer), lost.rules)


def keep_allys(s: Staging, f: Facts) -> Finding:
    rules = _pay_out(s, "yes", 1, 1, 0)
    return Finding(not s.now.fans[ALLY], f"like.alliance.own-fans {rules}")


def fans_back(s: Staging, f: Facts) -> Finding:
    return ~_lost(s, f, 2)


def must_pay(s: Staging, f: Facts) -> Finding:
    if f.paid >= f.reward:
        raise ImpossibleError("That is no less than was promised.")
    if f.deal == "alliance":
        paid = ally_paid(s, f)
        rules = "like.alliance.binding" if f.won == "yes" else paid.rules
        return Finding(int(paid.answer) > f.paid, rules)
    discuss(s, scope("next_phase honor"), {TROLL: (2, 0), TAGGED: (0, f.reward)})
    s.first("agree", TROLL, fans=f.reward, **{"with": ALLY})
    close(s)
    return ~s.may("next_phase", TROLL, "like.agreement.not-binding")


STAGED = by_kind(
    *(winner, leader, wins, likes_needed, losers_count, regains, keep_allys, fans_after),
    *(winnings, takes_home, ally_paid, ally_home, loses, fans_back, must_pay),
)
