"""When the sensible bot proposes an Alliance, and when it agrees to a deal."""

from random import Random

from msgspec import Struct

from tutor.engine.fields import Move
from tutor.engine.words import counted
from ...rules.moves import Agree, Ally
from ..conditions import promised
from .view import LikeView, Score


class Consent(Struct, frozen=True):
    agrees: bool
    reason: str


def recruit(view: LikeView, walls: Score, side: int) -> Move | None:
    """Ask the richest outsider for enough Fans to catch up. A card makes up a short reward."""
    openings = view.may(Ally)
    if not openings:
        return None
    opening = max(openings, key=lambda o: len(o.ranges["fans"]))
    fans = min(opening.ranges["fans"][-1], 2 * walls.shortfall(side))
    fair = (fans + 1) // 2
    short = opening.ranges["reward"][-1] < fair
    return opening.move(fans=fans, reward=fair, cards=int(short))


def volunteer(view: LikeView, walls: Score) -> Move | None:
    """Put one Fan on the likelier side, for a small reward or for the right to buy."""
    if view.staying_out:
        return None
    for opening in sorted(view.invitations, key=lambda o: -_chance(view, walls, o.by, 1)):
        wants_in = _right_to_buy(view, 1) > 0
        terms = opening.move(fans=1, reward=0 if wants_in else min(1, opening.ranges["reward"][-1]))
        assert isinstance(terms, Ally)
        if _helping(view, walls, terms) > 0.3 and not _opposes_a_mate(view, walls, terms):
            return terms
    return None


def consent(view: LikeView, terms: Ally, dice: Random) -> Consent:
    walls = view.walls
    assert walls is not None
    if terms.helper == view.seat:
        return _as_helper(view, walls, terms)
    return _as_main(view, walls, terms)


def stays_out(view: LikeView, terms: Agree, *, trusting: bool) -> Consent:
    """The bot's answer to a reward for staying out of the Discussion."""
    walls = view.walls
    assert walls is not None
    if not trusting:
        return Consent(False, "You broke your word to me before.")
    for main in walls.discussion.groups[:2]:
        usual = Ally(by=main.seat, helper=view.seat, fans=1, reward=1)
        if terms.fans <= _helping(view, walls, usual):
            return Consent(False, "I would gain more by joining in.")
    return Consent(True, "Staying out costs me less than that.")


def _as_helper(view: LikeView, walls: Score, terms: Ally) -> Consent:
    risk = counted(terms.size, "Fan")
    if view.staying_out:
        return Consent(False, "I have given my word to stay out.")
    if _opposes_a_mate(view, walls, terms):
        return Consent(False, "I will not side against my own team.")
    if _helping(view, walls, terms) > 0:
        if _right_to_buy(view, terms.size):
            return Consent(True, "Launching also lets me buy a Friend this round.")
        return Consent(True, f"That reward is worth risking {risk}.")
    if _chance(view, walls, terms.by, terms.size) < 0.35:
        return Consent(False, f"Your side would probably still lose, and I would lose {risk}.")
    return Consent(False, f"That reward is too small for risking {risk}.")


def _as_main(view: LikeView, walls: Score, terms: Ally) -> Consent:
    public, helper = view.public, terms.helper
    affords = public.fans[helper] // view.prices[helper]
    could_win = affords and public.friends[helper] + affords >= view.goals[helper]
    if could_win and helper not in view.mates:
        return Consent(False, "You are too close to winning for me to let you in.")
    side = walls.discussion.side_of(view.seat) or 0
    stake = walls.stake(side)
    alone, helped = (_chance(view, walls, view.seat, fans) for fans in (0, terms.size))
    if helped * (stake - promised(terms)) >= alone * stake:
        return Consent(True, "Your Fans improve my chances by more than they cost.")
    return Consent(False, "That reward costs more than your help is worth to me.")


def _opposes_a_mate(view: LikeView, walls: Score, terms: Ally) -> bool:
    mains = {group.seat for group in walls.discussion.groups[:2]}
    return not view.mates.isdisjoint(mains - {terms.by})


def _chance(view: LikeView, walls: Score, main: int, fans: int) -> float:
    side = walls.discussion.side_of(main) or 0
    return view.chance_to_win(side, fans + view.public.fans[main] * 2 // 3)


def _right_to_buy(view: LikeView, fans: int) -> float:
    """What it is worth to have Launched, to a player who would still afford a Friend."""
    if not view.must_launch_to_buy:
        return 0
    return 1.2 * int((view.public.fans[view.seat] - fans) // view.prices[view.seat])


def _helping(view: LikeView, walls: Score, terms: Ally) -> float:
    chance = _chance(view, walls, terms.by, terms.size)
    return chance * promised(terms) - (1 - chance) * terms.size + _right_to_buy(view, terms.size)
