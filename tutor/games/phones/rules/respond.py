"""Phones go face down, and are turned over together."""

from collections.abc import Iterator

from msgspec.structs import replace

from tutor.engine.action import BY_THE_CHECKS, Action, Run, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.table import seam
from .moves import Complete, Respond, Reveal, SitOut
from .position import PhonesTable, Position
from .rounds import next_round, win_round
from .unfollow import begin_turn

RESPONDED = {
    challenge: Note(f"phones.{challenge}.respond", "{by} responds, phone face down.")
    for challenge in ("like", "unfollow", "download")
}
SAT_OUT = Note(
    "phones.round.reveal", "{by} sits this round out, and cannot win it.", ruling="sitting-out"
)
TOO_SLOW = Note("phones.round.reveal", "This round goes on without {people}.")
REVEALED = Note("phones.round.reveal", "The phones of {people} are turned over together.")
NOBODY = Note(
    "phones.round.reveal phones.round.winner",
    "Nobody responded, so the card leaves play.",
    kind="card_lost",
    ruling="nobody-responds",
)
ONLY_ONE = Note("phones.round.reveal", "Only {who} responded.", ruling="one-response")
LAST_PHONE_UP = Note("phones.unfollow.winner", "That is the last phone up, so it wins.")
COMPLETED = Note(
    "phones.upgrade.together phones.upgrade.carry",
    "The Upgrade is done. Nobody wins it now; it waits for the next winner.",
    kind="upgrade_waits",
)
UPGRADE_IS_A_ROUND = Note("phones.influencer.next", ruling="upgrade-round")


@forbids(
    "phones.like.respond", "{by} is the Influencer, who judges a Like card and does not respond."
)
def judge_responds(t: PhonesTable, p: Position, by: int) -> bool:
    return by == p.influencer and p.challenge == "like"


@forbids(
    "phones.unfollow.respond phones.download.respond",
    "At this table the Influencer, {by}, never responds.",
    option="influencer_plays",
)
def influencer_never_plays(t: PhonesTable, p: Position, by: int) -> bool:
    return by == p.influencer and not t.options.influencer_plays


@forbids(
    "phones.round.reveal phones.like.respond phones.unfollow.respond phones.download.respond",
    "{by} has already responded or sat out. Each player does so once.",
)
def is_ready(t: PhonesTable, p: Position, by: int) -> bool:
    return by in p.responded or by in p.sat_out


_MAY_RESPOND = (judge_responds, influencer_never_plays, is_ready)


@forbids(
    "phones.round.reveal",
    "Phones are turned over only when all are ready. Still to respond: {people}.",
)
def not_all_are_ready(t: PhonesTable, p: Position, by: int) -> bool:
    """The phase graph says so first, except at a table that waives the rule."""
    return "phones.round.reveal" in t.waived and bool(waiting_for(t, p))


def waiting_for(t: PhonesTable, p: Position) -> tuple[int, ...]:
    if p.phase != "respond" or p.challenge == "upgrade":
        return ()
    return tuple(yet_to_respond(t, p))


def yet_to_respond(t: PhonesTable, p: Position) -> Iterator[int]:
    checks = t.actions[Respond].checks
    for seat in t.seats:
        if not any(check.broken(t, p, seat) for check in checks):
            yield seat


def respond(t: PhonesTable, p: Position, move: Respond, run: Run) -> Position:
    run.say(RESPONDED[str(p.challenge)])
    return replace(p, responded=p.responded | {move.by})


def sit_out(t: PhonesTable, p: Position, move: SitOut, run: Run) -> Position:
    run.say(SAT_OUT)
    return replace(p, sat_out=p.sat_out | {move.by})


def without_the_late(t: PhonesTable, p: Position, run: Run) -> Position:
    if late := waiting_for(t, p):
        run.say(TOO_SLOW, people=late)
    return replace(p, sat_out=p.sat_out.union(late))


def reveal(t: PhonesTable, p: Position, move: Reveal, run: Run) -> Position:
    p = without_the_late(t, p, run) if "phones.round.reveal" in t.waived else p
    run.via.append("decide")
    face_up = tuple(sorted(p.responded))
    if not face_up:
        run.say(NOBODY)
        run.via.append("round.void")
        return next_round(t, p, run)
    if len(face_up) > 1:
        run.say(REVEALED, people=face_up)
    else:
        run.say(ONLY_ONE, who=face_up[0])
    p = replace(p, phase="decide", face_up=face_up)
    if p.challenge != "unfollow":
        return p
    if len(face_up) == 1:
        run.say(LAST_PHONE_UP)
        return win_round(t, p, face_up[0], run)
    return begin_turn(t, p, t.left_of(p.influencer), run)


@seam
def carry_upgrade(t: PhonesTable, p: Position, run: Run) -> Position:
    return replace(p, upgrades=p.upgrades + 1)


def complete(t: PhonesTable, p: Position, move: Complete, run: Run) -> Position:
    run.say(COMPLETED)
    if p.deck != ():
        run.say(UPGRADE_IS_A_ROUND)
    run.via.append("round.upgrade")
    return next_round(t, carry_upgrade(t, p, run), run)


NO_CARD_YET = Objection(
    "phones.round.draw phones.round.reveal", "No card is in play: {influencer} has yet to draw."
)
DONE_TOGETHER = Objection(
    "phones.upgrade.together",
    "An Upgrade is done by everyone together. Nobody responds, and nobody wins it.",
)
_NOT_NOW = {
    "draw": NO_CARD_YET,
    "respond.upgrade": DONE_TOGETHER,
    "respond.ready": BY_THE_CHECKS,
    "decide": Objection("phones.round.reveal", "The phones have already been turned over."),
}

ACTIONS = (
    Action(move=Respond, label="respond", apply=respond, checks=_MAY_RESPOND, untimely=_NOT_NOW),
    Action(move=SitOut, label="sit out", apply=sit_out, checks=_MAY_RESPOND, untimely=_NOT_NOW),
    Action(
        move=Reveal,
        label="turn the phones over",
        apply=reveal,
        checks=(not_all_are_ready,),
        untimely={
            **_NOT_NOW,
            "respond.upgrade": Objection(
                "phones.upgrade.together phones.round.reveal",
                "An Upgrade is done by everyone together, so there are no phones to turn over.",
            ),
            "respond": not_all_are_ready.objection,
        },
    ),
    Action(
        move=Complete,
        label="finish the Upgrade",
        apply=complete,
        untimely={
            "draw": Objection(
                "phones.round.draw phones.upgrade.together", "No Upgrade has been drawn."
            ),
            "": Objection(
                "phones.upgrade.together",
                "Only an Upgrade is completed together, and this is {challenge}.",
            ),
        },
    ),
)
