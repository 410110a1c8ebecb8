"""The table's own word: correcting the score, and letting a refused move stand."""

from msgspec.structs import replace

from tutor.engine.action import Action, Run
from tutor.engine.clause import Note, Objection
from tutor.engine.fields import Move
from tutor.engine.overruling import overruling
from . import moves as m
from .download import award, hold
from .draw import draw
from .position import PhonesTable, Position
from .respond import complete, reveal, waiting_for
from .rounds import KEPT, WON, at_the_goal, cleared, game_over, next_round, score, win_round
from .unfollow import UNFOLLOWED, begin_turn

_RULE = "phones.dispute"
ADJUSTED = Note(_RULE, "The table corrects the position.", ruling="correction")
NEW_SCORE = Note(_RULE, "{who} now has {count:no card}.")
NEW_UPGRADES = Note(_RULE, "That leaves {count:no Upgrade} waiting.")
NEW_INFLUENCER = Note(_RULE, "{who} is now the Influencer.")
PUT_ASIDE = Note(_RULE, "The card in play is put aside.", kind="card_lost")
UNSEEN_CARD = Note(_RULE, "A card is taken to have been drawn.", kind="drew")
NO_CARD = Objection(
    "phones.round.draw",
    "No card is in play, so even the table cannot let this stand. Enter the draw first.",
)


def adjust(t: PhonesTable, p: Position, move: m.Adjust, run: Run) -> Position:
    run.say(ADJUSTED)
    if move.upgrades is not None:
        run.say(NEW_UPGRADES, count=move.upgrades)
        p = replace(p, upgrades=move.upgrades)
    if move.influencer is not None:
        p = _with_influencer(p, move.influencer, run)
    cards = tuple([move.cards.get(seat, p.cards[seat]) for seat in t.seats])
    for seat in t.seats:
        if cards[seat] != p.cards[seat]:
            run.say(NEW_SCORE, who=seat, count=cards[seat])
    if cards != p.cards:
        p = _rescored(t, replace(p, cards=cards), run)
    run.via.append(t.ruleset.state(t, p))
    return p


def _rescored(t: PhonesTable, p: Position, run: Run) -> Position:
    """A score that reaches the goal ends the game, and one taken back reopens it."""
    if not (winners := at_the_goal(t, p)):
        return next_round(t, p, run) if p.phase == "over" else p
    for seat in winners:
        run.say(WON, who=seat, count=p.cards[seat])
    return game_over(p, winners)


def _with_influencer(p: Position, seat: int, run: Run) -> Position:
    if seat != p.influencer:
        run.say(NEW_INFLUENCER, who=seat)
    return replace(p, influencer=seat)


def force(t: PhonesTable, p: Position, move: Move, run: Run, side: int | None) -> Position:
    match move:
        case m.Draw():
            if p.challenge:
                run.say(PUT_ASIDE)
            p = replace(cleared(p), round=p.round + (p.phase == "over"))
            return draw(t, _with_influencer(p, move.by, run), move, run)
        case m.Award() if p.held_card(move.round):
            return award(t, p, replace(move, tied=()), run)
        case m.Award() | m.Pick() if p.phase == "over":
            run.say(UNSEEN_CARD)
            run.say(KEPT, who=move.target)
            cards = tuple([count + (seat == move.target) for seat, count in enumerate(p.cards)])
            return _rescored(t, replace(p, cards=cards), run)
        case m.Award() if move.round not in (None, p.round):
            run.say(UNSEEN_CARD)
            return score(t, p, move.target, 0, run)
        case m.Award() | m.Pick():
            if not p.challenge:
                run.say(UNSEEN_CARD)
            return win_round(t, p, move.target, run)
    if not p.challenge:
        raise run.refuse(NO_CARD)
    return _with_card_in_play(t, p, move, run)


def _with_card_in_play(t: PhonesTable, p: Position, move: Move, run: Run) -> Position:
    match move:
        case m.Hold():
            return hold(t, p, move, run)
        case m.Complete():
            return complete(t, p, m.Complete(), run)
    if p.challenge == "upgrade":  # no phones are down, and the card waits as before
        return p
    match move:
        case m.Respond():
            p = replace(p, responded=p.responded | {move.by}, sat_out=p.sat_out - {move.by})
            return _with_phones_up(t, p, {*p.face_up, move.by}, p.due, run)
        case m.SitOut():
            p = replace(p, responded=p.responded - {move.by}, sat_out=p.sat_out | {move.by})
            return _with_phones_up(t, p, set(p.face_up) - {move.by}, p.due, run)
        case m.Unfollow():
            run.say(UNFOLLOWED)
            # The phones must have been turned over, whether or not anyone said so.
            up = p.face_up if p.phase == "decide" else (*p.responded, *waiting_for(t, p))
            p = replace(p, phase="decide")
            return _with_phones_up(t, p, set(up) - {move.target}, t.left_of(move.by), run)
        case m.Reveal() if p.phase == "respond":
            return reveal(t, replace(p, sat_out=p.sat_out.union(waiting_for(t, p))), move, run)
    return p


def _with_phones_up(
    t: PhonesTable, p: Position, up: set[int], due: int | None, run: Run
) -> Position:
    if p.phase != "decide":
        return p
    if not up:
        run.say(PUT_ASIDE)
        return next_round(t, p, run)
    p = replace(p, face_up=tuple(sorted(up)))
    if p.challenge != "unfollow" or due is None:
        return p
    return win_round(t, p, p.face_up[0], run) if len(up) == 1 else begin_turn(t, p, due, run)


ACTIONS = (
    # A correction can end a game or reopen one, so it too stands outside the graph.
    Action(move=m.Adjust, label="correct the position", apply=adjust, offered=False, bundle=True),
    overruling(_RULE, force),
)
