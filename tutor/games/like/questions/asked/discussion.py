"""Questions about what may be done in a Discussion."""

from collections.abc import Callable
from functools import partial

from tutor.asking.direct.facts import Facts
from tutor.engine.own.memory import recalled
from tutor.situation.situation import Fact, NoAnswerError, Situation
from tutor.situation.unknown import ImpossibleError
from ...rules import closing
from ...rules import moves as m
from ...rules.position import KEYBOARD, TAG_WALL, Group, with_discussion
from ..countdown import countdown_seconds
from ..payout import most_promised
from ..positions import (
    COUNTS,
    FOURTH,
    ONLOOKER,
    REWARDS,
    SEAT_OF,
    TAGGED,
    THIRD,
    TROLL,
    called,
    discuss,
    either_main,
    launching,
    reach,
    use,
    walls,
)
from .result import facing, lead, showing

_HELP = Fact("help", "Fans that the Ally Launches", "How many Fans does the Ally Launch?")
_NO_LIMIT = 5  # what can be done this often is taken to have none


def _allies(side: int, first: int, count: int) -> tuple[list[Group], list[str]]:
    groups = [Group(first + number, side, 0, 1) for number in range(count)]
    return groups, [f"Ally {number + 1}" for number in range(count)]


def _only_once(s: Situation) -> None:
    if s.rules_that("challenge_again"):
        raise NoAnswerError("A house rule can allow another Challenge once the first is paid out.")


def challenge(s: Situation, f: Facts) -> bool:
    by, counts = TROLL if f.role == "troll" else TAGGED, f.to_try("count")
    # Where two may play, the target has the second seat.
    target = TAGGED if by == TROLL and f.again != "yes" and s.house.sizes[0] <= THIRD else THIRD
    fans = {by: f.enough("fans", counts[0]), target: f.enough("target_fans", 1)}
    if f.again == "yes":
        _only_once(s)
        discuss(s, others=["Rival"], fans=fans)
    else:
        s.seat("Troll", *(["Neighbour"] if target == THIRD else []), "Rival", ...)
        reach(s, f.phase, fans=fans)
    if f.running and "last_tagged" in s.table.remembered:
        s.assume((recalled(s.position, "last_tagged") == target) == (f.running == "yes"))
    return s.may(*(m.Challenge(by=by, target=target, likes=count) for count in counts))


def challenge_self(s: Situation, f: Facts) -> bool:
    reach(s, "discussion")
    s.assume(s.position.fans[TROLL])
    return s.may(m.Challenge(by=TROLL, target=TROLL, likes=1))


def skip(s: Situation, f: Facts) -> bool:
    """The question arises only if there is someone with Fans to Challenge."""
    reach(s, "discussion", fans={TROLL: f.enough("fans", 1)})
    s.assume(all(s.position.fans[TAGGED:FOURTH]))
    return s.may(m.NextPhase(by=TROLL))


def refuse(s: Situation, f: Facts) -> bool:
    discuss(s, during="unanswered")
    if "like.challenge.accept" in s.table.waived:
        raise NoAnswerError("At this table a Discussion can be closed before that Launch.")
    return s.may(m.Launch(by=TAGGED))


def launch(s: Situation, f: Facts) -> bool:
    by, counts = SEAT_OF[f.role], f.to_try("count")
    allies = [Group(THIRD, KEYBOARD, 1)] if f.role == "ally" else []
    third, fans = called("Ally" if allies else ONLOOKER, by), {by: f.enough("fans", counts[0])}
    discuss(s, [*walls(), *allies], third, during=f.during, fans=fans)
    return s.may(*(m.Launch(by=by, likes=count) for count in counts))


def launch_limit(s: Situation, f: Facts) -> int:
    """A main player's first Launch."""
    most = f.bound == "most"
    by = either_main(s)
    fans = {by: f.fans} if most else {}
    if by == TROLL:
        reach(s, "discussion", fans=fans)
    else:
        discuss(s, during="unanswered", fans=fans)
    move = partial(m.Challenge, target=TAGGED) if by == TROLL else m.Launch
    counts = range(f.fans, 0, -1) if most else s.amounts()
    if made := s.try_to(*(move(by=by, likes=count) for count in counts)):
        return made.size
    raise ImpossibleError("No Launch is possible then.")


def fans_left(s: Situation, f: Facts) -> int:
    by, count = either_main(s), int(f.own_wall)
    discuss(s, fans={by: f.started})
    s.then(m.Launch(by=by, **launching(s, count)))
    return int(s.position.fans[by])


def match(s: Situation, f: Facts) -> bool:
    rival, counts = f.enough("rival_wall", 2), f.to_try("count")
    discuss(s, walls(keyboard=(rival, 0)), during="unanswered", described={TROLL: ("size",)})
    counts = [count for count in counts if count < rival] or counts  # those that do not match it
    s.assume(s.position.fans[TAGGED] >= counts[-1])
    return s.may(*(m.Launch(by=TAGGED, likes=count) for count in counts))


def take_back(s: Situation, f: Facts) -> bool:
    discuss(s, fans={TROLL: 0})
    return s.attempt(m.Launch(by=TROLL, likes=1)).legal


def recruit(s: Situation, f: Facts) -> bool:
    by = {"troll": TROLL, "tagged": TAGGED}.get(f.role, FOURTH)
    side, counts = TAG_WALL if by == TAGGED else KEYBOARD, f.to_try("count")
    names = ["Helper", "Ally" if f.role == "ally" else "Onlooker"][: 1 + (by == FOURTH)]
    allies, their_names = _allies(side, THIRD + len(names), int(f.allies))
    if f.role == "ally":
        allies.append(Group(FOURTH, side, 0, 1))
    if f.helper in ("own", "rival"):
        allies.append(Group(THIRD, side if f.helper == "own" else 1 - side, 0, 1))
    helper = 1 - side if f.helper == "main" else THIRD
    fans = {by: f.enough("fans", 1)}
    if f.helper == "free":
        fans[helper] = f.enough("target_fans", counts[0])
    discuss(s, [*walls(), *allies], [*names, *their_names], during=f.during, fans=fans)
    rewards = dict.fromkeys([1, 0, *(s.amounts() if s.rules_read(*REWARDS) else ())])
    terms = [(count, reward) for count in counts for reward in rewards]
    return s.may(*(m.Ally(by=by, helper=helper, likes=n, reward=r) for n, r in terms))


def _to_promise(s: Situation, wall: int, promised: int = 0) -> Callable[..., m.Ally]:
    """Reach an Alliance that is legal but for its reward. Returns the move, given its terms."""
    is_possible = promised <= wall or s.rules_read("reward_limit")
    s.assume(is_possible, "More is promised already than the other Wall holds.")
    main = either_main(s)
    helping = s.amount(_HELP, 1) if s.rules_read(*COUNTS) else 1
    earlier = [Group(FOURTH, main, 1, reward=promised)] if promised else []
    names = ["Ally", "Earlier Ally"] if earlier else ["Ally"]
    described = {1 - main: ("size",), FOURTH: ("reward",)}
    discuss(s, [*facing(main, (3, 0), (0, wall)), *earlier], names, described=described)
    s.assume(s.position.fans[THIRD] >= helping and s.position.fans[main])
    ally = partial(m.Ally, by=main, helper=THIRD, likes=helping)
    rewards = (0, *s.amounts()) if s.rules_read(*REWARDS) else (0, 1)
    s.assume(any(s.attempt(ally(reward=reward)).legal for reward in rewards))
    return ally


def reward(s: Situation, f: Facts) -> bool:
    ally = _to_promise(s, f.enough("rival_wall", f.reward + f.promised), f.promised)
    return s.may(ally(reward=int(f.reward)))


def most_reward(s: Situation, f: Facts) -> int:
    return most_promised(s, _to_promise(s, f.rival_wall, f.promised))


def promised_in_all(s: Situation, f: Facts) -> int:
    return int(f.allies) * int(f.apiece)


def own_reward(s: Situation, f: Facts) -> bool:
    return s.may(_to_promise(s, 1)(reward=2))


def losers_reward(s: Situation, f: Facts) -> bool:
    return s.may(_to_promise(s, 1)(reward=1))


def later_reward(s: Situation, f: Facts) -> bool:
    ally = _to_promise(s, 1)
    return s.may(ally(bonus=1), ally(bonus=1, reward=1))


def agree(s: Situation, f: Facts) -> bool:
    discuss(s, others=[ONLOOKER])
    by, fans = either_main(s), s.amounts() if s.rules_read("move.fans") else []
    return s.may(*(m.Agree(by=by, partner=THIRD, fans=count) for count in (0, *fans)))


def card_reward(s: Situation, f: Facts) -> bool:
    if f.deal == "agreement":
        discuss(s, others=[ONLOOKER])
        return s.may(m.Agree(by=either_main(s), partner=THIRD, cards=1))
    ally = _to_promise(s, 1)
    s.assume(s.position.hands[ally().by])
    return s.may(ally(cards=1), ally(cards=1, reward=1))


def _contest(s: Situation, f: Facts, main: int, likes: tuple[int, int]) -> int:
    """Reach a Discussion with these Likes for the player's side and the other. Returns the seat."""
    allies = [Group(THIRD, main, 0, 1)] if f.role == "ally" else []
    groups = facing(main, showing(likes[0]), showing(likes[1]))
    player = THIRD if f.role in ("ally", "other") else main
    third = called("Ally" if allies else ONLOOKER, player)
    described = {} if f.lead else dict.fromkeys((TROLL, TAGGED, THIRD), ("likes",))
    discuss(s, [*groups, *allies], third, during=f.during, described=described)
    if (live := s.position.discussion) and f.lead and f.during != "unanswered":
        ahead = live.likes(main) - live.likes(1 - main)
        s.assume({"ahead": ahead > 0, "level": ahead == 0, "behind": ahead < 0}[f.lead])
    return player


def whats_up(s: Situation, f: Facts) -> bool:
    return s.may(m.WhatsUp(by=_contest(s, f, SEAT_OF[f.side], lead(f, "likes", "rival_likes"))))


def nothin(s: Situation, f: Facts) -> bool:
    allies, names = _allies(TAG_WALL, THIRD, f.silent == "yes")
    discuss(s, [*walls(), *allies], names, during="question")
    s.then(m.Nothin(by=TAGGED))
    return s.position.discussion is None


def must_answer(s: Situation, f: Facts) -> int:
    allies, names = _allies(TAG_WALL, THIRD, int(f.allies))
    discuss(s, [*walls(), *allies], names)
    s.then(m.WhatsUp(by=TROLL))
    return len(closing.must_answer(s.table, s.position))


def countdown(s: Situation, f: Facts) -> bool:
    main = TAGGED if f.role == "tagged" else TROLL
    had_one = int(f.counted == "own")
    s.has_done(m.Countdown, main, had_one, None if had_one else 0)
    by = _contest(s, f, main, lead(f, "", ""))
    if s.position.discussion:
        state: dict[str, dict[str, object]] = {
            "own": {"broken": frozenset([main])},
            "rival": {"broken": frozenset([1 - main])},
            "running": {"countdown": 1 - main},
        }
        s.assume(s.position.live.countdown is None or f.during == "countdown")
        s.position = with_discussion(s.position, **state.get(f.counted, {}))
    return s.may(m.Countdown(by=by))


def breaks(s: Situation, f: Facts) -> bool:
    discuss(s, others=["Ally"], during="countdown")
    if f.action == "launch":
        s.then_one_of(*(m.Launch(by=TAGGED, **launching(s, n)) for n in s.amounts()))
    elif f.action == "alliance":
        ally = partial(m.Ally, by=TAGGED, helper=THIRD, reward=1)
        s.then_one_of(*(ally(**launching(s, n)) for n in s.amounts()))
    else:
        s.then(use(s, TAGGED, f.action))
    return s.position.discussion is None or s.position.discussion.countdown is None


def seconds(s: Situation, f: Facts) -> int:
    discuss(s)
    return countdown_seconds(s)


def zero(s: Situation, f: Facts) -> bool:
    discuss(s, during="countdown")
    return s.may(m.CountdownZero()) and s.position.discussion is None


def before_zero(s: Situation, f: Facts) -> bool:
    discuss(s, during="countdown")
    launches = (m.Launch(by=TAGGED, **launching(s, count)) for count in s.amounts())
    s.then_one_of(*(m.Queue(moves=(launch, m.CountdownZero())) for launch in launches))
    return bool(s.happened("launched"))


def at_most(s: Situation, f: Facts) -> int:
    """It is done once, and then until the rules refuse."""
    if f.thing == "profile":
        reach(s, "update")
        s.then(use(s, TROLL, "profile"))
        return len(s.position.profiles[TROLL])
    moves: list[m.HandMove] = [m.Countdown(by=TROLL)]
    if f.thing == "challenge":
        _only_once(s)
        reach(s, "discussion")
        moves = [m.Challenge(by=TROLL, target=TAGGED, **launching(s, n)) for n in s.amounts()]
    else:
        s.has_done(m.Countdown, TROLL, 0, 0)
        discuss(s, others=[ONLOOKER])
    s.then_one_of(*moves)
    for times in range(1, _NO_LIMIT):
        if f.thing == "countdown":
            s.then(use(s, THIRD, "post"))
        if not s.may(*moves):
            return times
    raise NoAnswerError("At this table there is no such limit.")
