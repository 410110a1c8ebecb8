"""The rule functions of Game of Phones, as people get them wrong."""

from tutor.engine.action import Run
from tutor.learn.puzzles.syllabus import book
from ...rules import download, rounds, unfollow
from ...rules.moves import Hold
from ...rules.position import PhonesTable, Position


def keenest(influencer: int, size: int) -> int:
    """A position does not say who was fastest or best, so every story gives that to this seat."""
    # Always taking the next seat would teach that the fastest player is the next Influencer.
    return (influencer + 1 + influencer % (size - 1)) % size


def skipping_the_eliminated(t: PhonesTable, p: Position, due: int, run: Run) -> Position:
    if len(p.face_up) > unfollow.FINALISTS:
        due = next(seat for seat in t.clockwise_from(due) if seat in p.face_up)
    return book(unfollow.begin_turn)(t, p, due, run)


def upgrade_is_won(t: PhonesTable, p: Position, run: Run) -> Position:
    return rounds.score(t, p, keenest(p.influencer, len(t.seats)), 0, run)


def not_the_fastest(t: PhonesTable, p: Position, by: int, target: int) -> bool:
    return p.challenge == "like" and target != keenest(p.influencer, len(t.seats))


def holder_scores(t: PhonesTable, p: Position, move: Hold, run: Run) -> Position:
    return rounds.score(t, book(download.hold)(t, p, move, run), move.by, 0, run)
