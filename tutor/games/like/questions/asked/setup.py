"""Questions about setup, and about who plays."""

from random import Random

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import scores
from tutor.engine.ruleset import ImpossibleStartError
from tutor.engine.seating import Leave
from tutor.situation.situation import NoAnswerError, Situation
from tutor.situation.unknown import exactly
from ...rules import moves as m
from ...rules.cards import DOUBLE_PROFILE
from ...rules.position import KEYBOARD, Group
from ...rules.seating import LikeJoin
from ...rules.setup import poorest
from ...rules.setup import starting_fans as fans_to_launch
from ...rules.start import Given, start
from ..positions import SEAT_OF, THIRD, TROLL, discuss, launching, position_in, reach, walls

_PLAYER = 0


def player_limit(s: Situation, f: Facts) -> int:
    return s.house.sizes[-1 if f.bound == "most" else 0]


def _launch_last(
    s: Situation, likes: int | None = None, size: int | None = None, losers: int | None = None
) -> m.Flip:
    """Everyone else holds their starting Fans. With no `likes` or `losers`, they fall any way."""
    s.seat("Player", ..., size=size)
    dealt, _ = start(s.table, None, Random(0))
    friends, hands = dict(enumerate(dealt.friends)), dict(enumerate(map(len, dealt.hands)))
    s.start(position_in(s, "setup", fans={_PLAYER: 0}, friends=friends, hands=hands))
    fans = exactly(fans_to_launch(s.table, s.position, _PLAYER))
    s.assume(all(s.position.fans[1:]))
    if losers is not None:
        s.assume(losers < fans, "A setup Launch with no Like is made again.")
        likes = fans - losers
    if likes is None:
        move = m.SetupLaunch(by=_PLAYER, **launching(s, fans))
    else:
        move = m.SetupLaunch(by=_PLAYER, likes=likes, losers=max(0, fans - likes))
    s.then(move)
    if s.position.phase == "setup" and s.position.fans[_PLAYER]:
        s.then(m.FirstTroll(target=poorest(s.position)[-1]))
    return move


def starting_fans(s: Situation, f: Facts) -> int:
    return _launch_last(s, size=f.players).size


def starting_cards(s: Situation, f: Facts) -> int:
    _launch_last(s)
    s.assume(s.position.phase != "setup")
    return len(s.position.hands[_PLAYER])


def setup_kept(s: Situation, f: Facts) -> int:
    if f.losers is None or f.is_said("likes"):
        _launch_last(s, f.likes)
    else:
        _launch_last(s, size=f.players, losers=f.losers)
    return int(s.position.fans[_PLAYER])


def losers_kept(s: Situation, f: Facts) -> bool:
    _launch_last(s, 1)
    kept = next(event for event in s.steps[0].events if event.clause.kind == "fans_gained")
    return bool(kept.facts["count"] > 1)


def relaunch(s: Situation, f: Facts) -> bool:
    again = _launch_last(s, f.likes)
    return s.attempt(again).legal


def double_profile(s: Situation, f: Facts) -> bool:
    s.seat(...)
    try:
        start(s.table, Given(phase="setup", profiles={_PLAYER: DOUBLE_PROFILE}), Random(0))
    except ImpossibleStartError:
        return False
    return True


def first_troll(s: Situation, f: Facts) -> str:
    fans = scores(s, f, others=max(f.score) + 1)
    s.assume(all(fans), "A player with no Like Launches again before a Troll is chosen.")
    troll, *tied = poorest(position_in(s, "setup", fans=dict(enumerate(fans))))
    if tied:
        raise NoAnswerError("They tie for the fewest Fans, so a fair draw picks the Troll.")
    return s.table.players[troll]


def join(s: Situation, f: Facts) -> bool:
    drawn = [TROLL] if f.phase == "update" and f.drawn == "yes" else []
    reach(s, f.phase, done=frozenset(drawn))
    s.assume(len(s.table.seats) < s.house.sizes[-1], "The table is full.")
    return s.may(LikeJoin(name="Late arrival", likes=None if f.phase == "setup" else 1))


def leave(s: Situation, f: Facts) -> bool:
    if f.role == "ally":
        discuss(s, [*walls(), Group(THIRD, KEYBOARD, 1)], ["Ally", "Onlooker"])
    else:
        discuss(s, others=["Onlooker", "Neighbour"])
    s.assume(len(s.table.seats) > s.house.sizes[0], "The game cannot go on with fewer players.")
    return s.may(Leave(target=SEAT_OF[f.role]))
