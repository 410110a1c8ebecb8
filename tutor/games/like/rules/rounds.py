"""The round itself: announcing phases, Help from the Web, passing the Keyboard, the timer."""

from msgspec.structs import replace

from tutor.engine.action import Action, Limit, Run, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.own.memory import noted, recalled
from tutor.engine.table import seam
from .agreements import cards_are_unpaid, let_lapse
from .friends import end_at_goal, end_game, goal_reached
from .moves import NextPhase, PassKeyboard, TakeFan, TimerEnds
from .position import PHASES, LikeTable, Phase, Position, with_fans
from .update import full_hands

NEXT_TROLL = "next_troll"  # whom a rule or a card has named
_AFTER: dict[Phase, Phase] = {
    "update": "discussion",
    "discussion": "new_friends",
    "last_call": "new_friends",
    "new_friends": "help",
    "help": "keyboard",
}

ANNOUNCED = Note("like.round.order", "{by} announces the next phase: {next}.")
SKIPPED = Note("like.discussion.optional", "{by} Challenges nobody this round.")
ALL_SAID_YES = Note("like.discussion.last-call", "Everyone is done playing cards.")
HELPED = Note(
    "like.web.help like.web.infinite",
    "{by} has no Fans, and takes 1 from the Web.",
    kind="fans_gained",
)
HELPED_ANYWAY = Note("like.web.help", "{by} takes 1 Fan from the Web.", kind="fans_gained")
PASSED = Note("like.round.next-troll", "The Walls pass left to {who}, the Troll for round {count}.")
PASSED_AS_NAMED = Note("like.round.next-troll", "{who} is the Troll for round {count}.")
LAST_ROUND = Note("like.timer", "Time is up: round {round} is played out, and is the last.")
TIME_IS_UP = Note("like.timer", "The timer rang during this round, so the game ends.")
WRONG_PHASE = Objection("like.round.order", "After {phase} comes {next}, not {to}.")
GAME_ENDS_HERE = Objection(
    "like.end.trigger like.round.order",
    "Someone has reached {friends_to_end:Friend}, so the game ends instead of going on to {to}.",
)
GAME_GOES_ON = Objection(
    "like.end.trigger like.round.order", "The game does not end yet: what comes now is {next}."
)
WRONG_NEIGHBOUR = Objection(
    "like.round.next-troll", "The Keyboard goes to the Troll's left: to {turn}, not {target}."
)
NOT_THE_ONE_NAMED = Objection(
    "like.round.next-troll", "{turn} has been named as the next Troll, not {target}."
)


def following_phase(t: LikeTable, p: Position) -> Phase:
    return "over" if p.phase == "new_friends" and goal_reached(t, p) else _AFTER[p.phase]


@forbids("like.round.order", "Only the Troll announces a phase, and that is {troll}, not {by}.")
def announcer_is_not_troll(t: LikeTable, p: Position, by: int) -> bool:
    return by != p.troll


@forbids(
    "like.alliance.binding like.alliance.conditional",
    "Alliance rewards must be paid: the table has yet to say whether a condition came true.",
    ruling="worded-condition",
)
def reward_is_unsettled(t: LikeTable, p: Position, by: int) -> bool:
    return bool(p.unsettled)


def phase_due(t: LikeTable, p: Position, by: int, _: None) -> tuple[Phase]:
    return (following_phase(t, p),)


def why_not_that_phase(t: LikeTable, p: Position, move: NextPhase) -> Objection:
    if following_phase(t, p) == "over":
        return GAME_ENDS_HERE
    return GAME_GOES_ON if move.to == "over" else WRONG_PHASE


def next_phase(t: LikeTable, p: Position, move: NextPhase, run: Run) -> Position:
    if p.phase == "new_friends":
        p = t.moment("new_friends_ends", p, run)
        if p.phase == "over":
            return p
    phase = following_phase(t, p)
    if phase == "over":
        return end_at_goal(t, p, run)
    if phase == "new_friends":
        run.say(SKIPPED if p.phase == "discussion" else ALL_SAID_YES)
        p = let_lapse(p, run)
    run.say(ANNOUNCED, next=PHASES[phase])
    return replace(p, phase=phase, done=frozenset())


@forbids("like.web.help", "{by} still has {supply:Fan}. Only a player with none may take one.")
def still_has_fans(t: LikeTable, p: Position, by: int) -> bool:
    return p.fans[by] > 0


@forbids("like.web.help", "{by} has already taken a Fan this round.", ruling="help")
def was_helped(t: LikeTable, p: Position, by: int) -> bool:
    return by in p.done


def take_fan(t: LikeTable, p: Position, move: TakeFan, run: Run) -> Position:
    run.say(HELPED_ANYWAY if p.fans[move.by] else HELPED, who=move.by, count=1)
    return replace(with_fans(p, move.by, 1), done=p.done | {move.by})


@forbids("like.round.next-troll", "The Troll passes the Keyboard, and that is {troll}, not {by}.")
def passer_is_not_troll(t: LikeTable, p: Position, by: int) -> bool:
    return by != p.troll


@seam
def next_troll(t: LikeTable, p: Position) -> int:
    assert p.troll is not None
    named = recalled(p, NEXT_TROLL)
    return t.left_of(p.troll) if named is None else named


def keyboard_goes_to(t: LikeTable, p: Position, by: int, _: None) -> tuple[int]:
    return (next_troll(t, p),)


def why_not_them(t: LikeTable, p: Position, move: PassKeyboard) -> Objection:
    return WRONG_NEIGHBOUR if recalled(p, NEXT_TROLL) is None else NOT_THE_ONE_NAMED


def pass_keyboard(t: LikeTable, p: Position, move: PassKeyboard, run: Run) -> Position:
    p = t.moment("round_ends", p, run)
    if p.phase == "over":
        return p
    if p.last_round:
        run.say(TIME_IS_UP)
        return end_game(p, run)
    troll = next_troll(t, p)
    if recalled(p, NEXT_TROLL) is None:
        run.say(PASSED, who=troll, count=p.round + 1)
    else:
        run.say(PASSED_AS_NAMED, who=troll, count=p.round + 1)
        p = noted(p, NEXT_TROLL, None)
    return replace(
        t.noting(p, "last_tagged", p.tagged),
        phase="update",
        round=p.round + 1,
        troll=troll,
        tagged=None,
        launched=frozenset(),
        discussion_winner=None,
        lost=(),
        bought_goal=frozenset(),
        full_hands=full_hands(t, p),
        activated=(),
    )


def timer_ends(t: LikeTable, p: Position, move: TimerEnds, run: Run) -> Position:
    run.say(LAST_ROUND)
    return replace(p, last_round=True)


ACTIONS = (
    Action(
        move=NextPhase,
        label="announce {announced}",
        apply=next_phase,
        checks=(announcer_is_not_troll, reward_is_unsettled, cards_are_unpaid),
        limits=(Limit("to", phase_due, why_not_that_phase, optional=True),),
        untimely={
            "update": Objection(
                "like.round.order like.update.draw",
                "Update is not finished: {turn} has yet to draw.",
            ),
            "discussion": Objection(
                "like.round.order",
                "The Discussion between {troll} and {tagged} must end first, "
                "by “What's up?” or a Countdown.",
            ),
            "keyboard": Objection(
                "like.round.next-troll like.round.order",
                "No phase is left in this round. The next begins when {troll} passes the Keyboard.",
            ),
        },
    ),
    Action(
        move=TakeFan,
        label="take a Fan from the Web",
        apply=take_fan,
        checks=(still_has_fans, was_helped),
        untimely={
            "": Objection(
                "like.web.help like.round.order",
                "A free Fan is taken only in Help from the Web, and the phase is {phase}.",
                ruling="help",
            )
        },
    ),
    Action(
        move=PassKeyboard,
        label="pass the Keyboard[ to {target:or}]",
        apply=pass_keyboard,
        checks=(passer_is_not_troll,),
        limits=(Limit("target", keyboard_goes_to, why_not_them, optional=True),),
        untimely={
            "": Objection(
                "like.round.order like.round.next-troll",
                "The Keyboard passes in the round's last phase, and the phase is {phase}.",
            )
        },
    ),
    Action(
        move=TimerEnds,
        label="hear the timer ring",
        apply=timer_ends,
        untimely={"over": Objection("like.timer like.end.trigger", "The game is already over.")},
        offered=False,
    ),
)
