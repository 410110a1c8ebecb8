"""Puzzles for Game of Phones."""

from msgspec.structs import replace

from tutor.learn.puzzles.syllabus import Syllabus
from tutor.learn.sums import Addend, Tally
from ...rules import RULESET, own
from ...rules.position import PhonesTable
from ...rules.respond import SAT_OUT
from ...rules.start import Given
from .beliefs import BELIEFS
from .kinds import goal, judging, last_two, responding, slow_download, tie, turns, upgrade


def _within_limits(t: PhonesTable, given: Given) -> Given:
    most = t.options.cards_to_win - 1
    return replace(given, cards={seat: min(cards, most) for seat, cards in given.cards.items()})


SYLLABUS = Syllabus(
    RULESET,
    BELIEFS,
    kinds=(responding, judging, tie, turns, last_two, upgrade, goal, slow_download),
    check=(judging, turns, slow_download, upgrade),
    topics={
        "Rounds and winning": (
            "goal",
            "players",
            "setup",
            "influencer",
            "round",
            "dispute",
            "time-limit",
            "length",
            "packs",
        ),
        "Like cards": ("like",),
        "Unfollow cards": ("unfollow",),
        "Download cards": ("download",),
        "Upgrade cards": ("upgrade",),
    },
    allowed_by_us=lambda verdict: any(event.clause is SAT_OUT for event in verdict.step.events),
    within_limits=_within_limits,
    unpictured=frozenset({"seat"}),
    nouns={"cards": "card", "deck": "card", "upgrades": "Upgrade"},
    decided_by={
        "cards": ("phones.upgrade.carry", "phones.round.winner"),
        "influencer": ("phones.influencer.next",),
        "winners": ("phones.goal",),
    },
    tallies={
        "cards": Tally(
            {
                "card_won": (Addend(+1, "{n} won"),),
                "upgrades_won": (Addend(+1, "{count:Upgrade}"),),
                own.GAINED: (Addend(+1, "{n} by a house rule"),),
                own.LOST: (Addend(-1, "{n} by a house rule", amount="lost"),),
            }
        ),
        "upgrades": Tally(
            {
                "upgrade_waits": (Addend(+1, "{n} just done", amount=""),),
                "upgrades_won": (Addend(-1, "{n} collected by {who}"),),
                "upgrades_ride": (Addend(-1, "{n} held with the Download"),),
            }
        ),
    },
)
