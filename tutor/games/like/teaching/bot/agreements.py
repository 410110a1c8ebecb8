"""The sensible bot and the one Gentlemen's Agreement of practice: a reward for staying out."""

from ...rules.moves import Agree
from .alliances import Consent, worth_of_joining
from .view import LikeView, Score

STAY_OUT = "stay out of this Discussion"


def stays_out(view: LikeView, walls: Score, terms: Agree, *, trusting: bool) -> Consent:
    if not trusting:
        return Consent(False, "You broke your word to me before.")
    if terms.fans <= worth_of_joining(view, walls):
        return Consent(False, "I would gain more by joining in.")
    return Consent(True, "Staying out costs me less than that.")
