"""What each event of Like adds to a number or takes from it, for showing the number's sum."""

from tutor.learn.sums import Tally, Term
from ...rules import payout, setup

_PASSED = (Term(+1, "{n} from {other}"), Term(-1, "{n} to {who}", whose="other"))
_PLAYED = (Term(-1, "{n} played", whose="by"),)

TALLIES = {
    "fans": Tally(
        {
            setup.KEPT: (
                Term(+1, "{n} Launched", amount="fans"),
                Term(-1, "{losers:Loser}", amount="losers"),
            ),
            payout.TOOK_BACK: (Term(+1, "{n} back"),),
            payout.TOOK_THE_REST: (Term(+1, "{n} won"),),
            payout.REWARDED: (
                Term(+1, "{n} as a reward"),
                Term(+1, "{n} won", whose="winner"),
                Term(-1, "{n} paid to {who}", whose="winner"),
            ),
            payout.LOST: (Term(0, "none back from the losing Wall", whose="people"),),
            "launched": (Term(-1, "{n} Launched", amount="fans"),),
            "bought": (Term(-1, "{n} paid to the Web", amount="price"),),
            "fans_gained": (Term(+1, "{n} from the Web"),),
            "fans_lost": (Term(-1, "{n} lost"),),
            "fans_passed": _PASSED,
        },
        start=lambda position: "kept" if position.discussion else "from before",
    ),
    "friends": Tally(
        {
            "bought": (Term(+1, "{n} bought"),),
            "friends_gained": (Term(+1, "{n} gained"),),
            "friends_lost": (Term(-1, "{n} lost"),),
        }
    ),
    "hands": Tally(
        {
            "drew": (Term(+1, "{n} drawn"),),
            "discarded": (Term(-1, "{n} discarded"),),
            "post_played": _PLAYED,
            "profile_played": _PLAYED,
            "cards_passed": _PASSED,
        }
    ),
    "deck": Tally({"drew": (Term(-1, "{n} drawn"),), "reshuffled": (Term(+1, "{n} shuffled in"),)}),
    "history": Tally(
        {
            "post_spent": (Term(+1, "{n} played"),),
            "discarded": (Term(+1, "{n} discarded"),),
            "profile_discarded": (Term(+1, "{n} discarded"),),
            "reshuffled": (Term(-1, "{n} shuffled into the deck"),),
        }
    ),
}
