"""The end of a Discussion: who won, and who gets which Fans."""

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.clause import Note
from tutor.engine.table import seam
from .position import KEYBOARD, TAG_WALL, WALLS, Discussion, Group, LikeTable, Position, add

MORE_LIKES = Note(
    "like.discussion.result", "{winner} wins the Discussion, {likes:Like} to {rival_likes}."
)
TIE = Note(
    "like.discussion.result",
    "Each Wall shows {likes:no Like}, and a tie goes to the {role}: {winner} wins the Discussion.",
    option="ties_go_to",
)
TOOK_BACK = Note(
    "like.payout.winners like.alliance.own-fans", "{who} takes back {count:Fan}.", kind="took_back"
)
REWARDED = Note(
    "like.alliance.binding like.payout.winners",
    "{who} is paid a reward of {count:Fan}.",
    kind="won",
)
PAID_SHORT = Note(
    "like.alliance.binding",
    "The pool is {count:Fan} short of what {who} was promised.",
    ruling="short-pool",
)
MADE_UP = Note(
    "like.alliance.binding",
    "{other} makes up {count:Fan} of that from their own.",
    kind="fans_passed",
    option="short_pool",
)
TOOK_THE_REST = Note("like.payout.winners", "{who} wins {count:Fan} from the {wall}.", kind="won")
NOTHING_LEFT = Note("like.payout.winners", "Nothing is left on the {wall} for {who}.")
CARDS_OWED = Note(
    "like.alliance.binding",
    "{winner} promised {who} {count:card}, and hands over as many as they hold before New Friends.",
    ruling="card-reward",
)
LOST = Note("like.payout.losers", "Nothing goes back to {people:or}.")
LAST_CALL = Note("like.discussion.last-call")


@seam
def leading_side(t: LikeTable, discussion: Discussion) -> int:
    """The side that wins if the Discussion ends now. Losers do not count."""
    lead = discussion.likes(KEYBOARD) - discussion.likes(TAG_WALL)
    if lead == 0:
        return KEYBOARD if t.options.ties_go_to == "troll" else TAG_WALL
    return KEYBOARD if lead > 0 else TAG_WALL


def end_discussion(t: LikeTable, p: Position, run: Run) -> Position:
    discussion = p.live
    side = leading_side(t, discussion)
    winner = discussion.groups[side].seat
    likes, rival_likes = discussion.likes(side), discussion.likes(1 - side)
    if likes == rival_likes:
        outcome = "discussion.tie"
        run.say(TIE, winner=winner, likes=likes, role=("Troll", "Tagged User")[side])
    else:
        outcome = ("discussion.troll_wins", "discussion.tagged_wins")[side]
        run.say(MORE_LIKES, winner=winner, likes=likes, rival_likes=rival_likes)
    run.via += ["discussion.result", outcome]

    p = pay_out(t, p, side, run)
    allies = discussion.on_side(side)[1:]
    owed_cards = tuple([Group(ally.seat, side, cards=ally.cards) for ally in allies if ally.cards])
    for ally in owed_cards:
        run.say(CARDS_OWED, winner=winner, who=ally.seat, count=ally.cards)
    lost = tuple([group.seat for group in discussion.on_side(1 - side)])
    run.say(LOST, people=lost)
    run.say(LAST_CALL, walls=discussion)
    return replace(
        p,
        phase="last_call",
        discussion=None,
        discussion_winner=winner,
        lost=lost,
        unsettled=tuple([ally for ally in allies if ally.condition]),
        owed_cards=owed_cards,
    )


@seam
def pay_out(t: LikeTable, p: Position, side: int, run: Run) -> Position:
    """Winners take their own Fans back, Allies are paid, and the main player keeps the rest."""
    main, *allies = p.live.on_side(side)
    pool = p.live.size(1 - side)
    fans, won = list(p.fans), [0] * len(p.fans)
    for group in (main, *allies):
        if group.size:
            fans[group.seat] += group.size
            run.say(TOOK_BACK, who=group.seat, count=group.size)
    for ally in allies:
        paid = min(ally.reward, pool)
        pool -= paid
        if paid:
            run.say(REWARDED, winner=main.seat, who=ally.seat, count=paid)
        if short := ally.reward - paid:
            run.say(PAID_SHORT, who=ally.seat, count=short)
            if t.options.short_pool == "own_fans" and (extra := min(short, fans[main.seat])):
                fans[main.seat] -= extra
                paid += extra
                run.say(MADE_UP, other=main.seat, who=ally.seat, count=extra)
        fans[ally.seat] += paid
        won[ally.seat] = paid
    fans[main.seat] += pool
    won[main.seat] = pool
    run.say(
        TOOK_THE_REST if pool else NOTHING_LEFT, who=main.seat, count=pool, wall=WALLS[1 - side]
    )
    return replace(p, fans=tuple(fans), winnings=tuple(won))


def hand_on(p: Position, payer: int, payee: int, count: int, *, as_winnings: bool) -> Position:
    """Pay out of what was just won."""
    if not count:
        return p
    winnings = add(p.winnings, payer, -count)
    return replace(
        p,
        fans=add(add(p.fans, payer, -count), payee, count),
        winnings=add(winnings, payee, count) if as_winnings else winnings,
    )
