"""Download: the card itself settles the winner, at once or some rounds later."""

from msgspec.structs import replace

from tutor.engine.action import Action, Limit, Run, Subject, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.table import seam
from .moves import Award, Hold
from .position import Held, PhonesTable, Position
from .rounds import (
    end_if_settled,
    may_win,
    next_round,
    release_upgrades,
    score,
    upgrades_due,
    win_round,
)

AWARDED = Note("phones.download.winner", "{target} met the Download's challenge.")
AWARDED_AFTER_A_TIE = Note("phones.download.winner")
SETTLED = Note(
    "phones.download.pending phones.download.winner",
    "The Download held since round {round} has a winner: {target}.",
    kind="held_settled",
)
TIE_BROKEN = Note("phones.dispute", "{tied} were tied, and the decision is {by}'s.")
BY_ITS_OWN_INFLUENCER = Note("phones.dispute", ruling="tied-download")
HELD = Note(
    "phones.download.pending",
    "{by} holds the Download until it has a winner, and play goes on.",
    kind="held",
)
RIDING = Note(
    "phones.upgrade.carry",
    "It takes {count:Upgrade} with it.",
    kind="upgrades_ride",
    ruling="upgrade-rides",
)
RODE_ALONG = Note("phones.upgrade.carry", ruling="upgrade-rides")
UNWINNABLE = Note(
    "phones.download.pending", "Everyone sat it out, so nobody can win it.", ruling="sitting-out"
)
ANOTHER_HELD = Note("phones.download.pending", ruling="held-downloads")
DID_NOT_RESPOND = Objection(
    "phones.download.winner phones.download.respond",
    "{target} did not respond, so cannot win this Download.",
)
SAT_THAT_ROUND_OUT = Objection(
    "phones.download.pending phones.download.winner",
    "{target} took no part in round {round}, so cannot win its card.",
    ruling="sitting-out",
)
HOLDER_DOES_NOT_PLAY = Objection(
    "phones.download.pending phones.download.respond",
    "{target} was the Influencer of round {round}, so cannot win its card.",
    option="influencer_plays",
)
NOT_THE_DECIDER = Objection(
    "phones.dispute", "A tie is decided by the Influencer who drew the card: {who}."
)
NOT_AMONG_THE_TIED = Objection("phones.dispute", "The winner must be one of the tied: {tied:or}.")
TIED_WITHOUT_PLAYING = Objection(
    "phones.download.winner phones.dispute", "{who} took no part, so cannot be in the tie."
)


@forbids(
    "phones.round.draw phones.download.winner", "No card is in play, so there is none to award."
)
def nothing_in_play(t: PhonesTable, p: Position, by: int, round_: int | None) -> bool:
    return round_ is None and p.challenge is None


@forbids(
    "phones.upgrade.together phones.upgrade.carry phones.download.winner",
    "Nobody wins an Upgrade. It goes to the next round's winner.",
)
def awards_an_upgrade(t: PhonesTable, p: Position, by: int, round_: int | None) -> bool:
    return round_ is None and p.challenge == "upgrade"


@forbids(
    "phones.like.judge phones.download.winner",
    "This is a Like card, whose winner the Influencer picks. Only a Download is awarded.",
)
def awards_a_like_card(t: PhonesTable, p: Position, by: int, round_: int | None) -> bool:
    return round_ is None and p.challenge == "like"


@forbids(
    "phones.unfollow.winner phones.unfollow.order phones.download.winner",
    "This is an Unfollow card, won by the last phone up. Only a Download is awarded.",
)
def awards_an_unfollow(t: PhonesTable, p: Position, by: int, round_: int | None) -> bool:
    return round_ is None and p.challenge == "unfollow"


@forbids(
    "phones.round.reveal phones.download.winner",
    "A Download has no winner until the phones are turned over.",
)
def awards_too_soon(t: PhonesTable, p: Position, by: int, round_: int | None) -> bool:
    return round_ is None and p.phase == "respond"


@forbids("phones.download.pending", "No Download is being held from round {round}.")
def not_held(t: PhonesTable, p: Position, by: int, round_: int | None) -> bool:
    return round_ is not None and p.held_card(round_) is None


def open_downloads(t: PhonesTable, p: Position, by: int) -> list[int | None]:
    return [None, *(held.round for held in p.held if may_win(t, held))]


def contenders(t: PhonesTable, p: Position, by: int, round_: int | None) -> tuple[int, ...] | None:
    if round_ is None:
        return p.face_up if p.phase == "decide" else None
    held = p.held_card(round_)
    return may_win(t, held) if held else None


def why_not_them(t: PhonesTable, p: Position, move: Award) -> Objection:
    held = p.held_card(move.round)
    if held is None:
        return DID_NOT_RESPOND
    return SAT_THAT_ROUND_OUT if move.target in held.sat_out else HOLDER_DOES_NOT_PLAY


def _break_tie(t: PhonesTable, p: Position, move: Award, decider: int, run: Run) -> None:
    if move.by != decider:
        raise run.refuse(NOT_THE_DECIDER, who=decider)
    if move.target not in move.tied:
        raise run.refuse(NOT_AMONG_THE_TIED)
    for seat in move.tied:
        if seat not in (contenders(t, p, move.by, move.round) or ()):
            raise run.refuse(TIED_WITHOUT_PLAYING, who=seat)
    run.say(TIE_BROKEN)
    if move.target == decider or move.round is not None:
        run.say(BY_ITS_OWN_INFLUENCER)


def award(t: PhonesTable, p: Position, move: Award, run: Run) -> Position:
    held = p.held_card(move.round)
    if move.tied:
        _break_tie(t, p, move, held.holder if held else p.influencer, run)
    if held is None:
        run.say(AWARDED_AFTER_A_TIE if move.tied else AWARDED)
        return win_round(t, p, move.target, run)

    run.say(SETTLED)
    if held.upgrades:
        run.say(RODE_ALONG)
    waiting = upgrades_due(t, p) if t.options.upgrade_goes_to == "next_award" else 0
    others = tuple([other for other in p.held if other is not held])
    p = replace(p, held=others, upgrades=p.upgrades - waiting)
    p = score(t, p, move.target, held.upgrades + waiting, run)
    return end_if_settled(t, p, run) if p.phase == "draw" and p.deck == () else p


@forbids(
    "phones.download.pending phones.download.winner",
    "Only a slow Download is held over, and this is {challenge}.",
)
def not_a_download(t: PhonesTable, p: Position, by: int) -> bool:
    return p.challenge != "download"


@forbids("phones.download.pending", "The Influencer holds the card: {influencer}, not {by}.")
def holder_is_not_influencer(t: PhonesTable, p: Position, by: int) -> bool:
    return by != p.influencer


@seam
def hold(t: PhonesTable, p: Position, move: Hold, run: Run) -> Position:
    held = Held(p.round, move.by, p.sat_out, 0)
    riding = upgrades_due(t, p) if t.options.upgrade_goes_to == "next_round" else 0
    run.say(HELD)
    if p.held:
        run.say(ANOTHER_HELD)
    if not may_win(t, held):
        run.say(UNWINNABLE)
    elif riding:
        run.say(RIDING, count=riding)
    p = replace(p, held=(*p.held, replace(held, upgrades=riding)), upgrades=p.upgrades - riding)
    run.via.append("round.held")
    return next_round(t, release_upgrades(t, p, run), run)


ACTIONS = (
    Action(
        move=Award,
        label="award the Download[ of round {round:or}] to {target:or}",
        apply=award,
        subject=Subject(
            "round",
            (
                nothing_in_play,
                awards_an_upgrade,
                awards_a_like_card,
                awards_an_unfollow,
                awards_too_soon,
                not_held,
            ),
            open_downloads,
            apart=True,
        ),
        limits=(Limit("target", contenders, why_not_them),),
    ),
    Action(
        move=Hold,
        label="hold the Download for later",
        apply=hold,
        checks=(not_a_download, holder_is_not_influencer),
        untimely={
            "draw": Objection(
                "phones.download.pending phones.round.draw", "No card is in play to be held."
            ),
            "": not_a_download.objection,
        },
    ),
)
