"""Alliances: a helper Launches once for a main player, for a reward that binds."""

from msgspec.structs import replace

from tutor.engine.action import Action, Limit, Run, Subject, forbids
from tutor.engine.clause import Note, Objection
from .challenge import BEFORE_THE_ANSWER
from .launch import launch, own_fans, too_many
from .moves import Ally, Settle
from .payout import hand_on
from .position import Discussion, Group, LikeTable, Position, with_discussion

ALLIED = Note(
    "like.alliance.terms like.alliance.declare like.alliance.reward-limit",
    "{by} and {helper} are Allies[, for a reward of {reward:Fan} if their side wins].",
)
ANOTHER_ALLY = Note("like.alliance.many", "{by} now has {count} Allies.")
FOR_NOTHING = Note("like.alliance.reward-limit", ruling="reward-limit")
LOSERS_PROMISED = Note("like.alliance.reward-limit", ruling="losers-stay")
BONUS = Note(
    "like.alliance.conditional",
    "If they win, {helper} gets up to {bonus:Fan} more, "
    "out of what the other side Launches from now on.",
    ruling="conditional-reward",
)
WORDED = Note(
    "like.alliance.conditional",
    "If they win, {helper} gets {if_met:Fan} more on this condition: “{condition}”.",
    ruling="worded-condition",
)
CARDS_PROMISED = Note(
    "like.alliance.terms",
    "If they win, {helper} gets {cards:card} from {by}'s hand.",
    ruling="card-reward",
)
OTHER_REWARD = Note(
    "like.alliance.terms",
    "{by} also promises this, which only the table can enforce: “{terms}”.",
    ruling="card-reward",
)
CONDITION_MET = Note(
    "like.alliance.conditional like.alliance.binding",
    "The condition came true, so {other} pays {who} {count:no Fan} out of the winnings.",
    kind="fans_passed",
    ruling="worded-condition",
)
CONDITION_NOT_MET = Note(
    "like.alliance.conditional",
    "The condition did not come true, so {helper} gets nothing more.",
    ruling="worded-condition",
)
EMPTY_HELP = Objection("like.alliance.terms", "A helper Launches at least 1 Fan.")
OVER_THE_LIMIT = Objection(
    "like.alliance.reward-limit",
    "{by} can promise at most {most:Fan}, not {reward}. They come only from the other "
    "side's Wall, which holds {rival_wall}[, with {promised} already promised].",
)
OVER_THE_SET_LIMIT = Objection(
    "like.alliance.reward-limit", "{by} can promise at most {most:Fan}, not {reward}."
)
MORE_CARDS_THAN_HELD = Objection(
    "like.alliance.reward-limit like.alliance.terms",
    "{by} holds {hand:no card}[, with {cards_promised} already promised], "
    "so cannot promise {cards}.",
    ruling="card-reward",
)


def promised(discussion: Discussion, side: int) -> int:
    return sum([group.reward for group in discussion.groups if group.side == side])


def cards_promised(discussion: Discussion, side: int) -> int:
    return sum([group.cards for group in discussion.groups if group.side == side])


def cards_due(p: Position) -> dict[int, int]:
    """The cards that the winner must hand each Ally now. A short hand goes in joining order."""
    due: dict[int, int] = {}
    for ally in p.owed_cards:
        assert p.discussion_winner is not None
        left = len(p.hands[p.discussion_winner]) - sum(due.values())
        if left:
            due[ally.seat] = min(ally.cards, left)
    return due


def is_main(p: Position, seat: int) -> bool:
    return seat in (p.troll, p.tagged)


@forbids("like.alliance.terms", "Only the main players, {troll} and {tagged}, can recruit an Ally.")
def recruiter_is_not_main(t: LikeTable, p: Position, by: int) -> bool:
    return not is_main(p, by)


@forbids(
    "like.discussion.no-fans",
    "{by} owns no Fan, in supply or on the Wall, so cannot make an Alliance.",
    ruling="stripped",
)
def recruiter_owns_no_fan(t: LikeTable, p: Position, by: int) -> bool:
    return p.fans[by] == 0 and p.on_wall(by) == 0


@forbids(
    "like.discussion.no-fans",
    "{by} has no Fan off the Wall, so cannot make an Alliance.",
    option="all_in_may_recruit",
)
def recruiter_is_all_in(t: LikeTable, p: Position, by: int) -> bool:
    return not t.options.all_in_may_recruit and p.fans[by] == 0


@forbids(
    "like.alliance.terms like.alliance.one-side",
    "{helper} is a main player. A helper comes from outside the Discussion.",
)
def helper_is_main(t: LikeTable, p: Position, by: int, helper: int) -> bool:
    return is_main(p, helper)


@forbids(
    "like.alliance.no-raise like.alliance.one-side",
    "{helper} has already Launched for {by}, and an Ally cannot add Fans.",
)
def helper_already_helps(t: LikeTable, p: Position, by: int, helper: int) -> bool:
    side = p.live.side_of(helper)
    return side is not None and side == p.live.side_of(by) and not is_main(p, helper)


@forbids(
    "like.alliance.one-side like.alliance.no-raise",
    "{helper} is already on the other side, and a helper joins only one.",
)
def helper_is_a_rival(t: LikeTable, p: Position, by: int, helper: int) -> bool:
    side = p.live.side_of(helper)
    return side is not None and side != p.live.side_of(by) and not is_main(p, helper)


@forbids("like.discussion.no-fans", "{helper} has no Fans, so cannot be an Ally.")
def helper_has_no_fans(t: LikeTable, p: Position, by: int, helper: int) -> bool:
    return p.fans[helper] == 0


def helpers_fans(t: LikeTable, p: Position, by: int, helper: int) -> range:
    return own_fans(p, helper)


def why_not_that_help(t: LikeTable, p: Position, move: Ally) -> Objection:
    return too_many(p, move.helper) if move.size else EMPTY_HELP


def reward_limit(t: LikeTable, p: Position, by: int, helper: int) -> range | None:
    side = p.live.side_of(by)
    if side is None:  # refused already, and there is no Wall to measure
        return None
    unpromised = max(0, p.live.size(1 - side) - promised(p.live, side))
    return range(t.number("reward_limit", p, by, unpromised) + 1)


def why_not_that_reward(t: LikeTable, p: Position, move: Ally) -> Objection:
    return OVER_THE_SET_LIMIT if t.sets("reward_limit") else OVER_THE_LIMIT


def card_limit(t: LikeTable, p: Position, by: int, helper: int) -> range | None:
    side = p.live.side_of(by)
    if side is None:
        return None
    return range(max(0, len(p.hands[by]) - cards_promised(p.live, side)) + 1)


def say_the_terms(move: Ally, run: Run) -> None:
    run.say(ALLIED)
    if move.cards:
        run.say(CARDS_PROMISED)
    if move.bonus:
        run.say(BONUS)
    if move.condition:
        run.say(WORDED)
    if move.terms:
        run.say(OTHER_REWARD)


def ally(t: LikeTable, p: Position, move: Ally, run: Run) -> Position:
    discussion, side = p.live, p.live.side_of(move.by)
    assert side is not None
    say_the_terms(move, run)
    if not (move.reward or move.cards or move.bonus or move.condition or move.terms):
        run.say(FOR_NOTHING)
    if move.reward and promised(discussion, side) + move.reward > discussion.likes(1 - side):
        run.say(LOSERS_PROMISED)
    if p.answer_due:
        run.say(BEFORE_THE_ANSWER)
    if (allies := len(discussion.on_side(side))) > 1:
        run.say(ANOTHER_ALLY, count=allies)
    joined = Group(
        move.helper, side, 0, 0, move.reward, move.bonus, move.condition, move.if_met, move.cards
    )
    return launch(with_discussion(p, groups=(*discussion.groups, joined)), move.helper, move, run)


@forbids(
    "like.alliance.conditional",
    "{helper} has no open condition on the winning side, so there is nothing to settle.",
)
def nothing_to_settle(t: LikeTable, p: Position, by: int, helper: int) -> bool:
    return all(group.seat != helper for group in p.unsettled)


def yes_or_no(t: LikeTable, p: Position, by: int, helper: int) -> tuple[bool, ...]:
    return True, False


def settle(t: LikeTable, p: Position, move: Settle, run: Run) -> Position:
    group = next(group for group in p.unsettled if group.seat == move.helper)
    p = replace(p, unsettled=tuple(other for other in p.unsettled if other is not group))
    if not move.met:
        run.say(CONDITION_NOT_MET)
        return p
    payer = p.discussion_winner
    assert payer is not None
    count = min(group.if_met, p.winnings[payer], p.fans[payer])
    run.say(CONDITION_MET, other=payer, who=move.helper, count=count)
    return hand_on(p, payer, move.helper, count, as_winnings=True)


ACTIONS = (
    Action(
        move=Ally,
        label="ally with {helper:or}, who Launches {fans:Fan}[ ({flips})]"
        "[, for a reward of {reward:Fan}][, plus up to {bonus} Launched later]"
        "[, promising {cards:card}]",
        apply=ally,
        checks=(recruiter_is_not_main, recruiter_owns_no_fan, recruiter_is_all_in),
        subject=Subject(
            "helper", (helper_is_main, helper_already_helps, helper_is_a_rival, helper_has_no_fans)
        ),
        limits=(
            Limit("fans", helpers_fans, why_not_that_help, measure="size"),
            Limit("reward", reward_limit, why_not_that_reward),
            Limit("cards", card_limit, MORE_CARDS_THAN_HELD),
        ),
        untimely={
            "discussion": Objection(
                "like.alliance.terms",
                "There are no sides to join until {troll} Challenges someone.",
            ),
            "": Objection(
                "like.round.order like.alliance.terms",
                "Alliances are made during a Discussion, and the phase is {phase}.",
            ),
        },
    ),
    Action(
        move=Settle,
        label="say whether the condition of {helper:or} came true",
        apply=settle,
        subject=Subject("helper", (nothing_to_settle,)),
        limits=(Limit("met", yes_or_no, nothing_to_settle.objection),),
        untimely={
            "": Objection(
                "like.alliance.conditional like.round.order",
                "A worded condition is settled just after the payout, and the phase is {phase}.",
                ruling="worded-condition",
            )
        },
    ),
)
