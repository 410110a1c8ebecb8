"""Questions about what may be done in a Discussion."""

from tutor.asking.direct.staging import Facts, Finding, ImpossibleError, Staging, by_kind, seats
from .cards import use
from .table import (
    ALLY,
    OTHER,
    PLAYERS,
    PLENTY,
    ROLES,
    TAGGED,
    TROLL,
    carry_on,
    close,
    discuss,
    lead,
    open_until,
    rival_of,
    scope,
    showing,
)

_CHALLENGING = scope("challenge", "target count fans last_tagged times_this_round")
_LAUNCHING = scope("launch", "count")
_ALLYING = scope("ally", "helper count")
_PROMISING = scope("ally", "helper reward")
_COUNTING = scope("countdown", "times_this_round")
_TARGET = "Rival"


def challenge(s: Staging, f: Facts) -> Finding:
    by, again = TROLL if f.role == "troll" else OTHER, f.again == "yes"
    fans = {TROLL: 1 + again, ALLY: 1, by: f.fans + again, _TARGET: f.target_fans}
    last = _TARGET if f.running == "yes" else None
    names = [TROLL, _TARGET, ALLY, OTHER]
    s.start(names, _CHALLENGING, phase=f.phase, fans=fans, last_tagged=last)
    if again:
        s.first("challenge", TROLL, target=ALLY, likes=1)
    return s.may("challenge", by, "like.challenge.once", target=_TARGET, likes=f.count)


def challenge_self(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, phase="discussion", fans=dict.fromkeys(PLAYERS, 2))
    return s.may("challenge", TROLL, "like.challenge.once", target=TROLL, likes=1)


def skip(s: Staging, f: Facts) -> Finding:
    fans = dict.fromkeys(PLAYERS, 3) | {TROLL: f.fans}
    s.start(PLAYERS, scope("next_phase", "possible_targets fans"), phase="discussion", fans=fans)
    return s.may("next_phase", TROLL, "like.discussion.optional")


def refuse(s: Staging, f: Facts) -> Finding:
    discuss(s, walls={TAGGED: None})
    return s.may("launch", TAGGED, "like.challenge.accept", likes=0)


def launch(s: Staging, f: Facts) -> Finding:
    by = ROLES[f.role]
    discuss(s, _LAUNCHING, open_until(f.during), {by: f.fans + (by == ALLY)})
    if by == ALLY:
        s.first("ally", TROLL, helper=ALLY, likes=1)
    carry_on(s, f.during)
    answering = by == TAGGED and f.during == "unanswered"
    rule = "like.challenge.accept" if answering else "like.launch.raise"
    return s.may("launch", by, rule, likes=f.count)


def launch_limit(s: Staging, f: Facts) -> Finding:
    counts = range(f.fans, 0, -1) if f.bound == "most" else range(1, PLENTY)
    discuss(s, _LAUNCHING, {TAGGED: None}, {TAGGED: max(counts, default=0) or 1})
    count = next((n for n in counts if s.game.judge("launch", TAGGED, likes=n)), 0)
    return Finding(count, s.may("launch", TAGGED, "like.launch.raise", likes=count).rules)


def match(s: Staging, f: Facts) -> Finding:
    discuss(s, _LAUNCHING, {TROLL: showing(f.rival_wall), TAGGED: None}, {TAGGED: f.count})
    return s.may("launch", TAGGED, "like.challenge.accept like.launch.raise", likes=f.count)


def take_back(s: Staging, f: Facts) -> Finding:
    discuss(s, fans={TROLL: 0})
    return Finding(s.may("launch", TROLL, likes=1).answer, "like.launch.locked")


def recruit(s: Staging, f: Facts) -> Finding:
    by, placed = ROLES[f.role], f.helper != "free"
    helper = rival_of(by) if f.helper == "main" else "Helper"
    earlier = seats([], min(f.allies, 4) + 1)[1:]  # a table seats no more
    fans = dict.fromkeys([TROLL, TAGGED, "Helper", ALLY, OTHER, *earlier], 3)
    fans[helper] = (f.count if placed else f.target_fans) + placed
    fans[by] = f.fans + 1
    if by != ALLY and len(earlier) > 1:
        del fans[ALLY]
    s.start(list(fans), _ALLYING, phase="discussion", fans=fans)
    s.first("challenge", TROLL, target=TAGGED, likes=1)
    if f.during != "unanswered":
        s.first("launch", TAGGED, losers=1)
    main = TAGGED if by == TAGGED else TROLL
    for ally in [*earlier, *[ALLY] * (by == ALLY)]:
        s.first("ally", main, helper=ally, losers=1)
    if f.helper in ("own", "rival"):
        s.first("ally", main if f.helper == "own" else rival_of(main), helper=helper, losers=1)
    carry_on(s, f.during)
    rule = "like.alliance.many" if f.allies else "like.alliance.terms"
    return s.may("ally", by, rule, helper=helper, likes=f.count)


def _to_promise(s: Staging, rival_wall: int, promised: int) -> None:
    discuss(s, _PROMISING, {TAGGED: (0, rival_wall)})
    if promised:
        s.first("ally", TROLL, helper=OTHER, likes=1, reward=promised)


def reward(s: Staging, f: Facts) -> Finding:
    _to_promise(s, f.rival_wall, f.promised)
    return s.may("ally", TROLL, "like.alliance.reward-limit", helper=ALLY, likes=1, reward=f.reward)


def most_reward(s: Staging, f: Facts) -> Finding:
    _to_promise(s, f.rival_wall, f.promised)
    offers = (offer for offer in s.game.offers(TROLL) if offer.do == "ally")
    most = max((max(offer.choices["reward"]) for offer in offers), default=0)
    s.then("ally", TROLL, helper=ALLY, likes=1, reward=most)
    return Finding(most, "like.alliance.reward-limit")


def own_reward(s: Staging, f: Facts) -> Finding:
    discuss(s, walls={TROLL: (3, 0)})
    return s.may("ally", TROLL, "like.alliance.reward-limit", helper=ALLY, likes=1, reward=2)


def losers_reward(s: Staging, f: Facts) -> Finding:
    _to_promise(s, 1, 0)
    return s.may("ally", TROLL, "like.alliance.reward-limit", helper=ALLY, likes=1, reward=1)


def agree(s: Staging, f: Facts) -> Finding:
    discuss(s, scope("agree"))
    return s.may("agree", TROLL, "like.agreement.not-binding", **{"with": ALLY})


def later_reward(s: Staging, f: Facts) -> Finding:
    discuss(s, scope("ally", "helper"))
    return s.may("ally", TROLL, "like.alliance.conditional", helper=ALLY, likes=1, bonus=1)


def card_reward(s: Staging, f: Facts) -> Finding:
    if f.deal == "agreement":
        discuss(s, scope("agree"))
        return s.may("agree", TROLL, "like.agreement.rewards", cards=1, **{"with": ALLY})
    discuss(s, scope("ally", "helper reward_cards"))
    return s.may("ally", TROLL, "like.alliance.reward-limit", helper=ALLY, likes=1, cards=1)


def whats_up(s: Staging, f: Facts) -> Finding:
    main = ROLES[f.side]
    by = ROLES[f.role] if f.role in ("ally", "other") else main
    own, rival = lead(f, "likes", "rival_likes")
    walls = {main: showing(own), rival_of(main): showing(rival)}
    discuss(s, scope("whats_up"), walls | ({TAGGED: None} if f.during == "unanswered" else {}))
    if by == ALLY:
        s.first("ally", main, helper=ALLY, losers=1)
    if f.during in ("countdown", "ended"):
        carry_on(s, f.during)
    return s.may("whats_up", by, "like.discussion.whats-up")


def nothin(s: Staging, f: Facts) -> Finding:
    discuss(s, scope("nothin"), {TROLL: (2, 0)})
    if f.silent == "yes":
        s.first("ally", TAGGED, helper=ALLY, losers=1)
    s.first("whats_up", TROLL)
    s.then("nothin", TAGGED)
    return Finding(s.now.phase != "discussion", "like.discussion.whats-up")


def must_answer(s: Staging, f: Facts) -> Finding:
    names = seats([TROLL, TAGGED], f.allies + 2 if f.allies else 3)
    s.start(names, phase="discussion", fans=dict.fromkeys(names, 2))
    s.first("challenge", TROLL, target=TAGGED, likes=1)
    s.first("launch", TAGGED, losers=1)
    for ally in names[2:][: f.allies]:
        s.first("ally", TAGGED, helper=ally, losers=1)
    s.then("whats_up", TROLL)
    return Finding(len(s.now.must_answer), "like.discussion.whats-up")


def countdown(s: Staging, f: Facts) -> Finding:
    by = ROLES[f.role]
    main = TAGGED if by == TAGGED else TROLL
    own, rival = lead(f, "", "")
    walls = {main: showing(own), rival_of(main): showing(rival)}
    discuss(s, _COUNTING, walls | ({TAGGED: None} if f.during == "unanswered" else {}))
    if by == ALLY:
        s.first("ally", main, helper=ALLY, losers=1)
    if f.counted in ("own", "rival", "running"):
        s.first("countdown", main if f.counted == "own" else rival_of(main))
    if f.counted in ("own", "rival"):
        s.first("play", OTHER, effects=[])
    return s.may("countdown", by, "like.countdown.once")


def breaks(s: Staging, f: Facts) -> Finding:
    discuss(s, scope("", touches="countdown countdown_zero"))
    s.first("countdown", TROLL)
    if f.action == "launch":
        s.then("launch", TAGGED, likes=1)
    elif f.action == "alliance":
        s.then("ally", TAGGED, helper=ALLY, likes=1)
    else:
        use(s, TAGGED, f.action)
    return Finding(s.now.countdown is None, "like.countdown.break")


def seconds(s: Staging, f: Facts) -> Finding:
    discuss(s)
    s.then("countdown", TROLL)
    clock = next(iter(s.game.ruleset.clocks(s.game.table, s.game.now)))
    return Finding(clock.seconds, "like.countdown.once")


def zero(s: Staging, f: Facts) -> Finding:
    discuss(s, scope("countdown_zero"))
    close(s)
    return Finding(s.now.phase != "discussion", "like.countdown.zero")


def before_zero(s: Staging, f: Facts) -> Finding:
    discuss(s)
    s.first("countdown", TROLL)
    s.then("queue", moves=[{"do": "launch", "by": TAGGED, "likes": 2}, {"do": "countdown_zero"}])
    return Finding(s.now.discussion_winner == TAGGED, "like.countdown.zero")


def at_most(s: Staging, f: Facts) -> Finding:
    """It is done until the rules refuse."""
    if f.thing == "profile":
        s.start(PLAYERS, phase="update")
        s.then("play", TROLL, kind="profile", effects=[])
        return Finding(len(s.game.now.profiles[0]), "like.cards.profile")
    discuss(s, _COUNTING if f.thing == "countdown" else None)
    if f.thing == "countdown":
        s.first("countdown", TROLL)
        s.first("play", OTHER, effects=[])
    again = s.may(
        f.thing, TROLL, **({"target": ALLY, "likes": 1} if f.thing == "challenge" else {})
    )
    if again.answer:
        raise ImpossibleError("At this table there is no such limit.")
    return Finding(sum(v.legal and v.move["do"] == f.thing for v in s.played), again.rules)


STAGED = by_kind(
    *(challenge, skip, refuse, launch, match, launch_limit, take_back),
    *(recruit, reward, most_reward, own_reward, later_reward, card_reward),
    *(whats_up, nothin, countdown, breaks, seconds, zero, before_zero),
    *(challenge_self, losers_reward, agree, must_answer, at_most),
)
