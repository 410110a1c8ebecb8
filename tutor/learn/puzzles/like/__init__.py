"""Puzzles for Like: The Social Game."""

from tutor.games.like import RULESET
from tutor.learn.puzzles.like import alliances, discussions, friends, rounds
from tutor.learn.puzzles.like.beliefs import BELIEFS
from tutor.learn.puzzles.syllabus import Syllabus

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
        "Setup and rounds": "components players setup round update web",
        "Challenges": "challenge launch fans discussion.optional discussion.no-fans",
        "Winning a Discussion": "discussion countdown payout",
        "Alliances and promises": "alliance agreement",
        "Cards and Declarations": "cards declare discussion.declared friends.no-cards",
        "Friends and winning": "goal friends end timer",
    },
)
