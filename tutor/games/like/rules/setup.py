"""Setup: everyone Launches for their first Fans, and the poorest player is Troll."""

from msgspec.structs import replace

from tutor.engine.action import BY_THE_CHECKS, Action, Limit, Run, forbids
from tutor.engine.clause import Note, Objection
from .launch import flip
from .moves import FirstTroll, SetupLaunch
from .position import LikeTable, Position, with_fans

KEPT = Note(
    "like.setup.fans like.launch.flip",
    "{by} Launches {fans:Fan} from the Web: {flips}. "
    "Only Likes are kept, so {by} starts with {count:Fan}.",
    kind="fans_gained",
    option="starting_fans",
)
ALL_LOSERS = Note(
    "like.setup.relaunch like.launch.flip",
    "Every Fan came up Loser, so {by} Launches {starting_fans:Fan} again.",
)
ALL_LOSERS_AGAIN = Note("like.setup.relaunch", ruling="relaunch-again")
FEWEST = Note("like.setup.troll", "{who} has the fewest Fans and is the first Troll.")
TIED = Note("like.setup.troll", "{people} are tied for fewest Fans; chance picks the first Troll.")
TIE_BROKEN = Note(
    "like.setup.troll", "The tie falls to {who}, the first Troll.", ruling="first-troll-tie"
)


def poorest(p: Position) -> tuple[int, ...]:
    fewest = min(p.fans)
    return tuple(seat for seat, fans in enumerate(p.fans) if fans == fewest)


def seat_first_troll(p: Position, run: Run) -> Position:
    if not all(p.fans):
        return p
    people = poorest(p)
    if len(people) > 1:
        run.say(TIED, people=people)
        return p
    run.say(FEWEST, who=people[0])
    return _begin(p, people[0])


def _begin(p: Position, troll: int) -> Position:
    return replace(p, phase="update", troll=troll, done=frozenset())


@forbids(
    "like.setup.relaunch like.setup.fans",
    "{by} already kept {supply:Fan}. Only a player who flips nothing but Losers Launches again.",
)
def has_starting_fans(t: LikeTable, p: Position, by: int) -> bool:
    return p.fans[by] > 0


def starting_fans(t: LikeTable, p: Position, seat: int) -> int:
    return t.number("starting_fans", p, seat, t.options.starting_fans)


def starting_launch(t: LikeTable, p: Position, by: int, _: None) -> range:
    fans = starting_fans(t, p, by)
    return range(fans, fans + 1)


def setup_launch(t: LikeTable, p: Position, move: SetupLaunch, run: Run) -> Position:
    likes, _ = flip(move, run)
    if likes == 0:
        run.say(ALL_LOSERS)
        if move.by in p.done:
            run.say(ALL_LOSERS_AGAIN)
        return replace(p, done=p.done | {move.by})
    run.say(KEPT, who=move.by, count=likes)
    return seat_first_troll(with_fans(p, move.by, likes), run)


def tied_for_troll(t: LikeTable, p: Position, by: int, _: None) -> tuple[int, ...]:
    return poorest(p)


def first_troll(t: LikeTable, p: Position, move: FirstTroll, run: Run) -> Position:
    troll = move.target
    if troll is None:
        offered = [part for offer in t.offers(p, FirstTroll) for part in t.choices(p, offer, None)]
        troll = run.chance.choice(offered[0]["target"] if offered else poorest(p))
    run.record(target=troll)
    run.say(TIE_BROKEN, who=troll)
    return _begin(p, troll)


WRONG_NUMBER = Objection(
    "like.setup.fans",
    "With {players:player}, each Launches exactly {starting_fans:Fan} at setup, not {fans}.",
)
NOT_TIED = Objection(
    "like.setup.troll", "{target} is not among those tied for fewest Fans, so cannot be the Troll."
)

ACTIONS = (
    Action(
        move=SetupLaunch,
        label="Launch {fans:Fan} from the Web[ ({flips})]",
        apply=setup_launch,
        checks=(has_starting_fans,),
        limits=(Limit("fans", starting_launch, WRONG_NUMBER, measure="size"),),
        untimely={
            "setup.tie": BY_THE_CHECKS,
            "": Objection(
                "like.setup.fans like.round.order",
                "Setup is over. Fans are Launched from the Web only before the first round.",
            ),
        },
    ),
    Action(
        move=FirstTroll,
        label="break the tie for first Troll[ in favour of {target:or}]",
        apply=first_troll,
        limits=(Limit("target", tied_for_troll, NOT_TIED, optional=True),),
        untimely={
            "setup": Objection(
                "like.setup.troll like.setup.fans",
                "The first Troll is found only once everyone holds Fans.",
            ),
            "": Objection(
                "like.setup.troll like.round.order",
                "There is no tie to break: {troll} is already the Troll.",
            ),
        },
    ),
)
