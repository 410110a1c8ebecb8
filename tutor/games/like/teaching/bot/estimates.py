"""A bot's rough guesses about a Discussion. They steer its choices and decide nothing."""

from math import erfc, sqrt

from tutor.analysis.chance import ways_to_flip
from .view import LikeView, Score

# The share of its spare Fans that a rival is expected to throw in.
_RIVAL_NERVE = 0.7
_COUNTED_UP_TO = 100  # flips; beyond that the normal curve is as good, and takes no time


def shortfall(walls: Score, side: int) -> int:
    """How many more Likes would put this side ahead; 0 or less when it is."""
    gap = walls.discussion.likes(1 - side) - walls.discussion.likes(side)
    return gap + (walls.wins_ties != side)


def _at_least(likes: int, fans: int) -> float:
    """The chance that so many Fans show at least so many Likes."""
    if fans > _COUNTED_UP_TO:
        return erfc((2 * likes - 1 - fans) / sqrt(2 * fans)) / 2
    return sum(ways_to_flip(fans)[max(0, likes) :]) / (1 << fans)


def chance_to_win(view: LikeView, walls: Score, side: int, fans: int, likes: int = 0) -> float:
    """This side's chance if it adds so many flips and sure Likes, and the rival fights back."""
    rival = walls.discussion.groups[1 - side].seat
    theirs = round(view.public.fans[rival] * _RIVAL_NERVE)
    # Each of the rival's Losers is as good as a Like of ours.
    return _at_least(shortfall(walls, side) - likes + theirs, fans + theirs)


def progress(view: LikeView, seat: int) -> float:
    """How close a player is to the goal, from 0 to about 1."""
    cost = view.options.friend_cost
    wealth = view.public.friends[seat] * cost + view.public.fans[seat]
    return float(wealth / (view.options.friends_to_end * cost))
