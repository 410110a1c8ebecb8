"""Puzzles for Like: The Social Game."""

from msgspec.structs import replace

from tutor.learn.puzzles.syllabus import Syllabus
from tutor.play.verdict import Verdict
from ...rules import RULESET, agreements, challenge, closing, playing, update
from ...rules.alliances import FOR_NOTHING
from ...rules.position import LikeTable
from ...rules.start import Given
from . import alliances, discussions, friends, rounds
from .beliefs import BELIEFS
from .tallies import TALLIES

# A move that says one of these is legal only because we ruled so, with no option to switch that.
# The other rulings that a legal move cites settle its effect, or repeat what the book implies.
_PERMISSIONS = frozenset(
    {
        agreements.BEYOND_THE_WALL,
        FOR_NOTHING,
        update.WITH_ROOM_TO_SPARE,
        challenge.BEFORE_THE_ANSWER,
        closing.NO_ANSWER_OWED,
        playing.NOT_A_CARD,
    }
)


def _allowed_by_us(verdict: Verdict) -> bool:
    clauses = [event.clause for event in verdict.step.events]
    # The book calls the last call the last chance for cards; we allow them after the buying.
    late = playing.AFTER_THE_PAYOUT in clauses and verdict.position.phase != "last_call"
    return late or not _PERMISSIONS.isdisjoint(clauses)


def _within_limits(t: LikeTable, given: Given) -> Given:
    if "hand_limit" in t.changed:
        limit = t.options.hand_limit
        hands = {
            seat: hand[:limit] if isinstance(hand, tuple) else min(hand, limit)
            for seat, hand in given.hands.items()
        }
        given = replace(given, hands=hands)
    if "friends_to_end" in t.changed:
        most = t.options.friends_to_end - 1
        given = replace(given, friends={seat: min(n, most) for seat, n in given.friends.items()})
    return given


SYLLABUS = Syllabus(
    RULESET,
    BELIEFS,
    kinds=(
        *(discussions.result, discussions.tagged, discussions.countdown, discussions.race),
        *(alliances.recruiting, alliances.promises, friends.buying, friends.ending),
        *(rounds.update, rounds.round_end, rounds.setup, friends.winner, discussions.targets),
    ),
    check=(
        *(discussions.tagged, alliances.recruiting, discussions.result),
        *(friends.buying, rounds.round_end, friends.ending),
    ),
    topics={
        "Setup and rounds": ("components", "players", "setup", "round", "update", "web"),
        "Challenges": ("challenge", "launch", "fans", "discussion.optional", "discussion.no-fans"),
        "Winning a Discussion": ("discussion", "countdown", "payout"),
        "Alliances and promises": ("alliance", "agreement"),
        "Cards and Declarations": ("cards", "declare", "discussion.declared", "friends.no-cards"),
        "Friends and winning": ("goal", "friends", "end", "timer"),
    },
    allowed_by_us=_allowed_by_us,
    within_limits=_within_limits,
    unpictured=frozenset({"launched", "lost", "winnings", "rewards_due", "must_answer", "seat"}),
    nouns={"fans": "Fan", "rewards": "Fan", "friends": "Friend"}
    | dict.fromkeys(("hands", "deck", "history"), "card"),
    may_be_nobody=("tagged", "countdown"),
    contenders={"discussion_winner": ("troll", "tagged")},
    decided_by={
        "discussion_winner": ("like.discussion.result",),
        "fans": ("like.payout.winners",),
        "troll": ("like.setup.troll", "like.round.next-troll"),
        "winners": ("like.end.winner",),
    },
    tallies=TALLIES,
)
