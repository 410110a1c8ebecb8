"""Picking a winner: the Influencer on a Like card, an eliminated player between the last two."""

from tutor.engine.action import Action, Run, Subject, forbids
from tutor.engine.clause import Note, Objection
from .moves import Pick
from .position import PhonesTable, Position
from .rounds import win_round
from .unfollow import FINALISTS, last_two_picker

FAVOURITE = Note("phones.like.judge", "{by} likes {target}'s response best.")
OF_THE_LAST_TWO = Note(
    "phones.unfollow.last-two phones.unfollow.winner",
    "{by} picks {target}, whose phone is the last one up.",
)


def whose_turn(t: PhonesTable, p: Position) -> int | None:
    """Who must pick or unfollow now."""
    if p.phase != "decide" or p.challenge == "download":
        return None
    if p.challenge == "like":
        return p.influencer
    return last_two_picker(t, p) if len(p.face_up) == FINALISTS else p.due


@forbids(
    "phones.like.judge", "The Influencer picks the winner, and that is {influencer}, not {by}."
)
def not_the_judge(t: PhonesTable, p: Position, by: int) -> bool:
    return p.challenge == "like" and by != whose_turn(t, p)


@forbids(
    "phones.unfollow.last-two",
    "{by} is one of the last two, and cannot judge between them. {turn} picks.",
)
def finalist_picks(t: PhonesTable, p: Position, by: int) -> bool:
    return p.challenge == "unfollow" and by in p.face_up and by != whose_turn(t, p)


_FALLS_TO_ANOTHER = "The pick between the last two falls to {turn}, not to {by}."


@forbids("phones.unfollow.last-two", _FALLS_TO_ANOTHER, ruling="last-two")
def not_the_picker_as_we_read_it(t: PhonesTable, p: Position, by: int) -> bool:
    if p.challenge != "unfollow" or by == whose_turn(t, p):
        return False
    return whose_turn(t, p) != whose_turn(t.variant(last_two="skip_both"), p)


@forbids("phones.unfollow.last-two", _FALLS_TO_ANOTHER)
def not_the_picker(t: PhonesTable, p: Position, by: int) -> bool:
    return p.challenge == "unfollow" and by != whose_turn(t, p)


@forbids("phones.like.judge phones.like.respond", "{target} did not respond, so cannot be picked.")
def gave_no_response(t: PhonesTable, p: Position, by: int, target: int) -> bool:
    return p.challenge == "like" and target not in p.face_up


@forbids(
    "phones.unfollow.last-two phones.unfollow.winner",
    "{target}'s phone is down. The winner is one of the last two.",
)
def not_a_finalist(t: PhonesTable, p: Position, by: int, target: int) -> bool:
    return p.challenge == "unfollow" and target not in p.face_up


def pick(t: PhonesTable, p: Position, move: Pick, run: Run) -> Position:
    run.say(FAVOURITE if p.challenge == "like" else OF_THE_LAST_TWO)
    return win_round(t, p, move.target, run)


ACTIONS = (
    Action(
        move=Pick,
        label="pick {target:or}",
        apply=pick,
        checks=(not_the_judge, finalist_picks, not_the_picker_as_we_read_it, not_the_picker),
        subject=Subject("target", (gave_no_response, not_a_finalist)),
        untimely={
            "draw": Objection("phones.round.draw", "No card is in play, so nobody can be picked."),
            "respond.upgrade": Objection(
                "phones.upgrade.together phones.upgrade.carry",
                "Nobody wins an Upgrade. It goes to the next round's winner.",
            ),
            "respond": Objection(
                "phones.round.reveal", "Nobody is picked until the phones are turned over."
            ),
            "decide.unfollow": Objection(
                "phones.unfollow.order phones.unfollow.last-two phones.unfollow.winner",
                "More than two phones are up, so there is no pick yet: {turn} unfollows one.",
            ),
            "decide.download": Objection(
                "phones.download.winner",
                "A Download is not judged. It goes to whoever met the card's challenge.",
            ),
        },
    ),
)
