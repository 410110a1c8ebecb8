"""How a game went, as a picture: a lane for each player, in which their score rises by round.

Lines on one pair of axes would hide each other, since scores are small and often equal.
"""

from collections.abc import Collection, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from tutor.draw.picture import WIDTH
from tutor.draw.render import render
from tutor.learn.review.moment import Moment
from tutor.learn.review.scores import Scores

_LEFT, _RIGHT = 76, WIDTH - 34  # names stand to the left of the lanes, and last scores to the right
_MOST_TICKS, _PIN = 10, 22


class Stretch(NamedTuple):
    """The rounds through which a player's score stayed the same."""

    round: int  # the first of them
    score: int
    x: float
    width: float


def score_chart(scores: Scores, moments: Sequence[Moment], winners: Collection[str]) -> str:
    rounds = scores.rounds
    column = (_RIGHT - _LEFT) / len(rounds)
    x_of = {round_: _LEFT + number * column for number, round_ in enumerate(rounds)}
    lanes: dict[str, list[Stretch]] = {name: [] for name in scores.players}
    for name, by_round in scores.players.items():
        for score, group in groupby(zip(rounds, by_round, strict=True), lambda pair: pair[1]):
            same = [round_ for round_, _ in group]
            if score is not None:
                lanes[name].append(Stretch(same[0], score, x_of[same[0]], len(same) * column))
    every_score = [0, *(stretch.score for lane in lanes.values() for stretch in lane)]

    pins, free_from = [], 0.0
    for number, moment in sorted(enumerate(moments, 1), key=lambda pair: pair[1].after):
        x = x_of.get(moment.round, _RIGHT - column) + column / 2
        pin_x = max(x, free_from)  # pins in nearby rounds stand side by side
        pins.append((number, moment, x, pin_x))
        free_from = pin_x + _PIN
    return render(
        "ui/reviewing/chart.svg",
        label=scores.label,
        lanes=lanes,
        winners=winners,
        pins=pins,
        ticks=[(r, x_of[r] + column / 2) for r in rounds[:: ceil(len(rounds) / _MOST_TICKS)]],
        low=min(every_score),
        span=max(every_score) - min(every_score) or 1,
        left=_LEFT,
        right=_RIGHT,
        width=WIDTH,
    )
