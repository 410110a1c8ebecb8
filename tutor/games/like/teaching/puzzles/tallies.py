"""What each event of Like adds to a number or takes from it, for showing the number's sum."""

from tutor.learn.sums import Addend, Tally
from ...rules import payout, setup

_PASSED = (Addend(+1, "{n} from {other}"), Addend(-1, "{n} to {who}", whose="other"))
_PLAYED = (Addend(-1, "{n} played", whose="by"),)

TALLIES = {
    "fans": Tally(
        {
            setup.KEPT: (
                Addend(+1, "{n} Launched", amount="fans"),
                Addend(-1, "{losers:Loser}", amount="losers"),
            ),
            payout.TOOK_BACK: (Addend(+1, "{n} back"),),
            payout.TOOK_THE_REST: (Addend(+1, "{n} won"),),
            payout.REWARDED: (
                Addend(+1, "{n} as a reward"),
                Addend(+1, "{n} won", whose="winner"),
                Addend(-1, "{n} paid to {who}", whose="winner"),
            ),
            payout.LOST: (Addend(0, "none back from the losing Wall", whose="people"),),
            "launched": (Addend(-1, "{n} Launched", amount="fans"),),
            "bought": (Addend(-1, "{n} paid to the Web", amount="price"),),
            "fans_gained": (Addend(+1, "{n} from the Web"),),
            "fans_lost": (Addend(-1, "{n} lost"),),
            "fans_passed": _PASSED,
        },
        start=lambda position: "kept" if position.discussion else "from before",
    ),
    "friends": Tally(
        {
            "bought": (Addend(+1, "{n} bought"),),
            "friends_gained": (Addend(+1, "{n} gained"),),
            "friends_lost": (Addend(-1, "{n} lost"),),
        }
    ),
    "hands": Tally(
        {
            "drew": (Addend(+1, "{n} drawn"),),
            "discarded": (Addend(-1, "{n} discarded"),),
            "post_played": _PLAYED,
            "profile_played": _PLAYED,
            "cards_passed": _PASSED,
        }
    ),
    "deck": Tally(
        {"drew": (Addend(-1, "{n} drawn"),), "reshuffled": (Addend(+1, "{n} shuffled in"),)}
    ),
    "history": Tally(
        {
            "post_spent": (Addend(+1, "{n} played"),),
            "discarded": (Addend(+1, "{n} discarded"),),
            "profile_discarded": (Addend(+1, "{n} discarded"),),
            "reshuffled": (Addend(-1, "{n} shuffled into the deck"),),
        }
    ),
}
