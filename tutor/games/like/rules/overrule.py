"""What a refused move does when the table lets it stand.

The position is first brought to where the move can happen. Then the move's own code makes it.
"""

from collections.abc import Callable

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.clause import Note, Objection
from tutor.engine.fields import MAX_COUNT, Move
from tutor.engine.overruling import let_stand, overruling
from . import effects as e
from . import moves as m
from . import piles
from .agreements import honor, let_lapse, owed, owed_to_ally
from .alliances import is_main, say_the_terms
from .closing import ASKED, must_answer
from .declarations import resolving_order
from .friends import end_game, price
from .launch import flip, launch
from .payout import end_discussion, leading_side
from .position import (
    PHASES,
    Agreement,
    Group,
    LikeTable,
    Phase,
    Position,
    add,
    put,
    with_discussion,
    with_fans,
)
from .resolve import resolve
from .rounds import ANNOUNCED, following_phase
from .setup import poorest, seat_first_troll
from .update import DREW, cards_due

_RULE = "like.declare.aloud"
FROM_THE_WEB = Note(_RULE, "The Web makes up {count:Fan} for {who}.", kind="fans_gained")
EXTRA_CARD = Note(_RULE, "{who} is taken to have drawn a card.", kind="drew")
NEW_TROLL = Note(_RULE, "{who} is now the Troll.")
NO_WALL = Objection(
    "like.launch.raise",
    "No Discussion is open, so even the table cannot let this stand. "
    "Enter the Challenge first, or take back the move that ended it.",
)
NO_SUCH_POSITION = Objection(
    "like.round.order",
    "No position follows from this, so even the table cannot let it stand. "
    "Correct the scores instead.",
)

_MASKED = -1


def force(t: LikeTable, p: Position, move: Move, run: Run, side: int | None) -> Position:
    in_setup = p.phase == "setup"
    p = _forced(t, p, move, run, side)
    if in_setup and p.phase == "setup" and not isinstance(move, m.SetupLaunch):
        p = seat_first_troll(p, run)
    return p


def _forced(t: LikeTable, p: Position, move: Move, run: Run, side: int | None) -> Position:
    apply: Callable[..., Position] = t.actions[type(move)].apply
    match move:
        case m.Declarations():
            return _each(t, p, move, run, side)
        case m.SetupLaunch() if p.phase != "setup":
            return resolve(t, p, move.by, [e.GainFans(count=flip(move, run)[0])], run)
        case m.FirstTroll():
            if p.discussion:
                raise run.refuse(NO_SUCH_POSITION)
            troll = run.chance.choice(poorest(p)) if move.target is None else move.target
            run.record(target=troll)
            p = _with_troll(p, troll, run)
            return replace(p, phase="update", done=frozenset()) if p.phase == "setup" else p
        case m.Draw():
            return _draw(t, p, move, run)
        case m.NextPhase() | m.PassKeyboard():
            return _move_on(t, p, move, run)
        case m.Challenge():
            if move.target == move.by:
                raise run.refuse(NO_SUCH_POSITION)
            p = _with_troll(_leave(t, p, "discussion", run), move.by, run)
            p = _with_fans(p, move.by, move.size, run)
        case m.Launch() | m.Ally() | m.WhatsUp() | m.Nothin() | m.Countdown() | m.CountdownZero():
            if not p.discussion:
                raise run.refuse(NO_WALL)
            return _in_discussion(t, p, move, run, side)
        case m.Honor():
            return _give(t, p, move, run)
        case m.Play() | m.Discard():
            p = _with_card(p, move.by, move.card, run)
        case m.Buy():
            p = _with_fans(p, move.by, price(t, p, move.by, move.count), run)
            t = t if p.phase == "new_friends" else t.variant(end_check="after_all_buy")
        case m.TakeFan():
            return resolve(t, p, move.by, [e.GainFans()], run)
        case m.Settle() | m.TimerEnds():
            return p
    return apply(t, p, move, run)


def _each(t: LikeTable, p: Position, move: m.Declarations, run: Run, side: int | None) -> Position:
    resolved = list(move.moves)
    for index in resolving_order(t, move):
        step = t.step(p, move.moves[index], run.chance)
        p, resolved[index] = let_stand(t, step, run, force, side)
    run.record(moves=tuple(resolved))
    return p


def _with_troll(p: Position, seat: int, run: Run) -> Position:
    if seat != p.troll:
        run.say(NEW_TROLL, who=seat)
    return replace(p, troll=seat)


def _with_fans(p: Position, seat: int, needed: int, run: Run) -> Position:
    """Fans that were put down are on the real table, wherever they came from."""
    short = max(0, needed - p.fans[seat])
    if short:
        run.say(FROM_THE_WEB, who=seat, count=short)
    return with_fans(p, seat, short)


def _with_card(p: Position, seat: int, name: str | None, run: Run) -> Position:
    """A card that was put down was in the hand, whatever we took the hand to be."""
    hand = p.hands[seat]
    if not hand:
        return _one_more_card(p, seat, run)
    if name is None or piles.find(hand, name) is not None:
        return p
    return replace(p, hands=put(p.hands, seat, (*hand[:-1], None)))


def _one_more_card(p: Position, seat: int, run: Run) -> Position:
    if not p.deck:
        raise run.refuse(NO_SUCH_POSITION)
    run.say(EXTRA_CARD, who=seat, count=1)
    return replace(p, deck=p.deck[:-1], hands=put(p.hands, seat, (*p.hands[seat], None)))


def _draw(t: LikeTable, p: Position, move: m.Draw, run: Run) -> Position:
    in_turn = p.phase == "update" and move.by not in p.done
    count = move.count
    if count is None:
        count = cards_due(t, p, move.by) if in_turn else 1
    run.say(DREW, who=move.by, count=piles.drawable(p, count))
    p = piles.draw(t.variant(hand_limit=MAX_COUNT), p, move.by, count, run)
    return replace(p, done=p.done | {move.by}) if in_turn else p


def _leave(t: LikeTable, p: Position, phase: Phase, run: Run) -> Position:
    """Go straight to a phase. A Discussion that is left behind is paid out as it stands."""
    if p.troll is None:
        p = _with_troll(p, poorest(p)[0], run)
    if p.discussion:
        p = end_discussion(t, p, run)
    if p.phase == "last_call" != phase:
        p = replace(p, unsettled=())
    if phase != "last_call" and (p.phase, phase) != ("discussion", "discussion"):
        p = let_lapse(p, run)
    return replace(
        p, phase=phase, done=frozenset(), victors=(), last_round=p.last_round and p.phase != "over"
    )


def _move_on(t: LikeTable, p: Position, move: m.NextPhase | m.PassKeyboard, run: Run) -> Position:
    if isinstance(move, m.PassKeyboard):
        p = _leave(t, p, "keyboard", run)
        if move.target is not None:
            # The Walls go left, so they start from the right of whoever got them.
            p = replace(p, troll=t.clockwise_from(move.target)[-1])
        after: Position = t.actions[m.PassKeyboard].apply(t, p, move, run)
        return after
    if p.phase == "keyboard" and move.to in (None, "update"):
        return _move_on(t, p, m.PassKeyboard(by=move.by), run)
    at_an_end: dict[Phase, Phase] = {"setup": "update", "over": "help"}
    phase = move.to or at_an_end.get(p.phase) or following_phase(t, p)
    if phase == "setup":
        raise run.refuse(NO_SUCH_POSITION)
    p = _leave(t, p, phase, run)
    if phase == "over":
        return end_game(p, run)
    run.say(ANNOUNCED, next=PHASES[phase])
    return p


def _in_discussion(t: LikeTable, p: Position, move: Move, run: Run, side: int | None) -> Position:
    if isinstance(move, m.Launch | m.Ally):
        wall = p.live.side_of(move.by if side is None else side) or 0
        return _launch(p, move, wall, run)
    if isinstance(move, m.Nothin | m.CountdownZero):
        return end_discussion(t, p, run)
    p = with_discussion(p, answered=True)
    if isinstance(move, m.Countdown):
        after: Position = t.actions[m.Countdown].apply(t, p, move, run)
        return after
    own = p.live.side_of(move.by)
    asked = 1 - (leading_side(t, p.live) if own is None else own)
    p = with_discussion(p, asked=asked, yielded=frozenset())
    run.say(ASKED, people=must_answer(t, p))
    return p


def _launch(p: Position, move: m.Launch | m.Ally, wall: int, run: Run) -> Position:
    seat = move.helper if isinstance(move, m.Ally) else move.by
    if is_main(p, seat) and p.live.side_of(seat) != wall:
        raise run.refuse(NO_SUCH_POSITION)
    p = _with_fans(p, seat, move.size, run)
    # A helper may end up on both Walls; the group on the other one is kept out of the Launch.
    groups = tuple(
        replace(g, seat=_MASKED) if g.seat == seat and g.side != wall else g for g in p.live.groups
    )
    if all(group.seat != seat for group in groups):
        groups += (Group(seat, wall),)
    if isinstance(move, m.Ally) and not is_main(p, seat):
        say_the_terms(move, run)
        groups = tuple(_promised(g, move) if g.seat == seat else g for g in groups)
    p = launch(with_discussion(p, groups=groups), seat, move, run)
    groups = tuple(replace(g, seat=seat) if g.seat == _MASKED else g for g in p.live.groups)
    return with_discussion(p, groups=groups)


def _promised(group: Group, terms: m.Ally) -> Group:
    return replace(
        group,
        reward=group.reward + terms.reward,
        cards=group.cards + terms.cards,
        bonus=group.bonus + terms.bonus,
        condition=terms.condition or group.condition,
        if_met=terms.if_met or group.if_met,
    )


def _give(t: LikeTable, p: Position, move: m.Honor, run: Run) -> Position:
    """A gift is paid as if it had been promised and won."""
    by, partner = move.by, move.partner
    p = _with_fans(p, by, move.fans, run)
    while len(p.hands[by]) < move.cards:
        p = _one_more_card(p, by, run)
    old = owed(p, by, partner) or Agreement(by, partner, 0, 0)
    cards = move.cards - owed_to_ally(p, by, partner)
    enough = Agreement(by, partner, max(old.fans, move.fans), max(old.cards, cards))
    winnings = p.winnings or (0,) * len(p.fans)
    p = replace(
        p,
        agreements=(*[a for a in p.agreements if a is not old], enough),
        winnings=add(winnings, by, max(0, move.fans - winnings[by])),
    )
    p = honor(t.variant(hand_limit=MAX_COUNT), p, move, run)
    if old.fans or old.cards:
        return p
    return replace(p, agreements=p.agreements[:-1])


ACTIONS = (overruling(_RULE, force),)
